//! House rules, and mistakes in the files of modes and puzzles.

super::phrases! {
    BROKEN_MODE_LINE {
        en: "not valid TOML ({0}); a line looks like: title = \"My rules\"",
        zh: "不是有效的 TOML（{0}）；正确写法如：title = \"我的玩法\""
    }
    MODE_KEY_MISSING { en: "the key {0} is missing", zh: "缺少键 {0}" }
    MODE_KEYS_CONFLICT {
        en: "{0} cannot go with {1}; make one of them 0",
        zh: "{0} 不能与 {1} 同用；请把其中一个设为 0"
    }
    MODE_KEY_NEEDS { en: "{0} needs {1} = \"{2}\"", zh: "{0} 需要 {1} = \"{2}\"" }
    NOT_WITH_FLOOD {
        en: "a flood ends with its last wave, so {0} has to be 0; set waves or wave_seconds instead",
        zh: "洪水在最后一波之后结束，所以 {0} 只能是 0；请改用 waves 或 wave_seconds"
    }
    TIME_WITHOUT_GOAL {
        en: "ranking = \"time\" needs a goal: lines or dig_rows",
        zh: "ranking = \"time\" 需要一个目标：lines 或 dig_rows"
    }
    NO_TIME_TO_STEER {
        en: "with gravity = \"instant\", lock_delay_ms cannot be 0: no piece could ever be moved",
        zh: "gravity = \"instant\" 时，lock_delay_ms 不能是 0，否则方块根本无法移动"
    }
    STACK_LETTER {
        en: "a stack cannot hold \"{0}\"; allowed: . for empty, X for grey, I, O, T, S, Z, J, L",
        zh: "stack 中不能有“{0}”；可用：. 表示空格，X 表示灰块，以及 I、O、T、S、Z、J、L"
    }
    STACK_WIDTH {
        en: "this row of the stack has {0} {0|cell|cells}, and needs {1}",
        zh: "stack 的这一行有 {0} 格，应为 {1} 格"
    }
    STACK_ROW_FULL {
        en: "this row of the stack is full; it needs at least one empty cell",
        zh: "stack 的这一行是满的；至少要留一个空格"
    }
    STACK_TOO_HIGH {
        en: "the stack is too high; allowed: up to {0} {0|row|rows}",
        zh: "stack 太高了；最多 {0} 行"
    }
    FOUR_NUMBERS {
        en: "four whole numbers from 0 to {0}, such as [0, 1, 2, 4]",
        zh: "四个 0 到 {0} 的整数，例如 [0, 1, 2, 4]"
    }
    WORD_OR { en: "\"{0}\", or {1}", zh: "\"{0}\"，或 {1}" }
    QUEUE_LETTERS {
        en: "1 to {0} of the letters I, O, T, S, Z, J, L",
        zh: "1 到 {0} 个字母，取自 I、O、T、S、Z、J、L"
    }
    HELP_HOUSE_RULES {
        en: "To make a mode of your own, run: twinwell modes --new NAME",
        zh: "想自定玩法，请运行：twinwell modes --new 名字"
    }
    EARLIER_RULES { en: "{0} (earlier rules)", zh: "{0}（旧规则）" }
    PUZZLE_DUEL { en: "Puzzle duel", zh: "解谜对决" }
    DUEL { en: "Duel", zh: "对决" }
    DUEL_RULE {
        en: "The first to solve it wins. Try as often as you like.",
        zh: "先解开的人获胜，尝试次数不限。"
    }
    DUEL_LENGTH { en: "The first to win {0} {0|puzzle|puzzles} wins the duel.", zh: "先赢 {0} 题的人赢得对决。" }
    HEAD_START { en: "{0} has a head start of {1} {1|second|seconds}.", zh: "{0} 提前 {1} 秒开始。" }
    WINS_DUEL { en: "{0} wins the duel!", zh: "{0} 赢得了对决！" }
    NEW_DUEL { en: "New duel", zh: "再来一场" }
    DUEL_SKIP { en: "Skip", zh: "跳过" }
    DUEL_SOLVED_BY { en: "{0} solved it in {1}!", zh: "{0} 用时 {1} 解开了！" }
    NO_NEXT_PIECES { en: "No next pieces.", zh: "不显示后续方块。" }
    RANDOM_PIECES { en: "Any piece may come.", zh: "方块完全随机。" }
    GRAVITIES {
        en: "levels, none, instant, or rows a second from {0} to {1}",
        zh: "levels、none、instant，或每秒下落的行数（{0} 到 {1}）"
    }
    NO_GRAVITY { en: "Pieces do not fall by themselves.", zh: "方块不会自己下落。" }
    GRAVITY_UNDER_GARBAGE {
        en: "Pieces fall only while garbage waits.",
        zh: "只有垃圾行在等待时，方块才会下落。"
    }
    LANDS_AT_ONCE { en: "Pieces land at once.", zh: "方块瞬间落地。" }
    STARTS_AT_LEVEL { en: "It starts at level {0}.", zh: "从第 {0} 级开始。" }
    COLUMNS_WIDE { en: "The well is {0} {0|column|columns} wide.", zh: "场地宽 {0} 列。" }
    FADES_AT_ONCE { en: "Locked pieces are invisible.", zh: "方块锁定后立即隐形。" }
    FADES_AFTER {
        en: "Locked pieces turn invisible after {0} s.",
        zh: "方块锁定 {0} 秒后隐形。"
    }
    CLEARS_AT_ONCE { en: "Lines go at once.", zh: "消行没有停顿。" }
    CLEAR_TAKES { en: "Lines take {0} ms to go.", zh: "消行停顿 {0} 毫秒。" }
    ALWAYS_SKILLS { en: "Skills are always on.", zh: "技能始终开启。" }
    NEVER_SKILLS { en: "No skills.", zh: "没有技能。" }
    WIN_FLOOD {
        en: "Outlast {0} {0|wave|waves} of garbage, alone or as a pair. A partner's lines help you, and can bring you back.",
        zh: "独自或两人一起挺过 {0} 波洪水。队友消行可以支援你，还能救回你。"
    }
    OUTLASTED_ALONE { en: "You outlasted every wave!", zh: "你挺过了每一波洪水！" }
    FLOODED_ALONE {
        en: "You held out until wave {0} of {1}.",
        zh: "你坚持到了第 {0} 波，共 {1} 波。"
    }
    WIN_AFTER_DIGGING {
        en: "The highest score after digging through {0} {0|row|rows} wins.",
        zh: "挖穿 {0} 行为止，分高者胜。"
    }
    ENDS_AFTER_LINES { en: "{0} {0|line ends|lines end} it sooner.", zh: "消满 {0} 行则提前结束。" }
    ENDS_AFTER_DIGGING {
        en: "Digging through {0} {0|row|rows} ends it sooner.",
        zh: "挖穿 {0} 行则提前结束。"
    }
    LEADER_WINS_AFTER { en: "After {0}, whoever is ahead wins.", zh: "到 {0} 时，领先者胜。" }
    NOT_A_MODE_ID {
        en: "the name of the file is the id of its mode; allowed: {0}",
        zh: "文件名就是模式的 id；可用：{0}"
    }
    MODE_ID { en: "up to {0} {0|letter|letters}, digits and -", zh: "最多 {0} 个字母、汉字、数字或 -" }
    MODE_ID_TAKEN {
        en: "another mode has this id; give the file another name",
        zh: "已有模式使用这个 id；请给文件换个名字"
    }
    NEW_MODE_ID_TAKEN {
        en: "the game has a mode called {0}; choose another id",
        zh: "游戏已有名为 {0} 的模式；请换一个 id"
    }
    NEW_MODE_ID_IS_DEVICE {
        en: "Windows allows no file called {0}; choose another id",
        zh: "Windows 不允许文件名为 {0}；请换一个 id"
    }
    MODE_EXISTS { en: "this file exists, and is left as it is", zh: "文件已存在，保持原样" }
    TOO_MANY_MODES { en: "past the limit of {0} {0|file|files} of modes", zh: "超过了 {0} 个模式文件的上限" }
    SCORE_OF_UNKNOWN_MODE { en: "unknown mode \"{0}\"", zh: "未知的模式“{0}”" }
    MODES_GO_IN {
        en: "Your own modes go in {0}. To start one, run: twinwell modes --new NAME",
        zh: "自己的模式请放在 {0}。要新建一个，请运行：twinwell modes --new 名字"
    }
    MODE_CREATED {
        en: "Wrote {0}. Edit it, and then run: twinwell play --mode {1}",
        zh: "已写入 {0}。编辑后请运行：twinwell play --mode {1}"
    }
    CLI_MODES {
        en: "List the modes, or start one of your own",
        zh: "列出所有模式，或新建自己的模式"
    }
    CLI_NEW_MODE {
        en: "Write the file of a new mode with this id",
        zh: "用这个 id 新建一个模式文件"
    }
    CLI_NEW_MODE_FROM {
        en: "The mode to start from; by default versus",
        zh: "以哪个模式为基础，默认为 versus"
    }
    CLI_SCORES_MODE { en: "Only the tables of this mode", zh: "只显示这个模式的排行榜" }
    NEW_MODE_HEADING {
        en: "House rules for twinwell. To play them, run: twinwell play --mode {0}",
        zh: "twinwell 的自定玩法。要玩它，请运行：twinwell play --mode {0}"
    }
    NEW_MODE_HOW {
        en: "To change a rule, take the # from the start of its line, and give it another value.",
        zh: "要修改一条规则，请删去该行开头的 #，再改写它的值。"
    }
    RULE_LINES {
        en: "The lines to clear; 0 for no such goal.",
        zh: "要消除的行数；0 表示没有这个目标。"
    }
    RULE_SECONDS { en: "The time limit; 0 for none.", zh: "限时秒数；0 表示不限时。" }
    RULE_DIG_ROWS {
        en: "The rows of garbage to dig through, up to 1000; 0 for none.",
        zh: "要挖穿的垃圾行数，最多 1000；0 表示没有。"
    }
    RULE_RANKING {
        en: "What makes a result better: \"points\", or the \"time\" to reach the goal.",
        zh: "按什么排名：\"points\" 按分数，\"time\" 按达成目标的用时。"
    }
    RULE_HOLD {
        en: "Whether a piece can be held: true or false.",
        zh: "能否暂存方块：true 或 false。"
    }
    RULE_GHOST {
        en: "Whether the well shows where a piece will land: true or false.",
        zh: "是否显示落点提示：true 或 false。"
    }
    RULE_NEXT_PIECES {
        en: "How many coming pieces show: 0 to 5, or \"setting\" for the number in Settings.",
        zh: "显示几个后续方块：0 到 5，或用 \"setting\" 跟随设置。"
    }
    RULE_PIECES {
        en: "\"bag\" deals each of the seven once before any comes again; \"random\" has no bag.",
        zh: "\"bag\" 表示七种方块轮流各出一次；\"random\" 表示完全随机。"
    }
    RULE_LOCK_DELAY {
        en: "How long a landed piece waits, up to 5000.",
        zh: "方块落地后等待多少毫秒才锁定，最多 5000。"
    }
    RULE_CLEAR_DELAY {
        en: "How long complete lines stay before they go, up to 1000.",
        zh: "满行停留多少毫秒才消除，最多 1000。"
    }
    RULE_GRAVITY {
        en: "How fast pieces fall: by \"levels\", \"none\", \"instant\", or rows a second, such as 2.5.",
        zh: "下落速度：\"levels\" 随等级，\"none\" 不下落，\"instant\" 瞬间落地，或每秒的行数，例如 2.5。"
    }
    RULE_START_LEVEL {
        en: "The first level: 1 to 20, or \"difficulty\" for that of each player's difficulty.",
        zh: "起始等级：1 到 20，或用 \"difficulty\" 跟随各自的难度。"
    }
    RULE_WIDTH { en: "The columns of the well, 4 to 10.", zh: "场地有几列，4 到 10。" }
    RULE_STACK_FADES {
        en: "After how long a locked piece cannot be seen: 0 to 60, or \"never\".",
        zh: "方块锁定几秒后隐形：0 到 60，或用 \"never\" 表示不隐形。"
    }
    RULE_SKILLS {
        en: "Whether lines earn skills: true, false, or \"setting\" for the choice in set-up.",
        zh: "消行能否获得技能：true、false，或用 \"setting\" 跟随设置。"
    }
    RULE_IN_CUPS {
        en: "Whether a cup may draw this mode: true or false.",
        zh: "杯赛能否抽到这个模式：true 或 false。"
    }
    RULE_POINTS {
        en: "Points for one to four lines, such as [10, 20, 30, 40]; with \"modern\", spins and combos count too.",
        zh: "消 1 到 4 行的得分，例如 [10, 20, 30, 40]；\"modern\" 表示 T 旋和连击也计分。"
    }
    RULE_LEVEL_EVERY_LINES {
        en: "The speed rises after so many lines; 0 for never.",
        zh: "每消多少行加速一次；0 表示不按行数加速。"
    }
    RULE_LEVEL_EVERY_POINTS {
        en: "Or else it rises after so many points.",
        zh: "或者，每得多少分加速一次。"
    }
    RULE_BETWEEN_WELLS {
        en: "What passes between the wells: \"nothing\", \"attacks\" as in Versus, or a \"flood\" as in Co-op.",
        zh: "两个场地之间：\"nothing\" 互不影响，\"attacks\" 如对战，\"flood\" 如合作。"
    }
    RULE_LINES_SENT {
        en: "The garbage that one to four lines send.",
        zh: "消 1 到 4 行各发送几行垃圾。"
    }
    RULE_HOLE_CHANGES {
        en: "The chance that the hole moves between two rows of one attack, 0 to 100.",
        zh: "同一次攻击中，相邻两行缺口换位的概率，0 到 100。"
    }
    RULE_SUDDEN_DEATH_SECONDS {
        en: "When garbage starts to rise by itself; 0 for never.",
        zh: "从第几秒起自动涨垃圾行；0 表示不涨。"
    }
    RULE_SUDDEN_DEATH_GROWTH {
        en: "By how many lines a minute that grows, each minute.",
        zh: "每过一分钟，每分钟多涨几行。"
    }
    RULE_WAVES { en: "How many waves the flood has, 2 to 50.", zh: "洪水有几波，2 到 50。" }
    RULE_WAVE_SECONDS { en: "How long a wave lasts.", zh: "每一波持续几秒。" }
    RULE_FIRST_WAVE {
        en: "The lines in the first wave, from easy to expert.",
        zh: "第一波的行数，依次为简单到专家。"
    }
    RULE_LAST_WAVE {
        en: "The lines in the last wave, from easy to expert.",
        zh: "最后一波的行数，依次为简单到专家。"
    }
    RULE_RESCUE_LINES { en: "The lines that bring a partner back.", zh: "救回队友需要消几行。" }
    OUT_OF_TIME { en: "OUT OF TIME", zh: "时间到" }
    TIME_UP_WITH_LEFT { en: "Out of time with {0} to go", zh: "时间到了，还剩 {0} 行" }
}
