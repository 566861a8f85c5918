//! Trouble with the terminal, or with the game itself.

super::phrases! {
    DISK_TOO_SLOW { en: "the disk does not answer", zh: "磁盘没有响应" }
    NEEDS_TERMINAL {
        en: "the game needs a terminal, and its input or output is not one",
        zh: "游戏需要在终端中运行，但当前的输入或输出不是终端"
    }
    TERMINAL_FAILED { en: "cannot use the terminal: {0}", zh: "无法使用终端：{0}" }
    STUCK {
        en: "the game had stopped responding, so the round in play was not saved",
        zh: "游戏失去响应，正在进行的这一局未能保存"
    }
    CRASHED { en: "stopped by a fault in the game: {0}", zh: "游戏因自身故障而停止：{0}" }
}
