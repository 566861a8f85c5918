//! A won match, a beaten rival, a finished chapter and a cup's podium.

super::phrases! {
    ANY_KEY { en: "Press any key", zh: "按任意键继续" }
    ANY_BUTTON { en: "Press any button", zh: "按任意按钮继续" }
    WINS_THE_CUP { en: "{0} wins the cup!", zh: "{0} 夺得奖杯！" }
    IN_PLACE { en: "{0}. {1}", zh: "{0}. {1}" }
}
