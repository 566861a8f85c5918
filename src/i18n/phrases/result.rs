//! After a round.

super::phrases! {
    WIN { en: "WIN", zh: "胜" }
    LOSE { en: "LOSE", zh: "负" }
    DRAW_WORD { en: "DRAW", zh: "平" }
    FINISHED { en: "FINISHED", zh: "完成" }
    TOPPED_OUT { en: "TOPPED OUT", zh: "触顶" }
    NEXT_ROUND { en: "Next round", zh: "下一局" }
    GAME_OVER { en: "GAME OVER", zh: "游戏结束" }
    SUCCESS { en: "SUCCESS", zh: "成功" }
    WINS { en: "{0} wins!", zh: "{0} 获胜！" }
    DRAWN { en: "A draw", zh: "平局" }
    ABANDONED { en: "Left unfinished", zh: "中途退出" }
    NEW_RECORD { en: "★ NEW RECORD", zh: "★ 刷新纪录" }
    RECORD_IN_ROUND {
        en: "★ NEW RECORD by {0}: {1} in round {2}",
        zh: "★ {0} 第 {2} 局刷新纪录：{1}"
    }
    LINES_COUNT { en: "{0} {0|line|lines}", zh: "{0} 行" }
    SCORE_AND_PLAIN { en: "{0} (base {1})", zh: "{0}（基础分 {1}）" }
    PLAY_AGAIN { en: "Play again? Y/N", zh: "再玩一次？Y/N" }
    YES_AGAIN { en: "Yes", zh: "好" }
    REPLAY { en: "Replay", zh: "回放" }
    PIECES { en: "Pieces", zh: "方块数" }
    PIECES_A_SECOND { en: "Pieces a second", zh: "每秒方块" }
    LINES_SENT { en: "Lines sent", zh: "攻击行数" }
    BEST_COMBO { en: "Best combo", zh: "最高连击" }
    T_SPINS { en: "T-spins", zh: "T 旋" }
    STACK_HEIGHT { en: "Stack height, 0:00 to {0}", zh: "场地高度，0:00 至 {0}" }
    ROUND_NUMBER { en: "Round {0}", zh: "第 {0} 局" }
    WHOLE_MATCH { en: "Match", zh: "全场" }
    WINS_ROUND { en: "{0} wins the round", zh: "{0} 赢得本局" }
    OUTLASTED { en: "You outlasted every wave together!", zh: "你们一起挺过了每一波洪水！" }
    FLOODED { en: "You held out until wave {0} of {1}.", zh: "你们坚持到了第 {0} 波，共 {1} 波。" }
    POINTS { en: "{0} {0|point|points}", zh: "{0} 分" }
    RECORD_BY { en: "★ NEW RECORD by {0}: {1}", zh: "★ {0} 创造新纪录：{1}" }
    OLD_RECORD { en: "The old one was {0} ({1})", zh: "原纪录 {0}（{1}）" }
    OFFER_EVEN_MATCH { en: "Make it an even match", zh: "改为势均力敌" }
    TAKES_LOSERS_SEAT { en: "{0} plays the winner", zh: "换 {0} 上场挑战" }
    ENTER_NAMES { en: "Enter names", zh: "留下名字" }
    STATS { en: "Stats", zh: "统计" }
    KEYS_A_PIECE { en: "Keys a piece", zh: "每块按键数" }
    RACE_PIECES_A_SECOND { en: "Pieces/s", zh: "每秒方块" }
    RACE_KEYS_A_PIECE { en: "Keys/piece", zh: "每块按键" }
    FINESSE_FAULTS { en: "Finesse faults", zh: "多余操作" }
    FOUR_LINE_CLEARS { en: "Four-line clears", zh: "四消次数" }
    ATTACK_A_MINUTE { en: "Attack a minute", zh: "每分钟攻击" }
    GARBAGE_RECEIVED { en: "Garbage received", zh: "收到垃圾行" }
    AGAIN { en: "Play again", zh: "再来一次" }
    FINISHED_IN { en: "Finished in {0}", zh: "用时 {0}" }
    OUT_WITH_LEFT { en: "Topped out with {0} to go", zh: "触顶了，还剩 {0} 行" }
    TO_GO { en: "{0} to go", zh: "还剩 {0} 行" }
    MORE_HELP { en: "{0} gets more help {1}", zh: "{0} 的助力升到 {1}" }
    LESS_HELP { en: "{0} needs less help {1}", zh: "{0} 的助力降到 {1}" }
    NO_MORE_HELP { en: "{0} needs no help now", zh: "{0} 不再需要助力了" }
    HELP_SENT { en: "Help sent", zh: "支援行数" }
    RESCUES { en: "Rescues", zh: "救回队友" }
}
