//! The audio thread: keeps a device open while there is something to hear, and the right tune on it.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{at, never, select};

use super::device::{Device, Socket};
use super::feed::{Desk, Feed};
use super::handle::{Inbox, Order};
use super::library::Library;
use crate::sound::{AudioReport, Music, Performance, Programme, Rate, Track, tunes};

/// A device that takes this long to open, or takes no samples for this long, is not working.
/// An idle PulseAudio sink can need two seconds to start.
const PATIENCE: Duration = Duration::from_millis(2500);
/// Long enough for a fade to pass through the device's buffer.
const DRAIN: Duration = Duration::from_millis(200);
/// The most of that which quitting can spare.
const LAST_DRAIN: Duration = Duration::from_millis(65);

#[derive(Clone, Copy)]
enum Line {
    Closed,
    /// There is no deadline once it has been missed.
    Opening {
        overdue_at: Option<Instant>,
    },
    Open {
        check_at: Instant,
    },
    Draining {
        close_at: Instant,
    },
}

/// The music that is wanted. A pause does not change it.
#[derive(Clone, PartialEq)]
enum Selection {
    Nothing,
    Menu,
    Round { number: u32, tune: Option<String> },
}

pub struct Director {
    inbox: Inbox,
    device: Device,
    library: Library,
    report: Box<dyn Fn(AudioReport)>,
    line: Line,
    /// As last reported.
    working: Option<bool>,
    /// Made for the first device that opens, at its rate.
    desk: Option<Arc<Desk>>,
    /// `None` while there is nothing to hear.
    programme: Option<Programme>,
    selection: Selection,
    /// Whether the desk has the selection. Nothing is loaded until it can be heard.
    loaded: bool,
    /// A new round or an unmute came after the last attempt to open, and earns one more.
    retry: bool,
}

impl Director {
    pub fn new(
        inbox: Inbox,
        device: Device,
        library: Library,
        report: Box<dyn Fn(AudioReport)>,
    ) -> Self {
        Self {
            inbox,
            device,
            library,
            report,
            line: Line::Closed,
            working: None,
            desk: None,
            programme: None,
            selection: Selection::Nothing,
            loaded: false,
            retry: false,
        }
    }

    pub fn run(mut self) {
        (self.report)(self.library.report());
        loop {
            select! {
                recv(self.inbox.orders) -> order => match order {
                    Ok(Order::Play(programme)) => self.follow(programme),
                    Ok(Order::Stop) | Err(_) => break,
                },
                recv(self.device.answers) -> answer => match answer {
                    Ok(Some(socket)) => self.plug_in(&socket),
                    Ok(None) => self.fail(),
                    Err(_) => return self.announce(false),
                },
                recv(self.deadline().map_or_else(never, at)) -> _ => self.meet_deadline(),
            }
        }
        if let (Line::Open { .. }, Some(desk)) = (self.line, &self.desk) {
            desk.mixer().fade_out();
            thread::sleep(LAST_DRAIN);
        }
        self.device.finish();
    }

    fn follow(&mut self, programme: Programme) {
        let selection = match programme.music {
            Music::Menu => Selection::Menu,
            Music::Round { number } => Selection::Round { number, tune: programme.tune.clone() },
            Music::Rest => Selection::Nothing,
            Music::Paused => self.selection.clone(),
        };
        let changed = selection != self.selection;
        let fresh_start = changed || self.programme.is_none();
        self.selection = selection;
        self.loaded &= !changed;
        self.programme = programme.is_audible().then_some(programme);
        self.retry = self.programme.is_some() && (self.retry || fresh_start);
        match self.line {
            Line::Closed if self.retry => self.open(),
            Line::Closed | Line::Opening { .. } => {}
            Line::Open { .. } | Line::Draining { .. } => self.update_desk(),
        }
    }

    fn open(&mut self) {
        self.retry = false;
        self.device.open();
        self.line = Line::Opening { overdue_at: Some(Instant::now() + PATIENCE) };
    }

    fn plug_in(&mut self, socket: &Socket) {
        let rate = Rate(socket.rate.get());
        let kept = self.desk.take().filter(|desk| desk.mixer().rate() == rate);
        self.loaded &= kept.is_some();
        let desk = kept.unwrap_or_else(|| Desk::new(rate));
        desk.mixer().cut();
        self.desk = Some(Arc::clone(&desk));
        self.update_desk();
        socket.input.add(Feed::new(desk, self.inbox.action.clone(), socket.rate));
        self.announce(true);
    }

    /// Brings the mixer of an open device into line with the programme.
    fn update_desk(&mut self) {
        let Some(desk) = self.desk.clone() else {
            return;
        };
        let Some(programme) = self.programme.clone() else {
            desk.mixer().fade_out();
            self.line = Line::Draining { close_at: Instant::now() + DRAIN };
            return;
        };
        if !self.loaded {
            // The lock is not held while a file opens.
            let rate = desk.mixer().rate();
            let track = self.load(rate);
            desk.mixer().change_track(track);
            self.loaded = true;
        }
        desk.mixer().set_levels(&programme);
        if !matches!(self.line, Line::Open { .. }) {
            self.watch();
        }
    }

    fn load(&mut self, rate: Rate) -> Option<Box<dyn Track>> {
        match &self.selection {
            Selection::Nothing => None,
            Selection::Menu => Some(Box::new(Performance::new(tunes::for_menus(), rate))),
            // A file that has gone bad leaves the list, and the built-in tunes never do.
            Selection::Round { number, tune } => loop {
                match self.library.load(tune.as_deref(), *number, rate) {
                    Some(track) => break Some(track),
                    None => (self.report)(self.library.report()),
                }
            },
        }
    }

    fn deadline(&self) -> Option<Instant> {
        match self.line {
            Line::Closed => None,
            Line::Opening { overdue_at } => overdue_at,
            Line::Open { check_at } => Some(check_at),
            Line::Draining { close_at } => Some(close_at),
        }
    }

    fn meet_deadline(&mut self) {
        match self.line {
            Line::Opening { .. } => {
                self.line = Line::Opening { overdue_at: None };
                self.announce(false);
            }
            // Errors do not prove a device dead, but an end to its appetite does.
            Line::Open { .. } if self.desk.as_ref().is_some_and(|desk| desk.was_pulled()) => {
                self.watch()
            }
            Line::Open { .. } => self.fail(),
            Line::Draining { .. } | Line::Closed => self.close(),
        }
    }

    fn watch(&mut self) {
        self.line = Line::Open { check_at: Instant::now() + PATIENCE };
    }

    fn fail(&mut self) {
        self.close();
        self.announce(false);
        if self.retry {
            self.open();
        }
    }

    fn close(&mut self) {
        self.device.close();
        self.line = Line::Closed;
    }

    fn announce(&mut self, working: bool) {
        if self.working.replace(working) != Some(working) {
            (self.report)(AudioReport::Device { working });
        }
    }
}
