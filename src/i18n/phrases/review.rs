//! Review and practice.

super::phrases! {
    REVIEW { en: "Review", zh: "复盘" }
    REVIEWING { en: "Going through the round… {0}%", zh: "正在复盘… {0}%" }
    NO_MISTAKES {
        en: "No placement in this round is worth showing.",
        zh: "这一局没有值得一提的失误。"
    }
    WELL_PLAYED { en: "Well played: no mistakes", zh: "打得好：没有失误" }
    NOTHING_TO_BLAME { en: "No one placement lost it", zh: "没有哪一步是败因" }
    REVIEWED_ROUND { en: "{0}, {1}: {2} ({3})", zh: "{0}，{1}：{2}（{3}）" }
    TURNING_POINT { en: "Turning point", zh: "转折点" }
    BEST_MOMENT { en: "Best moment", zh: "最佳时刻" }
    DANGER_GRAPH { en: "Danger", zh: "危险" }
    TROUBLE_BEGAN { en: "The trouble began here.", zh: "麻烦从这里开始。" }
    COST_IN_CHANCE { en: "It adds {0}% to the danger.", zh: "危险增加了 {0}%。" }
    COST_IN_TIME { en: "It costs {0} {0|piece|pieces}, or {1} s.", zh: "多用 {0} 块，约 {1} 秒。" }
    GARBAGE_WAITING { en: "Garbage waiting: {0}", zh: "待入垃圾行：{0}" }
    PLAY_ON { en: "Play on", zh: "往下看" }
    WHAT_FOLLOWED { en: "Played +{0}", zh: "实际 +{0}" }
    WHAT_COULD_FOLLOW { en: "Better +{0}", zh: "更好 +{0}" }
    LEAD_UP { en: "Lead-up", zh: "铺垫" }
    FEAT_ALL_CLEAR { en: "An all clear: not a block left!", zh: "全消，一块不剩！" }
    FEAT_SPIN_SINGLE { en: "A T-spin single!", zh: "T 旋消一行！" }
    FEAT_SPIN_DOUBLE { en: "A T-spin double!", zh: "T 旋消两行！" }
    FEAT_SPIN_TRIPLE { en: "A T-spin triple!", zh: "T 旋消三行！" }
    FEAT_COMBO { en: "{0} {0|clear|clears} in a row!", zh: "连续消行 {0} 次！" }
    FEAT_LINE { en: "A line cleared!", zh: "消掉了一行！" }
    FEAT_LINES { en: "{0} {0|line|lines} with one piece!", zh: "一块消掉 {0} 行！" }
    FEAT_ESCAPE { en: "All the way back from the top!", zh: "从顶上救了回来！" }
    FEAT_CLEAN_RUN { en: "{0} {0|piece|pieces} in a row without a hole!", zh: "连续 {0} 块没有留下空洞！" }
    FAULT_FROM { en: "From here", zh: "从这里" }
    FAULT_TO { en: "To here", zh: "到这里" }
    FINESSE { en: "Finesse", zh: "多余操作" }
    FAULT_NUMBER { en: "{0}/{1}", zh: "{0}/{1}" }
    NEXT_FAULT { en: "Next fault", zh: "下一处" }
    KEYS_PRESSED { en: "You: {0}", zh: "你按了：{0}" }
    KEY_COUNT { en: "{0} {0|key|keys}", zh: "{0} 个键" }
    SHORTER_KEYS { en: "Shorter: {0}", zh: "更省：{0}" }
    FAULT_LINE { en: "piece {0} ({1}): {2}; shorter: {3}", zh: "第 {0} 块（{1}）：{2}；更省：{3}" }
    STEER_NOTHING { en: "just drop it", zh: "直接落下" }
    STEER_LEFT { en: "left", zh: "左" }
    STEER_RIGHT { en: "right", zh: "右" }
    STEER_HOLD_LEFT { en: "hold left", zh: "按住左" }
    STEER_HOLD_RIGHT { en: "hold right", zh: "按住右" }
    STEER_TURN { en: "turn", zh: "顺转" }
    STEER_TURN_BACK { en: "turn back", zh: "逆转" }
    STEER_HALF_TURN { en: "half turn", zh: "转半圈" }
    STEER_REPEATED { en: "{0} ×{1}", zh: "{0}×{1}" }
    STEER_THEN { en: "{0}, {1}", zh: "{0}、{1}" }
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
    REASON_COVERS_HOLES { en: "covers {0} {0|hole|holes}", zh: "盖住了 {0} 个空洞" }
    REASON_BLOCKS_FOUR_LINES { en: "blocks the column for four lines", zh: "堵住了留给四消的一列" }
    REASON_MISSES_SPIN { en: "misses a T-spin", zh: "错过了 T 旋" }
    REASON_SPOILS_SPIN { en: "spoils the slot for a T-spin", zh: "破坏了 T 旋的位置" }
    REASON_MISSES_LINE { en: "misses a line that it could clear", zh: "本可以消掉一行" }
    REASON_MISSES_LINES { en: "misses {0} {0|line|lines} that it could clear", zh: "本可以消掉 {0} 行" }
    REASON_BURIES_HOLES { en: "piles more on top of a hole", zh: "把空洞压得更深了" }
    REASON_DEEP_GAP { en: "leaves a deep, narrow gap", zh: "留下了又深又窄的缝" }
    REASON_RAISES_STACK { en: "builds too high", zh: "堆得太高了" }
    REASON_BUMPS { en: "leaves the top uneven", zh: "让表面高低不平" }
    REASON_QUEUE { en: "leaves no good place for the next piece", zh: "让下一块无处可放" }
    OFFER_PUZZLES { en: "{0} {0|puzzle|puzzles}", zh: "{0} 道谜题" }
    MISSED_CHANCES { en: "Z: the chances you missed", zh: "按 Z 重试错过的机会" }
    CHANCE_AT_PIECE { en: "Your chance at piece {0}", zh: "第 {0} 块时的机会" }
    PRACTICE { en: "Practice", zh: "练习" }
    ANY_KEY_PLAYS { en: "Press any key to play", zh: "按任意键开始" }
    GRAVITY_IS_OFF { en: "Gravity is off", zh: "重力已关闭" }
    UNDO { en: "Undo", zh: "撤销" }
    REDO { en: "Redo", zh: "重做" }
    GRAVITY { en: "Gravity", zh: "重力" }
    SHOW_HINT { en: "Hint", zh: "提示" }
    THIS_PLACEMENT { en: "This placement {0}.", zh: "这一步{0}。" }
}
