//! One note: an oscillator under an envelope.

/// Every note fades in and out over at least this long, in seconds, since a jump in the wave is heard as a click.
const ATTACK: f32 = 0.004;
const RELEASE: f32 = 0.04;

/// A pitch in semitones, numbered as in MIDI: 60 is middle C and 69 is the A at 440 Hz.
pub type Pitch = i32;

pub fn frequency(pitch: Pitch) -> f32 {
    440.0 * ((pitch - 69) as f32 / 12.0).exp2()
}

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    /// High for this fraction of each cycle. A half is hollow, and less is reedier.
    Pulse(f32),
    Triangle,
    /// A new random level for each cycle, so that a higher pitch hisses more brightly.
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub struct Instrument {
    pub wave: Wave,
    pub loudness: f32,
    /// Seconds in which a held note loses half its level.
    pub half_life: f32,
    /// Octaves a second by which the pitch climbs or, if negative, sinks.
    pub glide: f32,
}

impl Instrument {
    pub const fn new(wave: Wave, loudness: f32, half_life: f32) -> Self {
        Self { wave, loudness, half_life, glide: 0.0 }
    }

    pub const fn gliding(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    pub fn note(self, pitch: Pitch, start: f32, length: f32) -> Note {
        Note { instrument: self, pitch, start, length }
    }
}

/// Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: Instrument,
    pub pitch: Pitch,
    pub start: f32,
    pub length: f32,
}

/// A note being played. It yields samples until it has died away.
pub struct Voice {
    wave: Wave,
    /// Samples since the note began, negative while it waits.
    age: i32,
    end: i32,
    attack: f32,
    release: f32,
    level: f32,
    decay: f32,
    /// The place in the cycle, from 0 to 1, and how far it moves with each sample.
    phase: f32,
    step: f32,
    glide: f32,
    noise: u32,
}

impl Voice {
    pub fn new(note: Note, rate: f32) -> Self {
        let Instrument { wave, loudness, half_life, glide } = note.instrument;
        Self {
            wave,
            age: -((note.start * rate) as i32),
            end: ((note.length + RELEASE) * rate) as i32,
            attack: ATTACK * rate,
            release: RELEASE * rate,
            level: loudness,
            decay: (-1.0 / (half_life * rate)).exp2(),
            phase: 0.0,
            step: frequency(note.pitch) / rate,
            glide: (glide / rate).exp2(),
            noise: 1,
        }
    }

    /// Starts the fade at once.
    pub fn let_go(&mut self) {
        self.end = self.end.min(self.age + self.release as i32);
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.end
    }

    pub fn sample(&mut self) -> f32 {
        self.age += 1;
        if self.age <= 0 || self.is_over() {
            return 0.0;
        }
        let envelope = (self.age as f32 / self.attack).min((self.end - self.age) as f32 / self.release).min(1.0);
        let sample = self.oscillator() * self.level * envelope;

        self.level *= self.decay;
        self.step *= self.glide;
        self.phase += self.step;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
        sample
    }

    fn oscillator(&self) -> f32 {
        match self.wave {
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => self.noise as i32 as f32 / i32::MAX as f32,
            Wave::Pulse(duty) => {
                let level = if self.phase < duty { 1.0 } else { -1.0 };
                let mean = 2.0 * duty - 1.0;
                level - mean + self.rounding(self.phase) - self.rounding((self.phase + 1.0 - duty).fract())
            }
        }
    }

    /// Rounds off a rising edge at phase 0 (a "polyBLEP"). A sharp edge between two samples would alias into
    /// overtones that are out of tune.
    fn rounding(&self, phase: f32) -> f32 {
        let near = |distance: f32| (1.0 - distance / self.step).max(0.0).powi(2);
        near(1.0 - phase) - near(phase)
    }
}
