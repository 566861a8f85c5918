//! The audio thread: keeps a device open while there is something to hear, and the right tune on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{at, never, select};

use super::device::{DeviceInput, DeviceThread};
use super::handle::{AudioCommand, AudioInbox};
use super::library::TuneLibrary;
use super::source::{OutputSource, SharedMixer};
use crate::sound::{
    AudioReport, AudioState, Fanfare, Mixer, Music, SampleRate, SongPlayer, Track, tunes,
};

/// A device that takes this long to open, or takes no samples for this long, is not working.
/// An idle PulseAudio sink can need two seconds to start.
const DEVICE_TIMEOUT: Duration = Duration::from_millis(2500);
/// Long enough for a fade to pass through the device's buffer.
const DRAIN: Duration = Duration::from_millis(200);
/// The shorter wait when quitting.
const LAST_DRAIN: Duration = Duration::from_millis(65);

/// What the device is doing, with the deadline of that.
#[derive(Clone, Copy)]
enum DeviceState {
    Closed,
    /// There is no deadline once it has been missed.
    Opening {
        overdue_at: Option<Instant>,
    },
    Open {
        check_at: Instant,
    },
    /// There is nothing more to hear, and the fade is still in its buffer.
    Draining {
        close_at: Instant,
    },
}

/// The music that is wanted. A pause does not change it.
#[derive(Clone, PartialEq)]
enum MusicChoice {
    Nothing,
    Menu,
    Fanfare(Fanfare),
    Round { number: u32, tune: Option<String> },
}

/// The state of the audio thread.
pub struct AudioController {
    inbox: AudioInbox,
    device: DeviceThread,
    library: TuneLibrary,
    report: Box<dyn Fn(AudioReport)>,
    device_state: DeviceState,
    /// As last reported.
    working: Option<bool>,
    /// Made for the first device that opens, at its rate.
    shared: Option<Arc<SharedMixer>>,
    /// `None` while there is nothing to hear.
    state: Option<AudioState>,
    choice: MusicChoice,
    /// Whether the mixer has the choice. Nothing is loaded until it can be heard.
    loaded: bool,
    /// A new round or an unmute came after the last attempt to open, so one more is due.
    retry: bool,
    /// Set when the system has moved to another default device.
    is_device_outdated: Arc<AtomicBool>,
}

impl AudioController {
    pub fn new(
        inbox: AudioInbox,
        device: DeviceThread,
        library: TuneLibrary,
        report: Box<dyn Fn(AudioReport)>,
    ) -> Self {
        Self {
            inbox,
            device,
            library,
            report,
            device_state: DeviceState::Closed,
            working: None,
            shared: None,
            state: None,
            choice: MusicChoice::Nothing,
            loaded: false,
            retry: false,
            is_device_outdated: Arc::default(),
        }
    }

    /// Follows commands until it is told to stop, and then closes the device.
    pub fn run(mut self) {
        (self.report)(self.library.report());
        loop {
            let deadline = self.deadline().map_or_else(never, at);
            select! {
                recv(self.inbox.commands) -> command => match command {
                    Ok(AudioCommand::Play(state)) => self.follow(state),
                    Ok(AudioCommand::Stop) | Err(_) => break,
                },
                recv(self.device.answers) -> answer => match answer {
                    Ok(Some(input)) => self.connect(&input),
                    Ok(None) => self.fail(),
                    Err(_) => return self.report_working(false),
                },
                recv(deadline) -> _ => self.meet_deadline(),
            }
        }
        if let DeviceState::Open { .. } = self.device_state
            && let Some(shared) = &self.shared
        {
            shared.with_mixer(Mixer::fade_out);
            thread::sleep(LAST_DRAIN);
        }
        self.device.finish(super::STOP_TIMEOUT);
    }

    fn follow(&mut self, state: AudioState) {
        let choice = match state.music {
            Music::Menu => MusicChoice::Menu,
            Music::Round { number } => MusicChoice::Round { number, tune: state.tune.clone() },
            Music::Fanfare(fanfare) => MusicChoice::Fanfare(fanfare),
            Music::Rest => MusicChoice::Nothing,
            Music::Paused => self.choice.clone(),
        };
        let is_new_music = choice != self.choice;
        if is_new_music {
            self.choice = choice;
            self.loaded = false;
        }
        if state.is_audible() {
            let was_silent = self.state.is_none();
            if is_new_music || was_silent {
                self.retry = true;
            }
            self.state = Some(state);
        } else {
            self.retry = false;
            self.state = None;
        }
        match self.device_state {
            DeviceState::Closed if self.retry => self.open(),
            DeviceState::Closed | DeviceState::Opening { .. } => {}
            DeviceState::Open { .. } | DeviceState::Draining { .. } => self.update_mixer(),
        }
    }

    fn open(&mut self) {
        self.retry = false;
        self.device.open();
        self.device_state =
            DeviceState::Opening { overdue_at: Some(Instant::now() + DEVICE_TIMEOUT) };
    }

    fn connect(&mut self, input: &DeviceInput) {
        let rate = SampleRate(input.rate.get());
        let shared = match self.shared.take() {
            Some(shared) if shared.rate() == rate => shared,
            _ => {
                self.loaded = false;
                Arc::new(SharedMixer::new(rate))
            }
        };
        shared.with_mixer(Mixer::cut);
        self.shared = Some(Arc::clone(&shared));
        self.update_mixer();
        input.mixer.add(OutputSource::new(shared, self.inbox.signals.clone(), input));
        self.is_device_outdated = Arc::clone(&input.is_outdated);
        self.report_working(true);
    }

    /// Brings the mixer of an open device up to date with `state`.
    fn update_mixer(&mut self) {
        let Some(shared) = self.shared.clone() else {
            return;
        };
        let Some(state) = self.state.clone() else {
            shared.with_mixer(Mixer::fade_out);
            self.device_state = DeviceState::Draining { close_at: Instant::now() + DRAIN };
            return;
        };
        if !self.loaded {
            let track = self.load(shared.rate());
            shared.with_mixer(|mixer| mixer.change_track(track));
            self.loaded = true;
        }
        shared.with_mixer(|mixer| mixer.set_volumes(&state));
        if !matches!(self.device_state, DeviceState::Open { .. }) {
            self.schedule_check();
        }
    }

    fn load(&mut self, rate: SampleRate) -> Option<Box<dyn Track>> {
        match &self.choice {
            MusicChoice::Nothing => None,
            MusicChoice::Menu => Some(Box::new(SongPlayer::new(tunes::for_menus(), rate))),
            MusicChoice::Fanfare(fanfare) => Some(Box::new(SongPlayer::once(fanfare.song(), rate))),
            // A file that has gone bad leaves the list, and the built-in tunes never do.
            MusicChoice::Round { number, tune } => loop {
                match self.library.load(tune.as_deref(), *number, rate) {
                    Some(track) => break Some(track),
                    None => (self.report)(self.library.report()),
                }
            },
        }
    }

    fn deadline(&self) -> Option<Instant> {
        match self.device_state {
            DeviceState::Closed => None,
            DeviceState::Opening { overdue_at } => overdue_at,
            DeviceState::Open { check_at } => Some(check_at),
            DeviceState::Draining { close_at } => Some(close_at),
        }
    }

    fn meet_deadline(&mut self) {
        match self.device_state {
            DeviceState::Opening { .. } => {
                self.device_state = DeviceState::Opening { overdue_at: None };
                self.report_working(false);
            }
            DeviceState::Open { .. } => self.check_device(),
            DeviceState::Draining { .. } | DeviceState::Closed => self.close(),
        }
    }

    /// A device can report errors and still work. One that takes no samples is dead.
    fn check_device(&mut self) {
        if self.is_device_outdated.load(Ordering::Relaxed) {
            self.open();
        } else if self.shared.as_ref().is_some_and(|shared| shared.was_pulled()) {
            self.schedule_check();
        } else {
            self.fail();
        }
    }

    fn schedule_check(&mut self) {
        self.device_state = DeviceState::Open { check_at: Instant::now() + DEVICE_TIMEOUT };
    }

    fn fail(&mut self) {
        self.close();
        self.report_working(false);
        if self.retry {
            self.open();
        }
    }

    fn close(&mut self) {
        self.device.close();
        self.device_state = DeviceState::Closed;
    }

    fn report_working(&mut self, working: bool) {
        if self.working != Some(working) {
            self.working = Some(working);
            (self.report)(AudioReport::Device { working });
        }
    }
}
