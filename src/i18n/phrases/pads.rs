//! Gamepads.

super::phrases! {
    PAD { en: "Pad", zh: "手柄" }
    PAD_NUMBER { en: "Pad {0}", zh: "手柄 {0}" }
    MARKED_PAD_NUMBER { en: "● Pad {0}", zh: "● 手柄 {0}" }
    NAMED_PAD { en: "Pad {0}: {1}", zh: "手柄 {0}：{1}" }
    GAMEPADS { en: "Use gamepads", zh: "使用手柄" }
    ABOUT_GAMEPADS {
        en: "Off, no pad does anything. So only the keyboard can change this.",
        zh: "关闭后手柄不起作用，所以只能用键盘更改。"
    }
    PLAYS_WITH { en: "Plays with", zh: "操作设备" }
    KEYBOARD { en: "Keyboard", zh: "键盘" }
    ABOUT_PLAYS_WITH {
        en: "Press a button on a pad to take a well. ● marks the pad that was pressed last. The keyboard always works too.",
        zh: "按一下手柄上的按钮即可入座。● 表示刚按过的手柄。键盘始终可用。"
    }
    TYPE_ON_KEYBOARD { en: "A new name needs the keyboard.", zh: "新名字要用键盘输入。" }
    SWAP_PADS { en: "Swap pads", zh: "交换手柄" }
    PAD_UNPLUGGED { en: "{0}'s pad is unplugged.", zh: "{0} 的手柄已断开。" }
    BOTH_PADS_UNPLUGGED { en: "Both pads are unplugged.", zh: "两个手柄都已断开。" }
    OWN_PAD_UNPLUGGED { en: "Your pad is unplugged.", zh: "你的手柄已断开。" }
    PLAY_AGAIN_WITH_PAD { en: "Play again?", zh: "再玩一次？" }
    WINNER_CERTAIN_WITH_PAD {
        en: "{0} has won. Play on, or press Start to stop.",
        zh: "{0} 已经赢了。可以继续玩，或按 Start 结束。"
    }

    PADS_FOUND { en: "{0}. Press a button to test it.", zh: "{0}。按一下按钮即可测试。" }
    PADS_FOUND_SEVERAL { en: "{0} {0|pad|pads}. Press a button to test {0|it|them}.", zh: "有 {0} 个手柄。按一下按钮即可测试。" }
    NO_PAD { en: "No gamepad was found.", zh: "没有找到手柄。" }
    PADS_ARE_OFF { en: "Gamepads are switched off in Settings → Controls.", zh: "手柄已在“设置 → 操作”中关闭。" }
    PADS_OVER_SSH { en: "Gamepads do not work over SSH.", zh: "通过 SSH 时无法使用手柄。" }
    PADS_NOT_BUILT { en: "This game was built without gamepads.", zh: "这个版本编译时未包含手柄功能。" }
    PADS_FAILED { en: "Gamepads cannot be read: {0}", zh: "无法读取手柄：{0}" }
    PADS_HAVE_NO_FOLDER { en: "No gamepads: this system has no {0}.", zh: "没有手柄：此系统没有 {0}。" }
    PAD_NOT_PERMITTED {
        en: "You may not open the gamepad {0}. Join the group “input”.",
        zh: "没有权限打开手柄 {0}。请加入 input 用户组。"
    }
    HOLD_TO_GO_BACK { en: "Hold to go back", zh: "长按返回" }
    ABOUT_PAD_TEST { en: "Buttons light up as you press them. A key shows the keyboard.", zh: "按下的按钮会亮起。按键盘可切回键盘测试。" }
    PAD_IS_UNKNOWN { en: "The game does not know where its buttons are.", zh: "游戏还不知道它的按钮在哪里。" }

    NO_BUTTON { en: "no button", zh: "无按钮" }
    NEW_BUTTON { en: "New button", zh: "换按钮" }
    PRESS_A_BUTTON { en: "Press a button", zh: "请按按钮" }
    PRESS_BUTTON_FOR { en: "Press the pad's button for {0}.", zh: "请按下“{0}”要用的手柄按钮。" }
    HAS_NO_BUTTON { en: "{0} has no button now.", zh: "{0}现在没有按钮了。" }
    ABOUT_PAD_TAB { en: "For every pad of this make: {0}.", zh: "适用于所有同型号的手柄：{0}。" }
    ABOUT_BUTTONS {
        en: "●↓ is the lowest of the four round buttons. ●L and ●R are the shoulders, and ●L2 and ●R2 the triggers.",
        zh: "●↓ 是四个圆按钮中最下面的一个。●L、●R 是肩键，●L2、●R2 是扳机键。"
    }
    TRYING_BUTTONS { en: "Tap and hold your buttons. Nothing here counts.", zh: "点按或按住按钮试一试，这里不计成绩。" }
    OTHER_PAD { en: "Buttons mixed up?", zh: "按钮不对？" }
    CHOOSE_EACH_BUTTON { en: "Press each button…", zh: "逐个按一遍…" }
    ABOUT_PAD_GUIDE {
        en: "For a pad that the game does not know, or has wrong: it asks for each button in turn.",
        zh: "适用于游戏不认识或认错的手柄：依次按下每个按钮。"
    }
    USUAL_BUTTONS { en: "Usual buttons", zh: "默认按钮" }
    PUT_BACK { en: "Put them back", zh: "恢复默认" }
    ABOUT_USUAL_BUTTONS { en: "Gives each action its usual buttons again.", zh: "把每个动作恢复为默认的按钮。" }
    HELP_PAD {
        en: "The first pad that is used takes the left well, and the second the right. The left stick moves and soft-drops too. Start pauses.",
        zh: "先按的手柄用左边的场地，后按的用右边。左摇杆也能移动和软降。Start 暂停。"
    }

    CONTROL_NAMES {
        en: "a code as the game writes it, such as \"65824\" or \"196608-\"",
        zh: "游戏写入的代码，如 \"65824\" 或 \"196608-\""
    }
    BUTTON_WRITTEN_TWICE { en: "\"{0}\" is used on an earlier line", zh: "“{0}”已在前面的行里用过" }

    PAD_GUIDE_HEADING { en: "Buttons, {0} of {1}", zh: "按钮 {0}/{1}" }
    PAD_IS_NEW { en: "This pad is new here. Show the game its buttons, once.", zh: "这是个新手柄。请把它的按钮按一遍，只需一次。" }
    PRESS_PLACE { en: "Press {0}.", zh: "请按{0}。" }
    PAD_HAS_NONE { en: "It has none", zh: "没有这个按钮" }
    BUTTON_GIVEN_ALREADY { en: "That one is {0} already.", zh: "这个按钮已经是 {0} 了。" }
    D_PAD_LEFT { en: "left on the D-pad", zh: "方向键的左" }
    D_PAD_RIGHT { en: "right on the D-pad", zh: "方向键的右" }
    D_PAD_DOWN { en: "down on the D-pad", zh: "方向键的下" }
    D_PAD_UP { en: "up on the D-pad", zh: "方向键的上" }
    STICK_UP { en: "up on the left stick", zh: "左摇杆的上" }
    FACE_SOUTH { en: "the bottom round button", zh: "下面的圆按钮" }
    FACE_EAST { en: "the right round button", zh: "右边的圆按钮" }
    FACE_WEST { en: "the left round button", zh: "左边的圆按钮" }
    FACE_NORTH { en: "the top round button", zh: "上面的圆按钮" }
    START_BUTTON { en: "Start, right of the middle", zh: "中间靠右的 Start" }
    SELECT_BUTTON { en: "Select, left of the middle", zh: "中间靠左的 Select" }
    LEFT_SHOULDER { en: "the left shoulder button", zh: "左肩键" }
    RIGHT_SHOULDER { en: "the right shoulder button", zh: "右肩键" }
    LEFT_TRIGGER { en: "the left trigger, behind the shoulder", zh: "左肩键后面的扳机键" }
    RIGHT_TRIGGER { en: "the right trigger, behind the shoulder", zh: "右肩键后面的扳机键" }
}
