//! What the environment variables say about the terminal.

use crate::rules::named_enum;

named_enum! {
    /// How many colours the terminal shows.
    pub enum ColourDepth {
        True = "truecolor",
        Indexed = "256",
        Basic = "16",
        None = "none",
    }
}

/// Judges by environment variables, since asking a terminal can mean waiting for it.
pub fn detect_depth(variable: impl Fn(&str) -> Option<String>) -> ColourDepth {
    let value = |name| variable(name).unwrap_or_default();
    let term = value("TERM");
    let term_has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
    if !value("NO_COLOR").is_empty()
        || term == "dumb"
        || term.starts_with("vt") && !term_has(&["vte"])
    {
        ColourDepth::None
    } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
        || term_has(&["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"])
        || (cfg!(windows) && term.is_empty())
    {
        ColourDepth::True
    } else if term_has(&["256"]) || !value("XTERM_VERSION").is_empty() {
        ColourDepth::Indexed
    } else {
        ColourDepth::Basic
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_says_how_many_colours_there_are() {
        for (variables, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", ColourDepth::None),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=", ColourDepth::True),
            ("TERM=xterm-kitty", ColourDepth::True),
            ("TERM=tmux-256color", ColourDepth::Indexed),
            ("TERM=linux", ColourDepth::Basic),
            ("TERM=vt100", ColourDepth::None),
        ] {
            let variable = |name: &str| {
                variables
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
            };
            assert_eq!(detect_depth(variable), depth, "{variables}");
        }
    }
}
