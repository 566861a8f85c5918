//! What the environment variables say about the terminal. Asking it could mean waiting for it.

mod charset;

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

/// What would let the players hold keys, if this terminal turns out to report presses only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    LeaveTmux,
    LeaveScreen,
    /// A GTK terminal on Wayland can be started on X11.
    UseX11Backend,
    UpdateAlacritty,
    ConfigureWezTerm,
    OtherTerminalForSsh,
    OtherTerminal,
}

/// The terminal, as far as it can be told without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Environment {
    pub depth: ColourDepth,
    pub is_utf8: bool,
    /// The Linux console has no Chinese, and few other symbols.
    pub is_console: bool,
    pub is_over_ssh: bool,
    pub remedy: Remedy,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            depth: ColourDepth::True,
            is_utf8: true,
            is_console: false,
            is_over_ssh: false,
            remedy: Remedy::OtherTerminal,
        }
    }
}

impl Environment {
    /// `variable` gives the empty string for one that is not set.
    pub fn detect(variable: impl Fn(&str) -> String) -> Self {
        let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable);
        let locale = locales.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        Self {
            depth: depth(&variable),
            is_utf8: charset::is_utf8(&locale),
            is_console: variable("TERM").starts_with("linux"),
            is_over_ssh: ["SSH_CONNECTION", "SSH_TTY"].iter().any(|it| !variable(it).is_empty()),
            remedy: remedy(&variable),
        }
    }

    /// Whether the system's language can be shown, whichever it is.
    pub fn shows_any_script(&self) -> bool {
        self.is_utf8 && !self.is_console
    }
}

fn depth(variable: &impl Fn(&str) -> String) -> ColourDepth {
    let term = variable("TERM");
    let is_set = |name| !variable(name).is_empty();
    let term_has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
    // GNU screen inherits COLORTERM from its terminal, and drops 24-bit colours. tmux converts them.
    let is_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
    let claims_true = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || term_has(&["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"])
        || (cfg!(windows) && term.is_empty());
    let is_monochrome = term == "dumb" || (term.starts_with("vt") && !term_has(&["vte"]));
    if is_set("NO_COLOR") || is_monochrome {
        ColourDepth::None
    } else if term_has(&["linux"]) {
        ColourDepth::Basic
    } else if claims_true && !is_gnu_screen {
        ColourDepth::True
    } else if claims_true || term_has(&["256"]) || is_set("XTERM_VERSION") || is_set("TMUX") {
        ColourDepth::Indexed
    } else {
        ColourDepth::Basic
    }
}

fn remedy(variable: &impl Fn(&str) -> String) -> Remedy {
    let is_set = |name| !variable(name).is_empty();
    if is_set("TMUX") {
        Remedy::LeaveTmux
    } else if is_set("STY") {
        Remedy::LeaveScreen
    } else if is_set("SSH_TTY") {
        Remedy::OtherTerminalForSsh
    } else if is_set("VTE_VERSION") && is_set("WAYLAND_DISPLAY") {
        Remedy::UseX11Backend
    } else if is_set("ALACRITTY_WINDOW_ID") || variable("TERM") == "alacritty" {
        Remedy::UpdateAlacritty
    } else if variable("TERM_PROGRAM") == "WezTerm" {
        Remedy::ConfigureWezTerm
    } else {
        Remedy::OtherTerminal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(variables: &str) -> Environment {
        let value = |name: &str| {
            variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        };
        Environment::detect(|name| value(name).unwrap_or_default().to_owned())
    }

    #[test]
    fn the_environment_says_how_many_colours_there_are() {
        for (variables, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", ColourDepth::None),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=", ColourDepth::True),
            ("TERM=xterm-kitty", ColourDepth::True),
            ("TERM=tmux-256color", ColourDepth::Indexed),
            ("TERM=screen TMUX=1", ColourDepth::Indexed),
            ("TERM=screen TMUX=1 COLORTERM=truecolor", ColourDepth::True),
            ("TERM=screen.xterm-256color STY=1 COLORTERM=truecolor", ColourDepth::Indexed),
            ("TERM=screen.xterm-kitty", ColourDepth::Indexed),
            ("TERM=screen.linux STY=1", ColourDepth::Basic),
            ("TERM=linux COLORTERM=truecolor", ColourDepth::Basic),
            ("TERM=vt100", ColourDepth::None),
        ] {
            assert_eq!(detect(variables).depth, depth, "{variables}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn the_first_locale_variable_that_is_set_says_whether_text_is_utf8() {
        let locales =
            ["LANG=zh_CN.utf8", "LC_CTYPE=UTF-8", "LANG=zh_CN.GBK", "LC_ALL=C LANG=C.UTF-8", ""];
        assert_eq!(locales.map(|it| detect(it).is_utf8), [true, true, false, false, false]);
    }

    #[test]
    fn the_remedy_is_for_the_innermost_obstacle() {
        let gnome = "VTE_VERSION=7006 WAYLAND_DISPLAY=wayland-0";
        assert_eq!(detect(gnome).remedy, Remedy::UseX11Backend);
        assert_eq!(detect(&format!("{gnome} TMUX=1")).remedy, Remedy::LeaveTmux);
        assert_eq!(detect("TERM=alacritty").remedy, Remedy::UpdateAlacritty);
    }
}
