//! What keys do in menus.

super::phrases! {
    CHOOSE { en: "Choose", zh: "选择" }
    CHANGE { en: "Change", zh: "更改" }
    OPEN { en: "Open", zh: "打开" }
    START { en: "Start", zh: "开始" }
    BACK { en: "Back", zh: "返回" }
    CANCEL { en: "Cancel", zh: "取消" }
    DONE { en: "Done", zh: "完成" }
    SWAP_SIDES { en: "Swap sides", zh: "交换位置" }
    TYPE_NAME { en: "Type", zh: "输入" }
    TURN_PAGE { en: "Page", zh: "翻页" }
    MUTE { en: "Mute", zh: "静音" }
    PAUSE { en: "Pause", zh: "暂停" }
    OTHER_PLAYER { en: "Other player", zh: "切换玩家" }
    SCROLL { en: "Scroll", zh: "滚动" }
    MORE { en: "More", zh: "更多" }
    RENAME { en: "Rename", zh: "改名" }
    KEEP_KEY { en: "Keep its key", zh: "保持不变" }
}
