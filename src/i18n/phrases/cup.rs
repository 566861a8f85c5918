//! The cup.

super::phrases! {
    CUP { en: "Cup", zh: "杯赛" }
    WHO_PLAYS { en: "Who plays", zh: "参赛者" }
    PICK { en: "Pick", zh: "勾选" }
    ROUNDS_BEFORE_FINAL { en: "Rounds before the final", zh: "决赛前的局数" }
    RIVAL_IN_CUP { en: "rival {0}", zh: "对手 {0}" }
    PICK_SO_MANY { en: "Pick {0} to {1} {1|name|names}.", zh: "请勾选 {0} 到 {1} 个名字。" }
    PICK_A_PERSON { en: "Pick at least one person.", zh: "请至少勾选一位玩家。" }
    CUP_TAKES { en: "A cup for {0} takes about {1} min.", zh: "{0} 人的杯赛大约需要 {1} 分钟。" }
    COME_AND_GO {
        en: "Pick whoever has come, and not whoever has left.",
        zh: "勾选新来的人，去掉已经离开的人。"
    }
    CUP_IS_FULL { en: "This cup has no room for another new name.", zh: "这次杯赛不能再加新名字了。" }
    CUP_NEEDS_TWO { en: "The cup needs two to go on.", zh: "至少要有两人才能继续。" }
    CUP_FINAL { en: "Final", zh: "决赛" }
    ROUND_OF { en: "Round {0} of {1}", zh: "第 {0} 局（共 {1} 局）" }
    ROUND_AND_GAME { en: "{0} · {1}", zh: "{0} · {1}" }
    SITS_LEFT { en: "◂ {0} on the left", zh: "◂ {0} 在左边" }
    SITS_RIGHT { en: "{0} on the right ▸", zh: "{0} 在右边 ▸" }
    RIVAL_BEAT_RIVAL { en: "{0} has just beaten {1}.", zh: "{0} 刚刚战胜了 {1}。" }
    HAS_LEFT_CUP { en: "{0} (gone)", zh: "{0}（已离开）" }
    HAS_WON_THE_CUP { en: "{0} has won the cup!", zh: "{0} 赢得了杯赛！" }
    OTHER_GAME { en: "Other game", zh: "换个玩法" }
    PODIUM { en: "Podium", zh: "领奖台" }
    NEW_CUP { en: "New cup", zh: "再来一届" }
    CUP_TABLE { en: "Cup table", zh: "积分榜" }
    CUP_STANDING { en: "{0} and {1} more", zh: "{0} 和另外 {1} 位" }
    ROUNDS_AND_CUPS { en: "{0}   Cups: {1}, won {2}", zh: "{0}   杯赛 {1} 次，夺冠 {2} 次" }
    HELP_CUP {
        en: "Two to eight people or rivals take turns at short rounds, each another game. The best two play a final. Help adapts as in an even match.",
        zh: "二到八位玩家或对手轮流上场，每局很短，玩法各不相同，前两名进入决赛。助力会像势均力敌的对局那样自动调整。"
    }
    CLI_CUP { en: "Play a cup for two to eight, at one keyboard", zh: "二到八人共用一个键盘打杯赛" }
    CLI_CUP_ENTRANTS {
        en: "People's names, and seats such as rival3; with none, the game asks",
        zh: "玩家的名字，或 rival3 这样的对手；不写则在游戏里选择"
    }
    CLI_CUP_ROUNDS {
        en: "The rounds before the final; three or four each if left out",
        zh: "决赛前的局数；默认每人三到四局"
    }
    CLI_CUP_CONTINUE { en: "Go on with the latest unfinished cup", zh: "继续最近一次未完成的杯赛" }
    NO_SAVED_CUP { en: "there is no unfinished cup", zh: "没有未完成的杯赛" }
    CUP_SIZE { en: "a cup takes {0} to {1} {1|name|names}, not {2}", zh: "杯赛需要 {0} 到 {1} 个名字，而不是 {2} 个" }
    TWICE_IN_CUP { en: "{0} is in the cup twice", zh: "{0} 在杯赛里出现了两次" }
    NOT_AN_ENTRANT {
        en: "\"{0}\" is neither a person's name nor a rival such as rival3",
        zh: "“{0}”既不是玩家的名字，也不是 rival3 这样的对手"
    }
}
