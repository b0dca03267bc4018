//! Music and effects, synthesised as they play. Cues go in and samples come out; the platform owns the device.

mod effects;
mod score;
#[cfg(test)]
mod tests;
mod tunes;
mod voice;

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use voice::{Note, Voice};

use crate::app::{Effect, Options, Tune};

/// An effect that would take more voices than this is left out, since cutting another short would click.
const MAX_VOICES: usize = 48;
/// Seconds over which a change of volume mostly takes hold.
const VOLUME_LAG: f32 = 0.02;
/// Where the treble starts to roll off, in hertz. Bare pulse waves tire the ear.
const TREBLE: f32 = 5000.0;
/// The silence before a tune, in seconds, in which the one before it dies away.
const BREATH: f32 = 0.35;
const ECHO_DELAY: f32 = 0.29;
const ECHO_LEVEL: f32 = 0.25;

/// What the mixer is told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    Effect(Effect),
    /// What should be playing, and how loud from 0 to 1. Saying it again changes nothing.
    Mix {
        tune: Tune,
        music: f32,
        effects: f32,
    },
}

impl Cue {
    pub fn mix(tune: Tune, options: &Options) -> Self {
        // The ear hears ratios, so equal steps of a curve sound more even than those of a line.
        let gain = |volume: u8| match options.muted {
            true => 0.0,
            false => (f32::from(volume) / f32::from(Options::FULL_VOLUME)).min(1.0).powf(1.5),
        };
        Self::Mix { tune, music: gain(options.music_volume), effects: gain(options.effects_volume) }
    }
}

/// Makes one channel of sound. It is silent until its first [`Cue::Mix`].
pub struct Mixer {
    rate: f32,
    playing: Option<Playing>,
    music: Bus,
    effects: Bus,
    echo: Vec<f32>,
    echo_at: usize,
    softened: f32,
}

impl Mixer {
    /// A mixer for so many samples a second.
    pub fn new(rate: u32) -> Self {
        let rate = rate as f32;
        let (music, effects) = Default::default();
        let echo = vec![0.0; (ECHO_DELAY * rate) as usize + 1];
        Self { rate, playing: None, music, effects, echo, echo_at: 0, softened: 0.0 }
    }

    pub fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(effect) => {
                let notes = effects::notes(effect);
                if self.effects.voices.len() + notes.len() <= MAX_VOICES {
                    self.effects.voices.extend(notes.into_iter().map(|note| Voice::new(note, self.rate)));
                }
            }
            Cue::Mix { tune, music, effects } => {
                (self.music.wanted_gain, self.effects.wanted_gain) = (music, effects);
                if self.playing.as_ref().is_none_or(|playing| playing.tune != tune) {
                    self.music.voices.iter_mut().for_each(Voice::let_go);
                    self.playing = Some(Playing::new(tune, self.rate));
                }
            }
        }
    }

    /// Writes the next samples, each between -1 and 1.
    pub fn fill(&mut self, samples: &mut [f32]) {
        let follow = 1.0 / (VOLUME_LAG * self.rate);
        let soften = 1.0 - (-TAU * TREBLE / self.rate).exp();
        for sample in samples {
            if let Some(playing) = &mut self.playing {
                playing.advance(self.rate, &mut self.music.voices);
            }
            let music = self.music.sample() + ECHO_LEVEL * self.echo[self.echo_at];
            self.echo[self.echo_at] = flushed(music);
            self.echo_at = (self.echo_at + 1) % self.echo.len();

            let mixed = music * self.music.gain(follow) + self.effects.sample() * self.effects.gain(follow);
            self.softened = flushed(self.softened + (mixed - self.softened) * soften);
            // Nearly straight at ordinary levels, and never past full scale however many effects pile up.
            *sample = self.softened / self.softened.hypot(1.0);
        }
        for bus in [&mut self.music, &mut self.effects] {
            bus.voices.retain(|voice| !voice.is_over());
        }
    }
}

/// Ends a decay before it reaches the subnormal numbers, which are very slow on some processors.
fn flushed(level: f32) -> f32 {
    if level.abs() < 1e-9 { 0.0 } else { level }
}

/// Voices under one volume.
#[derive(Default)]
struct Bus {
    voices: Vec<Voice>,
    gain: f32,
    wanted_gain: f32,
}

impl Bus {
    fn sample(&mut self) -> f32 {
        self.voices.iter_mut().map(Voice::sample).sum()
    }

    /// The gain for the next sample, a little nearer to the one that is wanted.
    fn gain(&mut self, follow: f32) -> f32 {
        self.gain = flushed(self.gain + (self.wanted_gain - self.gain) * follow);
        self.gain
    }
}

/// A tune, and the place in it.
struct Playing {
    tune: Tune,
    notes: Vec<Note>,
    next: usize,
    /// In samples.
    position: i32,
    length: i32,
}

impl Playing {
    fn new(tune: Tune, rate: f32) -> Self {
        let (notes, seconds) = tunes::score(tune).arrange();
        Self { tune, notes, next: 0, position: -(BREATH * rate) as i32, length: (seconds * rate) as i32 }
    }

    /// Moves on by one sample, and starts the notes that are due.
    fn advance(&mut self, rate: f32, voices: &mut Vec<Voice>) {
        while let Some(&note) = self.notes.get(self.next).filter(|note| note.start * rate <= self.position as f32) {
            voices.push(Voice::new(Note { start: 0.0, ..note }, rate));
            self.next += 1;
        }
        self.position += 1;
        if self.position == self.length {
            (self.position, self.next) = (0, 0);
        }
    }
}
