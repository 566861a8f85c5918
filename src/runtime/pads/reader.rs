//! Reads the system's pads, through gilrs.

use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use gilrs::{Axis, EventType, Gamepad, Gilrs, GilrsBuilder};

use crate::pads::{Button, Control, Make, PadEvent, PadId, PadInfo, PadObstacle, PadReading};
use crate::text::Name;

/// Every pad of this machine.
pub struct PadReader(Gilrs);

impl PadReader {
    pub fn open() -> Result<Self, PadObstacle> {
        // Its filters would change the values, and hide the codes of a D-pad that is two axes.
        let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        builder.build().map(Self).map_err(|error| PadObstacle::Failed(error.to_string()))
    }

    /// The pads that were there at the start.
    pub fn connected(&self) -> Vec<PadEvent> {
        self.0.gamepads().map(|(_, pad)| PadEvent::Connected(info(&pad))).collect()
    }

    /// Waits for events, of which there may be none.
    pub fn wait(&mut self, limit: Option<Duration>) -> Vec<PadEvent> {
        // gilrs rounds a limit down to milliseconds, and so would return early again and again.
        let limit = limit.map(|limit| limit + Duration::from_millis(1));
        let Some(event) = self.0.next_event_blocking(limit) else { return Vec::new() };
        let pad = self.0.gamepad(event.id);
        let id = PadId(event.id.into());
        let readings = match event.event {
            EventType::Connected => return vec![PadEvent::Connected(info(&pad))],
            EventType::Disconnected => return vec![PadEvent::Disconnected(id)],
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
        readings.into_iter().map(|reading| PadEvent::Moved(id, reading)).collect()
    }
}

fn info(pad: &Gamepad) -> PadInfo {
    use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp, South, Start};
    let has = |button| pad.button_code(button).is_some();
    let has_d_pad = pad.axis_code(Axis::DPadX).is_some()
        || [DPadLeft, DPadRight, DPadUp, DPadDown].into_iter().all(has);
    PadInfo {
        id: PadId(pad.id().into()),
        make: Make(u128::from_be_bytes(pad.uuid())),
        name: Name::new(pad.name()),
        is_standard: has_d_pad && has(South) && has(Start),
    }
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
