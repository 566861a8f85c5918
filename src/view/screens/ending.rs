//! Between rounds, and the dialog at the end of a match.

use super::hint;
use crate::app::{Play, RoundResult};
use crate::i18n::{Phrase, Text, exact_time, say};
use crate::keys::Key;
use crate::leaderboard::listed_name;
use crate::rules::{Outcome, Player, Verdict};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::FieldLayout;
use crate::view::rect::Rect;

/// At single size it covers a panel or misses it, and never leaves half a number showing.
const DIALOG_WIDTH: i32 = 52;

pub fn draw(frame: &mut Frame, play: &Play, ending: &RoundResult, layout: &FieldLayout) {
    let outcome = &ending.round.replay.header.outcome;
    let more = [
        hint(Key::Tab, Phrase::Figures),
        hint(Key::Char(Play::REPLAY), Phrase::Replay),
        hint(Key::Char(Play::SETUP), Phrase::Setup),
    ];
    if ending.ends_match {
        return dialog(frame, play, outcome, &more);
    }
    for player in Player::BOTH {
        let wins = play.series.wins;
        let plate = layout.half(player).shaft().centred(14, 3);
        let inside = frame.card(plate, frame.palette.line);
        let score = format!("{} : {}", wins[player], wins[player.other()]);
        frame.write(inside, Align::Centre, score, bold(frame.palette.text));
    }
    let hints = [
        &[hint(Key::Enter, Phrase::NextRound)],
        &more[..],
        &[hint(Key::Escape, Phrase::TitleScreen)],
    ];
    frame.hints(layout.area.last_row(), &hints.concat());
}

fn dialog(frame: &mut Frame, play: &Play, outcome: &Outcome, more: &[Hint]) {
    let palette = frame.palette;
    let players = outcome.stats.present().count() as i32;
    let tally = head_to_head(frame, play);
    let unsigned = play.unsigned();
    let height = 10 + players + i32::from(tally.is_some()) + i32::from(unsigned.is_some());
    // It sits low enough to leave the words on the wells in snapshot.
    let area = frame.page().centred(DIALOG_WIDTH, height).part(0, 1, DIALOG_WIDTH, height);
    let inside = frame.card(area, palette.accent);
    let reached_goal = Player::BOTH.into_iter().any(|player| outcome.reached_goal(player));
    frame.caption(
        area.row(0),
        if reached_goal { Phrase::Success } else { Phrase::GameOver },
        bold(palette.accent),
    );
    result(frame, inside.row(1), play, outcome);

    let mut line = inside.row(3).inset(1, 0);
    for (player, _) in outcome.stats.present() {
        standing(frame, line, play, outcome, player);
        line = line.row(1);
    }
    let high_score = frame.context.leaderboard.to_beat(play.table());
    for (label, value) in [(Phrase::HighScore, high_score)].into_iter().chain(tally) {
        frame.write_pair(line, label, value, palette.text);
        line = line.row(1);
    }
    frame.write(line.row(1), Align::Centre, Phrase::PlayAgain, bold(palette.text));
    if let Some(player) = unsigned {
        let offer = say!(SignScore, Key::Char(Play::SIGN).cap(), player.number());
        frame.write(inside.row(inside.height - 2), Align::Centre, offer, palette.accent);
    }
    frame.hints(inside.last_row(), more);
}

fn result(frame: &mut Frame, line: Rect, play: &Play, outcome: &Outcome) {
    let (palette, wins) = (frame.palette, play.series.wins);
    let (verdict, colour) = match outcome.verdict {
        Verdict::Won(winner) => {
            (say!(Wins, play.plan.round.entrants[winner].title(winner)), palette.players[winner])
        }
        Verdict::Alone(ending) if play.is_success(ending) => (say!(Succeeded), palette.good),
        Verdict::Alone(_) => (say!(Failed), palette.danger),
        Verdict::Draw | Verdict::Abandoned => (say!(Drawn), palette.text),
    };
    let rounds = match play.series.rounds_played {
        1 => String::new(),
        _ => format!("  {} : {}", wins[Player::One], wins[Player::Two]),
    };
    frame.write_parts(
        line,
        Align::Centre,
        &[(verdict, bold(colour)), (rounds.into(), bold(palette.text))],
    );
}

/// A player's name, their mark for a record, and the figure that the round went by.
fn standing(frame: &mut Frame, line: Rect, play: &Play, outcome: &Outcome, player: Player) {
    let (palette, round) = (frame.palette, &play.plan.round);
    let Some(stats) = outcome.stats[player] else { return };
    let figure = match round.setup.mode {
        mode if mode.is_timed() && outcome.reached_goal(player) => {
            exact_time(outcome.duration(player)).into()
        }
        mode if mode.is_timed() => say!(LinesCount, stats.lines),
        _ if round.setup.compares_plain_scores() => {
            say!(ScoreAndPlain, stats.score, stats.plain_score)
        }
        _ => stats.score.into(),
    };
    let mark = match play.records[player] {
        Some(round) if round == play.series.rounds_played => say!(NewRecord),
        Some(round) => say!(RecordInRound, round),
        None => Text::from(""),
    };
    let room = line.width - frame.width(&figure) - frame.width(&mark) - 1;
    frame.write(
        line.columns(0, room),
        Align::Left,
        round.entrants[player].title(player),
        bold(palette.players[player]),
    );
    frame.write_parts(
        line,
        Align::Right,
        &[(mark, bold(palette.accent)), (figure, bold(palette.text))],
    );
}

fn head_to_head(frame: &Frame, play: &Play) -> Option<(Phrase, String)> {
    let round = &play.plan.round;
    let [one, two] = Player::BOTH.map(|player| listed_name(&round.entrants[player], player));
    let [won, lost] =
        round.setup.player2.and(frame.context.leaderboard.head_to_head(&one?, &two?))?;
    Some((Phrase::HeadToHead, format!("{won} : {lost}")))
}
