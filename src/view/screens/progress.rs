//! A person's page: a small plot of each figure over their rounds, and their commonest mistake.

use super::back;
use crate::app::screens::ProgressPage;
use crate::i18n::{Labelled, Phrase, Text, say, tenths, title_of};
use crate::keys::Key;
use crate::review::{Course, Discipline, Plot, Progress, RivalProgress, WorkLeft};
use crate::rules::Micros;
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::plot;
use crate::view::rect::Rect;

const LABEL_WIDTH: i32 = 18;
/// So many rounds fill a plot's width. Fewer leave its right empty, so that a bar stays a bar.
const ROUNDS_TO_FILL: i32 = 12;
/// "Then" and "now" are each the mean of so many rounds at most.
const ROUNDS_IN_A_MEAN: usize = 10;

/// One plot, ready to draw.
struct Series {
    label: Text,
    about: Phrase,
    values: Vec<f64>,
    /// The value at the foot of the plot.
    floor: f64,
    figure: Text,
    figure_colour: Colour,
    /// The colours of the bars at or above zero, and of those below it.
    colours: [Colour; 2],
}

pub fn draw(frame: &mut Frame, page: &ProgressPage) {
    let palette = frame.palette;
    let plots = page.progress.as_ref().map(|it| it.plots()).unwrap_or_default();
    let hints = [
        Hint::up_down(Phrase::CHOOSE).enabled_if(plots.len() > 1),
        Hint::new(Key::Enter, Phrase::BESTS_AND_TALLIES),
        back(),
    ];
    let mut body = frame.full_page(&page.person.name, &hints);
    let Some(progress) = &page.progress else { return };

    let status = match (&page.error, progress.work_left) {
        (Some(error), _) => Text::from(error).brief(),
        (None, WorkLeft::Replays(count)) => say!(READING_REPLAYS, count),
        (None, _) => rounds_and_cups(frame, page, progress),
    };
    frame.write(body.row(0), Align::Centre, status, palette.faint);
    if plots.is_empty() {
        if progress.work_left == WorkLeft::None {
            let area = body.centred(body.width, 2);
            frame.paragraph(area, Align::Centre, Phrase::NO_PROGRESS_YET, palette.text);
        }
        return;
    }

    let notes = body.take_bottom(4);
    frame.write(notes.row(2), Align::Centre, habit(progress), bold(palette.accent));

    // Each plot has a blank row above it.
    let area = body.below(1);
    let pitch = (area.height / plots.len() as i32).max(2);
    let shown = (area.height / pitch).max(1) as usize;
    let cursor = page.cursor.min(plots.len() - 1);
    let first = cursor.saturating_sub(shown - 1);
    let slots = area.part(0, 0, area.width - 1, shown as i32 * pitch);
    frame.scrolled(slots, plots.len() * pitch as usize, first * pitch as usize);
    let all: Vec<Series> = plots.iter().map(|&plot| series(frame, plot)).collect();
    let figure_width = all.iter().map(|series| frame.width(&series.figure)).max().unwrap_or(0);
    for (slot, index) in (0..).zip(first..plots.len().min(first + shown)) {
        let series = &all[index];
        let place = slots.part(0, slot * pitch + 1, slots.width - 1, pitch - 1);
        if index == cursor {
            frame.write(notes.row(1), Align::Centre, series.about, palette.faint);
        }
        draw_series(frame, place, series, figure_width, index == cursor);
    }
}

fn rounds_and_cups(frame: &Frame, page: &ProgressPage, progress: &Progress) -> Text {
    let rounds = say!(ROUNDS_SO_FAR, progress.rounds);
    match frame.context.records.roster.find(&page.person) {
        Some(person) if !person.cups.is_empty() => {
            say!(ROUNDS_AND_CUPS, rounds, person.cups.len(), person.cups_won())
        }
        _ => rounds,
    }
}

fn habit(progress: &Progress) -> Text {
    match progress.commonest_mistake {
        Some(habit) => say!(COMMONEST_MISTAKE, habit.label()),
        None if progress.work_left == WorkLeft::None => say!(NO_HABIT),
        None => say!(FINDING_HABITS),
    }
}

fn draw_series(
    frame: &mut Frame,
    mut area: Rect,
    series: &Series,
    figure_width: i32,
    is_chosen: bool,
) {
    let label = area.take_left(LABEL_WIDTH + 1).last_row().columns(0, LABEL_WIDTH);
    let ink = frame.choice(label, is_chosen);
    frame.write(label.inset(1, 0), Align::Left, series.label.clone(), ink);
    frame.write(area.last_row(), Align::Right, series.figure.clone(), bold(series.figure_colour));

    let room = area.width - figure_width - 2;
    let rounds = series.values.len() as i32;
    let columns = room.min(rounds * (room / ROUNDS_TO_FILL).max(2));
    let bars: Vec<f64> =
        (0..columns).map(|x| mean(plot::in_column(&series.values, x, columns))).collect();
    let range = bars.iter().copied().fold(series.floor, f64::max) - series.floor;
    for (x, value) in (0..).zip(bars) {
        let share = if range > 0.0 { (value - series.floor) / range } else { 0.0 };
        let colour = if value >= 0.0 { series.colours[0] } else { series.colours[1] };
        plot::bar(frame, area.columns(x, 1), share, colour);
    }
}

fn series(frame: &Frame, plot: Plot) -> Series {
    let percent = |value: f64| format!("{value:.0}%");
    match plot {
        Plot::Stars(values) => {
            let stars = |value: f64| format!("{value:.0}★");
            let label = say!(STARS_OF_HELP);
            let series = trend(frame, label, Phrase::ABOUT_HELP_PLOT, values, stars, Better::Lower);
            Series { floor: 0.0, ..series }
        }
        Plot::Times(course, times) => {
            let label = match course {
                Course::Lines(lines) => say!(PLOT_OF_RACE, lines),
                Course::Dig(rows) => say!(PLOT_OF_DIG, rows),
            };
            let millis: Vec<f64> = times.iter().map(|time| time.millis() as f64).collect();
            let time = |millis: f64| tenths(Micros::from_millis(millis as u64));
            trend(frame, label, Phrase::ABOUT_TIME_PLOT, &millis, time, Better::Lower)
        }
        Plot::PiecesASecond(discipline, values) => {
            let label = match discipline {
                Discipline::Race => say!(PLOT_OF_RACE_PACE),
                Discipline::Versus => say!(PLOT_OF_VERSUS_PACE),
                Discipline::Other => say!(PLOT_OF_OTHER_PACE),
            };
            let rate = |value: f64| format!("{value:.2}");
            trend(frame, label, Phrase::ABOUT_PACE_PLOT, values, rate, Better::Higher)
        }
        Plot::AttackAMinute(values) => {
            let label = say!(ATTACK_A_MINUTE);
            let rate = |value: f64| format!("{value:.1}");
            trend(frame, label, Phrase::ABOUT_ATTACK_PLOT, values, rate, Better::Higher)
        }
        Plot::Holes(values) => {
            let label = say!(PLOT_OF_HOLES);
            trend(frame, label, Phrase::ABOUT_HOLES_PLOT, values, percent, Better::Lower)
        }
        Plot::FinesseFaults(values) => {
            let label = say!(FINESSE_FAULTS);
            trend(frame, label, Phrase::ABOUT_FINESSE_PLOT, values, percent, Better::Lower)
        }
        Plot::Rival(rival) => against(frame, rival),
    }
}

#[derive(Clone, Copy)]
enum Better {
    Higher,
    Lower,
}

/// A figure over the rounds, with what it was at first and what it is now.
fn trend(
    frame: &Frame,
    label: Text,
    about: Phrase,
    values: &[f64],
    shown: impl Fn(f64) -> String,
    better: Better,
) -> Series {
    let palette = frame.palette;
    let count = (values.len() / 2).clamp(1, ROUNDS_IN_A_MEAN);
    let then = mean(&values[..count]);
    let now = mean(&values[values.len() - count..]);
    let has_improved = match better {
        Better::Higher => now > then,
        Better::Lower => now < then,
    };
    let figure = if values.len() > 1 {
        say!(THEN_AND_NOW, shown(then), shown(now))
    } else {
        shown(now).into()
    };
    Series {
        label,
        about,
        values: values.to_vec(),
        // From zero, a steady gain would hardly show.
        floor: 0.75 * lowest(values),
        figure,
        figure_colour: if has_improved && shown(then) != shown(now) {
            palette.good
        } else {
            palette.text
        },
        colours: [palette.players.0[0]; 2],
    }
}

fn against(frame: &Frame, rival: &RivalProgress) -> Series {
    let palette = frame.palette;
    let name = title_of(&rival.who, rival.seat);
    Series {
        label: frame.naming(&name, LABEL_WIDTH - 2, |name| say!(PLOT_OF_TALLY, name)),
        about: Phrase::ABOUT_TALLY_PLOT,
        values: rival.lead.clone(),
        floor: lowest(&rival.lead).min(0.0),
        figure: format!("{} – {}", rival.wins, rival.losses).into(),
        figure_colour: if rival.wins > rival.losses { palette.good } else { palette.text },
        colours: [palette.good, palette.danger],
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn lowest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}
