//! Gamepads on Linux, read from the kernel's devices. gilrs would need libudev to build.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::DirEntryExt;
use std::time::Duration;
use std::{env, fs, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use super::Outbox;
use super::wiring::{self, Description, Wire};
use crate::platform::gamepads::{PadEvent, PadId};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// A stick is reported in steps of this size, so that one that trembles at rest lets the window sleep.
const STEP: f32 = 0.15;

/// Looks for new devices for as long as the game runs.
pub fn watch(outbox: Outbox) {
    // By inode, since a device that is plugged in takes the name of one that has gone.
    let mut known = HashSet::new();
    loop {
        let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("event")) {
            // One that does not open is tried again, because the right to it is given a moment after it appears.
            if !known.contains(&entry.ino())
                && let Ok(device) = Device::open(entry.path())
            {
                known.insert(entry.ino());
                if let Some(decoder) = Decoder::of(&device) {
                    let (id, outbox) = (known.len(), outbox.clone());
                    thread::spawn(move || read(device, decoder, id, &outbox));
                }
            }
        }
        thread::sleep(BETWEEN_LOOKS);
    }
}

fn read(mut device: Device, mut decoder: Decoder, id: PadId, outbox: &Outbox) {
    outbox.send(id, PadEvent::Connected { vendor: decoder.vendor });
    while let Ok(events) = device.fetch_events() {
        events.flat_map(|event| decoder.decode(event)).for_each(|event| outbox.send(id, event));
    }
    outbox.send(id, PadEvent::Disconnected);
}

struct Decoder {
    vendor: u16,
    wires: Vec<Wire>,
    /// The least and the most of each axis.
    ranges: HashMap<Axis, (i32, i32)>,
    stick: [f32; 2],
}

impl Decoder {
    /// `None` if the device is no gamepad.
    fn of(device: &Device) -> Option<Self> {
        let ranges = device.get_absinfo().ok()?.map(|(axis, info)| (axis, (info.minimum(), info.maximum())));
        let id = device.input_id();
        let id = [id.bus_type().0, id.vendor(), id.product(), id.version()];
        let own_list = env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
        Self::new(id, device.supported_keys()?.iter().collect(), ranges.collect(), &own_list)
    }

    fn new(id: [u16; 4], keys: Vec<KeyCode>, ranges: HashMap<Axis, (i32, i32)>, own_list: &str) -> Option<Self> {
        let mut axes: Vec<_> = ranges.keys().copied().collect();
        axes.sort_by_key(|axis| axis.0);
        let wires = wiring::of(&Description { id, keys, axes }, own_list)?;
        Some(Self { vendor: id[1], wires, ranges, stick: [0.0; 2] })
    }

    fn decode(&mut self, event: InputEvent) -> Vec<PadEvent> {
        let mut events = Vec::new();
        let before = self.stick;
        for &wire in &self.wires {
            match (wire, event.destructure()) {
                (Wire::Key(key, button), EventSummary::Key(_, moved, value)) if key == moved => {
                    events.push(PadEvent::Button(button, f32::from(value != 0)));
                }
                (Wire::Travel(axis, [up, down], button), EventSummary::AbsoluteAxis(_, moved, value))
                    if axis == moved =>
                {
                    events.push(PadEvent::Button(button, (self.lean(axis, value) - up) / (down - up)));
                }
                (Wire::Stick(axis, goes_down, sign), EventSummary::AbsoluteAxis(_, moved, value)) if axis == moved => {
                    self.stick[usize::from(goes_down)] = (sign * self.lean(axis, value) / STEP).trunc() * STEP;
                }
                _ => {}
            }
        }
        events.extend((self.stick != before).then_some(PadEvent::Stick(self.stick[0], self.stick[1])));
        events
    }

    /// From -1 to 1.
    fn lean(&self, axis: Axis, value: i32) -> f32 {
        match self.ranges.get(&axis) {
            Some(&(least, most)) if least < most => {
                2.0 * (value as f32 - least as f32) / (most as f32 - least as f32) - 1.0
            }
            _ => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Button, Input, Key};
    use crate::platform::gamepads::Gamepads;

    const KEY: u16 = 1;
    const AXIS: u16 = 3;

    /// The presses in a run of the kernel's events, each a type, a code and a value.
    fn presses(mut decoder: Decoder, events: &[(u16, u16, i32)]) -> Vec<Button> {
        let decoded = events.iter().flat_map(|&(kind, code, value)| decoder.decode(InputEvent::new(kind, code, value)));
        let inputs = Gamepads::default().inputs(decoded.map(|event| (0, event)).collect(), true, 0.0);
        inputs
            .into_iter()
            .filter_map(|input| if let Input::Key(Key::Pad(button)) = input { Some(button) } else { None })
            .collect()
    }

    #[test]
    fn an_xbox_pad_has_a_hat_and_triggers_that_are_axes() {
        let ranges = [(Axis::ABS_X, (-32768, 32767)), (Axis::ABS_Z, (0, 255)), (Axis::ABS_HAT0Y, (-1, 1))];
        let decoder =
            Decoder::new([3, 0x045e, 1, 1], vec![KeyCode::BTN_SOUTH, KeyCode::BTN_NORTH], ranges.into(), "").unwrap();
        let buttons = [(KEY, 0x130, 1), (0, 0, 0), (KEY, 0x130, 0), (KEY, 0x133, 1)];
        let hat = [(AXIS, 0x11, -1), (AXIS, 0x11, 1), (AXIS, 0x11, 0), (AXIS, 0x11, 1)];
        let analogue = [(AXIS, 0, 1200), (AXIS, 0, -30000), (AXIS, 2, 40), (AXIS, 2, 250)];
        use Button::*;
        assert_eq!(
            presses(decoder, [buttons, hat, analogue].as_flattened()),
            [South, West, Up, Down, Down, Left, LeftTrigger]
        );
    }

    #[test]
    fn a_playstation_pad_goes_by_place_and_its_stick_rests_in_the_middle_of_a_byte() {
        let ranges = [(Axis::ABS_Y, (0, 255)), (Axis::ABS_Z, (0, 255))];
        let mut decoder = Decoder::new(
            [3, 0x054c, 1, 1],
            vec![KeyCode::BTN_SOUTH, KeyCode::BTN_NORTH, KeyCode::BTN_TL2],
            ranges.into(),
            "",
        )
        .unwrap();
        assert_eq!(decoder.decode(InputEvent::new(AXIS, 1, 131)), []);
        let events = [(KEY, 0x133, 1), (AXIS, 1, 255), (KEY, 0x138, 1), (AXIS, 2, 10), (AXIS, 2, 255)];
        assert_eq!(presses(decoder, &events), [Button::North, Button::Down, Button::LeftTrigger]);
    }

    #[test]
    fn a_pad_that_numbers_its_own_buttons_goes_by_sdls_list_or_the_players_own() {
        let ranges = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_HAT0X, Axis::ABS_HAT0Y].map(|axis| (axis, (-1, 1)));
        let pressed = |id, own_list| {
            let decoder = Decoder::new(id, (0x130..0x13e).map(KeyCode).collect(), ranges.into(), own_list).unwrap();
            presses(decoder, &[(KEY, 0x131, 1), (KEY, 0x132, 1), (AXIS, 0x11, -1), (AXIS, 0, 1)])
        };
        use Button::*;
        // A HORI Fighting Commander, of a version that is not listed.
        assert_eq!(pressed([3, 0x0f0d, 0x0084, 0x999], ""), [South, East, Up, Right]);
        let pokken_pad = [3, 0x0f0d, 0x0092, 0x111];
        assert_eq!(pressed(pokken_pad, "")[..2], [South, East]);
        assert_eq!(pressed([3, 0x1234, 1, 1], ""), [East, C, Up, Right]);
        let own = "03000000341200000100000001000000,Mine,y:b1,dpdown:h0.1,leftx:a0~,";
        assert_eq!(pressed([3, 0x1234, 1, 1], own), [North, C, Down, Left]);
    }

    #[test]
    fn a_keyboard_or_a_touchpad_is_no_gamepad() {
        assert!(
            Decoder::new([1; 4], vec![KeyCode::KEY_A, KeyCode::BTN_TOUCH], [(Axis::ABS_X, (0, 99))].into(), "")
                .is_none()
        );
    }
}
