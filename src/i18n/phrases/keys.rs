//! Keys and keyboards.

super::phrases! {
    KEYS { en: "Keys", zh: "按键" }
    KEY_TEST { en: "Key test", zh: "按键测试" }
    LAYOUT { en: "Keyboard layout", zh: "键盘布局" }
    X11_KEYS { en: "Ask X11 about keys", zh: "向 X11 查询按键" }
    PRESET { en: "Preset", zh: "预设" }
    CUSTOM { en: "Custom", zh: "自定义" }
    WASD { en: "WASD", zh: "WASD" }
    ARROWS { en: "Arrows", zh: "方向键" }
    NUMBER_PAD { en: "Number pad", zh: "数字键盘" }
    VI_KEYS { en: "vi keys", zh: "vi 键位" }
    MOVE_LEFT { en: "Left", zh: "左移" }
    MOVE_RIGHT { en: "Right", zh: "右移" }
    SOFT_DROP { en: "Soft drop", zh: "软降" }
    ROTATE { en: "Rotate", zh: "顺时针转" }
    ROTATE_BACK { en: "Rotate back", zh: "逆时针转" }
    HARD_DROP { en: "Hard drop", zh: "硬降" }
    HOLD { en: "Hold", zh: "暂存" }
    SKILL { en: "Skill", zh: "技能" }
    SLIDE_LEFT { en: "To left wall", zh: "靠左边" }
    SLIDE_RIGHT { en: "To right wall", zh: "靠右边" }
    NO_KEY { en: "no key", zh: "无按键" }
    NEW_KEY { en: "New key", zh: "换键" }
    ADD_KEY { en: "Add", zh: "添加" }
    DROP_KEY { en: "Remove", zh: "移除" }
    PRESS_A_KEY { en: "Press a key", zh: "请按键" }
    PRESS_KEY_FOR { en: "Press the key for {0}.", zh: "请按下“{0}”要用的键。" }
    PLAYERS_ACTION { en: "{0}'s {1}", zh: "{0} 的{1}" }
    KEY_TAKEN { en: "{0} is already {1}.", zh: "{0} 已用于{1}。" }
    PRESS_AGAIN_TO_TAKE {
        en: "{0} Press it again to take it, or press another key.",
        zh: "{0}再按一次可改用于此处，或请按别的键。"
    }
    KEY_RESERVED {
        en: "{0} is kept for pause and mute, and cannot be a player's key.",
        zh: "{0} 留作暂停和静音之用，不能分给玩家。"
    }
    KEY_SWAPPED { en: "{0} is now {1}.", zh: "{0}已改为 {1}。" }
    HAS_NO_KEY { en: "{0} has no key now.", zh: "{0}现在没有按键了。" }
    PRESET_PASSED_OVER { en: "{0} is not on offer: {1}", zh: "无法使用{0}：{1}" }
    ABOUT_LAYOUT {
        en: "Keeps WASD and the other keys in their places on your keyboard.",
        zh: "让 WASD 等按键在你的键盘上保持原来的位置。"
    }
    ABOUT_X11_KEYS {
        en: "Lets both players hold keys in xterm, GNOME Terminal and tmux, on any layout. Only keys typed into the game count.",
        zh: "让两人在 xterm、tmux 等终端里，都能按住按键，并自动适应键盘布局。只处理输入到游戏里的按键。"
    }
    ABOUT_PRESET { en: "A whole set of keys at once.", zh: "一次换掉整套按键。" }
    ABOUT_KEYS {
        en: "Every action can have any key, or several.",
        zh: "每个动作都可以设为任意一个或多个键。"
    }
    ABOUT_KEY_TEST {
        en: "Some keyboards cannot report certain keys together. Hold three or four at once: if one stays dark, give its action another key.",
        zh: "有些键盘无法同时报告某些键。请同时按住三四个键：如果有键不亮，就给它的动作换个键。"
    }
    SOURCE_UNKNOWN {
        en: "Press a key to see how this terminal reports it.",
        zh: "按任意键，看看这个终端如何报告按键。"
    }
    SOURCE_RELEASES {
        en: "This terminal reports releases, so both players can hold keys. Down now: {0}. Most at once: {1}.",
        zh: "此终端会报告按键松开，两人都能按住按键。当前按下 {0} 个，最多同时 {1} 个。"
    }
    SOURCE_X {
        en: "The X server tells which keys are down, so both players can hold keys. Down now: {0}. Most at once: {1}.",
        zh: "由 X 服务器告知按键状态，两人都能按住按键。当前按下 {0} 个，最多同时 {1} 个。"
    }
    SOURCE_PRESSES {
        en: "This terminal reports presses only, so tap and use the to-wall keys. {0}",
        zh: "此终端只报告按下，请点按并使用靠边键。{0}"
    }
    RUSSIAN { en: "Russian", zh: "俄语" }
    GREEK { en: "Greek", zh: "希腊语" }
    HEBREW { en: "Hebrew", zh: "希伯来语" }
    ARABIC { en: "Arabic", zh: "阿拉伯语" }
    KOREAN { en: "Korean", zh: "韩语" }
    THAI { en: "Thai", zh: "泰语" }
    ROTATE_HALF { en: "Rotate 180°", zh: "旋转 180°" }
    MOVE { en: "Move", zh: "移动" }
    TO_WALL { en: "To wall", zh: "靠边" }
    OTHER_KEYBOARD { en: "Another keyboard?", zh: "键盘不一样？" }
    CHOOSE_EACH_KEY { en: "Choose each key…", zh: "逐个设置按键…" }
    KEY_GUIDE_HEADING { en: "Keys, {0} of {1}", zh: "按键 {0}/{1}" }
    KEY_NOW { en: "Now: {0}", zh: "当前：{0}" }
    ABOUT_KEY_GUIDE {
        en: "For a keyboard that the game does not know: it asks for each action's key in turn.",
        zh: "适用于游戏不认识的键盘：依次为每个动作指定按键。"
    }
    CANNOT_HOLD_KEYS {
        en: "Keys cannot be held here, so tap. {0}",
        zh: "这里无法按住按键，请点按。{0}"
    }
    REMEDY_TMUX { en: "To hold them, play outside tmux.", zh: "想按住的话，请在 tmux 之外运行。" }
    REMEDY_SCREEN {
        en: "To hold them, play outside screen.",
        zh: "想按住的话，请在 screen 之外运行。"
    }
    REMEDY_X11 {
        en: "To hold them, start this terminal with GDK_BACKEND=x11.",
        zh: "想按住的话，请用 GDK_BACKEND=x11 启动终端。"
    }
    REMEDY_ALACRITTY {
        en: "To hold them, update Alacritty to 0.13 or later.",
        zh: "想按住的话，请把 Alacritty 升级到 0.13 以上。"
    }
    REMEDY_WEZ_TERM {
        en: "To hold them, set enable_kitty_keyboard in WezTerm.",
        zh: "想按住的话，请开启 enable_kitty_keyboard。"
    }
    REMEDY_SSH {
        en: "To hold them over SSH, connect from kitty, foot or Alacritty.",
        zh: "想按住的话，请从 kitty、foot 或 Alacritty 连接。"
    }
    REMEDY_OTHER {
        en: "To hold them, use kitty, foot, Alacritty or iTerm2.",
        zh: "想按住的话，请改用 kitty、Alacritty 等终端。"
    }
    CONTROLS { en: "Controls", zh: "操作" }
    KEYS_AND_HANDLING { en: "Keys and handling", zh: "按键与手感" }
    ABOUT_CONTROLS {
        en: "Keys, how they repeat, and the layout, with a well to try them in.",
        zh: "设置按键、手感和键盘布局，还能当场试一试。"
    }
    ABOUT_CONTROLS_TABS {
        en: "Keys stay with the side. Handling goes with the person.",
        zh: "按键跟着位置走，手感跟着人走。"
    }
    ALONE_TAB { en: "Alone", zh: "单人" }
    SOLO_KEYS { en: "Use these keys", zh: "使用这套按键" }
    ABOUT_SOLO_KEYS {
        en: "For one person, also against the computer. Off, both players' keys work.",
        zh: "供一个人玩或对战电脑时使用。关闭时，两位玩家的按键都可用。"
    }
    USE_SOLO_KEYS { en: "Use {0}", zh: "使用 {0}" }
    ABOUT_USE_SOLO_KEYS {
        en: "As in games for one: {0} move, {1} rotate, {2} holds and {3} drops. Off, both players' keys work.",
        zh: "单人游戏常用的按键：{0} 移动，{1} 旋转，{2} 暂存，{3} 硬降。关闭时，两位玩家的按键都可用。"
    }
    SOLO_KEYS_ARE_OFF {
        en: "These keys are off, so one person has both players' keys. Changing one switches them on.",
        zh: "这套按键未启用，单人时两位玩家的按键都可用。更改任一按键即会启用。"
    }
    TRY_IN_WELL { en: "Try", zh: "试玩" }
    TRYING_KEYS {
        en: "Tap and hold your keys. Nothing here counts.",
        zh: "点按或按住按键试一试，这里不计成绩。"
    }
    TRYING_BOTH_SETS {
        en: "These keys are off, so both players' keys play here.",
        zh: "这套按键未启用，请用两位玩家的按键来试。"
    }
    HELD_PIECE { en: "Hold {0}", zh: "暂存 {0}" }
    NUMBER_OUT_OF_RANGE {
        en: "Type a whole number from {0} to {1}.",
        zh: "请输入 {0} 到 {1} 之间的整数。"
    }
}
