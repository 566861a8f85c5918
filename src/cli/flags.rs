//! The subcommands and their flags. Their help is in `help`.

use crate::store::ModeFiles;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};

use super::cup::CupFlags;
use super::modes::named_mode;
use super::solve::SolveFlags;
use super::values::one_of;
use crate::app::MatchOverrides;
use crate::bot::Arena;
use crate::i18n::{Text, say};
use crate::leaderboard::Competitor;
use crate::net::Invitation;
use crate::rules::{
    Difficulty, Micros, ModeId, ModeName, ModeSpec, Named, PerPlayer, Player, Rival, Seat, Seed,
};
use crate::settings::{MOST_ROUNDS, MatchConfig};
use crate::text::{Name, NameFault};

/// The whole command line.
#[derive(Debug, Parser)]
#[command(name = "twinwell", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[arg(long, global = true, display_order = 90)]
    pub mute: bool,
}

/// What the program is asked to do.
#[derive(Debug, Subcommand)]
pub enum CliCommand {
    Play(PlayFlags),
    Cup(CupFlags),
    Host(HostFlags),
    Join(JoinFlags),
    Scores {
        #[arg(long, value_parser = mode_name)]
        mode: Option<ModeName>,
        #[arg(long)]
        json: bool,
    },
    Replay {
        #[arg(long)]
        verify: bool,
        #[arg(long, conflicts_with_all = ["verify", "file"])]
        list: bool,
        #[arg(long, requires = "list", conflicts_with_all = ["verify", "file"])]
        json: bool,
        file: Option<PathBuf>,
    },
    Review {
        file: Option<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    Puzzle {
        #[arg(value_name = "FILE | FUMEN")]
        source: Option<PathBuf>,
    },
    Solve(SolveFlags),
    Keys,
    Arena(ArenaFlags),
    Modes(ModesFlags),
    Settings,
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

/// With `--continue`, these choose among the unfinished matches.
const MATCH_FLAGS: [&str; 3] = ["mode", "name1", "name2"];
const NEW_MATCH_FLAGS: [&str; 6] = ["difficulty", "p1", "p2", "even", "first_to", "seed"];

/// The flags of `twinwell play`.
#[derive(Debug, Args)]
pub struct PlayFlags {
    #[arg(long, value_parser = mode_name)]
    mode: Option<ModeName>,
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL))]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = one_of(Seat::choices(Player::One)))]
    p1: Option<Seat>,
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = one_of(Seat::choices(Player::Two)))]
    p2: Option<Seat>,
    #[arg(long, value_name = "NAME")]
    name1: Option<String>,
    #[arg(long, value_name = "NAME")]
    name2: Option<String>,
    #[command(flatten)]
    pub rounds: RoundFlags,
    #[arg(long = "continue", conflicts_with_all = NEW_MATCH_FLAGS, conflicts_with = "from")]
    pub continues: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = MATCH_FLAGS, conflicts_with_all = NEW_MATCH_FLAGS)]
    pub from: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", requires = "from", value_parser = seconds)]
    pub at: Option<Micros>,
}

/// The flags of `twinwell host`.
#[derive(Debug, Args)]
pub struct HostFlags {
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[arg(long, value_name = "ADDRESS")]
    pub bind: Option<String>,
    #[command(flatten)]
    player: OwnPlayerFlags,
    #[arg(long = "continue", conflicts_with_all = ["difficulty", "even", "first_to", "seed"])]
    pub continues: bool,
    #[arg(long, value_parser = mode_name)]
    mode: Option<ModeName>,
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL))]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    pub rounds: RoundFlags,
}

/// How the rounds of a match go, in `play` and in `host`.
#[derive(Debug, Args)]
pub struct RoundFlags {
    #[arg(long)]
    even: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_ROUNDS.into()))]
    first_to: Option<u16>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    pub no_countdown: bool,
}

/// The arguments of `twinwell join`.
#[derive(Debug, Args)]
pub struct JoinFlags {
    code: String,
    #[arg(value_name = "ADDRESS[:PORT]")]
    address: Option<String>,
    // A code that is typed with spaces takes up more words.
    #[arg(hide = true)]
    more: Vec<String>,
    #[command(flatten)]
    pub player: OwnPlayerFlags,
}

/// Who plays on this one of two machines.
#[derive(Debug, Args)]
pub struct OwnPlayerFlags {
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = one_of(Seat::choices(Player::One)))]
    seat: Option<Seat>,
}

/// The flags of `twinwell arena`.
#[derive(Debug, Args)]
pub struct ArenaFlags {
    #[arg(value_name = "SEAT", ignore_case = true, value_parser = one_of(Rival::ALL))]
    first: Rival,
    #[arg(value_name = "SEAT", ignore_case = true, value_parser = one_of(Rival::ALL))]
    second: Rival,
    #[arg(long, value_parser = mode_name)]
    mode: Option<ModeName>,
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL))]
    difficulty: Option<Difficulty>,
    #[arg(long)]
    even: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    pub json: bool,
}

/// The flags of `twinwell modes`.
#[derive(Debug, Args)]
pub struct ModesFlags {
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "ID", conflicts_with = "json", value_parser = mode_name)]
    pub new: Option<ModeName>,
    #[arg(id = "mode", long = "from", value_name = "MODE", requires = "new", value_parser = mode_name)]
    pub from: Option<ModeName>,
}

impl PlayFlags {
    /// Whether a match is in the mode that is asked for, and has the people, on either side.
    pub fn fit(&self, config: &MatchConfig) -> bool {
        let plays = |name: &String| config.identities.0.iter().any(|it| it.name == Name::new(name));
        self.mode.is_none_or(|mode| mode == config.setup.mode.id)
            && self.name1.iter().chain(&self.name2).all(plays)
    }

    /// The new match that they ask for, or why they do not go together.
    pub fn overrides(&self, modes: &ModeFiles) -> Result<MatchOverrides, Text> {
        let seats = PerPlayer([self.p1, self.p2].map(Option::unwrap_or_default));
        let is_alone = seats[Player::Two] == Seat::Empty;
        let usual = if is_alone { ModeId::FIRST_ALONE } else { ModeId::default() };
        let mode = named_mode(modes, "--mode", self.mode.unwrap_or(usual.into()))?;
        let names =
            PerPlayer([&self.name1, &self.name2].map(|name| name.as_deref().map(Name::new)));
        if is_alone && mode.needs_two() {
            return Err(say!(NEEDS_TWO_PLAYERS, mode.id.name()));
        }
        for (player, name) in names.present() {
            let flag = format!("--name{}", player.number());
            check_name(name, &flag)?;
            if Competitor::of_name(name.clone()) == Competitor::Unnamed(player.other()) {
                return Err(say!(SAME_NAMES));
            } else if seats[player] != Seat::Human {
                return Err(say!(NAME_NEEDS_PERSON, flag));
            } else if !name.is_empty() && names[player.other()].as_ref() == Some(name) {
                return Err(say!(SAME_NAMES));
            }
        }
        Ok(MatchOverrides {
            mode: mode.id,
            seats,
            names,
            difficulty: self.difficulty,
            first_to: self.rounds.first_to,
            seed: self.rounds.seed.map(Seed),
            even: even(self.rounds.even, &mode)?,
        })
    }
}

impl HostFlags {
    /// Whether a match is in the mode that is asked for.
    pub fn fit(&self, config: &MatchConfig) -> bool {
        self.mode.is_none_or(|mode| mode == config.setup.mode.id)
    }

    /// The new match that they ask for, or why they do not go together.
    pub fn overrides(&self, modes: &ModeFiles) -> Result<MatchOverrides, Text> {
        // A match that is continued has its own rules, and needs no file.
        let id = if self.continues { None } else { self.mode };
        let mode = named_mode(modes, "--mode", id.unwrap_or_default())?;
        Ok(MatchOverrides {
            mode: mode.id,
            difficulty: self.difficulty,
            first_to: self.rounds.first_to,
            seed: self.rounds.seed.map(Seed),
            even: even(self.rounds.even, &mode)?,
            ..self.player.overrides()?
        })
    }
}

impl JoinFlags {
    pub fn invitation(&self) -> Result<Invitation, Text> {
        let words = [&self.code].into_iter().chain(&self.address).chain(&self.more);
        Ok(Invitation::parse(&words.cloned().collect::<Vec<_>>().join(" "))?)
    }
}

impl OwnPlayerFlags {
    /// They take the first seat, whichever well they are given.
    pub fn overrides(&self) -> Result<MatchOverrides, Text> {
        let mut overrides = MatchOverrides::default();
        let seat = self.seat.unwrap_or_default();
        overrides.seats[Player::One] = seat;
        if let Some(name) = self.name.as_deref().map(Name::new) {
            check_name(&name, "--name")?;
            if seat != Seat::Human {
                return Err(say!(NAME_NEEDS_PERSON, "--name"));
            }
            overrides.names[Player::One] = Some(name);
        }
        Ok(overrides)
    }
}

impl ArenaFlags {
    pub fn levels(&self) -> PerPlayer<Rival> {
        PerPlayer([self.first, self.second])
    }

    pub fn rounds(&self) -> u32 {
        self.rounds.unwrap_or(10)
    }

    /// The arena that they ask for, or why they do not go together.
    pub fn arena(&self, modes: &ModeFiles) -> Result<Arena, Text> {
        let mode = named_mode(modes, "--mode", self.mode.unwrap_or_default())?;
        Ok(Arena {
            profiles: self.levels().map(|&level| level.into()),
            mode,
            difficulty: self.difficulty.unwrap_or_default(),
            is_even: even(self.even, &mode)?,
            stars: PerPlayer::default(),
            seed: Seed(self.seed.unwrap_or(1)),
        })
    }
}

fn check_name(name: &Name, flag: &str) -> Result<(), Text> {
    let allowed = match Name::typed(name.as_str()) {
        Ok(_) => return Ok(()),
        Err(NameFault::TooLong) => say!(SHORT_TEXT, Name::LONGEST),
        Err(NameFault::Invisible) => say!(VISIBLE_TEXT),
    };
    Err(say!(WRONG_VALUE, flag, name, allowed))
}

fn even(is_asked_for: bool, mode: &ModeSpec) -> Result<bool, Text> {
    if is_asked_for && !mode.has_attacks() {
        Err(say!(EVEN_NEEDS_VERSUS))
    } else {
        Ok(is_asked_for)
    }
}

/// Whether there is such a mode is checked later: scores and saved matches outlive their files.
pub(super) fn mode_name(text: &str) -> Result<ModeName, &'static str> {
    ModeName::new(text).ok_or("not the id of a mode")
}

fn seconds(text: &str) -> Result<Micros, &'static str> {
    let seconds = text.parse().map_err(|_| "not a number")?;
    std::time::Duration::try_from_secs_f64(seconds).map(Micros::from).map_err(|_| "out of range")
}
