//! Settings.

super::phrases! {
    LANGUAGE { en: "Language", zh: "语言" }
    THEME { en: "Theme", zh: "主题" }
    COLOURS { en: "Colours", zh: "色彩" }
    ASCII_BORDERS { en: "ASCII borders", zh: "ASCII 边框" }
    ANIMATIONS { en: "Motion and flashing", zh: "动画与闪烁" }
    MUSIC_VOLUME { en: "Music volume", zh: "音乐音量" }
    EFFECTS_VOLUME { en: "Effects volume", zh: "音效音量" }
    TUNE { en: "Tune", zh: "曲目" }
    REPEAT_DELAY { en: "Repeat after (DAS)", zh: "连发延迟（DAS）" }
    REPEAT_INTERVAL { en: "Repeat every (ARR)", zh: "连发间隔（ARR）" }
    SOFT_DROP_FACTOR { en: "Soft-drop speed (SDF)", zh: "软降速度（SDF）" }
    ENGLISH { en: "English", zh: "English" }
    CHINESE { en: "简体中文", zh: "简体中文" }
    MIDNIGHT { en: "Midnight", zh: "午夜" }
    DAYLIGHT { en: "Daylight", zh: "白昼" }
    COLOUR_BLIND { en: "Colour-blind", zh: "色盲友好" }
    ASCII { en: "ASCII", zh: "ASCII" }
    TRUE_COLOUR { en: "True colour", zh: "真彩色" }
    COLOURS_256 { en: "256 colours", zh: "256 色" }
    COLOURS_16 { en: "16 colours", zh: "16 色" }
    NO_COLOUR { en: "No colour", zh: "无色" }
    EACH_IN_TURN { en: "Each in turn", zh: "轮流播放" }
    TRY_KEYS { en: "Check the keys…", zh: "检查按键…" }
    ABOUT_LANGUAGE { en: "Automatic follows the system's language.", zh: "自动即跟随系统语言。" }
    ABOUT_THEME {
        en: "Colour-blind keeps the pieces apart for most kinds of colour blindness. ASCII draws the blocks with plain characters.",
        zh: "色盲友好主题便于色盲玩家分清方块。ASCII 主题只用普通字符画方块。"
    }
    ABOUT_COLOURS {
        en: "Automatic uses what the terminal says that it has.",
        zh: "自动即使用终端声明支持的色彩。"
    }
    ABOUT_ASCII_BORDERS {
        en: "Switch this on if lines and arrows look broken or too wide.",
        zh: "如果线条和箭头显示错乱或过宽，请打开此项。"
    }
    ABOUT_ANIMATIONS {
        en: "Off stills the trails, flashes, flying attacks and confetti.",
        zh: "关闭后不再有拖影、闪光、飞行的攻击和彩纸。"
    }
    ABOUT_VOLUME { en: "M mutes everything, at any time.", zh: "随时按 M 可全部静音。" }
    ABOUT_TUNE {
        en: "Your own music can join this list. The command `twinwell settings` shows the folder for it.",
        zh: "你自己的音乐也能加入列表。运行 twinwell settings，即可查看存放音乐的文件夹。"
    }
    ABOUT_REPEAT_DELAY {
        en: "How long a side key is held before the piece starts to slide.",
        zh: "按住左右键多久后方块开始连续移动。"
    }
    ABOUT_REPEAT_INTERVAL {
        en: "The time between two steps of a slide. 0 goes to the wall at once.",
        zh: "连续移动时每步的间隔。0 表示瞬间靠边。"
    }
    ABOUT_SOFT_DROP_FACTOR {
        en: "How many times faster a piece falls while soft drop is held. Below ×5 comes Instant.",
        zh: "按住软降时，下落速度是平时的几倍。调到最低即为瞬间落底。"
    }
    COUNTDOWN { en: "Countdown", zh: "倒计时" }
    NEXT_PIECES { en: "Next pieces", zh: "预览方块数" }
    LIVE_RATES { en: "Show speed in play", zh: "游戏中显示手速" }
    ABOUT_COUNTDOWN {
        en: "The wait before a round, and after a pause.",
        zh: "每局开始前和暂停之后的等待时间。"
    }
    ABOUT_NEXT_PIECES {
        en: "How many coming pieces show. Classic and Retro always show one.",
        zh: "显示几个后续方块。经典和怀旧模式始终只显示一个。"
    }
    ABOUT_LIVE_RATES {
        en: "Pieces a second (PPS) and attack a minute (APM), beside each well.",
        zh: "在场地旁显示每秒块数（PPS），以及每分钟攻击行数（APM）。"
    }
}
