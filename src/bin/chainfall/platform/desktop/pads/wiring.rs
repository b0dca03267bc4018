//! Which of a Linux gamepad's keys and axes is which button: by SDL's list, or else as the kernel names them.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};

use crate::app::{Button, Maker};

/// A line for each pad on each system.
const SDL_GAMEPADS: &str = include_str!(env!("SDL_GAMEPADS"));

/// What a device says of itself.
pub struct Description {
    /// The bus, the vendor, the product and the version.
    pub id: [u16; 4],
    /// These two are in the order of their codes.
    pub keys: Vec<KeyCode>,
    pub axes: Vec<Axis>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wire {
    Key(KeyCode, Button),
    /// The button is up where the axis has the first value, and down at the second. An axis goes from -1 to 1.
    Travel(Axis, [f32; 2], Button),
    /// Whether it is the one that goes down, and 1 or, if it is reversed, -1.
    Stick(Axis, bool, f32),
}

/// `None` if the device is no gamepad. `own_list` has further lines in SDL's form, which come first.
pub fn of(device: &Description, own_list: &str) -> Option<Vec<Wire>> {
    let is_named = device.keys.contains(&KeyCode::BTN_SOUTH) || device.keys.contains(&KeyCode::BTN_TRIGGER);
    // A pad's motion sensors and touchpad are devices of their own, with the same numbers.
    let has_buttons = device.keys.iter().any(|key| (0x120..0x140).contains(&key.0) || (0x2c0..0x2e8).contains(&key.0));
    let mut wires = match listed(device, own_list).filter(|_| has_buttons) {
        Some(line) => line.split(',').filter_map(|field| wire(field, device)).collect(),
        None if is_named => by_kernel(device),
        None => return None,
    };
    for (key, button) in [(KeyCode::BTN_C, Button::C), (KeyCode::BTN_Z, Button::Z)] {
        if !wires.iter().any(|wire| matches!(wire, Wire::Key(used, _) if *used == key)) {
            wires.push(Wire::Key(key, button));
        }
    }
    Some(wires)
}

fn sdl_lines() -> impl Iterator<Item = &'static str> {
    SDL_GAMEPADS.lines().filter(|line| line.contains("platform:Linux"))
}

/// The line for this version of the pad, or else for another.
fn listed<'a>(device: &Description, own_list: &'a str) -> Option<&'a str> {
    let [bus, vendor, product, version] = device.id.map(|number| format!("{:04x}", number.swap_bytes()));
    let model = format!("{vendor}0000{product}0000");
    let all = own_list.lines().chain(sdl_lines().map(|line| -> &'a str { line }));
    let mut lines: Vec<_> = all.filter(|line| line.starts_with(&bus) && line.get(8..24) == Some(&model)).collect();
    lines.sort_by_key(|line| line.get(24..28) != Some(&version));
    lines.first().copied()
}

/// Reads a field such as `a:b2`, `dpup:h0.1`, `lefttrigger:+a2` or `lefty:a1~`.
fn wire(field: &str, device: &Description) -> Option<Wire> {
    let (name, source) = field.split_once(':')?;
    let is_hat = |axis: &&Axis| (Axis::ABS_HAT0X.0..=Axis::ABS_HAT3Y.0).contains(&axis.0);
    if let Some(number) = source.strip_prefix('b') {
        // SDL counts from the joystick's first button, and then from the start.
        let (before, from): (Vec<KeyCode>, Vec<_>) = device.keys.iter().partition(|key| key.0 < KeyCode::BTN_TRIGGER.0);
        return Some(Wire::Key(from.into_iter().chain(before).nth(number.parse().ok()?)?, button(name)?));
    }
    if let Some((number, way)) = source.strip_prefix('h').and_then(|hat| hat.split_once('.')) {
        let across = device.axes.iter().filter(is_hat).step_by(2).nth(number.parse().ok()?)?.0;
        let axis = Axis(across + u16::from(way == "1" || way == "4"));
        return Some(Wire::Travel(axis, [0.0, if way == "1" || way == "8" { -1.0 } else { 1.0 }], button(name)?));
    }
    let (half, number) = source.trim_end_matches('~').split_once('a')?;
    let axis = *device.axes.iter().filter(|axis| !is_hat(axis)).nth(number.parse().ok()?)?;
    let sign = if source.ends_with('~') { -1.0 } else { 1.0 };
    Some(match (name, half) {
        ("leftx" | "lefty", _) => Wire::Stick(axis, name == "lefty", sign),
        (_, "+") => Wire::Travel(axis, [0.0, 1.0], button(name)?),
        (_, "-") => Wire::Travel(axis, [0.0, -1.0], button(name)?),
        _ => Wire::Travel(axis, [-sign, sign], button(name)?),
    })
}

fn button(name_in_sdl: &str) -> Option<Button> {
    Some(match name_in_sdl {
        "a" => Button::South,
        "b" => Button::East,
        "x" => Button::West,
        "y" => Button::North,
        "leftshoulder" => Button::LeftShoulder,
        "rightshoulder" => Button::RightShoulder,
        "lefttrigger" => Button::LeftTrigger,
        "righttrigger" => Button::RightTrigger,
        "back" => Button::Select,
        "start" => Button::Start,
        "leftstick" => Button::LeftStick,
        "rightstick" => Button::RightStick,
        "dpleft" | "-leftx" => Button::Left,
        "dpright" | "+leftx" => Button::Right,
        "dpup" | "-lefty" => Button::Up,
        "dpdown" | "+lefty" => Button::Down,
        _ => return None,
    })
}

fn by_kernel(device: &Description) -> Vec<Wire> {
    let key = |&key| Some(Wire::Key(key, button_by_kernel(key, Maker::of_usb_vendor(device.id[1]))?));
    let mut wires: Vec<_> = device.keys.iter().filter_map(key).collect();
    wires.extend([
        Wire::Stick(Axis::ABS_X, false, 1.0),
        Wire::Stick(Axis::ABS_Y, true, 1.0),
        Wire::Travel(Axis::ABS_HAT0X, [0.0, -1.0], Button::Left),
        Wire::Travel(Axis::ABS_HAT0X, [0.0, 1.0], Button::Right),
        Wire::Travel(Axis::ABS_HAT0Y, [0.0, -1.0], Button::Up),
        Wire::Travel(Axis::ABS_HAT0Y, [0.0, 1.0], Button::Down),
    ]);
    let triggers = if device.axes.contains(&Axis::ABS_GAS) {
        [Axis::ABS_BRAKE, Axis::ABS_GAS]
    } else if device.keys.contains(&KeyCode::BTN_SOUTH) && !device.keys.contains(&KeyCode::BTN_TL2) {
        [Axis::ABS_Z, Axis::ABS_RZ]
    } else {
        // The triggers are buttons, and Z may be the right stick.
        return wires;
    };
    wires.push(Wire::Travel(triggers[0], [-1.0, 1.0], Button::LeftTrigger));
    wires.push(Wire::Travel(triggers[1], [-1.0, 1.0], Button::RightTrigger));
    wires
}

fn button_by_kernel(key: KeyCode, maker: Maker) -> Option<Button> {
    // The kernel's BTN_X is its BTN_NORTH, and the Xbox's X is in the west.
    let goes_by_letter = maker == Maker::Microsoft;
    Some(match key {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_sdls_list_gives_a_full_pad_its_bottom_button() {
        let keys = (0x120..0x160).map(KeyCode).collect();
        let device = Description { id: [0; 4], keys, axes: (0..0x18).map(Axis).collect() };
        let fields: Vec<_> =
            sdl_lines().filter_map(|line| line.split(',').find(|field| field.starts_with("a:"))).collect();
        assert!(fields.len() > 700, "{}", fields.len());
        for field in fields {
            assert!(
                matches!(wire(field, &device), Some(Wire::Key(_, Button::South) | Wire::Travel(.., Button::South))),
                "{field}"
            );
        }
    }
}
