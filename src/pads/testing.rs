//! Pads for tests.

use super::{Button, Control, Make, PadEvent, PadId, PadInfo, PadReading};
use crate::rules::Named;
use crate::text::Name;

pub const STANDARD: Make = Make(0x0300_0000_5e04_0000_8e02_0000_1401_0000);
pub const UNKNOWN: Make = Make(0x0300_0000_3412_0000_7856_0000_0001_0000);

pub fn plugged_in(pad: usize, make: Make) -> PadEvent {
    let is_standard = make != UNKNOWN;
    let name = Name::new(if is_standard { "Living Room Pad" } else { "USB\x1b[2J Gamepad" });
    PadEvent::Connected(PadInfo {
        id: PadId(pad),
        make,
        name,
        is_standard,
        has_triggers: is_standard,
    })
}

pub fn unplugged(pad: usize) -> PadEvent {
    PadEvent::Disconnected(PadId(pad))
}

pub fn moved(pad: usize, control: Control, travel: f32, standard: Option<Button>) -> PadEvent {
    PadEvent::Moved(PadId(pad), PadReading { control, travel, standard })
}

/// Taps the buttons of a standard pad by their names. `+left` only presses, and `-left` releases.
/// A number is a button whose place the system does not know.
pub fn buttons(pad: usize, names: &str) -> Vec<PadEvent> {
    let mut events = Vec::new();
    for word in names.split_whitespace() {
        let (name, travels): (_, &[f32]) = match word.split_at(1) {
            ("+", name) => (name, &[1.0]),
            ("-", name) => (name, &[0.0]),
            _ => (word, &[1.0, 0.0]),
        };
        let standard = Button::from_name(name);
        let code = standard.map_or_else(|| name.parse().expect("a button"), |it| 100 + it as u32);
        let control = Control::Switch(code);
        events.extend(travels.iter().map(|&travel| moved(pad, control, travel, standard)));
    }
    events
}
