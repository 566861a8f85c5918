//! Trouble with files.

super::phrases! {
    ABOUT_FILE { en: "{0}: {1}", zh: "{0}：{1}" }
    AT_LINE { en: "line {0}: {1}", zh: "第 {0} 行：{1}" }
    COULD_NOT_SAVE { en: "Could not save: {0}", zh: "无法保存：{0}" }
    NO_HOME {
        en: "there is no home folder; set TWINWELL_HOME to a folder of your choice",
        zh: "找不到主目录；请把 TWINWELL_HOME 设为某个文件夹"
    }
    NO_SUCH_FILE { en: "no such file", zh: "文件不存在" }
    NOT_A_FILE { en: "not a readable file", zh: "不是可读的文件" }
    FILE_TOO_LARGE { en: "larger than the limit of {0} KiB", zh: "超过了 {0} KiB 的大小上限" }
    FILE_BUSY {
        en: "another running game has locked the folder",
        zh: "文件夹被另一个正在运行的游戏锁住了"
    }
    FROM_NEWER_VERSION {
        en: "made by a newer version of twinwell, and left as it is; please upgrade",
        zh: "由更新版本的 twinwell 生成，已保持原样；请升级"
    }
    FILE_DAMAGED {
        en: "{0} was damaged: {1}. Entries kept: {2}. It was set aside as {3}",
        zh: "{0} 已损坏：{1}。保留了 {2} 条记录。原文件已另存为 {3}"
    }
    FILE_DAMAGED_STILL {
        en: "{0} is damaged ({1}), and could not be repaired: {2}",
        zh: "{0} 已损坏（{1}），且无法修复：{2}"
    }
    IMPOSSIBLE_ENTRY {
        en: "two people have one name or id, or a puzzle cannot be played",
        zh: "有两个人的名字或编号相同，或者有谜题无法游玩"
    }
    MATCH_CUT_OR_ALTERED { en: "this saved match was cut short or altered", zh: "保存的比赛不完整或被改动过" }
    SAME_NUMBER {
        en: "several replays have that number, so give the name of one: {0}",
        zh: "有多个回放使用这个编号，请写出其中一个的文件名：{0}"
    }
    NOT_UNICODE {
        en: "its encoding is not UTF-8; save the file as UTF-8",
        zh: "编码不是 UTF-8；请以 UTF-8 保存"
    }
    BROKEN_TOML {
        en: "not valid TOML ({0}); a setting looks like: difficulty = \"hard\"",
        zh: "不是有效的 TOML（{0}）；正确写法如：difficulty = \"hard\""
    }
    UNKNOWN_SETTING { en: "unknown key \"{0}\"; allowed: {1}", zh: "未知的键“{0}”；可用：{1}" }
    WRONG_VALUE { en: "{0} cannot be \"{1}\"; allowed: {2}", zh: "{0} 不能是“{1}”；可用：{2}" }
    WHOLE_NUMBER { en: "a whole number from {0} to {1}", zh: "{0} 到 {1} 的整数" }
    SHORT_TEXT { en: "up to {0} {0|character|characters}", zh: "最多 {0} 个字符" }
    KEY_NAMES {
        en: "one character, F1 to F12, or Space, Enter, Tab, Backspace, Left, Right, Up, Down, Ins, Del, Home, End, PgUp, PgDn, Begin, or Left or Right and Shift, Ctrl or Alt",
        zh: "单个字符、F1 到 F12，或 Space、Enter、Tab、Backspace、Left、Right、Up、Down、Ins、Del、Home、End、PgUp、PgDn、Begin、LeftShift 等修饰键"
    }
    REPLAY_FOREIGN { en: "not a twinwell replay", zh: "不是 twinwell 的回放文件" }
    REPLAY_DAMAGED {
        en: "the replay has been cut short or altered",
        zh: "回放文件不完整或被改动过"
    }
    REPLAY_TOO_LONG {
        en: "the replay is longer than the limit of {0} {0|hour|hours}",
        zh: "回放超过了 {0} 小时的时长上限"
    }
    REPLAY_OTHER_RESULT {
        en: "the replay has been altered: its moves do not lead to its result",
        zh: "回放被改动过：其中的操作得不出记录的结果"
    }
    MATCH_DAMAGED {
        en: "the saved match is damaged, and cannot be continued",
        zh: "保存的比赛已损坏，无法继续"
    }
    NO_SAVED_MATCH { en: "there is no unfinished match to continue", zh: "没有可以继续的比赛" }
    FILE_NOT_UNICODE { en: "its encoding is not UTF-8", zh: "编码不是 UTF-8" }
    WRONG_CHARACTER {
        en: "{0} cannot stand here; type a plain {1} instead",
        zh: "这里不能用 {0}，请改用半角的 {1}"
    }
    TOO_MANY_BROKEN {
        en: "more than {0} {0|line is|lines are} broken, so every setting in the file is ignored",
        zh: "有错的行超过 {0} 行，文件中的所有设置均被忽略"
    }
    MORE_PROBLEMS {
        en: "{0} more {0|problem|problems} from here on {0|is|are} not listed",
        zh: "此后还有 {0} 个问题未列出"
    }
    REPLAY_UNSENT_ARRIVAL {
        en: "the replay has been altered: an attack lands that was never sent",
        zh: "回放被改动过：有一次攻击从未发出却落下了"
    }
    MATCH_IN_USE {
        en: "That match is open in another window.",
        zh: "这场比赛已在另一个窗口中打开。"
    }
    MATCH_GONE {
        en: "That match has been finished or deleted in another window.",
        zh: "这场比赛已在另一个窗口中结束，或已被删除。"
    }
    MATCH_IS_KEPT {
        en: "your match is kept; to go on, choose Continue or run: twinwell play --continue",
        zh: "比赛已保存。要接着玩，请选择“继续”，或运行：twinwell play --continue"
    }
    VISIBLE_TEXT { en: "a name that can be seen", zh: "看得见的名字" }
}
