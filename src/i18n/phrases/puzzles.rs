//! Puzzles, the solver and fumen.

super::phrases! {
    PUZZLES { en: "Puzzles", zh: "谜题" }
    PUZZLE_CHAPTER { en: "Chapter", zh: "章节" }
    PUZZLE_PLAYER { en: "Player", zh: "换人" }
    PUZZLE_PLAY { en: "Play", zh: "开始" }
    PUZZLE_NO_NAME { en: "No name", zh: "未署名" }
    PUZZLES_SOLVED { en: "{0} · {1} of {2} solved", zh: "{0} · 已解 {1}/{2}" }
    PUZZLE_PLACE { en: "{0} · {1} of {2}", zh: "{0} · 第 {1}/{2} 题" }

    CHAPTER_WITH_COUNT { en: "{0} {1}/{2}", zh: "{0} {1}/{2}" }
    CHAPTER_LINES { en: "Lines", zh: "消行" }
    CHAPTER_HOLD { en: "Hold", zh: "暂存" }
    CHAPTER_FOUR_LINES { en: "Four lines", zh: "四消" }
    CHAPTER_TUCKS { en: "Tucks", zh: "平移" }
    CHAPTER_DIGGING { en: "Digging", zh: "挖掘" }
    CHAPTER_T_SPINS { en: "T-spins", zh: "T 旋" }
    CHAPTER_KICKS { en: "Kicks", zh: "踢墙" }
    CHAPTER_ALL_CLEARS { en: "All clears", zh: "全消" }
    CHAPTER_MASTER { en: "Master", zh: "大师" }
    CHAPTER_GAMES { en: "Your games", zh: "你的对局" }
    CHAPTER_FILES { en: "Your files", zh: "你的文件" }
    IDEA_LINES { en: "Fill a row from wall to wall, and it vanishes.", zh: "把一行从左到右填满，它就会消失。" }
    IDEA_HOLD { en: "Hold puts a piece aside until you need it.", zh: "暂存能把方块先放一边，要用时再取。" }
    IDEA_FOUR_LINES { en: "Fill all but one column, then drop the I into it.", zh: "只留一列不填，再把 I 插进去。" }
    IDEA_TUCKS { en: "Soft drop a piece, then slide it under the roof.", zh: "先软降到底，再平移到屋檐下。" }
    IDEA_DIGGING { en: "Dig from the top, and never cover the next hole.", zh: "从上往下挖，别盖住下一个洞。" }
    IDEA_T_SPINS { en: "Soft drop the T upright, then turn it into its slot.", zh: "把 T 竖着软降到底，再转进槽里。" }
    IDEA_KICKS { en: "A turn with no room kicks the piece to a place nearby.", zh: "转不开时，方块会被踢到附近的空位。" }
    IDEA_ALL_CLEARS { en: "Count the gaps, four to a piece, and leave nothing.", zh: "数数空格，每块填四格，一格也不剩。" }
    IDEA_MASTER { en: "All of it at once. Plan to the end before you drop.", zh: "综合运用。先想到最后一步，再落子。" }
    IDEA_GAMES { en: "Chances that you let go, found by a round's review.", zh: "复盘时找到的、你错过的机会。" }
    IDEA_FILES { en: "From the puzzles folder. You can also paste a fumen.", zh: "来自 puzzles 文件夹。也可以粘贴 fumen。" }
    NO_PUZZLES_FROM_GAMES {
        en: "None yet. Play a round and open its review.",
        zh: "还没有。先玩一局，再打开复盘。"
    }
    NO_PUZZLE_FILES { en: "No .toml file is in {0}", zh: "{0} 里没有 .toml 文件" }
    PUZZLE_FROM_GAME { en: "{0}, piece {1}", zh: "{0} 第 {1} 块" }
    PUZZLE_DISCARD { en: "Press again to remove this puzzle.", zh: "再按一次即可删除这道谜题。" }
    PUZZLE_FILES_LEFT_OUT {
        en: "only the first {0} puzzle {0|file is|files are} read",
        zh: "只读取前 {0} 个谜题文件"
    }

    AIM_ALL_CLEAR { en: "Leave the well empty.", zh: "消掉所有方块。" }
    AIM_T_SPIN_SINGLE { en: "Clear one line with a T-spin.", zh: "用 T 旋消掉一行。" }
    AIM_T_SPIN_DOUBLE { en: "Clear two lines with one T-spin.", zh: "用 T 旋一次消两行。" }
    AIM_T_SPIN_TRIPLE { en: "Clear three lines with one T-spin.", zh: "用 T 旋一次消三行。" }
    AIM_FOUR_LINES { en: "Clear four lines at once.", zh: "一次消掉四行。" }
    AIM_DIG { en: "Clear every row that you start with.", zh: "消掉开局时的每一行。" }
    AIM_ONE_LINE { en: "Clear a line.", zh: "消掉一行。" }
    AIM_LINES { en: "Clear {0} {0|line|lines}.", zh: "消掉 {0} 行。" }

    PUZZLE_SOLVED { en: "Solved!", zh: "解开了！" }
    PUZZLE_USED_UP { en: "Not yet", zh: "还差一点" }
    PUZZLE_FAILED { en: "Undo a piece, or start again.", zh: "撤销一步，或者重来。" }
    PUZZLE_NO_ROOM { en: "This stack leaves the first piece no room.", zh: "堆得太高，第一块放不进来。" }
    PUZZLE_NEXT { en: "Next", zh: "下一题" }
    PUZZLE_RESTART { en: "Restart", zh: "重来" }
    PUZZLE_GOAL { en: "Goal", zh: "目标" }
    PUZZLE_THINKING { en: "Looking for a solution…", zh: "正在寻找解法…" }
    PUZZLE_HINT_PLACE { en: "The {0} goes where it is marked.", zh: "把 {0} 放到标出的位置。" }
    PUZZLE_HINT_HOLD { en: "Hold first. The {0} goes where it is marked.", zh: "先暂存，再把 {0} 放到标出的位置。" }
    PUZZLE_HINT_UNDO { en: "There is no way from here. Undo a piece.", zh: "从这里已经解不开了。撤销一步吧。" }
    PUZZLE_HINT_NONE { en: "These pieces cannot reach this goal.", zh: "用这些方块无法达成这个目标。" }
    PUZZLE_HINT_UNDECIDED { en: "Cannot tell: there are too many ways to try.", zh: "无法判断：可能的走法太多，试不完。" }

    FUMEN { en: "Fumen", zh: "Fumen 谱" }
    FUMEN_KEY { en: "F4 gives a fumen", zh: "按 F4 导出 fumen" }
    FUMEN_HOW_TO_COPY {
        en: "Select the text to copy it. It is also printed when you quit.",
        zh: "选中文字即可复制。退出游戏时也会打印出来。"
    }
    FUMEN_GIVEN_OUT { en: "the position as a fumen: {0}", zh: "局面的 fumen：{0}" }
    FUMEN_MISSING { en: "That is not a fumen: it has no v115@ in it.", zh: "这不是 fumen：里面没有 v115@。" }
    FUMEN_OTHER_VERSION {
        en: "This fumen is of version {0}. Only 115 and 110 can be read.",
        zh: "这个 fumen 的版本是 {0}，只能读取 115 和 110。"
    }
    FUMEN_TOO_LONG { en: "This fumen is longer than {0} {0|character|characters}.", zh: "这个 fumen 超过了 {0} 个字符。" }
    FUMEN_WRONG_LETTER { en: "This fumen is damaged: {0} does not belong in one.", zh: "这个 fumen 已损坏：不应含有 {0}。" }
    FUMEN_CUT_SHORT { en: "This fumen is cut short. Copy all of it.", zh: "这个 fumen 不完整，请复制全部内容。" }
    FUMEN_DAMAGED { en: "This fumen is damaged: it describes no stack.", zh: "这个 fumen 已损坏：读不出局面。" }
    FUMEN_UNREADABLE_QUEUE {
        en: "This fumen's queue is not of the form #Q=[held](current)next.",
        zh: "读不出序列，应写成：#Q=[暂存](当前)后续"
    }
    FUMEN_QUEUE_TOO_LONG { en: "This fumen's queue has more than {0} {0|piece|pieces}.", zh: "这个 fumen 的序列超过了 {0} 块。" }

    CLI_PUZZLE { en: "Play the puzzles, or the one in a file or a fumen", zh: "玩谜题，或打开文件、fumen 里的谜题" }
    CLI_SOLVE { en: "Solve a puzzle, or count the queues that solve it", zh: "求解谜题，或统计有解的序列" }
    CLI_PUZZLE_SOURCE { en: "A puzzle file, or a fumen string or address", zh: "谜题文件，或 fumen 字符串、网址" }
    CLI_QUEUE {
        en: "In place of its own queue: letters or a pattern, such as T,[SZ],*p4",
        zh: "代替它自己的序列：字母或序列表达式，例如 T,[SZ],*p4"
    }
    CLI_GOAL { en: "In place of its own goal; a fumen's is all-clear", zh: "代替它自己的目标；fumen 的目标是 all-clear" }
    CLI_GOAL_LINES { en: "The goal is to clear so many lines", zh: "目标是消掉这么多行" }
    CLI_NO_HOLD { en: "Without hold", zh: "不用暂存" }
    CLI_NO_HALF_TURN { en: "Without the 180° turn", zh: "不用 180° 旋转" }
    CLI_LIMIT { en: "Give up on a queue after so many positions", zh: "一个序列搜索这么多局面后放弃" }
    CLI_FAILED { en: "List the queues that have no solution", zh: "列出无解的序列" }
    PATTERN_EMPTY { en: "the queue names no piece", zh: "序列里没有方块" }
    PATTERN_UNREADABLE {
        en: "the queue has {0}; it takes the letters IOTSZJL, sets of different ones such as [SZ] and [^T], * for any, and orders such as [SZL]p2, *p1 to *p7 and *!",
        zh: "序列里有 {0}；可以用字母 IOTSZJL、不重复的集合（如 [SZ]、[^T]）、表示任意一块的 *，以及排列（如 [SZL]p2、*p1 到 *p7、*!）"
    }
    PATTERN_TOO_LONG { en: "a queue may have at most {0} {0|piece|pieces}", zh: "一个序列最多 {0} 块" }
    PATTERN_TOO_MANY { en: "a pattern may stand for at most {0} {0|queue|queues}", zh: "序列表达式最多只能表示 {0} 个序列" }
    SOLVE_NEEDS_QUEUE {
        en: "this fumen has no queue; give one, as in --queue '*p7'",
        zh: "这个 fumen 没有序列；请指定一个，例如 --queue '*p7'"
    }
    SOLVE_OTHER_OPTION {
        en: "this fumen's comment has the option {0}, which solve does not know; --queue replaces the comment",
        zh: "这个 fumen 的注释里有 solve 不认识的选项 {0}；可用 --queue 代替注释"
    }
    SOLVE_NEEDS_LINES { en: "--goal lines and --lines N go together", zh: "--goal lines 要和 --lines N 一起用" }
    SOLVE_NOTHING_TO_DIG { en: "there is no stack to dig through", zh: "没有可以挖的方块" }
    SOLVE_PROGRESS { en: "{0} of {1} {1|queue|queues}, {2} {2|position|positions}", zh: "序列 {0}/{1}，局面 {2}" }
    SOLVE_UNDECIDED {
        en: "the search of {0} reached its limit of {1} {1|position|positions}, and may or may not have a solution; --limit raises it",
        zh: "序列 {0} 的搜索达到了 {1} 个局面的上限，是否有解尚不确定；可用 --limit 提高上限"
    }
    SOLVE_COUNT { en: "{0} of {1} {1|queue|queues} can be solved ({2}%).", zh: "{1} 个序列中有 {0} 个有解（{2}%）。" }
    SOLVE_FAILED { en: "These cannot:", zh: "无解的序列：" }
    SOLVE_NO_SOLUTION { en: "There is no solution.", zh: "无解。" }
    SOLVE_STEP { en: "{0}. {1}: {2}", zh: "{0}. {1}：{2}" }
}
