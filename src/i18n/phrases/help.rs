//! Help.

super::phrases! {
    HELP_AIM {
        en: "Fill a row from wall to wall to clear it. If your stack reaches the top, you are out. Both players get the same pieces.",
        zh: "填满一行即可消除，堆到顶就出局。两位玩家拿到的方块完全相同。"
    }
    HELP_ATTACK {
        en: "In Versus, clearing 2, 3 or 4 lines sends 1, 2 or 4 rows of garbage. Combos and T-spins (turning a T into a tight gap) send more. Garbage waits in the bar beside your well: clear lines to cancel it.",
        zh: "对战中，一次消 2、3、4 行，会发送 1、2、4 行垃圾。连击和 T 旋（把 T 块转进窄缝），发送得更多。垃圾行先在场地旁的竖条里等待，消行即可抵消。"
    }
    ABOUT_SKILLS {
        en: "In Versus, every 8 lines earn a skill, the same ones for both players. Press your Skill key to use it.",
        zh: "对战中每消 8 行获得一个技能，两人的顺序相同。按技能键即可使用。"
    }
    ABOUT_SWEEP { en: "Removes your lowest 3 rows.", zh: "清除自己最下面的 3 行。" }
    ABOUT_SHIELD {
        en: "Drops your waiting garbage, and blocks all attacks for 8 s.",
        zh: "清掉等待中的垃圾行，并在 8 秒内挡住所有攻击。"
    }
    ABOUT_FOG {
        en: "Hides your opponent's queue and ghost for 8 s.",
        zh: "让对手在 8 秒内，看不到后续方块和落点。"
    }
    ABOUT_RUSH {
        en: "Your opponent's pieces fall 5 levels faster for 8 s.",
        zh: "让对手的方块在 8 秒内加快 5 级。"
    }
    ABOUT_MIRROR {
        en: "Flips your opponent's stack from left to right.",
        zh: "把对手的场地左右翻转。"
    }
    MODES { en: "Modes", zh: "模式" }
    HELP_TOGETHER { en: "Together", zh: "一起玩" }
    HELP_SHARED_KEYS {
        en: "P or Esc pauses, M mutes, and Ctrl-C quits. One person alone has both sets of keys, and {0} to restart.",
        zh: "P 或 Esc 暂停，M 静音，Ctrl-C 退出。一个人玩时，两套按键都能用，按 {0} 重来。"
    }
    HELP_EVEN_MATCH {
        en: "Each person has up to nine stars of help: less garbage at first, then blocks that slip into holes, and spare lives. They work only while you play. An even match gives stars to whoever loses, and takes them away as they win. Both are in set-up.",
        zh: "每个人最多有九颗助力星：先是垃圾行变少，然后方块会滑进空洞，还会多几条命。不按键时助力不起作用。势均力敌的对局里，输的人加星，赢了就减星。两者都在对局设置中。"
    }
    HELP_COOP {
        en: "{0} {0|wave|waves} of garbage flood both wells. Every line that you clear cancels your own garbage, and what is left helps your partner. If one of you tops out, the other takes both floods, and clears {1} {1|line|lines} to bring them back. Outlast the last wave to win.",
        zh: "{0} 波洪水会涌入两边的场地。消行先抵消自己的垃圾行，多出来的就支援队友。一人触顶后，另一人要承受双份洪水，再消 {1} 行即可救回队友。挺过最后一波就算胜利。"
    }
    HELP_TWO_MACHINES {
        en: "One player chooses Host and reads out the code. The other chooses Join and types it.",
        zh: "一人选“创建比赛”并报出连接码，另一人选“加入比赛”并输入。"
    }
    HELP_PEOPLE {
        en: "Each person has their own scores, handicaps and handling, in either seat.",
        zh: "每个人都有自己的成绩、让子和手感，坐在哪一边都一样。"
    }
    HELP_REVIEW {
        en: "Reviews the round, with better moves to try.",
        zh: "复盘这一局，还可以试试更好的走法。"
    }
    HELP_PRACTICE {
        en: "Enter in a review, or 1 or 2 in a replay, hands you that well with the same pieces to come. U undoes a piece, Y redoes it, G switches gravity, and H shows a hint. It enters no score.",
        zh: "在复盘中按 Enter，或在回放中按 1、2，即可接手那个场地，后续方块不变。U 撤销，Y 重做，G 开关重力，H 显示提示。练习不计成绩。"
    }
    TWO_SENTENCES { en: "{0} {1}", zh: "{0}{1}" }
    WIN_TOGETHER {
        en: "Outlast {0} {0|wave|waves} of garbage together. Your lines help your partner, and can bring them back.",
        zh: "两人一起挺过 {0} 波洪水。消行可以支援队友，还能救回队友。"
    }
    WIN_BY_SURVIVING {
        en: "The last one standing wins the round. Clear lines to send garbage to the other well.",
        zh: "坚持到最后的人赢得这一局。消行会向对手发送垃圾行。"
    }
    WIN_RACE { en: "The fastest to clear {0} {0|line|lines} wins.", zh: "最快消除 {0} 行的人获胜。" }
    WIN_DIG {
        en: "The fastest to dig through {0} {0|row|rows} of garbage wins.",
        zh: "最快挖穿 {0} 行垃圾的人获胜。"
    }
    WIN_IN_TIME { en: "The highest score after {0} wins.", zh: "限时 {0}，分高者胜。" }
    WIN_IN_LINES {
        en: "The highest score after {0} {0|line|lines} wins.",
        zh: "消满 {0} 行为止，分高者胜。"
    }
    WIN_ON_POINTS {
        en: "Play until you top out: the highest score wins.",
        zh: "一直玩到触顶，分高者胜。"
    }
    ABOUT_FLAT_POINTS {
        en: "1 to 4 lines score {0}, {1}, {2} or {3}.",
        zh: "消 1 到 4 行，得 {0}、{1}、{2}、{3} 分。"
    }
    FASTER_EVERY_LINES { en: "Faster every {0} {0|line|lines}.", zh: "每消 {0} 行加速一次。" }
    FASTER_EVERY_POINTS { en: "Faster every {0} {0|point|points}.", zh: "每 {0} 分加速一次。" }
    NO_GHOST { en: "No ghost.", zh: "没有落点提示。" }
    NO_HOLD { en: "No hold.", zh: "没有暂存。" }
    NO_HOLD_OR_GHOST { en: "No hold or ghost.", zh: "没有暂存和落点提示。" }
    HELP_AFTERWARDS { en: "After a round", zh: "一局之后" }
    HELP_SUDDEN_DEATH {
        en: "From {0} garbage rises in both wells, faster and faster, so that every round ends.",
        zh: "从 {0} 起，两边都会收到垃圾行，而且越来越快，直到分出胜负。"
    }
    HELP_GO_ON {
        en: "Goes on to the next round, or plays again. So do Y and R.",
        zh: "进入下一局，或再来一次。Y 和 R 也可以。"
    }
    HELP_REPLAY { en: "Watches the round again.", zh: "观看这一局的回放。" }
    HELP_STATS {
        en: "Shows each round's figures, and the match's.",
        zh: "查看每一局和整场比赛的数据。"
    }
    HELP_NAMES {
        en: "Puts names to the scores of unnamed players.",
        zh: "给没有名字的成绩留下名字。"
    }
    HELP_OFFER {
        en: "Makes it an even match, when that is offered.",
        zh: "出现提议时，改为势均力敌。"
    }
    HELP_NEXT_PERSON {
        en: "After a match, the next person takes the loser's seat.",
        zh: "比赛结束后，下一位接替输的一方。"
    }
    HELP_SWAP_SIDES {
        en: "After a match, plays again with sides swapped.",
        zh: "比赛结束后，交换左右再来一次。"
    }
    HELP_SETUP { en: "Goes to set-up.", zh: "回到对局设置。" }
    HELP_MORE { en: "Lists the keys that are not shown.", zh: "列出没有显示的按键。" }
    HELP_TITLE {
        en: "Goes to the title. So does N. An unfinished match is kept.",
        zh: "回到标题，N 也可以。未完成的比赛会保留。"
    }
}
