//! The command line.

super::phrases! {
    SEE_HELP { en: "{0} (see {1} --help)", zh: "{0}（参见 {1} --help）" }
    NEEDS_TWO_PLAYERS {
        en: "--mode {0} needs two players, so it cannot go with --p2 none",
        zh: "--mode {0} 需要两位玩家，不能与 --p2 none 同用"
    }
    VERIFIED { en: "Verified: {0}, {1}. {2}", zh: "验证通过：{0}，{1}。{2}" }
    ROUNDS_WON { en: "Wins", zh: "胜局" }
    SENT_A_PIECE { en: "Sent a piece", zh: "每块攻击" }
    DRAWS { en: "  Draws: {0}", zh: "  平局：{0}" }
    MUSIC_GOES_IN { en: "Your own tunes go in {0}", zh: "自己的曲目请放在 {0}" }
    CLI_MUTE { en: "Start with the sound off", zh: "启动时静音" }
    CLI_LANG { en: "The language, for this run", zh: "本次运行使用的语言" }
    CLI_PLAY { en: "Go straight into a match", zh: "直接开始一场比赛" }
    CLI_SCORES { en: "Print the high scores and the tallies", zh: "打印排行榜和对战记录" }
    CLI_JSON { en: "Print JSON", zh: "以 JSON 格式打印" }
    CLI_REPLAY { en: "Watch a recorded round", zh: "观看一局回放" }
    CLI_VERIFY {
        en: "Play it through the rules and print the result; needs no terminal",
        zh: "按规则重演并打印结果，无需终端"
    }
    CLI_FILE {
        en: "A replay's number or file; by default, the latest",
        zh: "回放的编号或文件，默认为最近一局"
    }
    CLI_KEYS {
        en: "Test which keys the keyboard can report together",
        zh: "测试键盘能同时报告哪些键"
    }
    CLI_ARENA { en: "Play computer against computer, at full speed", zh: "让电脑对电脑全速对战" }
    CLI_SETTINGS {
        en: "Print where the settings file is, and the values in effect",
        zh: "打印设置文件的位置和当前生效的值"
    }
    CLI_COMPLETIONS { en: "Print a completion script for a shell", zh: "打印 shell 的补全脚本" }
    CLI_MAN { en: "Print the man page", zh: "打印 man 手册" }
    CLI_MODE {
        en: "What to play; by default versus, or marathon with --p2 none",
        zh: "游戏模式，默认为 versus；--p2 none 时为 marathon"
    }
    CLI_DIFFICULTY {
        en: "How fast pieces fall at the start; by default, as last time",
        zh: "开局时的下落速度，默认同上次"
    }
    CLI_P1 { en: "Who plays the left well", zh: "左边的操作者" }
    CLI_P2 { en: "Who plays the right well", zh: "右边的操作者" }
    CLI_FIRST_TO {
        en: "Rounds that win the match; by default 2 in versus, 1 elsewhere",
        zh: "赢得比赛所需的局数，versus 默认为 2，其他为 1"
    }
    CLI_SEED { en: "The same seed deals the same pieces", zh: "相同的种子发出相同的方块" }
    CLI_NO_COUNTDOWN { en: "Start and resume without the 3-2-1", zh: "开始和继续时不倒数" }
    CLI_ROUNDS { en: "How many rounds to play; by default 10", zh: "对战的局数，默认为 10" }
    NAME_NEEDS_PERSON { en: "{0} needs a person in that seat", zh: "{0} 只能用于真人玩家" }
    SAME_NAMES { en: "the two players cannot have the same name", zh: "两位玩家不能同名" }
    EVEN_NEEDS_VERSUS { en: "--even is for --mode versus", zh: "--even 只能用于 --mode versus" }
    ROUND_IS_OVER_BY {
        en: "no well is in play at that time; the replay ends at {0}",
        zh: "那一刻已没有进行中的场地；回放在 {0} 结束"
    }
    NUMBER_OF_SECONDS { en: "a number of seconds, such as 41.5", zh: "秒数，例如 41.5" }
    USAGE_NEEDS_VALUE { en: "{0} needs a value", zh: "{0} 需要一个值" }
    USAGE_UNKNOWN { en: "unknown argument \"{0}\"", zh: "无法识别参数“{0}”" }
    USAGE_MISSING { en: "missing argument: {0}", zh: "缺少参数：{0}" }
    USAGE_TWICE { en: "{0} is given twice", zh: "{0} 重复出现" }
    USAGE_CONFLICT { en: "{0} cannot go with {1}", zh: "{0} 不能与 {1} 同用" }
    USAGE_TAKES_NO_VALUE { en: "{0} takes no value", zh: "{0} 不接受值" }
    USAGE_UNREADABLE { en: "the arguments cannot be read", zh: "无法读取参数" }
    USAGE_SUGGESTION { en: "{0}; did you mean {1}?", zh: "{0}；是不是想输入 {1}？" }
    SURVIVED { en: "  Survived: {0}", zh: "  通关局数：{0}" }
    ROUND_LENGTHS {
        en: "  Median round: {0}, longest: {1}",
        zh: "  每局时长中位数：{0}，最长：{1}"
    }
    CLI_USAGE { en: "Usage", zh: "用法" }
    CLI_COMMANDS { en: "Commands", zh: "命令" }
    CLI_ARGUMENTS { en: "Arguments", zh: "参数" }
    CLI_OPTIONS { en: "Options", zh: "选项" }
    CLI_VALUES { en: "{0} [{1}]", zh: "{0} [{1}]" }
    CLI_HELP { en: "Print help", zh: "显示帮助" }
    CLI_VERSION { en: "Print the version", zh: "显示版本" }
    CLI_REVIEW { en: "Print a round's costliest placements", zh: "列出一局中最严重的失误" }
    CLI_SHELL { en: "The shell", zh: "要补全的 shell" }
    CLI_NAME1 { en: "The person at the left well", zh: "左边玩家的名字" }
    CLI_NAME2 { en: "The person at the right well", zh: "右边玩家的名字" }
    CLI_EVEN {
        en: "An even match: the loser of each round gets more help",
        zh: "势均力敌：每局的输家得到更多助力"
    }
    CLI_CONTINUE {
        en: "Continue the latest unfinished match; with --name1, --name2 or --mode, the latest that fits",
        zh: "继续最近一场未完成的比赛；加上 --name1、--name2 或 --mode，则选最近一场符合的"
    }
    CLI_FROM { en: "Practise from this replay", zh: "从这个回放开始练习" }
    CLI_AT {
        en: "The instant of that replay to start at; by default 0",
        zh: "从回放的第几秒开始，默认为 0"
    }
    RIVAL_AND_SEAT { en: "{0} ({1})", zh: "{0}（{1}）" }
    CLI_MODE_FOR_TWO { en: "What to play; by default versus", zh: "游戏模式，默认为 versus" }
    CLI_ARENA_DIFFICULTY { en: "By default normal", zh: "难度，默认为 normal" }
    CLI_EXAMPLE { en: "Example", zh: "示例" }
    CLI_LIST { en: "List the replays, with their numbers", zh: "列出所有回放及其编号" }
}
