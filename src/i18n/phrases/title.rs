//! The title screen.

super::phrases! {
    TAGLINE {
        en: "A falling-block duel for two, on one keyboard or two",
        zh: "两个人，一场方块对决"
    }
    HIGH_SCORES { en: "High scores", zh: "排行榜" }
    REPLAYS { en: "Replays", zh: "回放" }
    SETTINGS { en: "Settings", zh: "设置" }
    HELP { en: "Help", zh: "帮助" }
    NOTICES { en: "Messages", zh: "消息" }
    NOTICES_COUNT { en: "Messages ({0})", zh: "消息（{0}）" }
    QUIT { en: "Quit", zh: "退出" }
    HIGH_SCORE { en: "High score", zh: "最高分" }
    HELD_BY { en: "  {0} · {1}", zh: "  {0} · {1}" }
    DEMONSTRATION { en: "Demonstration", zh: "演示" }
    PRESS_ANY_KEY { en: "Press any key", zh: "按任意键返回" }
    MUTED { en: "muted", zh: "已静音" }
    NO_SOUND { en: "no sound", zh: "无声音" }
    TOO_SMALL {
        en: "Window too small. The game needs {0}, and this is {1}.",
        zh: "窗口太小。游戏需要 {0}，当前为 {1}。"
    }
    CONTINUE { en: "Continue", zh: "继续上次的比赛" }
    TWO_PLAYERS { en: "Two players", zh: "双人游戏" }
    AGAINST_COMPUTER { en: "Against the computer", zh: "对战电脑" }
    ALONE { en: "Alone", zh: "单人游戏" }
    PEOPLE { en: "People", zh: "玩家" }
    BEST_TIME { en: "Best time", zh: "最快时间" }
    LABELLED { en: "{0} {1}", zh: "{0} {1}" }
    HOW_TO_QUIT { en: "Ctrl-C quits.", zh: "按 Ctrl-C 退出。" }
}
