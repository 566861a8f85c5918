use super::*;
use crate::sound::dynamics::Limiter;
use crate::sound::measure::{RATE, has_pitch, peak, record, steepest, strength};
use crate::sound::{Fanfare, Tension, tunes};

/// Whole tunes are rendered at a low rate, to keep the tests quick.
const DRAFT: SampleRate = SampleRate(12_000);
const FANFARES: [Fanfare; 4] = [Fanfare::Match, Fanfare::Rival, Fanfare::Chapter, Fanfare::Cup];
const CALM: TempoBoost = TempoBoost(0);
const FRANTIC: Tension = Tension { level: 20, danger: true };

fn perform(text: &str) -> SongPlayer {
    SongPlayer::new(Song::parse(text.as_bytes()).unwrap(), RATE)
}

fn two_passes(song: &Song, boost: TempoBoost) -> Vec<StereoSample> {
    let frames = 2 * song.loop_frames(DRAFT, boost);
    record(&mut SongPlayer::new(song.clone(), DRAFT), frames, boost)
}

fn built_in() -> impl Iterator<Item = Song> {
    tunes::for_rounds().chain([tunes::for_menus()])
}

#[test]
fn every_lead_note_of_every_tune_sounds_at_its_pitch() {
    for song in built_in().chain(FANFARES.map(Fanfare::song)) {
        let frames = two_passes(&song, CALM);
        let mut start = 0;
        for position in song.positions() {
            if let SongStep::Play(chord) = song.step_at(position, Voice::Lead) {
                let heard = &frames[start..][..DRAFT.frames(0.12)];
                for pitch in chord.pitches() {
                    assert!(
                        has_pitch(heard, pitch.hertz(), DRAFT),
                        "{:?} at {position:?}",
                        song.title()
                    );
                }
            }
            start += song.metre.step_frames(position.step, DRAFT, CALM);
        }
    }
}

#[test]
fn every_instrument_is_in_tune_from_bass_to_treble() {
    for name in "square reed brass flute strings bell keys pluck round growl".split(' ') {
        let mut chord = perform(&format!("use lead {name}\n[a]\nlead a1+e4+c6:16"));
        let frames = record(&mut chord, RATE.frames(0.3), CALM);
        for hertz in [55.0, 329.6, 1046.5] {
            assert!(has_pitch(&frames, hertz, RATE), "{name} at {hertz}");
        }
    }
}

#[test]
fn each_pass_repeats_the_last_exactly_and_stays_under_the_limiter() {
    for song in built_in() {
        for boost in [CALM, FRANTIC.boost()] {
            let frames = two_passes(&song, boost);
            let (first, second) = frames.split_at(frames.len() / 2);
            // Only the second pass begins under the tail of another.
            let tail = DRAFT.frames(2.0);
            assert!(first[tail..] == second[tail..], "{:?}", song.title());
            assert!(peak(&frames) < Limiter::CEILING, "{:?}", song.title());
        }
    }
}

#[test]
fn a_fanfare_plays_once_within_its_length_and_under_the_limiter() {
    for fanfare in FANFARES {
        let length = DRAFT.frames(fanfare.length().secs() as f32);
        assert!(fanfare.song().loop_frames(DRAFT, CALM) <= length, "{fanfare:?}");
        let mut player = SongPlayer::once(fanfare.song(), DRAFT);
        let tune = record(&mut player, length + DRAFT.frames(1.0), CALM);
        assert!((0.1..Limiter::CEILING).contains(&peak(&tune)), "{fanfare:?}");
        assert!(peak(&record(&mut player, length, CALM)) < 0.005, "{fanfare:?}");
    }
}

#[test]
fn the_loop_is_played_like_any_other_bar_line() {
    let frames = RATE.frames(5.0);
    let looped = record(&mut perform("[a]\nlead c4 e4 g4 b4"), frames, CALM);
    let written_out = record(&mut perform("[a]\nlead c4 e4 g4 b4 | % | %"), frames, CALM);
    assert!(looped == written_out);
}

#[test]
fn the_size_of_the_buffers_does_not_change_the_sound() {
    let mut whole = SongPlayer::new(tunes::for_menus(), RATE);
    let mut pieces = SongPlayer::new(tunes::for_menus(), RATE);
    let pieced: Vec<_> = (0..1000).flat_map(|_| record(&mut pieces, 77, CALM)).collect();
    assert!(pieced == record(&mut whole, pieced.len(), CALM));
}

#[test]
fn notes_begin_and_end_without_a_click() {
    let frames =
        record(&mut perform("use lead flute\n[a]\nlead a2:1 r c3 e3 r:12"), RATE.frames(2.5), CALM);
    assert!(steepest(&frames) < peak(&frames) / 30.0);
}

#[test]
fn a_high_note_does_not_alias() {
    let frames = record(&mut perform("use lead pluck\n[a]\nlead a7:16"), 4096, CALM);
    for harmonic in 7..=13u8 {
        let alias = RATE.hertz() - 3520.0 * f32::from(harmonic);
        assert!(strength(&frames, alias, RATE) < strength(&frames, 3520.0, RATE) / 3000.0);
    }
}

/// The seconds between the taps of a metronome that starts calm and is then hurried.
fn beat_lengths(settings: &str, boost: TempoBoost) -> Vec<f32> {
    let mut metronome = perform(&format!("{settings}\n[a]\ndrums h... h... h... h..."));
    let mut frames = record(&mut metronome, 1, CALM);
    frames.extend(record(&mut metronome, RATE.frames(12.0), boost));
    let sounding: Vec<_> = (0..frames.len()).filter(|&index| frames[index].peak() > 0.0).collect();
    // A tap begins with the first sound after a silence.
    let mut taps = Vec::new();
    for pair in sounding.windows(2) {
        if pair[1] - pair[0] > 100 {
            taps.push(pair[1]);
        }
    }
    taps.windows(2).map(|pair| RATE.seconds(pair[1] - pair[0])).collect()
}

#[test]
fn a_calm_tune_keeps_its_written_tempo_with_or_without_swing() {
    for settings in ["tempo 100", "tempo 100\nswing 66"] {
        let beats = beat_lengths(settings, Tension::CALM.boost());
        assert!(beats.len() > 15);
        assert!(beats.iter().all(|beat| (beat - 0.6).abs() < 0.001), "{beats:?}");
    }
}

#[test]
fn the_tempo_glides_up_with_level_and_danger() {
    let settled = |level, danger| {
        let beats = beat_lengths("tempo 120", Tension { level, danger }.boost());
        assert!(
            beats.windows(2).all(|pair| (0.97..=1.001).contains(&(pair[1] / pair[0]))),
            "{beats:?}"
        );
        (60.0 / beats[beats.len() - 1]).round()
    };
    assert_eq!([settled(10, false), settled(10, true), settled(20, true)], [133.0, 145.0, 159.0]);
}
