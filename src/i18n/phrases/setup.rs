//! Set-up, and the people.

super::phrases! {
    SETUP { en: "Set-up", zh: "对局设置" }
    DIFFICULTY { en: "Difficulty", zh: "难度" }
    MODE { en: "Mode", zh: "模式" }
    FIRST_TO { en: "First to", zh: "获胜局数" }
    SKILLS { en: "Skills", zh: "技能" }
    NAME { en: "Name", zh: "名字" }
    SEAT { en: "Played by", zh: "操作者" }
    OWN_DIFFICULTY { en: "Own difficulty", zh: "个人难度" }
    STARTING_ROWS { en: "Starting rows", zh: "起始垃圾行" }
    GARBAGE_PERCENT { en: "Garbage taken", zh: "承受垃圾行" }
    STARS_OF_HELP { en: "Help", zh: "助力" }
    EASY { en: "Easy", zh: "简单" }
    NORMAL { en: "Normal", zh: "普通" }
    HARD { en: "Hard", zh: "困难" }
    EXPERT { en: "Expert", zh: "专家" }
    VERSUS { en: "Versus", zh: "对战" }
    CLASSIC { en: "Classic", zh: "经典" }
    MARATHON { en: "Marathon", zh: "马拉松" }
    RACE { en: "Race", zh: "竞速" }
    RETRO { en: "Retro", zh: "怀旧" }
    PLAYER_NUMBER { en: "Player {0}", zh: "玩家 {0}" }
    HUMAN { en: "Person", zh: "真人" }
    ON { en: "On", zh: "开" }
    OFF { en: "Off", zh: "关" }
    AUTO { en: "Automatic", zh: "自动" }
    PERCENT { en: "{0}%", zh: "{0}%" }
    MILLISECONDS { en: "{0} ms", zh: "{0} 毫秒" }
    TIMES { en: "×{0}", zh: "×{0}" }
    NAME_OF { en: "Name of {0}", zh: "{0} 叫什么名字？" }
    ABOUT_DIFFICULTY {
        en: "How fast the pieces fall at the start. Each difficulty has its own high scores.",
        zh: "开局时方块下落的速度。每种难度各有排行榜。"
    }
    ABOUT_FIRST_TO { en: "How many rounds win the match.", zh: "先赢几局即赢得比赛。" }
    ABOUT_NAME {
        en: "Type a name, or pick one. Handicaps and handling come with the name.",
        zh: "输入名字，或从名单中选择。每个人的让子和手感设置，都跟着名字走。"
    }
    ABOUT_SEAT {
        en: "A person, or a rival: Dozy suits a child, and Zenith an expert.",
        zh: "真人或电脑对手：瞌睡虫适合孩子，天顶适合高手。"
    }
    ABOUT_OWN_DIFFICULTY {
        en: "A handicap: this player's own speed. Their score enters that table.",
        zh: "让子：为这位玩家单独设定速度，成绩计入相应难度的排行榜。"
    }
    ABOUT_STARTING_ROWS {
        en: "A handicap: this player starts with rows of garbage to dig through.",
        zh: "让子：这位玩家开局时，场地里已有几行垃圾。"
    }
    ABOUT_GARBAGE_PERCENT {
        en: "A handicap: how much of all garbage reaches this player.",
        zh: "让子：这位玩家实际收到多少垃圾行。"
    }
    NO_STARS { en: "None", zh: "无" }
    ABOUT_STARS {
        en: "Stars make the game easier for this player. An even match sets them for you.",
        zh: "星越多，这位玩家玩得越轻松。开启“势均力敌”后会自动调整。"
    }
    HELP_BEGINS_AT { en: "In this mode, help begins at {0} {0|star|stars}.", zh: "在这个模式里，助力从 {0} 颗星起才有作用。" }
    HELP_IS_MATCHED {
        en: "These stars count only against a player who has fewer.",
        zh: "只有对手的星更少时，这些星才有作用。"
    }
    HELP_EFFECTS { en: "{0}.", zh: "{0}。" }
    AND_EFFECT { en: "{0}, {1}", zh: "{0}，{1}" }
    BLOCKS_FALL { en: "Blocks fall into holes", zh: "方块会掉进空洞" }
    BLOCKS_SLIP { en: "Blocks slip into holes", zh: "方块会滑进空洞" }
    BLOCKS_ROLL { en: "Blocks roll into holes", zh: "方块会滚进空洞" }
    PIECES_STAY_SLOW { en: "slow pieces", zh: "下落较慢" }
    ONE_HEART { en: "a spare life", zh: "多一条命" }
    SEVERAL_HEARTS { en: "{0} spare {0|life|lives}", zh: "多 {0} 条命" }
    SLIGHTLY_LESS_GARBAGE { en: "Less garbage comes, and clears send a little more", zh: "收到的垃圾行变少，消行发送的略多" }
    MUCH_LESS_GARBAGE { en: "Much less garbage comes, and clears send more", zh: "收到的垃圾行少得多，消行发送的更多" }
    LESS_GARBAGE { en: "less garbage", zh: "垃圾行更少" }
    STRONG_ATTACKS { en: "strong attacks", zh: "攻击很强" }
    HUGE_ATTACKS { en: "huge attacks", zh: "攻击极强" }
    DIG { en: "Dig", zh: "挖掘" }
    BLITZ { en: "Blitz", zh: "闪电战" }
    COOP { en: "Co-op", zh: "合作" }
    EVEN_MATCH { en: "Even match", zh: "势均力敌" }
    SUDDEN_DEATH { en: "Sudden death", zh: "决胜时刻" }
    USUAL { en: "{0}, as usual", zh: "{0}（默认）" }
    NO_NAME { en: "-", zh: "-" }
    INSTANT { en: "Instant", zh: "瞬间" }
    SECONDS { en: "{0} s", zh: "{0} 秒" }
    NAME_OF_NEW_PERSON { en: "Name of the new person", zh: "新玩家叫什么名字？" }
    NEW_NAME_FOR { en: "New name for {0}", zh: "给 {0} 改名" }
    NAME_TAKEN { en: "Someone else has that name.", zh: "这个名字已经有人用了。" }
    NAME_IN_USE { en: "That name is in use", zh: "这个名字已经有人用了" }
    ARE_SAME_PERSON { en: "Are {0} and {1} the same person?", zh: "{0} 和 {1} 是同一个人吗？" }
    SAME_PERSON_YES {
        en: "Y: join their scores, rounds and puzzles for good",
        zh: "Y：合并成绩、对局和谜题，不能撤销"
    }
    SAME_PERSON_NO { en: "N: choose another name", zh: "N：换一个名字" }
    ADD_PERSON { en: "Add a person…", zh: "添加玩家…" }
    CONFIRM_REMOVAL {
        en: "Press it again to take them off the list. Add their name later, and they have everything back.",
        zh: "再按一次即从名单中移除。以后再添加这个名字，一切都会恢复。"
    }
    ABOUT_MODE { en: "What to play.", zh: "选择玩法。" }
    ABOUT_EVEN_MATCH {
        en: "Whoever loses a round gets more help, until both win about as often.",
        zh: "谁输了一局，谁就得到更多助力，直到两人胜负相当。"
    }
    ABOUT_SUDDEN_DEATH {
        en: "Late in a round, garbage rises in both wells, faster and faster, so that every round ends.",
        zh: "一局打得太久时，两边都会收到垃圾行，而且越来越快，直到分出胜负。"
    }
    NAME_TOO_LONG { en: "A name has up to {0} {0|character|characters}.", zh: "名字最多 {0} 个字符。" }
    NAME_INVISIBLE { en: "That name would not show.", zh: "这个名字显示不出来。" }
    AS_THE_MATCH { en: "As the match", zh: "与对局相同" }
    MORE_SETUP { en: "Set-up: more", zh: "更多对局设置" }
    ALL_AS_USUAL { en: "All as usual", zh: "全部默认" }
    ONE_CHANGED { en: "Changed: {0}", zh: "已更改：{0}" }
    SEVERAL_CHANGED { en: "{0} {0|setting|settings} changed", zh: "已更改 {0} 项" }
    ABOUT_MORE {
        en: "Who plays, handicaps, and the other choices for this mode.",
        zh: "由谁操作、让子，以及本模式的其他选项。"
    }
    STEADY_SPEED {
        en: "Pieces fall {0} {0|row|rows} a second throughout.",
        zh: "方块始终每秒下落 {0} 行。"
    }
    SPEED_RISES_BY_LINES {
        en: "Pieces fall {0} {0|row|rows} a second, and faster every {1} {1|line|lines}.",
        zh: "开局每秒下落 {0} 行，每消 {1} 行加快一次。"
    }
    SPEED_RISES_BY_POINTS {
        en: "Pieces fall {0} {0|row|rows} a second, and faster every {1} {1|point|points}.",
        zh: "开局每秒下落 {0} 行，每得 {1} 分加快一次。"
    }
    WAVES_GROW {
        en: "The waves grow from {0} {0|line|lines} to {1} for each of you.",
        zh: "每人每波的垃圾从 {0} 行增至 {1} 行。"
    }
    OWN_TABLES { en: "Each difficulty has its own high scores.", zh: "每种难度各有排行榜。" }
}
