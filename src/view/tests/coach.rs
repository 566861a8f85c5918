//! The review's screen and a person's progress.

use std::sync::{Arc, LazyLock};

use super::*;
use crate::app::{Context, Destination, Reply};
use crate::leaderboard::Leaderboard;
use crate::replay::Timeline;
use crate::review::{
    BestMoment, Course, Discipline, Feat, Habit, Progress, Reason, Review, RivalProgress, WorkLeft,
    review,
};
use crate::rules::{Action, Named, Player, Seed};
use crate::testing::{fixture, person};
use crate::text::Name;

const SIZES: [Size; 3] = [Size::SMALLEST, Size::USUAL, Size { columns: 190, rows: 50 }];

/// Player 1 tops out, and both make mistakes.
static REVIEW: LazyLock<Review> =
    LazyLock::new(|| review(&fixture("v1-versus-people"), |_| true).unwrap());

fn opened(destination: Destination, reply: Reply, language: Language) -> Rig {
    let mut settings = Settings::default();
    settings.preferences.language = Some(language);
    let mut rig = Rig::at(destination, Context::new(settings, Leaderboard::default(), Seed(1)));
    rig.reply(reply);
    rig
}

fn reviewing(review: Review, language: Language) -> Rig {
    let timeline = Arc::new(Timeline::new(fixture("v1-versus-people")));
    opened(Destination::Review(timeline), Reply::Reviewed(Box::new(review)), language)
}

fn following(progress: Progress, language: Language) -> Rig {
    let reply = Reply::Progress(Ok(Arc::new(progress)));
    opened(
        Destination::Progress(crate::replay::PersonRef::of_name(Name::new("Ada"))),
        reply,
        language,
    )
}

fn text(rig: &Rig, size: Size) -> String {
    let mut emulator = Emulator::new(size);
    emulator.show(&shown_at(rig, size, ColourDepth::Indexed), &Live::default());
    emulator.text()
}

/// Sixty rounds that get better by fits and starts.
fn improving() -> Progress {
    let from_to = |first: f64, last: f64| -> Vec<f64> {
        let value = |round: u32| first + (last - first) * f64::from(round + round * 7 % 11) / 70.0;
        (0..60).map(value).collect()
    };
    let rival = |name| RivalProgress {
        who: person(name),
        seat: Player::Two,
        wins: 34,
        losses: 26,
        lead: from_to(-6.0, 9.0),
    };
    let times = from_to(190e3, 95e3).into_iter().map(|it| Micros::from_millis(it as u64));
    Progress {
        rounds: 120,
        stars: from_to(8.0, 3.0),
        times: [(Course::Lines(40), times.collect())].into(),
        pieces_a_second: [
            (Discipline::Race, from_to(0.6, 1.3)),
            (Discipline::Versus, from_to(0.5, 0.9)),
        ]
        .into(),
        attack_a_minute: from_to(6.0, 21.0),
        holes: from_to(22.0, 7.0),
        finesse_faults: from_to(40.0, 45.0),
        rivals: vec![rival("小明"), rival("Bo")],
        commonest_mistake: Some(Habit::BlocksFourLines),
        work_left: WorkLeft::None,
    }
}

#[test]
fn each_screen_of_a_persons_progress_looks_as_it_did() {
    for &language in Language::ALL {
        let rig = following(improving(), language);
        let pages = SIZES.map(|size| text(&rig, size)).join("\n");
        insta::assert_snapshot!(format!("progress_{}", language.name()), pages);
    }
}

#[test]
fn every_plot_can_be_reached_and_no_phrase_is_cut() {
    for &language in Language::ALL {
        let mut rig = following(improving(), language);
        for _ in 1..improving().plots().len() {
            let page = text(rig.press("Down"), Size::SMALLEST);
            assert!(!page.contains('…'), "{page}");
        }
        assert!(text(&rig, Size::SMALLEST).contains("Bo"));
    }
}

#[test]
fn the_plots_grow_with_the_window() {
    let rig = following(improving(), Language::English);
    let sizes = [(80, 24), (100, 34), (130, 45), (190, 60)];
    let blocks =
        sizes.map(|(columns, rows)| text(&rig, Size { columns, rows }).matches('█').count());
    assert!(blocks.is_sorted_by(|smaller, larger| smaller < larger), "{blocks:?}");
}

#[test]
fn a_person_with_no_rounds_is_told_how_to_get_some() {
    let shown = |work_left| {
        text(
            &following(Progress { work_left, ..Progress::default() }, Language::English),
            Size::USUAL,
        )
    };
    assert!(shown(WorkLeft::None).contains("Play a round under this name"));
    assert!(shown(WorkLeft::Replays(4_000)).contains("4000 to go"));
}

#[test]
fn a_review_opens_on_the_turning_point_and_plays_both_lines_on() {
    let mut rig = reviewing(REVIEW.clone(), Language::English);
    let opening = text(&rig, Size::USUAL);
    for shown in ["The trouble began here.", "Danger", "Hold", "Next"] {
        assert!(opening.contains(shown), "{shown}\n{opening}");
    }
    let later = text(rig.press("Right Right"), Size::USUAL);
    assert!(later.contains("Played +2") && later.contains("Better +2"), "{later}");
    assert_eq!(text(rig.press("Left Left Left"), Size::USUAL), opening);
}

#[test]
fn a_round_with_no_mistakes_is_said_to_be_well_played() {
    for (has_topped_out, verdict) in [(true, "No one placement lost it"), (false, "Well played")] {
        let mut review = Review { mistakes: vec![], ..REVIEW.clone() };
        review.players[Player::One].as_mut().unwrap().has_topped_out = has_topped_out;
        assert!(text(&reviewing(review, Language::English), Size::USUAL).contains(verdict));
    }
}

#[test]
fn the_longest_phrases_of_a_review_are_not_cut() {
    use Action::{Left, RotateBack, SlideLeft, SlideRight};
    let mut review = REVIEW.clone();
    for mistake in &mut review.mistakes {
        mistake.reason = Reason::SuitsQueueLess;
    }
    for (_, own) in review.players.present_mut() {
        let step = REVIEW.mistakes[0].played_line()[0];
        let feat = Feat::CleanRun(1_000);
        own.best_moment = Some(BestMoment { feat, step, lead_up: vec![step] });
        if let Some(fault) = own.finesse_faults.first_mut() {
            fault.pressed = vec![SlideRight, RotateBack, SlideLeft, RotateBack, RotateBack];
            fault.shorter = vec![RotateBack, RotateBack, SlideRight, Left];
        }
    }
    let narrowest_whole = Size::SMALLEST_IN_WHOLE_BLOCKS;
    for &language in Language::ALL {
        let mut rig = reviewing(review.clone(), language);
        for size in [Size::SMALLEST, narrowest_whole, Size::USUAL] {
            for _ in 0..10 {
                let page = text(rig.press("Down"), size);
                assert!(!page.contains('…'), "{page}");
            }
        }
    }
}
