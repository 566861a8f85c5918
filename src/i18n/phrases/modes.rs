//! House rules, and mistakes in the files of modes and puzzles.

super::phrases! {
    BROKEN_MODE_LINE {
        en: "not valid TOML ({0}); a line looks like: title = \"My rules\"",
        zh: "不是有效的 TOML（{0}）；正确写法如：title = \"我的玩法\""
    }
    MODE_KEY_MISSING { en: "the key {0} is missing", zh: "缺少键 {0}" }
    MODE_KEYS_CONFLICT {
        en: "{0} cannot go with {1}; make one of them 0",
        zh: "{0} 不能与 {1} 同用；请把其中一个设为 0"
    }
    MODE_KEY_NEEDS { en: "{0} needs {1} = \"{2}\"", zh: "{0} 需要 {1} = \"{2}\"" }
    NOT_WITH_FLOOD {
        en: "a flood ends with its last wave, so {0} has to be 0; set waves or wave_seconds instead",
        zh: "洪水在最后一波之后结束，所以 {0} 只能是 0；请改用 waves 或 wave_seconds"
    }
    TIME_WITHOUT_GOAL {
        en: "ranking = \"time\" needs a goal: lines or dig_rows",
        zh: "ranking = \"time\" 需要一个目标：lines 或 dig_rows"
    }
    STACK_LETTER {
        en: "a stack cannot hold \"{0}\"; allowed: . for empty, X for grey, I, O, T, S, Z, J, L",
        zh: "stack 中不能有“{0}”；可用：. 表示空格，X 表示灰块，以及 I、O、T、S、Z、J、L"
    }
    STACK_WIDTH {
        en: "this row of the stack has {0} cells, and needs {1}",
        zh: "stack 的这一行有 {0} 格，应为 {1} 格"
    }
    STACK_ROW_FULL {
        en: "this row of the stack is full; it needs at least one empty cell",
        zh: "stack 的这一行是满的；至少要留一个空格"
    }
    STACK_TOO_HIGH {
        en: "the stack is too high; allowed: up to {0} rows",
        zh: "stack 太高了；最多 {0} 行"
    }
    FOUR_NUMBERS {
        en: "four whole numbers from 0 to {0}, such as [0, 1, 2, 4]",
        zh: "四个 0 到 {0} 的整数，例如 [0, 1, 2, 4]"
    }
    WORD_OR { en: "\"{0}\", or {1}", zh: "\"{0}\"，或 {1}" }
    QUEUE_LETTERS {
        en: "1 to {0} of the letters I, O, T, S, Z, J, L",
        zh: "1 到 {0} 个字母，取自 I、O、T、S、Z、J、L"
    }
    OUT_OF_TIME { en: "Out of time", zh: "时间到" }
    OUT_OF_PIECES { en: "No pieces left", zh: "方块用完了" }
}
