//! The cup's own modes, and a round of any mode in one line.

super::phrases! {
    MODES_OF_CUPS { en: "A cup draws its rounds from these:", zh: "杯赛的每一局从这些模式中抽取：" }
    SHORT_VERSUS { en: "Cup duel", zh: "快速对战" }
    SHORT_RACE { en: "Cup race", zh: "短程竞速" }
    SHORT_DIG { en: "Cup dig", zh: "快速挖掘" }
    SHORT_BLITZ { en: "Cup blitz", zh: "快速闪电" }
    FADING_STACK { en: "Fading", zh: "隐形方块" }
    NARROW_WELL { en: "Narrow", zh: "狭窄场地" }
    INSTANT_GRAVITY { en: "Instant", zh: "瞬间落地" }
    IN_BRIEF_FADE { en: "Blocks turn invisible!", zh: "方块会隐形！" }
    IN_BRIEF_NARROW { en: "The well is narrow!", zh: "场地变窄了！" }
    IN_BRIEF_INSTANT { en: "Pieces land at once!", zh: "方块瞬间落地！" }
    IN_BRIEF_ATTACKS { en: "Clear lines to attack!", zh: "消行，向对手进攻！" }
    IN_BRIEF_RACE { en: "Be first to clear {0} {0|line|lines}!", zh: "抢先消除 {0} 行！" }
    IN_BRIEF_ONE_LINE { en: "Be first to clear a line!", zh: "抢先消除一行！" }
    IN_BRIEF_DIG { en: "Be first to dig to the floor!", zh: "抢先挖到底！" }
    IN_BRIEF_SECONDS { en: "Get the most points in {0}!", zh: "限时 {0}，比谁得分高！" }
    IN_BRIEF_POINTS { en: "Get the most points!", zh: "比谁得分高！" }
}
