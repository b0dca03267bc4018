//! Turns a tune as it is written into notes.

use super::voice::{Instrument, Note, Pitch, Wave};

const BASS: Instrument = Instrument::new(Wave::Triangle, 0.2, 0.5);
const HARP: Instrument = Instrument::new(Wave::Pulse(0.25), 0.028, 0.12);
const KICK: Instrument = Instrument::new(Wave::Triangle, 0.22, 0.04).gliding(-14.0);
const SNARE: Instrument = Instrument::new(Wave::Noise, 0.07, 0.03);
const HAT: Instrument = Instrument::new(Wave::Noise, 0.035, 0.012);
/// The share of its last step for which a note is held. The rest keeps repeated notes apart.
const HELD: f32 = 0.7;

/// A tune in steps of an eighth note. In every part `.` is a rest, and `-` holds the note before it.
pub struct Score {
    pub beats_per_minute: f32,
    pub lead: Instrument,
    /// Bars parted by `|`. Each is a chord such as `Am`, a colon, and the melody's steps, such as `C5`.
    pub bars: &'static str,
    /// One bar that is played on every chord: 1, 3, 5 and 8 are its root, third, fifth and octave.
    pub bass: &'static str,
    /// Like the bass, an octave up.
    pub harp: &'static str,
    /// One bar of `k`ick, `s`nare and `h`at.
    pub drums: &'static str,
}

impl Score {
    /// The notes in order of their start, and the seconds after which the tune repeats.
    pub fn arrange(&self) -> (Vec<Note>, f32) {
        let step = 30.0 / self.beats_per_minute;
        let steps = self.drums.split_whitespace().count();
        let mut notes = Vec::new();
        let mut start = 0.0;
        for bar in self.bars.split('|') {
            let (chord, melody) = bar.split_once(':').expect("a bar starts with its chord");
            let mut part = |line: &str, sound: &dyn Fn(&str) -> (Instrument, Pitch)| {
                let words: Vec<&str> = line.split_whitespace().collect();
                assert_eq!(words.len(), steps, "{line:?} does not fill its bar");
                for (index, word) in words.iter().enumerate().filter(|(_, word)| !matches!(**word, "." | "-")) {
                    let holds = words[index + 1..].iter().take_while(|&&next| next == "-").count();
                    let (instrument, pitch) = sound(word);
                    notes.push(instrument.note(pitch, start + index as f32 * step, (holds as f32 + HELD) * step));
                }
            };
            part(melody, &|name| (self.lead, pitch(name)));
            part(self.bass, &|degree| (BASS, chord_tone(chord.trim(), degree)));
            part(self.harp, &|degree| (HARP, chord_tone(chord.trim(), degree) + 12));
            part(self.drums, &drum);
            start += steps as f32 * step;
        }
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        (notes, start)
    }
}

/// The pitch of a white key such as `C5`. All our music is in C major or A minor, so effects always agree with it.
pub fn pitch(name: &str) -> Pitch {
    let (letter, octave) = name.split_at(1);
    let semitone = "C D EF G A B".find(letter).expect("a note is a letter from A to G");
    12 * (octave.parse::<Pitch>().expect("a note ends in its octave") + 1) + semitone as Pitch
}

fn chord_tone(chord: &str, degree: &str) -> Pitch {
    let (letter, quality) = chord.split_at(1);
    // Roots run from F2 to E3, where small speakers still carry them.
    let root = pitch(&format!("{letter}{}", if "CDE".contains(letter) { 3 } else { 2 }));
    root + match (degree, quality) {
        ("1", _) => 0,
        ("3", "m") => 3,
        ("3", _) => 4,
        ("5", _) => 7,
        ("8", _) => 12,
        _ => panic!("{degree:?} is no note of a chord"),
    }
}

fn drum(letter: &str) -> (Instrument, Pitch) {
    match letter {
        "k" => (KICK, pitch("D3")),
        "s" => (SNARE, pitch("C8")),
        "h" => (HAT, pitch("C9")),
        _ => panic!("{letter:?} is no drum"),
    }
}
