//! The lists of scores and replays.

super::phrases! {
    PERSONAL_BESTS { en: "Personal bests", zh: "个人最佳" }
    HEAD_TO_HEAD { en: "Head to head", zh: "交手记录" }
    ABOUT_HEAD_TO_HEAD {
        en: "Rounds that each has won against the other",
        zh: "两人交手时各自赢得的局数"
    }
    DATE { en: "Date", zh: "日期" }
    TABLE_NAME { en: "{0}, {1}", zh: "{0}，{1}" }
    NO_SCORES { en: "No scores yet", zh: "还没有成绩" }
    ASSISTED_MARK {
        en: "* with help, or with less garbage",
        zh: "* 使用了助力，或减少了垃圾行"
    }
    NO_REPLAYS {
        en: "No replays yet: every round that you play is recorded",
        zh: "还没有回放：你玩的每一局都会被记录"
    }
    ABOUT_REPLAYS {
        en: "Every round is kept until you delete it. ★ marks a high score.",
        zh: "每一局都会保留，直到你删除它。★ 表示上榜。"
    }
    WATCH { en: "Watch", zh: "观看" }
    SEEK { en: "Seek", zh: "快退快进" }
    SPEED { en: "Speed", zh: "速度" }
    BEAT { en: "{0} beat {1}", zh: "{0} 胜 {1}" }
    SCORED { en: "{0}, {1} {1|point|points}", zh: "{0}，{1} 分" }
    TOP_TEN { en: "Top ten", zh: "前十名" }
    PAIR { en: "{0} & {1}", zh: "{0} 和 {1}" }
    ROUNDS_LOST { en: "Losses", zh: "负局" }
    DELETE { en: "Delete", zh: "删除" }
    DELETE_REPLAY { en: "Delete this replay? Y/N", zh: "删除这个回放？Y/N" }
    DELETE_MATCH {
        en: "Delete this match? Its scores and replays stay. Y/N",
        zh: "删除这场比赛？成绩和回放会保留。Y/N"
    }
    UNFINISHED_MATCHES { en: "Unfinished matches", zh: "未完成的比赛" }
    SEAT_SCORE { en: "{0}  {1} : {2}  {3}", zh: "{0}  {1} : {2}  {3}" }
    MODE_AND_DAY { en: "{0} · {1}", zh: "{0} · {1}" }
    AND_MORE { en: "{0} · {1} more", zh: "{0} · 还有 {1} 场" }
    ALL_WAVES { en: "all {0}", zh: "全部 {0}" }
    WAVE_REACHED { en: "waves: {0}", zh: "波次：{0}" }
    NOT_FINISHED { en: "not finished", zh: "未完成" }
    DREW { en: "a draw", zh: "平局" }
}
