//! Runs the mixer in an audio worklet, with its own instance of this program, so a slow frame leaves no gap.

use std::cell::RefCell;

use super::bridge;
use crate::sound::{Cue, Mixer};

/// The page's end.
#[derive(Default)]
pub struct Speaker {
    mix: Option<Cue>,
}

impl Speaker {
    pub fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(_) => drop(bridge::tell("playEffect", "", &bridge::encode(&cue))),
            // Every frame repeats the mix, and only a change is worth a message.
            Cue::Mix { .. } if self.mix.replace(cue) == Some(cue) => {}
            Cue::Mix { .. } => drop(bridge::tell("setMix", "", &bridge::encode(&cue))),
        }
    }
}

thread_local! {
    static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) };
    static SAMPLES: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Called in the worklet. Takes the cues that have come, and gives the next samples, which stay until the next call.
#[unsafe(no_mangle)]
extern "C" fn chainfall_fill(rate: u32, count: usize) -> *const f32 {
    MIXER.with_borrow_mut(|mixer| {
        let mixer = mixer.get_or_insert_with(|| Mixer::new(rate));
        while let cue @ Some(_) = bridge::tell("nextCue", "", &[]) {
            mixer.cue(bridge::decode(cue));
        }
        SAMPLES.with_borrow_mut(|samples| {
            samples.resize(count, 0.0);
            mixer.fill(samples);
            samples.as_ptr()
        })
    })
}
