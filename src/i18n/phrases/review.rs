//! Review and practice.

super::phrases! {
    REVIEW { en: "Review", zh: "复盘" }
    REVIEWING { en: "Going through the round… {0}%", zh: "正在复盘… {0}%" }
    NO_MISTAKES {
        en: "No placement in this round is worth showing.",
        zh: "这一局没有值得一提的失误。"
    }
    NOTHING_TO_SHOW { en: "Nothing to show", zh: "没有明显失误" }
    PIECE_NUMBER { en: "Piece {0}", zh: "第 {0} 块" }
    MISTAKE_HEADING { en: "{0}, piece {1} at {2}: {3}", zh: "{0}，第 {1} 块（{2}）：{3}" }
    PLAYED { en: "Played", zh: "实际落点" }
    BETTER { en: "Better", zh: "更好落点" }
    HOLD_FIRST { en: "Hold first", zh: "先暂存" }
    TRY_AGAIN { en: "Try again", zh: "再试一次" }
    TAKE_OVER { en: "Take over", zh: "接手" }
    STEP { en: "Step", zh: "逐块" }
    REASON_TOPS_OUT { en: "tops out", zh: "触顶出局" }
    REASON_COVERS_HOLE { en: "covers a hole", zh: "盖住了一个空洞" }
    REASON_COVERS_TWO_HOLES { en: "covers two holes", zh: "盖住了两个空洞" }
    REASON_COVERS_HOLES { en: "covers {0} holes", zh: "盖住了 {0} 个空洞" }
    REASON_BLOCKS_FOUR_LINES { en: "blocks the column for four lines", zh: "堵住了留给四消的一列" }
    REASON_MISSES_SPIN { en: "misses a T-spin", zh: "错过了 T 旋" }
    REASON_SPOILS_SPIN { en: "spoils the slot for a T-spin", zh: "破坏了 T 旋的位置" }
    REASON_MISSES_LINE { en: "misses a line that it could clear", zh: "本可以消掉一行" }
    REASON_MISSES_LINES { en: "misses {0} lines that it could clear", zh: "本可以消掉 {0} 行" }
    REASON_BURIES_HOLES { en: "piles more on top of a hole", zh: "把空洞压得更深了" }
    REASON_DEEP_GAP { en: "leaves a deep, narrow gap", zh: "留下了又深又窄的缝" }
    REASON_RAISES_STACK { en: "builds too high", zh: "堆得太高了" }
    REASON_BUMPS { en: "leaves the top uneven", zh: "让表面高低不平" }
    REASON_QUEUE { en: "leaves no good place for the next pieces", zh: "让后续方块无处可放" }
    PRACTICE { en: "Practice", zh: "练习" }
    ANY_KEY_PLAYS { en: "Press any key to play", zh: "按任意键开始" }
    GRAVITY_IS_OFF { en: "Gravity is off", zh: "重力已关闭" }
    UNDO { en: "Undo", zh: "撤销" }
    REDO { en: "Redo", zh: "重做" }
    GRAVITY { en: "Gravity", zh: "重力" }
    SHOW_HINT { en: "Hint", zh: "提示" }
    THIS_PLACEMENT { en: "This placement {0}.", zh: "这一步{0}。" }
}
