//! Two machines: hosting, joining, and what can go wrong between them.

super::phrases! {
    TWO_MACHINES { en: "Two machines", zh: "联机对战" }
    HOST { en: "Host", zh: "创建比赛" }
    HOST_VALUE { en: "Show a code", zh: "显示连接码" }
    ABOUT_HOST {
        en: "You choose the mode, and read a code out to the other player.",
        zh: "由你选择模式，再把连接码告诉对方。"
    }
    JOIN { en: "Join", zh: "加入比赛" }
    JOIN_VALUE { en: "Type a code", zh: "输入连接码" }
    ABOUT_JOIN {
        en: "Type the code that the host's screen shows.",
        zh: "输入主机屏幕上显示的连接码。"
    }
    HOST_UNFINISHED { en: "Host an unfinished match", zh: "续上未完成的比赛" }
    ABOUT_HOST_UNFINISHED {
        en: "Go on with a match for two from where it was left. Either of you can host it.",
        zh: "从中断处继续一场双人比赛。谁做主机都可以。"
    }

    READ_OUT_CODE {
        en: "The other player chooses Two machines, Join, and types:",
        zh: "请对方选择“联机对战”、“加入比赛”，然后输入："
    }
    ADDRESS_FROM_ELSEWHERE {
        en: "From another network they also need your address:",
        zh: "不在同一网络时，对方还需要你的地址："
    }
    ON_WI_FI { en: "Wi-Fi", zh: "无线网" }
    ON_CABLE { en: "cable", zh: "有线网" }
    ON_LOCAL_NETWORK { en: "local network", zh: "局域网" }
    ON_VPN { en: "VPN", zh: "VPN 网络" }
    ON_DIRECT_CABLE { en: "direct cable", zh: "网线直连" }
    ON_BRIDGE { en: "containers", zh: "容器网络" }
    ON_THIS_MACHINE { en: "this machine only", zh: "仅限本机" }
    HOST_HAS_NO_NETWORK {
        en: "This machine is on no network. Connect it, or only this machine can join.",
        zh: "本机没有联网。请先联网，否则只有本机能加入。"
    }
    WAITING_FOR_GUEST { en: "{0} · waiting for the other player", zh: "{0} · 正在等待对方加入" }
    HOST_AGAIN { en: "Try again", zh: "重试" }
    SOMEONE_TRIED_WRONG_CODE {
        en: "Someone tried a wrong code. Tries left: {0}.",
        zh: "有人输错了连接码。还可以试 {0} 次。"
    }

    CODE { en: "Code", zh: "连接码" }
    ADDRESS { en: "Address", zh: "地址" }
    ADDRESS_IS_OPTIONAL { en: "not needed on the same network", zh: "同一网络内不用填" }
    LOOKING_FOR_HOST { en: "Looking for the host…", zh: "正在寻找主机…" }
    NOT_A_CODE {
        en: "A code has eight digits, like 42-735-190.",
        zh: "连接码是八位数字，例如 42-735-190。"
    }
    NOT_AN_ADDRESS {
        en: "An address is a machine's name or IP address, with or without a :port.",
        zh: "地址是机器名或 IP 地址，后面可以加“:端口”。"
    }

    BAD_BIND_ADDRESS {
        en: "{0} is not an address of this machine. Check --bind and TWINWELL_BIND.",
        zh: "{0} 不是本机的地址。请检查 --bind 和 TWINWELL_BIND。"
    }
    PORT_IN_USE {
        en: "Port {0} is in use by another program. Choose another with --port.",
        zh: "端口 {0} 已被其他程序占用。请用 --port 另选一个。"
    }
    PORT_RESERVED {
        en: "The system keeps port {0} for itself. Choose another with --port.",
        zh: "端口 {0} 被系统保留。请用 --port 另选一个。"
    }
    CANNOT_LISTEN { en: "Cannot wait for a guest: {0}", zh: "无法等待对方加入：{0}" }
    TOO_MANY_WRONG_CODES {
        en: "Five wrong codes were tried, so hosting has stopped. Try again for a new code.",
        zh: "连接码被输错五次，已停止等待。重试可获得新的连接码。"
    }
    NO_NETWORK {
        en: "This machine is on no network. Connect it, or type the address of a host on this machine.",
        zh: "本机没有联网。请先联网，或输入本机上主机的地址。"
    }
    HOST_NOT_FOUND {
        en: "No host with this code was found. A VPN, guest Wi-Fi or a firewall can hide it. Type the address that the host's screen shows.",
        zh: "没有找到使用这个连接码的主机。VPN、访客 Wi-Fi 或防火墙都可能挡住它。请输入主机屏幕上显示的地址。"
    }
    UNKNOWN_MACHINE { en: "No machine called {0} was found.", zh: "找不到名为 {0} 的机器。" }
    NO_HOST_AT {
        en: "No host answers at {0}. The machine is there, but no game is hosting on that port.",
        zh: "{0} 上没有主机应答。机器在线，但该端口上没有游戏在等待。"
    }
    NO_REPLY_FROM {
        en: "No host answers at {0}. Check the address, and that the host's firewall lets twinwell in.",
        zh: "{0} 上没有主机应答。请检查地址，并确认主机的防火墙放行 twinwell。"
    }
    NO_ROUTE_TO {
        en: "This machine cannot reach {0}. Check the address, and that you share a network or a VPN.",
        zh: "本机到不了 {0}。请检查地址，并确认你们在同一网络或 VPN 内。"
    }
    LOCAL_NETWORK_REFUSED {
        en: "This machine cannot reach {0}. Allow your terminal under System Settings, Privacy & Security, Local Network.",
        zh: "本机到不了 {0}。请在“系统设置”、“隐私与安全性”、“本地网络”中允许你的终端。"
    }
    NO_ANSWER {
        en: "No host answers there. It may have a guest already, or another program has that port.",
        zh: "那里没有主机应答。可能已经有人加入，或该端口属于其他程序。"
    }
    WRONG_CODE {
        en: "Wrong code. Check it against the host's screen.",
        zh: "连接码不对。请对照主机屏幕再看一遍。"
    }
    CODE_IS_SPENT {
        en: "That host has had five wrong codes. Ask them to leave, and to host again with Continue.",
        zh: "那台主机已被输错五次连接码。请对方先离开，再用“继续”重新创建比赛。"
    }
    UPDATE_HERE {
        en: "The other machine has a newer twinwell. Update it on this one.",
        zh: "对方的 twinwell 版本较新。请更新本机的版本。"
    }
    UPDATE_THERE {
        en: "The other machine has an older twinwell. Update it on that one.",
        zh: "对方的 twinwell 版本较旧。请更新对方的版本。"
    }
    OTHER_PLAYER_LEFT { en: "The other player has left.", zh: "对方已离开。" }
    MATCH_UNREADABLE {
        en: "Disconnected: a saved match cannot be read now.",
        zh: "已断开：暂时无法读取一场已保存的比赛。"
    }
    UNREADABLE_MESSAGE {
        en: "Disconnected: a message could not be read.",
        zh: "已断开：有一条消息无法读取。"
    }
    TOO_MUCH_DATA {
        en: "Disconnected: more was sent than a game can send.",
        zh: "已断开：发送的数据超出了正常游戏的范围。"
    }
    IMPOSSIBLE_MOVES {
        en: "Disconnected: the moves sent broke the rules.",
        zh: "已断开：发送的操作不合规则。"
    }
    OTHER_VERDICT {
        en: "Disconnected: the two games disagree on the result.",
        zh: "已断开：两台机器对结果的判定不一致。"
    }

    YOU_ARE { en: "{0} (you)", zh: "{0}（你）" }
    READY { en: "Ready", zh: "准备好了" }
    NOT_READY { en: "Not ready", zh: "还没准备好" }
    HOST_CHOOSES { en: "{0} chooses the match.", zh: "比赛由 {0} 选择。" }
    MATCH_GOES_ON { en: "Your match goes on from this score.", zh: "比赛将从这个比分继续。" }
    NOTHING_TO_CONTINUE {
        en: "That match cannot go on, so this is a new one.",
        zh: "那场比赛已无法继续，这是新的一场。"
    }
    MATCH_HAS_ENDED {
        en: "That match ended {0} : {1}, so this is a new one.",
        zh: "那场比赛已以 {0} : {1} 结束，这是新的一场。"
    }
    NEEDS_FOCUS { en: "Come back to this window to start.", zh: "回到这个窗口才会开始。" }
    NEW_MATCH { en: "New match", zh: "新的比赛" }
    HAS_JOINED { en: "{0} has joined.", zh: "{0} 已加入。" }
    STRANGER_HAS_JOINED {
        en: "Someone has joined from a different machine.",
        zh: "有人从另一台机器加入了。"
    }
    IS_IT_THE_SAME { en: "Did they play this match, as {0}?", zh: "这场比赛里的 {0} 是对方吗？" }
    ARE_YOU_THE_SAME { en: "Did you play this match, as {0}?", zh: "这场比赛里的 {0} 是你吗？" }
    SAME_GUEST { en: "Yes, go on with it", zh: "是，继续比赛" }
    LEAVE { en: "Leave", zh: "离开" }
    STAY { en: "Stay", zh: "留下" }
    LEAVE_QUESTION { en: "Leave, and hang up on {0}?", zh: "要离开，并与 {0} 断开吗？" }

    YOUR_WELL { en: "You", zh: "你" }
    HAS_PAUSED { en: "{0} has paused.", zh: "{0} 暂停了游戏。" }
    WAITING_FOR { en: "Waiting for {0}…", zh: "正在等待 {0}…" }
    IS_READY { en: "{0} is ready.", zh: "{0} 已准备好。" }
    LINK_DOWN { en: "Lost the connection to {0}.", zh: "与 {0} 的连接已中断。" }
    GOES_ON_BY_ITSELF {
        en: "Play goes on by itself when it is back.",
        zh: "连接恢复后比赛会自动继续。"
    }
    CAN_JOIN_AGAIN {
        en: "They can join again with {0}.",
        zh: "对方可以用 {0} 重新加入。"
    }
    CODE_ADMITS_NOBODY {
        en: "After five wrong tries, the code lets nobody in.",
        zh: "连接码已被输错五次，不能再用。"
    }
    HOST_WAS_REPLACED {
        en: "Another game is hosting where {0} was.",
        zh: "{0} 原来的地址上现在是另一场游戏。"
    }
    HOW_TO_GO_ON_LATER {
        en: "You can leave. To go on later, either of you chooses Two machines, Continue.",
        zh: "你可以先离开。以后任何一方选择“联机对战”、“继续”即可接着玩。"
    }
    GO_ON_LATER_IN_SHORT {
        en: "No connection. To go on later: Two machines, Continue.",
        zh: "连接已中断。以后可从“联机对战”、“继续”接着玩。"
    }
    LINK_DOWN_WITH_CODE { en: "Lost the connection to {0}. Code: {1}", zh: "与 {0} 的连接已中断。连接码：{1}" }
    CODE_OR_LATER {
        en: "Code: {0}. To go on later: Two machines, Continue.",
        zh: "连接码：{0}。以后可从“联机对战”、“继续”接着玩。"
    }
    IS_WAITING { en: "{0} is waiting for you.", zh: "{0} 正在等你。" }
    CONCEDE { en: "Give up", zh: "认输" }
    HAS_CONCEDED { en: "{0} gave up.", zh: "{0} 认输了。" }
    WANTS_RESTART { en: "{0} would like to restart the round.", zh: "{0} 想重新开始这一局。" }
    RESTART_PROPOSED { en: "Waiting for {0} to agree to a restart…", zh: "等待 {0} 同意重新开始…" }
    HAS_LEFT { en: "{0} has left.", zh: "{0} 已离开。" }
    KEPT_FOR_LATER {
        en: "The match is kept under Two machines, Continue.",
        zh: "比赛已保存，可从“联机对战”、“继续”接着玩。"
    }
    SHARED_MATCH_IS_KEPT {
        en: "your match is kept; to go on, either of you chooses Two machines, Continue, or runs: twinwell host --continue",
        zh: "比赛已保存；任何一方选择“联机对战”、“继续”，或运行 twinwell host --continue 即可接着玩"
    }
    OPEN_MENU { en: "Menu", zh: "菜单" }
    SAME_NAME_THERE {
        en: "You have the same name, so the other is {0} here.",
        zh: "你们同名，对方在本机显示为 {0}。"
    }

    CLI_HOST { en: "Wait for a player on another machine", zh: "等待另一台机器上的玩家加入" }
    CLI_JOIN { en: "Join a match on another machine", zh: "加入另一台机器上的比赛" }
    CLI_PORT {
        en: "The TCP port to listen on; without it 28735, or any free one",
        zh: "监听的 TCP 端口；默认 28735，被占用时任选空闲端口"
    }
    CLI_BIND {
        en: "Listen only on this address; without it TWINWELL_BIND, or all",
        zh: "只在这个地址上监听；默认取 TWINWELL_BIND，否则为全部地址"
    }
    CLI_OWN_NAME { en: "Your name", zh: "你的名字" }
    CLI_OWN_SEAT { en: "Who plays your well", zh: "由谁来玩你这一边" }
    CLI_HOST_CONTINUE {
        en: "Host the latest unfinished match for two",
        zh: "继续最近一场未完成的双人比赛"
    }
    CLI_CODE { en: "The code on the host's screen", zh: "主机屏幕上的连接码" }
    CLI_ADDRESS {
        en: "The host's name or IP address, if it is not on your network",
        zh: "主机的名称或 IP 地址；同一网络内不用填"
    }
}
