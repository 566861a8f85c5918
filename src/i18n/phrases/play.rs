//! In play, and in a pause.

super::phrases! {
    NEXT { en: "Next", zh: "下一个" }
    SCORE { en: "Score", zh: "得分" }
    LEVEL { en: "Level", zh: "等级" }
    LINES { en: "Lines", zh: "行数" }
    TIME { en: "Time", zh: "时间" }
    TO_REACH { en: "Reach", zh: "目标" }
    PLAIN_SCORE { en: "Base", zh: "基础分" }
    SKILL_IN { en: "in {0}", zh: "差{0}行" }
    TAKES_LESS { en: "Takes less", zh: "垃圾较少" }
    TAKES_MORE { en: "Takes more", zh: "垃圾较多" }
    YOUNG_PLAYER { en: "Young player", zh: "儿童辅助" }
    HEART_CALL { en: "Keep going!", zh: "继续加油！" }
    STARTS_IN { en: "Wait {0}", zh: "等待 {0}" }
    HINT_DROP { en: "drop", zh: "硬降" }
    HINT_HOLD { en: "hold", zh: "暂存" }
    HINT_WALL { en: "wall", zh: "靠边" }
    HINT_PAUSE { en: "pause", zh: "暂停" }
    SINGLE { en: "SINGLE", zh: "单消" }
    DOUBLE { en: "DOUBLE", zh: "双消" }
    TRIPLE { en: "TRIPLE", zh: "三消" }
    QUAD { en: "QUAD", zh: "四消" }
    SPIN_CALL { en: "T-SPIN {0}", zh: "T 旋 {0}" }
    MINI_SPIN_CALL { en: "MINI T-SPIN {0}", zh: "迷你 T 旋 {0}" }
    BACK_TO_BACK { en: "BACK TO BACK", zh: "背靠背" }
    COMBO_CALL { en: "COMBO ×{0}", zh: "连击 ×{0}" }
    ALL_CLEAR { en: "ALL CLEAR", zh: "全消" }
    LEVEL_CALL { en: "LEVEL {0}", zh: "升到 {0} 级" }
    SKILL_CALL { en: "{0}!", zh: "{0}！" }
    BLOCKED { en: "Blocked!", zh: "已挡住！" }
    SWEEP { en: "Sweep", zh: "清扫" }
    SHIELD { en: "Shield", zh: "护盾" }
    FOG { en: "Fog", zh: "迷雾" }
    RUSH { en: "Rush", zh: "加速" }
    MIRROR { en: "Mirror", zh: "镜像" }
    PAUSED { en: "Paused", zh: "已暂停" }
    PAUSED_HEADING { en: "PAUSED", zh: "已暂停" }
    RESUME { en: "Resume", zh: "继续" }
    RESTART { en: "Restart", zh: "重新开始" }
    TITLE_SCREEN { en: "Title", zh: "主菜单" }
    HINT_ROTATE { en: "rotate", zh: "旋转" }
    HINT_RESTART { en: "restart", zh: "重来" }
    KEY_LEFT { en: "←", zh: "←" }
    KEY_DOWN { en: "↓", zh: "↓" }
    KEY_RIGHT { en: "→", zh: "→" }
    SWEEP_DOES { en: "removes 3 low rows", zh: "清掉底三行" }
    SHIELD_DOES { en: "blocks all attacks", zh: "挡住攻击" }
    FOG_DOES { en: "hides their next pieces", zh: "遮对手预览" }
    RUSH_DOES { en: "speeds up their well", zh: "让对手加速" }
    MIRROR_DOES { en: "flips their stack", zh: "翻对手场地" }
    SECONDS_LEFT { en: " {0} {1} ", zh: " {0}{1} " }
    PIECES_A_SECOND_BRIEF { en: "PPS", zh: "块/秒" }
    ATTACK_A_MINUTE_BRIEF { en: "APM", zh: "攻/分" }
    ROWS_LEFT { en: "Rows left", zh: "剩余行" }
    WAVE { en: "Wave", zh: "波次" }
    FLOOD { en: "Flood", zh: "洪水" }
    LINES_IN_SECONDS { en: "{0} in {1}s", zh: "{1}秒+{0}" }
    RESCUE { en: "Rescue", zh: "救援" }
    HELP_IN_FLIGHT { en: "help {0}", zh: "支援 {0}" }
    KNOCKED_OUT { en: "OUT", zh: "待救援" }
    WAVE_CALL { en: "WAVE {0}", zh: "第 {0} 波" }
    RESCUED_CALL { en: "RESCUED!", zh: "获救！" }
    SUDDEN_DEATH_CALL { en: "SUDDEN DEATH", zh: "决胜时刻" }
    SPLIT_CALL { en: "{0} {0|line|lines} {1}", zh: "{0} 行 {1}" }
    RESTART_ROUND { en: "Restart round", zh: "重开本局" }
    STOP_ROUND { en: "Stop the round", zh: "结束本局" }
    RESTART_AGAIN { en: "Press R again to restart.", zh: "再按一次 R 即重新开始。" }
    WINNER_CERTAIN {
        en: "{0} has won. Play on, or press P to stop.",
        zh: "{0} 已经赢了。可以接着玩，或按 P 结束。"
    }
    HINT_MOVE { en: "move", zh: "移动" }
    LESSON_HOLD { en: "hold it for later", zh: "先暂存" }
    LESSON_SKILL { en: "use your skill", zh: "使用技能" }
    LINES_LEFT { en: "Lines left", zh: "还剩" }
    AIM_OUTLAST { en: "Outlast {0} {0|wave|waves}", zh: "挺过 {0} 波" }
    AIM_SURVIVE { en: "Last one standing", zh: "坚持到最后" }
    AIM_ROUNDS { en: "First to {0} {0|win|wins}", zh: "先赢 {0} 局" }
    BACK_AFTER_LINES {
        en: "{0} more {0|line|lines} by your partner {0|brings|bring} you back",
        zh: "队友再消 {0} 行，你就能回来"
    }
}
