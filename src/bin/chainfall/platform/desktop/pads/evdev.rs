//! Gamepads on Linux, read from the kernel's devices. gilrs would need libudev to build.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::DirEntryExt;
use std::time::Duration;
use std::{fs, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use super::Outbox;
use crate::app::{Button, Maker};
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
    /// The least and the most of each axis.
    ranges: HashMap<Axis, (i32, i32)>,
    /// The axes of the triggers, unless those are buttons.
    triggers: Option<[Axis; 2]>,
    stick: (f32, f32),
}

impl Decoder {
    /// `None` if the device is no gamepad.
    fn of(device: &Device) -> Option<Self> {
        let ranges = device.get_absinfo().ok()?.map(|(axis, info)| (axis, (info.minimum(), info.maximum())));
        Self::new(device.input_id().vendor(), &device.supported_keys()?.iter().collect::<Vec<_>>(), ranges.collect())
    }

    fn new(vendor: u16, keys: &[KeyCode], ranges: HashMap<Axis, (i32, i32)>) -> Option<Self> {
        let is_standard = keys.contains(&KeyCode::BTN_SOUTH);
        // Where there are pedals or buttons for triggers, Z may be the right stick.
        let triggers = match ranges.contains_key(&Axis::ABS_GAS) {
            true => Some([Axis::ABS_BRAKE, Axis::ABS_GAS]),
            false => (is_standard && !keys.contains(&KeyCode::BTN_TL2)).then_some([Axis::ABS_Z, Axis::ABS_RZ]),
        };
        (is_standard || keys.contains(&KeyCode::BTN_TRIGGER)).then_some(Self {
            vendor,
            ranges,
            triggers,
            stick: (0.0, 0.0),
        })
    }

    fn decode(&mut self, event: InputEvent) -> Vec<PadEvent> {
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                self.button(code).map(|button| PadEvent::Button(button, f32::from(value != 0))).into_iter().collect()
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.axis(axis, value),
            _ => Vec::new(),
        }
    }

    fn axis(&mut self, axis: Axis, value: i32) -> Vec<PadEvent> {
        let Some(&(least, most)) = self.ranges.get(&axis).filter(|(least, most)| least < most) else {
            return Vec::new();
        };
        let depth = (value as f32 - least as f32) / (most as f32 - least as f32);
        let lean = depth * 2.0 - 1.0;
        let stepped = (lean / STEP).trunc() * STEP;
        let cross = |less, more| vec![PadEvent::Button(less, -lean), PadEvent::Button(more, lean)];
        let before = self.stick;
        match axis {
            Axis::ABS_X => self.stick.0 = stepped,
            Axis::ABS_Y => self.stick.1 = stepped,
            Axis::ABS_HAT0X => return cross(Button::Left, Button::Right),
            Axis::ABS_HAT0Y => return cross(Button::Up, Button::Down),
            _ => {
                let triggers = self.triggers.into_iter().flatten().zip([Button::LeftTrigger, Button::RightTrigger]);
                return triggers
                    .filter(|pair| pair.0 == axis)
                    .map(|(_, button)| PadEvent::Button(button, depth))
                    .collect();
            }
        }
        (self.stick != before).then_some(PadEvent::Stick(self.stick.0, self.stick.1)).into_iter().collect()
    }

    fn button(&self, code: KeyCode) -> Option<Button> {
        // The kernel's BTN_X is its BTN_NORTH, and the Xbox's X is in the west.
        let goes_by_letter = Maker::of_usb_vendor(self.vendor) == Maker::Microsoft;
        Some(match code {
            KeyCode::BTN_NORTH if goes_by_letter => Button::West,
            KeyCode::BTN_WEST if goes_by_letter => Button::North,
            // The second of each pair is what a plain USB joystick sends, as the common copies of old pads are wired.
            KeyCode::BTN_NORTH | KeyCode::BTN_TRIGGER => Button::North,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB => Button::East,
            KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB2 => Button::South,
            KeyCode::BTN_WEST | KeyCode::BTN_TOP => Button::West,
            KeyCode::BTN_TL | KeyCode::BTN_TOP2 => Button::LeftShoulder,
            KeyCode::BTN_TR | KeyCode::BTN_PINKIE => Button::RightShoulder,
            KeyCode::BTN_TL2 | KeyCode::BTN_BASE => Button::LeftTrigger,
            KeyCode::BTN_TR2 | KeyCode::BTN_BASE2 => Button::RightTrigger,
            KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => Button::Select,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => Button::Start,
            KeyCode::BTN_THUMBL | KeyCode::BTN_BASE5 => Button::LeftStick,
            KeyCode::BTN_THUMBR | KeyCode::BTN_BASE6 => Button::RightStick,
            // And here, what some wireless Xbox pads send.
            KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => Button::Left,
            KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => Button::Right,
            KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => Button::Up,
            KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => Button::Down,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Input, Key};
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
        let decoder = Decoder::new(0x045e, &[KeyCode::BTN_SOUTH], ranges.into()).unwrap();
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
        let mut decoder = Decoder::new(0x054c, &[KeyCode::BTN_SOUTH, KeyCode::BTN_TL2], ranges.into()).unwrap();
        assert_eq!(decoder.decode(InputEvent::new(AXIS, 1, 131)), []);
        let events = [(KEY, 0x133, 1), (AXIS, 1, 255), (KEY, 0x138, 1), (AXIS, 2, 10), (AXIS, 2, 255)];
        assert_eq!(presses(decoder, &events), [Button::North, Button::Down, Button::LeftTrigger]);
    }

    #[test]
    fn a_keyboard_or_a_touchpad_is_no_gamepad() {
        assert!(Decoder::new(1, &[KeyCode::KEY_A, KeyCode::BTN_TOUCH], [(Axis::ABS_X, (0, 99))].into()).is_none());
    }
}
