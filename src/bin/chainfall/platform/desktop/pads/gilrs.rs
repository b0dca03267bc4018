//! Gamepads on Windows and macOS, where gilrs needs nothing that the system lacks.

use gilrs::{Axis, EventType, Gamepad, Gilrs};

use super::Outbox;
use crate::app::Button;
use crate::platform::gamepads::PadEvent;

pub fn watch(outbox: Outbox) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let connected = |pad: Gamepad| PadEvent::Connected { vendor: pad.vendor_id().unwrap_or_default() };
    for (id, pad) in gilrs.gamepads() {
        outbox.send(id.into(), connected(pad));
    }
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
        let pad = gilrs.gamepad(id);
        let event = match event {
            EventType::Connected => connected(pad),
            EventType::Disconnected => PadEvent::Disconnected,
            EventType::ButtonChanged(theirs, depth, _) if let Some(ours) = button(theirs) => {
                PadEvent::Button(ours, depth)
            }
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                PadEvent::Stick(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY))
            }
            _ => continue,
        };
        outbox.send(id.into(), event);
    }
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::DPadUp => Button::Up,
        Theirs::DPadDown => Button::Down,
        Theirs::DPadLeft => Button::Left,
        Theirs::DPadRight => Button::Right,
        Theirs::South => Button::South,
        Theirs::East => Button::East,
        Theirs::West => Button::West,
        Theirs::North => Button::North,
        Theirs::LeftTrigger => Button::LeftShoulder,
        Theirs::RightTrigger => Button::RightShoulder,
        Theirs::LeftTrigger2 => Button::LeftTrigger,
        Theirs::RightTrigger2 => Button::RightTrigger,
        Theirs::Select => Button::Select,
        Theirs::Start => Button::Start,
        Theirs::LeftThumb => Button::LeftStick,
        Theirs::RightThumb => Button::RightStick,
        _ => return None,
    })
}
