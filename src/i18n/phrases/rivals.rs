//! The rivals: their names, how they play, and the ladder.

super::phrases! {
    RIVAL { en: "Rival", zh: "对手" }
    ABOUT_RIVAL { en: "Rival {0} of {1}. {2}", zh: "第 {0} 位对手，共 {1} 位。{2}" }
    RIVALS_BEATEN { en: "{0} has beaten {1} of {2}", zh: "{0} 已战胜 {1} 位，共 {2} 位" }
    BEATEN { en: "beaten", zh: "已战胜" }
    BEATEN_WITHOUT_HELP { en: "beaten, no help", zh: "无助力战胜" }
    NOT_MET_YET { en: "Not played yet", zh: "还没交过手" }
    WON_AND_LOST { en: "Won {0}, lost {1}", zh: "赢 {0} 局，输 {1} 局" }
    LADDER_HELP { en: "Help: {0}", zh: "助力：{0}" }

    DOZY { en: "Dozy", zh: "瞌睡虫" }
    ABOUT_DOZY {
        en: "Half asleep. Takes its time, and often misses.",
        zh: "半睡半醒，慢吞吞的，还常常放歪。"
    }
    SPROUT { en: "Sprout", zh: "豆芽" }
    ABOUT_SPROUT {
        en: "Still learning. Leaves holes, and hopes for the best.",
        zh: "还在学，会留下空洞，全凭运气。"
    }
    WOBBLE { en: "Wobble", zh: "晃晃" }
    ABOUT_WOBBLE {
        en: "Knows where a piece goes, but its hand shakes.",
        zh: "知道该放哪里，可是手总在抖。"
    }
    BUTTON { en: "Button", zh: "纽扣" }
    ABOUT_BUTTON {
        en: "Neat and calm. Takes each line as it comes.",
        zh: "整齐又沉稳，有一行就消一行。"
    }
    MOLE { en: "Mole", zh: "鼹鼠" }
    ABOUT_MOLE {
        en: "Slow and sure. Digs through whatever you send.",
        zh: "又慢又稳，你送多少它就挖多少。"
    }
    FIZZ { en: "Fizz", zh: "汽水" }
    ABOUT_FIZZ {
        en: "Very fast and very sloppy. Wait for the mess.",
        zh: "飞快又马虎，等它自己乱掉吧。"
    }
    JINX { en: "Jinx", zh: "捣蛋鬼" }
    ABOUT_JINX {
        en: "Clears small and often, to hit you with skills.",
        zh: "不停地消小行，攒技能来捉弄你。"
    }
    DOMINO { en: "Domino", zh: "骨牌" }
    ABOUT_DOMINO {
        en: "Stacks up, then clears line after line in a combo.",
        zh: "先堆高，再一行接一行地连消。"
    }
    TOWER { en: "Tower", zh: "高塔" }
    ABOUT_TOWER {
        en: "Leaves one column open, and waits for four lines.",
        zh: "留出一列，专等一次消四行。"
    }
    TWIRL { en: "Twirl", zh: "陀螺" }
    ABOUT_TWIRL {
        en: "In no hurry. Builds a slot for every T, and spins.",
        zh: "不慌不忙，给每个 T 留好位置再旋进去。"
    }
    HORNET { en: "Hornet", zh: "黄蜂" }
    ABOUT_HORNET {
        en: "Quick, with a low stack. Stings two lines at a time.",
        zh: "手快，堆得低，每次蜇你两行。"
    }
    ANVIL { en: "Anvil", zh: "铁砧" }
    ABOUT_ANVIL {
        en: "Four lines, then four more. It never slips.",
        zh: "四行接着四行，从不失手。"
    }
    VORTEX { en: "Vortex", zh: "漩涡" }
    ABOUT_VORTEX {
        en: "T-spins back to back, and plans two pieces ahead.",
        zh: "连续 T 旋，还会提前想两步。"
    }
    RIPPLE { en: "Ripple", zh: "涟漪" }
    ABOUT_RIPPLE {
        en: "Spins, and turns each clear into a combo.",
        zh: "会 T 旋，每次消行都想接成连消。"
    }
    COMET { en: "Comet", zh: "彗星" }
    ABOUT_COMET {
        en: "The fastest hands of all. Four lines at a time.",
        zh: "手速最快，一次就消四行。"
    }
    ZENITH { en: "Zenith", zh: "天顶" }
    ABOUT_ZENITH {
        en: "Sees three pieces ahead, and wastes none.",
        zh: "能提前想三步，一块也不浪费。"
    }
}
