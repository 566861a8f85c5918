//! Trouble with tunes.

super::phrases! {
    MUSIC_SKIPPED { en: "Skipped the tune {0}: {1}", zh: "已跳过曲目 {0}：{1}" }
    MUSIC_NOT_AUDIO {
        en: "not OGG, MP3, WAV, FLAC, M4A or a score",
        zh: "不是 OGG、MP3、WAV、FLAC、M4A 或乐谱"
    }
    MUSIC_NAMED_FORMAT {
        en: "{0} cannot be played; convert it to Vorbis, MP3 or FLAC",
        zh: "无法播放 {0} 格式；请转换为 Vorbis、MP3 或 FLAC"
    }
    MUSIC_FORMAT {
        en: "its format cannot be played; convert it to Vorbis, MP3 or FLAC",
        zh: "无法播放这种格式；请转换为 Vorbis、MP3 或 FLAC"
    }
    MUSIC_TOO_SHORT { en: "shorter than a tenth of a second", zh: "时长不足 0.1 秒" }
    MUSIC_DAMAGED { en: "its header is damaged", zh: "文件头已损坏" }
    MUSIC_UNKNOWN_WORD { en: "cannot understand \"{0}\"", zh: "无法理解“{0}”" }
    MUSIC_OUT_OF_RANGE {
        en: "\"{0}\" needs a number from {1} to {2}",
        zh: "“{0}”需要 {1} 到 {2} 的数字"
    }
    MUSIC_BAR_LENGTH {
        en: "a bar has {0} {0|step|steps} instead of {1}",
        zh: "某小节有 {0} 步，应为 {1} 步"
    }
    MUSIC_UNKNOWN_SECTION { en: "no section is called \"{0}\"", zh: "没有名为“{0}”的段落" }
    MUSIC_MISPLACED { en: "\"{0}\" cannot be used here", zh: "“{0}”不能用在这里" }
    MUSIC_TOO_MANY { en: "over the limit of {0}", zh: "超过了上限 {0}" }
    MUSIC_NO_NOTES { en: "no notes to play", zh: "没有可演奏的音符" }
    NO_SUCH_TUNE {
        en: "No tune is called \"{0}\", so each plays in turn.",
        zh: "没有名为“{0}”的曲目，将轮流播放。"
    }
}
