//! The player's own files, and their names.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Folder {
    Packs,
    Presets,
    Pictures,
}

impl Folder {
    pub fn name(self) -> &'static str {
        match self {
            Self::Packs => "packs",
            Self::Presets => "presets",
            Self::Pictures => "pictures",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub folder: Folder,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What some system forbids in a file's name, and the sign that stands in for them all.
const RESERVED: &str = "%/\\:*?\"<>|";

/// The name of a file that shows as just this title. What a name cannot hold is written as in a link, as `%2F`.
pub fn file_name(title: &str, ending: &str) -> String {
    let escapes_first = title.starts_with('.') || is_device(title.split('.').next().unwrap_or(title));
    let letters = title.char_indices().map(|(at, letter)| {
        let is_escaped = RESERVED.contains(letter) || letter.is_ascii_control() || (at == 0 && escapes_first);
        if is_escaped { format!("%{:02X}", letter as u32) } else { letter.into() }
    });
    let stem: String = letters.collect();
    if ending.is_empty() { stem } else { format!("{stem}.{ending}") }
}

/// The title and the ending of a file's name.
pub fn title_and_ending(name: &str) -> (String, &str) {
    let (stem, ending) = name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).unwrap_or((name, ""));
    let mut parts = stem.split('%');
    let mut title = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()).filter(u8::is_ascii) {
            Some(code) => title.extend([code.into()].into_iter().chain(part[2..].chars())),
            None => title.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    (title, ending)
}

/// Whether Windows takes a file of this stem for a device.
pub fn is_device(stem: &str) -> bool {
    let stem = stem.trim_end().to_lowercase();
    let numbered = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&stem.as_str())
        || numbered.is_some_and(|rest| rest.chars().count() == 1 && rest.starts_with(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_comes_back_from_a_name_that_stays_in_its_folder() {
        for title in ["Bob's 3/4 Bär", "../up", "100%", "%41", "NUL", "a.b", "c:\\d"] {
            let name = file_name(title, "ron");
            assert!(!name.contains(['/', '\\', ':']) && !name.starts_with('.') && !name.starts_with("NUL"), "{name}");
            assert_eq!(title_and_ending(&name), (title.to_owned(), "ron"));
        }
    }
}
