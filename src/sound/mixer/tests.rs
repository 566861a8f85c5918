use super::*;
use crate::sound::measure::{RATE, has_pitch, peak, steepest};
use crate::sound::sample::BLOCK_FRAMES;
use crate::sound::{Music, SongPlayer, tunes};

/// A constant level, on which any click shows.
struct Constant(f32);

impl Track for Constant {
    fn fill(&mut self, out: &mut [StereoSample], _: TempoBoost) {
        out.fill(StereoSample::mono(self.0));
    }
}

fn every_cue() -> Vec<Cue> {
    use Cue::*;
    let mut cues = vec![
        Move,
        Rotate,
        Hold,
        Lock,
        HardDrop,
        AllClear,
        Attack,
        GarbageRise,
        SkillEarned,
        Skill,
        Blocked,
        LevelUp,
        Count,
        Go,
        Win,
        Lose,
        SuddenDeath,
        Wave,
        FloodWarning,
        HelpSent,
        HelpArrived,
        KnockedOut,
        Rescued,
        SharedWin,
        MenuMove,
        MenuSelect,
    ];
    cues.extend((1..=4).map(|lines| Clear { lines, spin: false, combo: 1 }));
    cues.extend((0..=3).map(|lines| Clear { lines, spin: true, combo: 1 }));
    cues.extend([2, 3, u8::MAX].map(|combo| Clear { lines: 1, spin: false, combo }));
    cues
}

fn loud() -> AudioState {
    AudioState::loud(Music::Menu)
}

fn mixer_with(state: &AudioState) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.set_volumes(state);
    listen(&mut mixer, 0.1);
    mixer
}

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<StereoSample> {
    let blocks = RATE.frames(seconds) / BLOCK_FRAMES;
    (0..blocks).flat_map(|_| mixer.next_block(TempoBoost(0))).collect()
}

fn effect(cue: Cue, pan: Pan) -> Vec<StereoSample> {
    let mut mixer = mixer_with(&loud());
    mixer.cue(cue, pan);
    listen(&mut mixer, 2.0)
}

fn menu_tune() -> Option<Box<dyn Track>> {
    Some(Box::new(SongPlayer::new(tunes::for_menus(), RATE)))
}

#[test]
fn every_cue_has_a_sound_of_its_own_that_starts_promptly_and_ends() {
    let mut heard = Vec::new();
    for cue in every_cue() {
        let frames = effect(cue, Pan::Centre);
        assert!(peak(&frames) > 0.05, "{cue:?}");
        assert!(peak(&frames[..RATE.frames(0.01)]) > 0.0, "{cue:?}");
        assert_eq!(peak(&frames[RATE.frames(1.9)..]), 0.0, "{cue:?}");
        assert!(!heard.contains(&frames), "{cue:?}");
        heard.push(frames);
    }
}

#[test]
fn an_effect_comes_from_its_players_side() {
    let left_over_right = |pan| {
        let frames = effect(Cue::Attack, pan);
        let left: f32 = frames.iter().map(|frame| frame.left.abs()).sum();
        let right: f32 = frames.iter().map(|frame| frame.right.abs()).sum();
        left / right
    };
    assert!(left_over_right(Pan::Left) > 3.0);
    assert!((left_over_right(Pan::Centre) - 1.0).abs() < 0.001);
    assert!(left_over_right(Pan::Right) < 1.0 / 3.0);
}

#[test]
fn a_combo_climbs() {
    for (combo, hertz) in [(1, 587.3), (2, 659.3), (3, 784.0)] {
        let frames = effect(Cue::Clear { lines: 1, spin: false, combo }, Pan::Centre);
        assert!(has_pitch(&frames[..RATE.frames(0.05)], hertz, RATE));
    }
}

#[test]
fn a_burst_of_one_cue_sounds_once() {
    let mut mixer = mixer_with(&loud());
    for _ in 0..9 {
        mixer.cue(Cue::Move, Pan::Left);
    }
    assert!(listen(&mut mixer, 2.0) == effect(Cue::Move, Pan::Left));
}

#[test]
fn a_flood_of_effects_over_loud_music_does_not_clip() {
    let mut mixer = mixer_with(&loud());
    mixer.change_track(Some(Box::new(Constant(0.8))));
    let mut frames = Vec::new();
    for cue in every_cue().repeat(10) {
        for pan in [Pan::Left, Pan::Centre, Pan::Right] {
            mixer.cue(cue, pan);
        }
        frames.extend(listen(&mut mixer, 0.01));
    }
    assert!((0.85..Limiter::CEILING + 0.001).contains(&peak(&frames)));
}

#[test]
fn muting_volumes_and_changes_of_track_make_no_click() {
    let mut mixer = mixer_with(&loud());
    let mut frames = vec![StereoSample::SILENT];
    for level in [0.8, -0.8, 0.5] {
        mixer.change_track(Some(Box::new(Constant(level))));
        for state in [
            loud(),
            AudioState { muted: true, ..loud() },
            AudioState { music_volume: 10, ..loud() },
        ] {
            mixer.set_volumes(&state);
            frames.extend(listen(&mut mixer, 0.1));
        }
    }
    assert!(peak(&frames) > 0.7);
    assert!(steepest(&frames) < 0.003);
}

#[test]
fn a_pause_is_silent_and_its_length_does_not_move_the_music() {
    let resumed_after = |seconds| {
        let mut mixer = mixer_with(&loud());
        mixer.change_track(menu_tune());
        listen(&mut mixer, 1.0);
        mixer.set_volumes(&AudioState::loud(Music::Paused));
        listen(&mut mixer, 0.03);
        mixer.cue(Cue::Win, Pan::Left);
        assert_eq!(peak(&listen(&mut mixer, seconds)), 0.0);
        mixer.set_volumes(&loud());
        listen(&mut mixer, 1.0)
    };
    let frames = resumed_after(0.1);
    assert!(peak(&frames) > 0.1);
    assert!(frames == resumed_after(3.0));
}

#[test]
fn effects_sound_after_the_music_has_gone() {
    let mut mixer = mixer_with(&loud());
    mixer.change_track(menu_tune());
    listen(&mut mixer, 0.5);
    mixer.change_track(None);
    assert!(peak(&listen(&mut mixer, 0.5)) > 0.05);
    mixer.cue(Cue::Win, Pan::Left);
    assert!(listen(&mut mixer, 2.0) == effect(Cue::Win, Pan::Left));
}

#[test]
fn each_volume_turns_down_only_its_own_sound() {
    let mut no_music = mixer_with(&AudioState { music_volume: 0, ..loud() });
    let mut no_effects = mixer_with(&AudioState { music_volume: 50, effects_volume: 0, ..loud() });
    for mixer in [&mut no_music, &mut no_effects] {
        mixer.change_track(Some(Box::new(Constant(0.8))));
        mixer.cue(Cue::Go, Pan::Left);
    }
    assert!(listen(&mut no_music, 2.0) == effect(Cue::Go, Pan::Left));
    assert_eq!(peak(&listen(&mut no_effects, 2.0)), 0.2);
}
