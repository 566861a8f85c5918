//! A won match, a beaten rival, a finished chapter and a cup's podium.

super::phrases! {
    ANY_KEY { en: "Press any key", zh: "按任意键继续" }
    ANY_BUTTON { en: "Press any button", zh: "按任意按钮继续" }
    BEAT_RIVAL { en: "{0} beat {1}!", zh: "{0} 战胜了{1}！" }
    BOTH_WIN { en: "{0} and {1} win!", zh: "{0} 和 {1} 获胜！" }
    CHAPTER_FINISHED { en: "Chapter finished: {0}", zh: "完成了一章：{0}" }
    CHAPTERS_FINISHED { en: "{0}   {1} of {2}", zh: "{0}   {1} / {2} 章" }
    WINS_THE_CUP { en: "{0} wins the cup!", zh: "{0} 夺得奖杯！" }
    IN_PLACE { en: "{0}. {1}", zh: "{0}. {1}" }
}
