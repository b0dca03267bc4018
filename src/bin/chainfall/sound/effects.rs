//! The sound effects, as short phrases in the key of the music.

use super::score::pitch;
use super::voice::{Instrument, Note, Pitch, Wave};
use crate::app::Effect;

const BLIP: Instrument = Instrument::new(Wave::Pulse(0.5), 0.1, 0.03);
const POP: Instrument = Instrument::new(Wave::Pulse(0.25), 0.14, 0.04);
const BELL: Instrument = Instrument::new(Wave::Triangle, 0.24, 0.12);
const BRASS: Instrument = Instrument::new(Wave::Pulse(0.5), 0.1, 0.25);
const THUD: Instrument = Instrument::new(Wave::Triangle, 0.3, 0.03).gliding(-9.0);
const RUMBLE: Instrument = Instrument::new(Wave::Noise, 0.3, 0.08).gliding(-7.0);

/// Past these, pitches stay level and do not grow shrill.
const HIGHEST_STEP: u8 = 13;
const HIGHEST_INDEX: u8 = 5;

pub fn notes(effect: Effect) -> Vec<Note> {
    match effect {
        Effect::Cursor => phrase(Instrument { loudness: 0.05, ..BLIP }, 0.02, named("G5")),
        Effect::Select => phrase(BLIP, 0.05, named("E5 C6")),
        Effect::Back => phrase(BLIP, 0.05, named("E5 A4")),
        Effect::Swap => phrase(Instrument { half_life: 0.04, ..BELL }.gliding(8.0), 0.05, named("G4")),
        Effect::Land => phrase(THUD, 0.06, named("G3")),
        Effect::Blast => [phrase(RUMBLE, 0.35, named("C7")), phrase(THUD, 0.15, named("C3"))].concat(),
        Effect::Undo => phrase(BELL.gliding(-6.0), 0.07, named("E5")),
        Effect::Refuse => phrase(Instrument { half_life: 0.05, ..BRASS }, 0.08, named("E3 C3")),
        Effect::Hint => phrase(BELL, 0.07, named("G5 D6 G6")),
        Effect::Lose => phrase(Instrument { half_life: 0.25, ..BELL }, 0.18, named("E5 D5 B4 A4")),
        Effect::Pop { step, index } => phrase(POP, 0.06, [scale(root(step) + index.min(HIGHEST_INDEX))]),
        Effect::Chain(step) => phrase(BELL, 0.06, [0, 2, 4].map(|above| scale(root(step) + above))),
        Effect::Win(chain) => fanfare(chain),
    }
}

/// The degree of the scale on which a step of a chain starts: one higher for each.
fn root(step: u8) -> u8 {
    step.clamp(1, HIGHEST_STEP) - 1
}

/// The pitch so many white keys above G4.
fn scale(degree: u8) -> Pitch {
    const FROM_G: [Pitch; 7] = [0, 2, 4, 5, 7, 9, 10];
    pitch("G4") + 12 * Pitch::from(degree / 7) + FROM_G[usize::from(degree % 7)]
}

/// A run up to a held chord. A longer chain starts lower, and so runs longer.
fn fanfare(chain: u8) -> Vec<Note> {
    const PACE: f32 = 0.075;
    let run: Vec<Pitch> = named("C3 E3 G3 C4 E4 G4 C5 E5 G5").collect();
    let length = (3 + usize::from(chain) / 2).min(run.len());
    let mut notes = phrase(BRASS, PACE, run[run.len() - length..].iter().copied());
    notes.extend(named("E5 G5 C6").map(|pitch| BRASS.note(pitch, length as f32 * PACE, 0.7)));
    notes
}

fn named(names: &str) -> impl Iterator<Item = Pitch> {
    names.split(' ').map(pitch)
}

/// Notes one after another, each lasting `pace` seconds.
fn phrase(instrument: Instrument, pace: f32, pitches: impl IntoIterator<Item = Pitch>) -> Vec<Note> {
    pitches.into_iter().enumerate().map(|(index, pitch)| instrument.note(pitch, index as f32 * pace, pace)).collect()
}
