//! Brings music and effects together, a block at a time.

use super::dynamics::{Fader, Limiter};
use super::sample::{SILENT_BLOCK, SampleBlock};
use super::synth::Notes;
use super::{AudioState, Cue, Pan, SampleRate, StereoSample, TempoBoost, effects};

const QUICK_FADE_SECONDS: f32 = 0.02;
const TRACK_FADE_SECONDS: f32 = 0.4;

/// Endless music.
pub trait Track: Send {
    /// Overwrites `out` with what comes next.
    fn fill(&mut self, out: &mut [StereoSample], boost: TempoBoost);
}

/// Sums the music and the effects at their volumes, and keeps the sum from clipping.
pub struct Mixer {
    rate: SampleRate,
    playing: Option<FadingTrack>,
    leaving: Vec<FadingTrack>,
    effects: Notes,
    /// The cues of this block. Ten moves in one instant tick once, not ten times as loud.
    just_cued: Vec<(Cue, Pan)>,
    music_volume: Fader,
    effects_volume: Fader,
    limiter: Limiter,
    master: Fader,
}

struct FadingTrack {
    track: Box<dyn Track>,
    fader: Fader,
}

impl Mixer {
    /// Silent until it is given an audible state.
    pub fn new(rate: SampleRate) -> Self {
        let silent = Fader::new(0.0, QUICK_FADE_SECONDS, rate);
        Self {
            rate,
            playing: None,
            leaving: Vec::new(),
            effects: Notes::default(),
            just_cued: Vec::new(),
            music_volume: silent,
            effects_volume: silent,
            limiter: Limiter::new(rate),
            master: silent,
        }
    }

    /// Takes its volumes from `state`. Once silent, the music keeps its position.
    pub fn set_volumes(&mut self, state: &AudioState) {
        self.music_volume.slide_to(gain(state.music_volume));
        self.effects_volume.slide_to(gain(state.effects_volume));
        self.master.slide_to(if state.is_audible() { 1.0 } else { 0.0 });
    }

    /// Fades music and effects to silence, until the next audible state.
    pub fn fade_out(&mut self) {
        self.master.slide_to(0.0);
    }

    /// Falls silent at once, for when nothing is listening. Only the music's position is kept.
    pub fn cut(&mut self) {
        self.master.jump_to(0.0);
        self.leaving.clear();
        self.effects.clear();
        self.limiter = Limiter::new(self.rate);
    }

    /// Fades the music out, and starts `track` if there is one.
    pub fn change_track(&mut self, track: Option<Box<dyn Track>>) {
        let is_audible = self.master.gain() > 0.0;
        if let Some(old) = self.playing.take()
            && is_audible
        {
            let mut fader = Fader::new(old.fader.gain(), TRACK_FADE_SECONDS, self.rate);
            fader.slide_to(0.0);
            self.leaving.push(FadingTrack { fader, ..old });
        }
        let mut fader = Fader::new(0.0, QUICK_FADE_SECONDS, self.rate);
        fader.slide_to(1.0);
        self.playing = track.map(|track| FadingTrack { track, fader });
    }

    /// Starts the sound of a cue in the next block. A silent mixer drops it.
    pub fn cue(&mut self, cue: Cue, pan: Pan) {
        if !self.master.is_silent() && !self.just_cued.contains(&(cue, pan)) {
            self.just_cued.push((cue, pan));
            effects::add_notes(cue, pan, self.rate, &mut self.effects);
        }
    }

    /// The next frames of music and effects.
    pub fn next_block(&mut self, boost: TempoBoost) -> SampleBlock {
        self.just_cued.clear();
        let mut block = SILENT_BLOCK;
        if !self.master.is_silent() {
            let mut sum = SILENT_BLOCK;
            self.add_music(&mut sum, boost);
            self.add_effects(&mut sum);
            self.master.add(&mut block, &sum);
        }
        self.limiter.apply(&block)
    }

    fn add_music(&mut self, sum: &mut SampleBlock, boost: TempoBoost) {
        let mut music = SILENT_BLOCK;
        for fading in self.playing.iter_mut().chain(&mut self.leaving) {
            let mut block = SILENT_BLOCK;
            fading.track.fill(&mut block, boost);
            fading.fader.add(&mut music, &block);
        }
        self.leaving.retain(|fading| !fading.fader.is_silent());
        self.music_volume.add(sum, &music);
    }

    fn add_effects(&mut self, sum: &mut SampleBlock) {
        let mut block = SILENT_BLOCK;
        self.effects.add_to(&mut block);
        self.effects_volume.add(sum, &block);
    }
}

/// Squared, so that equal steps of the setting sound about equal.
fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

#[cfg(test)]
mod tests;
