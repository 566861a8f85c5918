//! Everything that the game says, in each language. A phrase that lacks one does not compile.

use super::Language;

macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {
            $($name),+
        }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn spoken(self, language: Language) -> &'static str {
                let all: &[&str] = match language {
                    Language::English => &[$($english),+],
                    Language::Chinese => &[$($chinese),+],
                };
                all[self as usize]
            }
        }
    };
}

phrases! {
    // The title
    Tagline: "A falling-block duel for two people on one keyboard", "两个人，一个键盘，一场方块对决";
    Play: "Play", "开始游戏";
    HighScores: "High scores", "排行榜";
    Replays: "Replays", "回放";
    Settings: "Settings", "设置";
    Help: "Help", "帮助";
    Notices: "Messages", "消息";
    NoticesCount: "Messages ({0})", "消息（{0}）";
    Quit: "Quit", "退出";
    HighScore: "High score", "最高分";
    HighScoreIs: "High score {0}", "最高分 {0}";
    HeldBy: "  {0} · {1} · {2}", "  {0} · {1} · {2}";
    Demonstration: "Demonstration", "演示";
    PressAnyKey: "Press any key", "按任意键返回";
    Muted: "muted", "已静音";
    NoSound: "no sound", "无声音";
    TooSmall: "Window too small. The game needs {0}, and this is {1}.", "窗口太小。游戏需要 {0}，当前为 {1}。";

    // What keys do in menus
    Choose: "Choose", "选择";
    Change: "Change", "更改";
    Open: "Open", "打开";
    Start: "Start", "开始";
    Back: "Back", "返回";
    Cancel: "Cancel", "取消";
    Done: "Done", "完成";
    Across: "Across", "换栏";
    SwapSides: "Swap sides", "交换位置";
    TypeName: "Type", "输入";
    TurnPage: "Page", "翻页";
    PageOf: "{0}  {1}/{2}", "{0}  {1}/{2}";
    Mute: "Mute", "静音";
    Pause: "Pause", "暂停";

    // Set-up
    Setup: "Set-up", "对局设置";
    Difficulty: "Difficulty", "难度";
    Mode: "Mode", "模式";
    FirstTo: "First to", "获胜局数";
    Skills: "Skills", "技能";
    Name: "Name", "名字";
    Seat: "Played by", "由谁操作";
    OwnDifficulty: "Own difficulty", "个人难度";
    StartingRows: "Starting rows", "起始垃圾行";
    GarbagePercent: "Garbage taken", "承受垃圾";
    YoungPlayer: "Young player", "儿童辅助";
    Easy: "Easy", "简单";
    Normal: "Normal", "普通";
    Hard: "Hard", "困难";
    Expert: "Expert", "专家";
    Versus: "Versus", "对战";
    Classic: "Classic", "经典";
    Marathon: "Marathon", "马拉松";
    Race: "Race", "竞速";
    Retro: "Retro", "怀旧";
    PlayerNumber: "Player {0}", "玩家 {0}";
    Human: "Person", "真人";
    Cpu: "CPU {0}", "电脑 {0}";
    Nobody: "Nobody", "无人";
    AsAbove: "As above", "同上";
    On: "On", "开";
    Off: "Off", "关";
    Auto: "Automatic", "自动";
    Percent: "{0}%", "{0}%";
    Milliseconds: "{0} ms", "{0} 毫秒";
    Times: "×{0}", "×{0}";
    NameOf: "Name of {0}", "{0} 的名字";
    AboutDifficulty: "The speed starts at level {0}. Each difficulty has its own high scores.", "从 {0} 级速度开始。每种难度各有排行榜。";
    AboutFirstTo: "How many rounds win the match.", "先赢几局即赢得比赛。";
    AboutName: "Type a name, or pick one from before. Each name keeps its own bests.", "输入名字，或选择用过的名字。每个名字都有自己的最佳成绩。";
    AboutSeat: "A person, or the computer: CPU 1 suits a child, and CPU 5 an expert. With nobody as player 2 you play alone.", "真人或电脑：电脑 1 适合孩子，电脑 5 适合高手。玩家 2 设为无人即为单人游戏。";
    AboutOwnDifficulty: "A handicap: this player's own speed. Their score enters that table.", "让步：为这位玩家单独设定速度，成绩计入相应难度的排行榜。";
    AboutStartingRows: "A handicap: this player starts with rows of garbage to dig through.", "让步：这位玩家开局时带有若干行垃圾。";
    AboutGarbagePercent: "A handicap: how much of each attack reaches this player.", "让步：每次攻击有多少会落到这位玩家身上。";
    AboutYoungPlayer: "The speed never rises, clears send one line more, skills come twice as often, and Rush and Mirror do not land.", "速度不再加快，每次消行多送一行，技能来得快一倍，且不受加速和镜像影响。";

    // Settings
    Language: "Language", "语言";
    Theme: "Theme", "主题";
    Colours: "Colours", "色彩";
    AsciiBorders: "ASCII borders", "ASCII 边框";
    Animations: "Motion and flashing", "动画与闪烁";
    MusicVolume: "Music volume", "音乐音量";
    EffectsVolume: "Effects volume", "音效音量";
    Tune: "Tune", "曲目";
    RepeatDelay: "Repeat after", "连发延迟";
    RepeatInterval: "Repeat every", "连发间隔";
    SoftDropFactor: "Soft-drop speed", "软降速度";
    English: "English", "English";
    Chinese: "简体中文", "简体中文";
    Midnight: "Midnight", "午夜";
    Daylight: "Daylight", "白昼";
    ColourBlind: "Colour-blind", "色盲友好";
    Ascii: "ASCII", "ASCII";
    TrueColour: "True colour", "真彩色";
    Colours256: "256 colours", "256 色";
    Colours16: "16 colours", "16 色";
    NoColour: "No colour", "无色";
    EachInTurn: "Each in turn", "轮流播放";
    ChangeKeys: "Change keys…", "更改按键…";
    TryKeys: "Try the keys…", "试按按键…";
    AboutLanguage: "Automatic follows the system's language.", "自动即跟随系统语言。";
    AboutTheme: "Colour-blind keeps the pieces apart for most kinds of colour blindness. ASCII draws the blocks with plain characters.", "色盲友好主题让多数色盲玩家也能分清方块。ASCII 主题只用普通字符画方块。";
    AboutColours: "Automatic uses what the terminal says that it has.", "自动即使用终端声明支持的色彩。";
    AboutAsciiBorders: "Switch this on if lines and arrows look broken or too wide.", "如果线条和箭头显示错乱或过宽，请打开此项。";
    AboutAnimations: "Off stills the trails, flashes, flying attacks and confetti.", "关闭后不再有拖影、闪光、飞行的攻击和彩纸。";
    AboutVolume: "M mutes everything, at any time.", "随时按 M 可全部静音。";
    AboutTune: "Your own OGG, MP3, WAV and score files can join this list. The command `twinwell settings` shows the folder for them.", "你自己的 OGG、MP3、WAV 和乐谱文件也能加入列表。命令 twinwell settings 会显示存放它们的文件夹。";
    AboutRepeatDelay: "How long a side key is held before the piece starts to slide.", "按住左右键多久后方块开始连续移动。";
    AboutRepeatInterval: "The time between two steps of a slide. 0 goes to the wall at once.", "连续移动时每步的间隔。0 表示瞬间到墙。";
    AboutSoftDropFactor: "How many times faster a piece falls while soft drop is held.", "按住软降时，下落速度是平时的多少倍。";

    // Keys
    Keys: "Keys", "按键";
    KeyTest: "Key test", "按键测试";
    Layout: "Keyboard layout", "键盘布局";
    X11Keys: "Ask X11 for held keys", "向 X11 查询按键";
    Preset: "Preset", "预设";
    Custom: "Custom", "自定义";
    Wasd: "WASD", "WASD";
    Arrows: "Arrows", "方向键";
    NumberPad: "Number pad", "数字键盘";
    ViKeys: "vi keys", "vi 键位";
    MoveLeft: "Left", "左移";
    MoveRight: "Right", "右移";
    SoftDrop: "Soft drop", "软降";
    Rotate: "Rotate", "顺时针旋转";
    RotateBack: "Rotate back", "逆时针旋转";
    HardDrop: "Hard drop", "硬降";
    Hold: "Hold", "暂存";
    Skill: "Skill", "技能";
    SlideLeft: "To left wall", "移到最左";
    SlideRight: "To right wall", "移到最右";
    NoKey: "no key", "无按键";
    NewKey: "New key", "换键";
    AddKey: "Add", "添加";
    DropKey: "Remove", "移除";
    PressAKey: "Press a key", "请按键";
    PressKeyFor: "Press the key for {0}.", "请按下用于{0}的键。";
    PlayersAction: "{0}'s {1}", "{0} 的{1}";
    KeyTaken: "{0} is already {1}.", "{0} 已用于{1}。";
    PressAgainToTake: "{0} Press it again to take it, or press another key.", "{0}再按一次可改用于此处，或请按别的键。";
    KeyReserved: "{0} is kept for pause and mute, and cannot be a player's key.", "{0} 留作暂停和静音之用，不能分给玩家。";
    KeySwapped: "{0} is now {1}.", "{0}已改为 {1}。";
    HasNoKey: "{0} has no key now.", "{0}现在没有按键了。";
    PresetPassedOver: "{0} is not on offer: {1}", "无法使用{0}：{1}";
    AboutLayout: "Keeps WASD and the other keys in their places on your keyboard.", "让 WASD 等按键在你的键盘上保持原来的位置。";
    AboutX11Keys: "Lets both players hold keys in xterm, GNOME Terminal and tmux. The local X server is asked only about keys that were typed into the game.", "让两位玩家在 xterm、GNOME 终端和 tmux 中都能按住按键。只有在游戏收到按键时才查询本机 X 服务器。";
    AboutPreset: "A whole set of keys at once.", "一次换掉整套按键。";
    AboutKeys: "Every action can have any key, or several.", "每个动作都可以设为任意一个或多个键。";
    AboutKeyTest: "Some keyboards cannot report certain keys together. Hold three or four at once: if one stays dark, give its action another key.", "有些键盘无法同时报告某些键。请同时按住三四个键：如果有键不亮，就给它的动作换个键。";
    KeysDown: "Keys down: {0}    Most at once: {1}", "当前按下：{0}    同时最多：{1}";
    SourceUnknown: "Press a key to see how this terminal reports it.", "按任意键，看看这个终端如何报告按键。";
    SourceReleases: "Both players can hold keys: this terminal reports releases.", "两人都能按住按键：此终端会报告按键松开。";
    SourceX: "Both players can hold keys: the X server tells which are down.", "两人都能按住按键：由 X 服务器告知哪些键按着。";
    SourcePresses: "Presses only: use the to-wall keys, or kitty or Alacritty to hold keys.", "此终端只报告按下：请用到墙键，或改用 kitty、Alacritty 以便按住按键。";
    SourceReleasesInFull: "This terminal reports key releases, which is the best source. Both players can hold keys, and neither disturbs the other.", "此终端会报告按键松开，这是最好的方式。两人都能按住按键，互不干扰。";
    SourceXInFull: "This terminal reports presses only, so the game asks the X server whether a key is still down. Both players can hold keys, and neither disturbs the other.", "此终端只报告按下，所以游戏会向 X 服务器查询按键是否仍按着。两人都能按住按键，互不干扰。";
    SourcePressesInFull: "This terminal reports presses only, so one player's key stops the other's held key. Tap, and use the to-wall keys. A terminal that reports releases does better: kitty, foot, Alacritty, Ghostty, iTerm2 or Windows Terminal, without tmux. So does any terminal on a local X11 desktop.", "此终端只报告按下，所以一人按键会打断另一人按住的键。请点按，并使用到墙键。会报告按键松开的终端更好：kitty、foot、Alacritty、Ghostty、iTerm2 或 Windows Terminal（不经 tmux）。本机 X11 桌面上的任何终端也可以。";

    // In play
    Next: "Next", "下一个";
    Score: "Score", "得分";
    Level: "Level", "等级";
    Lines: "Lines", "行数";
    Time: "Time", "时间";
    ToReach: "Reach", "目标";
    PlainScore: "Base", "基础分";
    SkillIn: "in {0} lines", "还差 {0} 行";
    SkillInOne: "in 1 line", "还差 1 行";
    GarbageShare: "{0}% garbage", "垃圾 {0}%";
    HintMove: "move", "移动";
    HintDrop: "drop", "硬降";
    HintHold: "hold", "暂存";
    HintBack: "turn back", "反转";
    HintWall: "wall", "到墙";
    HintPause: "pause", "暂停";
    Single: "SINGLE", "单消";
    Double: "DOUBLE", "双消";
    Triple: "TRIPLE", "三消";
    Quad: "QUAD", "四消";
    SpinCall: "T-SPIN {0}", "T 旋 {0}";
    MiniSpinCall: "MINI T-SPIN {0}", "迷你 T 旋 {0}";
    BackToBack: "BACK TO BACK", "背靠背";
    ComboCall: "COMBO ×{0}", "连击 ×{0}";
    AllClear: "ALL CLEAR", "全消";
    LevelCall: "LEVEL {0}", "升到 {0} 级";
    SkillCall: "{0}!", "{0}！";
    Blocked: "Blocked!", "已挡住！";
    AuraAlone: " {0} {1}s", " {0} {1}秒";
    AuraBrief: " {0} {1}", " {0}{1}";
    Sweep: "Sweep", "清扫";
    Shield: "Shield", "护盾";
    Fog: "Fog", "迷雾";
    Rush: "Rush", "加速";
    Mirror: "Mirror", "镜像";
    Paused: "Paused", "已暂停";
    PausedHeading: "PAUSED", "已暂停";
    Resume: "Resume", "继续";
    Restart: "Restart", "重新开始";
    TitleScreen: "Title", "主菜单";

    // After a round
    Win: "WIN", "胜";
    Lose: "LOSE", "负";
    DrawWord: "DRAW", "平";
    Finished: "FINISHED", "完成";
    ToppedOut: "TOPPED OUT", "触顶";
    NextRound: "Next round", "下一局";
    GameOver: "GAME OVER", "游戏结束";
    Success: "SUCCESS", "成功";
    Wins: "{0} wins!", "{0} 获胜！";
    Drawn: "A draw", "平局";
    Succeeded: "Success!", "挑战成功！";
    Failed: "Failure", "挑战失败";
    Abandoned: "Left unfinished", "中途退出";
    NewRecord: "★ NEW RECORD  ", "★ 新纪录  ";
    RecordInRound: "★ NEW RECORD in round {0}  ", "★ 第 {0} 局创新纪录  ";
    LinesCount: "{0} lines", "{0} 行";
    ScoreAndPlain: "{0} (base {1})", "{0}（基础分 {1}）";
    PlayAgain: "Play again? Y/N", "再玩一次？Y/N";
    SignScore: "Player {1}: press {0} to enter your name", "玩家 {1}：按 {0} 输入你的名字";
    Figures: "Figures", "数据";
    Replay: "Replay", "回放";
    Pieces: "Pieces", "方块数";
    PiecesASecond: "Pieces a second", "每秒方块";
    LinesSent: "Lines sent", "送出行数";
    BestCombo: "Best combo", "最高连击";
    TSpins: "T-spins", "T 旋";
    StackHeight: "Stack height", "堆叠高度";

    // Scores and replays
    PersonalBests: "Personal bests", "个人最佳";
    HeadToHead: "Head to head", "交手记录";
    AboutHeadToHead: "Rounds that each has won against the other", "两人交手时各自赢得的局数";
    Date: "Date", "日期";
    TableName: "{0}, {1}", "{0}，{1}";
    NoScores: "No scores yet", "还没有成绩";
    AssistedMark: "* with less garbage, or the Young player aid", "* 减少了垃圾，或使用了儿童辅助";
    NoReplays: "No replays yet: every round that you play is recorded", "还没有回放：你玩的每一局都会被记录";
    AboutReplays: "The latest 100 are kept, and any that holds a high score (★).", "保留最近 100 局，以及所有上榜的对局（★）。";
    Watch: "Watch", "观看";
    Seek: "Seek", "快退快进";
    Speed: "Speed", "速度";
    Beat: "{0} beat {1}", "{0} 胜 {1}";
    Against: "{0} and {1}", "{0} 对 {1}";
    Scored: "{0}, {1} points", "{0}，{1} 分";
    ReplayPosition: "{0}/{1} {2}", "{0}/{1} {2}";

    // Help
    HelpAim: "Fill a row from wall to wall to clear it. If your stack reaches the top, you are out. Both players get the same pieces.", "填满一行即可消除，堆到顶就出局。两位玩家拿到的方块完全相同。";
    HelpAttack: "In Versus, clearing 2, 3 or 4 lines sends 1, 2 or 4 rows of garbage. Combos and T-spins (turning a T into a tight gap) send more. Garbage waits in the bar beside your well: clear lines to cancel it.", "对战中，消 2、3、4 行会送出 1、2、4 行垃圾。连击和 T 旋（把 T 块转进窄缝）送得更多。垃圾先在场地旁的竖条里等待，消行即可抵消。";
    AboutVersus: "Cleared lines send garbage to the other well and earn skills. The last one standing wins the round.", "消行会给对手送去垃圾，还能获得技能。坚持到最后的人赢得这一局。";
    AboutClassic: "20, 50, 100 or 200 points for 1 to 4 lines, and no hold. The higher score wins; whoever lasts longer may catch up.", "消 1 到 4 行得 20、50、100、200 分，没有暂存。分高者胜，坚持更久的人可以继续追分。";
    AboutMarathon: "Clear 150 lines as the speed rises. With two, the higher score wins once both are done.", "在不断加快的速度下消除 150 行。双人时，都结束后分高者胜。";
    AboutRace: "Clear 40 lines as fast as you can. The first to finish wins.", "尽快消除 40 行，先完成者胜。";
    AboutRetro: "10 points a line, faster every 50 points, with no ghost and no hold. The higher score wins, as in Classic.", "每行 10 分，每 50 分加速一次，没有落点提示和暂存。和经典模式一样，分高者胜。";
    AboutSkills: "In Versus, every 8 lines earn a skill, the same ones for both players. Press your Skill key to use it.", "对战中每消 8 行获得一个技能，两人的顺序相同。按技能键即可使用。";
    AboutSweep: "Removes your lowest 3 rows.", "清除自己最下面的 3 行。";
    AboutShield: "Drops your waiting garbage, and blocks all attacks for 8 s.", "清掉等待中的垃圾，并在 8 秒内挡住所有攻击和技能。";
    AboutFog: "Hides your opponent's queue and ghost for 8 s.", "让对手 8 秒内看不到后续方块和落点。";
    AboutRush: "Your opponent's pieces fall 5 levels faster for 8 s.", "让对手的方块在 8 秒内加快 5 级。";
    AboutMirror: "Flips your opponent's stack from left to right.", "把对手的堆叠左右翻转。";

    // Trouble with files
    AboutFile: "{0}: {1}", "{0}：{1}";
    AtLine: "line {0}: {1}", "第 {0} 行：{1}";
    CouldNotSave: "Could not save: {0}", "无法保存：{0}";
    NoHome: "there is no home folder; set TWINWELL_HOME to a folder of your choice", "找不到主目录；请把 TWINWELL_HOME 设为一个文件夹";
    NoSuchFile: "no such file", "文件不存在";
    NotAFile: "not a readable file", "不是可读的文件";
    FileTooLarge: "larger than the limit of {0} KiB", "超过了 {0} KiB 的大小上限";
    FileBusy: "another running game has locked the folder", "文件夹被另一个正在运行的游戏锁住了";
    FromNewerVersion: "made by a newer version of twinwell, and left as it is; please upgrade", "由更新版本的 twinwell 生成，已保持原样；请升级";
    ScoresDamaged: "The score file was damaged. Scores recovered: {0}. It was set aside as {1}", "成绩文件已损坏，找回了 {0} 条成绩。原文件已另存为 {1}";
    ScoresDamagedStill: "The score file is damaged, and could not be repaired: {0}", "成绩文件已损坏，且无法修复：{0}";
    NotUnicode: "not UTF-8 text; save the file as UTF-8", "不是 UTF-8 文本；请以 UTF-8 保存";
    BrokenToml: "not valid TOML ({0}); a setting looks like: difficulty = \"hard\"", "不是有效的 TOML（{0}）；正确写法如：difficulty = \"hard\"";
    MendLineFirst: "line {0} has to be mended first", "请先修正第 {0} 行";
    UnknownSetting: "unknown key \"{0}\"; allowed: {1}", "未知的键“{0}”；可用：{1}";
    WrongValue: "{0} cannot be \"{1}\"; allowed: {2}", "{0} 不能是“{1}”；可用：{2}";
    WholeNumber: "a whole number from {0} to {1}", "{0} 到 {1} 的整数";
    ShortText: "up to {0} characters", "最多 {0} 个字符";
    SingleValue: "one value, not a list or a table", "单个值，不能是列表或表";
    KeyNames: "one character, or Space, Enter, Tab, Backspace, Left, Right, Up, Down, Ins, Del, Home, End, PgUp, PgDn, Begin", "单个字符，或 Space、Enter、Tab、Backspace、Left、Right、Up、Down、Ins、Del、Home、End、PgUp、PgDn、Begin";
    ReplayForeign: "not a twinwell replay", "不是 twinwell 的回放文件";
    ReplayDamaged: "the replay has been cut short or altered", "回放文件不完整或被改动过";
    ReplayTooLong: "the replay is longer than the limit of {0} hours", "回放超过了 {0} 小时的时长上限";
    ReplayUnsentLanding: "the replay has been altered: an attack lands that was never sent", "回放被改动过：有一次攻击从未发出却落下了";
    ReplayOtherResult: "the replay has been altered: its moves do not lead to its result", "回放被改动过：其中的操作得不出记录的结果";
    MusicSkipped: "Skipped the tune {0}: {1}", "已跳过曲目 {0}：{1}";
    MusicNotAudio: "not a playable OGG, MP3, WAV or score", "不是可播放的 OGG、MP3、WAV 或乐谱";
    MusicCodec: "{0} cannot be played; convert it to Vorbis, MP3 or FLAC", "无法播放 {0} 编码；请转换为 Vorbis、MP3 或 FLAC";
    MusicTooShort: "shorter than a tenth of a second", "时长不足 0.1 秒";
    MusicDamaged: "its header is damaged", "文件头已损坏";
    MusicUnknownWord: "cannot understand \"{0}\"", "无法理解“{0}”";
    MusicOutOfRange: "\"{0}\" needs a number from {1} to {2}", "“{0}”需要 {1} 到 {2} 的数字";
    MusicBarLength: "a bar has {0} steps instead of {1}", "某小节有 {0} 步，应为 {1} 步";
    MusicUnknownSection: "no section is called \"{0}\"", "没有名为“{0}”的段落";
    MusicMisplaced: "\"{0}\" cannot be used here", "“{0}”不能用在这里";
    MusicTooMany: "over the limit of {0}", "超过了上限 {0}";
    MusicNoNotes: "no notes to play", "没有可演奏的音符";

    // The command line
    NeedsTerminal: "the game needs a terminal, and its input or output is not one", "游戏需要在终端中运行，但当前的输入或输出不是终端";
    TerminalFailed: "cannot use the terminal: {0}", "无法使用终端：{0}";
    Crashed: "stopped by a fault in the game: {0}", "游戏因自身故障而停止：{0}";
    SeeHelp: "{0} (see twinwell --help)", "{0}（参见 twinwell --help）";
    NeedsTwoPlayers: "--mode {0} needs two players, so it cannot go with --p2 none", "--mode {0} 需要两位玩家，不能与 --p2 none 同用";
    Verified: "Verified: {0}, {1}. {2}", "验证通过：{0}，{1}。{2}";
    RoundsWon: "Wins", "胜局";
    SentAPiece: "Sent a piece", "每块送出";
    Draws: "  Draws: {0}", "  平局：{0}";
    MusicGoesIn: "Your own tunes go in {0}", "自己的曲目请放在 {0}";
    CliMute: "Start with the sound off", "启动时静音";
    CliLang: "The language, for this run", "本次运行使用的语言";
    CliPlay: "Go straight into a match", "直接开始一场比赛";
    CliScores: "Print the high scores", "打印排行榜";
    CliJson: "Print JSON", "以 JSON 格式打印";
    CliReplay: "Watch a recorded round", "观看一局回放";
    CliVerify: "Play it through the rules and print the result; needs no terminal", "按规则重演并打印结果，无需终端";
    CliFile: "A replay file; by default, the latest", "回放文件，默认为最近一局";
    CliKeys: "Test which keys the keyboard can report together", "测试键盘能同时报告哪些键";
    CliArena: "Play computer against computer, at full speed", "让电脑对电脑全速对战";
    CliSettings: "Print where the settings file is, and the values in effect", "打印设置文件的位置和当前生效的值";
    CliCompletions: "Print a completion script for a shell", "打印 shell 的补全脚本";
    CliMan: "Print the man page", "打印 man 手册";
    CliMode: "What to play; by default versus, or marathon with --p2 none", "游戏模式，默认为 versus；--p2 none 时为 marathon";
    CliDifficulty: "How fast pieces fall at the start; by default, as last time", "开局时的下落速度，默认同上次";
    CliP1: "Who plays the left well", "由谁操作左边";
    CliP2: "Who plays the right well", "由谁操作右边";
    CliFirstTo: "Rounds that win the match; by default 2 in versus, 1 elsewhere", "赢得比赛所需的局数，versus 默认为 2，其他为 1";
    CliSeed: "The same seed deals the same pieces", "相同的种子发出相同的方块";
    CliNoCountdown: "Start and resume without the 3-2-1", "开始和继续时不倒数";
    CliRounds: "How many rounds to play", "对战的局数";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_translation_has_the_same_places_for_values() {
        for &phrase in Phrase::ALL {
            let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
                let mut places: Vec<_> =
                    phrase.spoken(language).split(['{', '}']).skip(1).step_by(2).collect();
                places.sort_unstable();
                places
            });
            assert_eq!(english, chinese, "{phrase:?}");
        }
    }

    #[test]
    fn no_english_is_left_in_the_chinese() {
        let same_in_both = [Phrase::English, Phrase::Ascii, Phrase::Wasd];
        for phrase in Phrase::ALL.iter().filter(|phrase| !same_in_both.contains(phrase)) {
            let has_words = phrase
                .spoken(Language::English)
                .contains(|letter: char| letter.is_ascii_alphabetic());
            assert!(!has_words || !phrase.spoken(Language::Chinese).is_ascii(), "{phrase:?}");
        }
    }
}
