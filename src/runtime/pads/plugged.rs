//! Which pads are plugged in. Their ids outlast gilrs's, which begin again whenever it is opened.

use gilrs::{Axis, Gamepad, Gilrs};

use crate::pads::{Make, PadEvent, PadId, PadInfo};
use crate::text::Name;

/// Every pad of this run. Its place in the list is its id.
#[derive(Default)]
pub struct PluggedPads(Vec<SeenPad>);

struct SeenPad {
    make: Make,
    /// `None` while it is unplugged.
    device: Option<String>,
}

impl PluggedPads {
    pub fn id_of(&self, pad: &Gamepad) -> Option<PadId> {
        let device = Some(device_of(pad));
        self.0.iter().position(|seen| seen.device == device).map(PadId)
    }

    /// Returns the pads that have gone and come since the last call.
    pub fn update(&mut self, gilrs: &Gilrs) -> Vec<PadEvent> {
        let mut events = Vec::new();
        for (index, seen) in self.0.iter_mut().enumerate() {
            let is_there = |device: &str| {
                gilrs
                    .gamepads()
                    .any(|(_, pad)| device_of(&pad) == device && make_of(&pad) == seen.make)
            };
            if seen.device.take_if(|device| !is_there(device)).is_some() {
                events.push(PadEvent::Disconnected(PadId(index)));
            }
        }
        for (_, pad) in gilrs.gamepads() {
            if self.id_of(&pad).is_none() {
                events.push(PadEvent::Connected(info(self.add(&pad), &pad)));
            }
        }
        events
    }

    /// Pads have no serial number to go by, so a new one is taken for the first missing one of its make.
    fn add(&mut self, pad: &Gamepad) -> PadId {
        let make = make_of(pad);
        let missing = self.0.iter().position(|seen| seen.make == make && seen.device.is_none());
        let index = missing.unwrap_or(self.0.len());
        if missing.is_none() {
            self.0.push(SeenPad { make, device: None });
        }
        self.0[index].device = Some(device_of(pad));
        PadId(index)
    }
}

#[cfg(target_os = "linux")]
fn device_of(pad: &Gamepad) -> String {
    gilrs::LinuxGamepadExt::devpath(pad).display().to_string()
}

/// Here gilrs is opened only once.
#[cfg(not(target_os = "linux"))]
fn device_of(pad: &Gamepad) -> String {
    pad.id().to_string()
}

fn make_of(pad: &Gamepad) -> Make {
    Make(u128::from_be_bytes(pad.uuid()))
}

fn info(id: PadId, pad: &Gamepad) -> PadInfo {
    use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp, RightTrigger2, South, Start};
    let has = |button| pad.button_code(button).is_some();
    let has_d_pad = pad.axis_code(Axis::DPadX).is_some()
        || [DPadLeft, DPadRight, DPadUp, DPadDown].into_iter().all(has);
    let is_standard = has_d_pad && has(South) && has(Start);
    let has_triggers = has(RightTrigger2);
    PadInfo { id, make: make_of(pad), name: Name::new(pad.name()), is_standard, has_triggers }
}
