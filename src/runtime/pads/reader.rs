//! Reads the system's pads, through gilrs.

use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use gilrs::{Axis, Event, EventType, Gilrs, GilrsBuilder};

use super::plugged::PluggedPads;
use crate::pads::{Button, Control, PadEvent, PadObstacle, PadReading};

/// On Linux, gilrs 0.11 reports only the first of several pads that come or go at once, as they do
/// for a game that was suspended. It then stays behind, and spins on a pad that has gone. So it is
/// opened again once no pad has come or gone for this long.
const REOPEN_AFTER: Duration = Duration::from_secs(1);

/// Every pad of this machine.
pub struct PadReader {
    gilrs: Gilrs,
    plugged: PluggedPads,
    reopen_at: Option<Instant>,
}

impl PadReader {
    pub fn open() -> Result<Self, PadObstacle> {
        Ok(Self { gilrs: open_gilrs()?, plugged: PluggedPads::default(), reopen_at: None })
    }

    /// The pads that have gone and come since the last call.
    pub fn plug_events(&mut self) -> Vec<PadEvent> {
        self.plugged.update(&self.gilrs)
    }

    /// Waits for events, of which there may be none.
    pub fn wait(&mut self, limit: Option<Duration>) -> Vec<PadEvent> {
        if self.reopen_at.take_if(|at| *at <= Instant::now()).is_some() {
            return self.reopen();
        }
        let until_reopening = self.reopen_at.map(|at| at.saturating_duration_since(Instant::now()));
        let limit = [limit, until_reopening].into_iter().flatten().min();
        // gilrs rounds a limit down to milliseconds, and so would return early again and again.
        let limit = limit.map(|limit| limit + Duration::from_millis(1));
        let event = self.gilrs.next_event_blocking(limit);
        event.map_or_else(Vec::new, |event| self.translate(event))
    }

    /// Starts gilrs anew. The old instance's last events come first, so that no release is lost.
    fn reopen(&mut self) -> Vec<PadEvent> {
        let Ok(fresh) = open_gilrs() else { return Vec::new() };
        let mut events = Vec::new();
        while let Some(event) = self.gilrs.next_event() {
            events.extend(self.translate(event));
        }
        self.gilrs = fresh;
        events.extend(self.plug_events());
        events
    }

    fn translate(&mut self, event: Event) -> Vec<PadEvent> {
        let pad = self.gilrs.gamepad(event.id);
        let readings = match event.event {
            EventType::Connected | EventType::Disconnected => {
                self.reopen_at = cfg!(target_os = "linux").then(|| Instant::now() + REOPEN_AFTER);
                return self.plug_events();
            }
            EventType::AxisChanged(axis, value, code) => {
                both_ends(code.into_u32(), value, ends_of(axis))
            }
            EventType::ButtonChanged(button, value, code) => {
                // Only an axis has a dead zone.
                let is_axis = pad.deadzone(code).is_some();
                button_readings(code.into_u32(), value, place_of(button), is_axis)
            }
            _ => Vec::new(),
        };
        let Some(id) = self.plugged.id_of(&pad) else { return Vec::new() };
        readings.into_iter().map(|reading| PadEvent::Moved(id, reading)).collect()
    }
}

fn open_gilrs() -> Result<Gilrs, PadObstacle> {
    // Its filters would change the values, and hide the codes of a D-pad that is two axes.
    let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
    builder.build().map_err(|error| PadObstacle::Failed(error.to_string()))
}

/// `value` is from 0 to 1.
fn button_readings(
    code: u32,
    value: f32,
    standard: Option<Button>,
    is_axis: bool,
) -> Vec<PadReading> {
    if is_axis && standard.is_some_and(Button::is_direction) {
        // SDL's table gives each end of this axis a direction, and gilrs keeps only one of them.
        return both_ends(code, 2.0 * value - 1.0, [None; 2]);
    }
    let control = if is_axis { Control::Positive(code) } else { Control::Switch(code) };
    vec![PadReading { control, travel: value, standard }]
}

/// `value` is from -1 to 1. The end that it has left comes first.
fn both_ends(code: u32, value: f32, [negative, positive]: [Option<Button>; 2]) -> Vec<PadReading> {
    let mut ends = vec![
        PadReading {
            control: Control::Negative(code),
            travel: (-value).max(0.0),
            standard: negative,
        },
        PadReading { control: Control::Positive(code), travel: value.max(0.0), standard: positive },
    ];
    ends.sort_by(|one, other| one.travel.total_cmp(&other.travel));
    ends
}

/// The buttons at its negative and its positive end.
fn ends_of(axis: Axis) -> [Option<Button>; 2] {
    match axis {
        Axis::LeftStickX | Axis::DPadX => [Some(Button::Left), Some(Button::Right)],
        Axis::LeftStickY => [Some(Button::Down), Some(Button::StickUp)],
        Axis::DPadY => [Some(Button::Down), Some(Button::Up)],
        _ => [None; 2],
    }
}

fn place_of(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::LeftTrigger => Button::LeftShoulder,
        gilrs::Button::RightTrigger => Button::RightShoulder,
        gilrs::Button::LeftTrigger2 => Button::LeftTrigger,
        gilrs::Button::RightTrigger2 => Button::RightTrigger,
        _ => return None,
    })
}

/// What Linux's device files show to be in the way. gilrs leaves out a pad that it cannot open, and
/// does not say so.
pub fn obstacle_in_files() -> Option<PadObstacle> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let folder = Path::new("/dev/input");
    if !folder.is_dir() {
        return Some(PadObstacle::NoFolder(folder.into()));
    }
    let links = fs::read_dir(folder.join("by-id")).ok()?.flatten().map(|entry| entry.path());
    let mut pads = links.filter(|link| link.to_string_lossy().ends_with("-event-joystick"));
    let refused = pads.find(|link| {
        let opened = OpenOptions::new().read(true).write(true).open(link);
        opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    })?;
    Some(PadObstacle::NoPermission(refused.canonicalize().ok()?))
}
