//! Finds which key was pressed, on any layout.
//!
//! miniquad's code for a key is its place on an American keyboard on Windows and macOS, and its first symbol on Linux.
//! The game names keys by what is printed on them, so the character that a press types counts first.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::app::{Command, Device, Input, Key};

/// What the keys from A to Z type in alphabets whose keyboards carry the Latin letters too: Russian and its kin,
/// Greek, Hebrew and Arabic. On Linux that is all there is to go by. A space stands for no letter of its own.
const ALPHABETS: [&str; 5] = [
    "фисвуапршолдьтщзйкыегмцчня",
    "                  і       ",
    "αβψδεφγηιξκλμνοπ ρστθωςχυζ",
    "שנבגקכעיןחלךצמםפ רדאוה סטז",
    "ش ؤيثبلاهتنمةىخحضقسفعرصءغئ",
];

/// One press comes as up to two events, whose order depends on the system.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub code: Option<KeyCode>,
    pub character: Option<char>,
    pub mods: KeyMods,
    pub repeat: bool,
}

impl Stroke {
    /// The text comes first, or the key that opens a text field would be typed into it.
    pub fn inputs(self) -> impl Iterator<Item = Input> {
        let KeyMods { ctrl, alt, logo, shift } = self.mods;
        // Windows reports AltGr as Ctrl with Alt.
        let is_shortcut = (ctrl && !alt) || logo;
        // macOS reports the arrows and function keys as private characters.
        let is_text = |typed: &char| !is_shortcut && !typed.is_control() && !('\u{e000}'..='\u{f8ff}').contains(typed);
        let text = self.character.filter(is_text).map(Input::Text);
        // Alt+Tab and its kin belong to the desktop.
        let key = self.code.filter(|_| !alt).and_then(|code| key(code, self.character));
        // These are the same in every program, so no binding changes them.
        let command = match key.filter(|_| is_shortcut) {
            Some(Key::Char('z')) => Some(if shift { Command::Redo } else { Command::Undo }),
            Some(Key::Char('y')) => Some(Command::Redo),
            Some(Key::Char('c')) => Some(Command::Copy),
            Some(Key::Char('v')) => Some(Command::Paste),
            _ => None,
        };
        let press = match command {
            Some(command) if self.repeat && !command.repeats() => Vec::new(),
            Some(command) => vec![Input::Using(Device::Keyboard), Input::Command(command)],
            None => key.map(if self.repeat { Input::Repeat } else { Input::Key }).into_iter().collect(),
        };
        text.into_iter().chain(press)
    }
}

fn key(code: KeyCode, character: Option<char>) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape | KeyCode::Back => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F11 => Key::F11,
        _ => Key::Char(printed_on(code, character)?.to_ascii_lowercase()),
    })
}

fn printed_on(code: KeyCode, character: Option<char>) -> Option<char> {
    // The codes of letters, digits and signs are their ASCII values.
    let coded = char::from_u32(code as u32).filter(char::is_ascii_graphic);
    match character {
        // With Ctrl, Windows and macOS type a letter's number in the alphabet.
        Some(control @ '\u{1}'..='\u{1a}') if coded.is_some() => Some(char::from(control as u8 + b'a' - 1)),
        Some(letter) if letter.is_ascii_alphabetic() => Some(letter),
        Some(_) if coded.is_some_and(|coded| coded.is_ascii_digit()) => coded,
        Some(sign) if sign.is_ascii_graphic() => Some(sign),
        Some(other) => coded.or_else(|| latin_beside(other)),
        None => coded,
    }
}

fn latin_beside(letter: char) -> Option<char> {
    let letter = letter.to_lowercase().next()?;
    ALPHABETS
        .iter()
        .find_map(|alphabet| alphabet.chars().zip('a'..='z').find(|pair| pair.0 == letter))
        .map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: KeyCode, character: char, ctrl: bool) -> Option<Input> {
        let mods = KeyMods { ctrl, ..KeyMods::default() };
        Stroke { code: Some(code), character: Some(character), mods, repeat: false }.inputs().last()
    }

    #[test]
    fn a_key_is_the_latin_letter_that_is_printed_on_it() {
        let presses = [
            ("German on Windows", KeyCode::Y, 'z', 'z'),
            ("French on Windows", KeyCode::Semicolon, 'M', 'm'),
            ("French on Windows", KeyCode::M, ',', ','),
            ("French on Windows", KeyCode::Key1, '&', '1'),
            ("Russian on Windows", KeyCode::Z, 'я', 'z'),
            ("Russian on X11", KeyCode::Unknown, 'Я', 'z'),
            ("Ukrainian on X11", KeyCode::Unknown, 'і', 's'),
            ("Greek on X11", KeyCode::Unknown, 'η', 'h'),
            ("Hebrew on X11", KeyCode::Unknown, 'ז', 'z'),
            ("Arabic on X11", KeyCode::Unknown, 'ئ', 'z'),
        ];
        for (layout, code, typed, printed) in presses {
            assert_eq!(press(code, typed, false), Some(Input::Key(Key::Char(printed))), "{layout}");
        }
        assert!(ALPHABETS.iter().all(|alphabet| alphabet.chars().count() == 26));
    }

    #[test]
    fn control_z_undoes_on_any_layout() {
        for (code, typed) in [(KeyCode::Y, '\u{1a}'), (KeyCode::Z, 'z'), (KeyCode::Unknown, 'я')] {
            assert_eq!(press(code, typed, true), Some(Input::Command(Command::Undo)));
        }
    }
}
