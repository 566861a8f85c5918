//! A person's progress.

super::phrases! {
    BESTS_AND_TALLIES { en: "Bests", zh: "个人最佳" }
    ROUNDS_SO_FAR { en: "Rounds played: {0}", zh: "已玩 {0} 局" }
    READING_REPLAYS { en: "Reading replays, {0} to go", zh: "正在读取回放，还剩 {0} 个" }
    NO_PROGRESS_YET {
        en: "Play a round under this name, and this page will show how you get on.",
        zh: "用这个名字玩一局，这里就会显示你的进步。"
    }
    PLOT_OF_RACE { en: "Race, {0} {0|line|lines}", zh: "竞速 {0} 行" }
    PLOT_OF_DIG { en: "Dig, {0} {0|row|rows}", zh: "挖掘 {0} 行" }
    PLOT_OF_RACE_PACE { en: "Pace in races", zh: "竞速时的速度" }
    PLOT_OF_VERSUS_PACE { en: "Pace in versus", zh: "对战时的速度" }
    PLOT_OF_OTHER_PACE { en: "Pace elsewhere", zh: "其他模式的速度" }
    PLOT_OF_HOLES { en: "Holes made", zh: "留下空洞" }
    PLOT_OF_TALLY { en: "Against {0}", zh: "对 {0}" }
    THEN_AND_NOW { en: "{0} → {1}", zh: "{0} → {1}" }
    ABOUT_TIME_PLOT { en: "The time of each finish. Lower is better.", zh: "每次完成的用时，越低越好。" }
    ABOUT_PACE_PLOT {
        en: "Pieces a second in each round. Higher is better.",
        zh: "每局的每秒块数，越高越好。"
    }
    ABOUT_ATTACK_PLOT {
        en: "Lines sent a minute in versus. Higher is better.",
        zh: "对战中每分钟的攻击行数，越高越好。"
    }
    ABOUT_HOLES_PLOT {
        en: "The pieces that made a hole. Lower is better.",
        zh: "留下空洞的方块所占比例，越低越好。"
    }
    ABOUT_FINESSE_PLOT {
        en: "The pieces that took extra keys. Lower is better.",
        zh: "多按了键的方块所占比例，越低越好。"
    }
    ABOUT_TALLY_PLOT {
        en: "Your wins less your losses. Green is ahead.",
        zh: "胜局减去负局，绿色表示领先。"
    }
    ABOUT_HELP_PLOT {
        en: "Stars of help. They fall as you get better.",
        zh: "每局得到的助力星。玩得越好，星就越少。"
    }
    FINDING_HABITS { en: "Going through the latest rounds", zh: "正在分析最近几局" }
    NO_HABIT { en: "No mistake stands out lately.", zh: "最近没有突出的失误。" }
    COMMONEST_MISTAKE { en: "Commonest mistake: {0}.", zh: "最常见的失误：{0}。" }
    HABIT_COVERS_HOLES { en: "covering holes", zh: "盖住空洞" }
    HABIT_BURIES_HOLES { en: "piling more on top of holes", zh: "把空洞越压越深" }
    HABIT_BLOCKS_FOUR_LINES { en: "blocking the column for four lines", zh: "堵住留给四消的一列" }
    HABIT_MISSES_SPINS { en: "missing T-spins", zh: "错过 T 旋" }
    HABIT_MISSES_LINES { en: "passing up lines", zh: "能消行时没有消" }
    HABIT_DEEP_GAPS { en: "leaving deep, narrow gaps", zh: "留下又深又窄的缝" }
    HABIT_BUILDS_HIGH { en: "building too high", zh: "堆得太高" }
    HABIT_BUMPS { en: "leaving the top uneven", zh: "表面高低不平" }
}
