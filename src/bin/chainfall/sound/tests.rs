//! The mixer's output is measured as a recording would be.

use super::score::pitch;
use super::voice::{Instrument, Wave, frequency};
use super::*;

const RATE: u32 = 44_100;
const TUNES: [Tune; 4] = [Tune::Menu, Tune::Puzzle, Tune::Gems, Tune::Slide];

fn every_effect() -> Vec<Effect> {
    use Effect::*;
    let scaled = [0, 1, 7, u8::MAX].into_iter().flat_map(|n| [Pop { step: n, index: n }, Chain(n), Win(n)]);
    [Cursor, Select, Back, Swap, Land, Blast, Lose, Undo, Refuse, Hint].into_iter().chain(scaled).collect()
}

fn record(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * mixer.rate) as usize];
    samples.chunks_mut(512).for_each(|block| mixer.fill(block));
    samples
}

/// A mixer whose volumes have settled.
fn mixer(tune: Tune, music: f32, effects: f32) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.cue(Cue::Mix { tune, music, effects });
    record(&mut mixer, 0.15);
    mixer
}

fn record_effect(effect: Effect, seconds: f32) -> Vec<f32> {
    let mut mixer = mixer(Tune::Menu, 0.0, 1.0);
    mixer.cue(Cue::Effect(effect));
    record(&mut mixer, seconds)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn largest_jump(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |jump, pair| (pair[1] - pair[0]).abs().max(jump))
}

/// The frequency of a single note, by its upward crossings of zero.
fn hertz(samples: &[f32], rate: u32) -> f32 {
    let crossing = |(index, pair): (usize, &[f32])| {
        (pair[0] < 0.0 && pair[1] >= 0.0).then(|| index as f32 + pair[0] / (pair[0] - pair[1]))
    };
    let crossings: Vec<f32> = samples.windows(2).enumerate().filter_map(crossing).collect();
    (crossings.len() - 1) as f32 * rate as f32 / (crossings[crossings.len() - 1] - crossings[0])
}

#[test]
fn notes_are_within_a_cent_of_concert_pitch_at_any_sample_rate() {
    for rate in [22_050, 44_100, 48_000, 96_000] {
        for wave in [Wave::Pulse(0.25), Wave::Pulse(0.5), Wave::Triangle] {
            for (name, expected) in [("A2", 110.0), ("C4", 261.626), ("A4", 440.0), ("E6", 1318.51)] {
                let mut voice = Voice::new(Instrument::new(wave, 1.0, 1.0).note(pitch(name), 0.0, 1.0), rate as f32);
                let samples: Vec<f32> = (0..rate / 2).map(|_| voice.sample()).collect();
                let cents = 1200.0 * (hertz(&samples, rate) / expected).log2();
                assert!(cents.abs() < 1.0, "{name} as {wave:?} at {rate} is {cents} cents off");
            }
        }
    }
}

#[test]
fn the_pitch_rises_along_a_chain_and_within_a_step() {
    let heard = |step, index| hertz(&record_effect(Effect::Pop { step, index }, 0.06), RATE);
    assert!((heard(1, 0) / frequency(pitch("G4")) - 1.0).abs() < 0.002);
    for pitches in [(1..=13).map(|step| heard(step, 0)).collect::<Vec<_>>(), (0..5).map(|n| heard(3, n)).collect()] {
        assert!(pitches.windows(2).all(|pair| pair[1] > 1.05 * pair[0]), "{pitches:?}");
    }
}

#[test]
fn every_effect_is_audible_and_fades_in_and_out() {
    for effect in every_effect() {
        let samples = record_effect(effect, 2.0);
        let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!((0.03..0.6).contains(&peak(&samples)), "{effect:?} peaks at {}", peak(&samples));
        assert!(end + 1 < samples.len(), "{effect:?} never ends");
        assert!(peak(&samples[..8]) < 0.025 && peak(&samples[end - 60..]) < 0.01, "{effect:?} clicks");
    }
}

#[test]
fn every_tune_leaves_headroom_and_comes_round_again() {
    for tune in TUNES {
        let (_, seconds) = tunes::score(tune).arrange();
        let samples = record(&mut mixer(tune, 1.0, 0.0), seconds + 3.0);
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(seconds > 20.0 && peak(&samples) < 0.6 && mean.abs() < 0.002, "{tune:?}: {}", peak(&samples));
        assert!(samples.chunks_exact(RATE as usize).all(|second| peak(second) > 0.05), "{tune:?} falls silent");
    }
}

#[test]
fn a_pile_of_effects_does_not_clip() {
    let mut mixer = mixer(Tune::Gems, 1.0, 1.0);
    for effect in every_effect().into_iter().cycle().take(1000) {
        mixer.cue(Cue::Effect(effect));
    }
    assert!(mixer.effects.voices.len() <= MAX_VOICES);
    assert!(peak(&record(&mut mixer, 1.0)) < 0.99);
}

/// A low triangle wave has no jumps of its own, so any jump is a click.
#[test]
fn muting_and_changing_the_tune_do_not_click() {
    let mute = Cue::Mix { tune: Tune::Menu, music: 0.0, effects: 0.0 };
    for cue in [mute, Cue::Mix { tune: Tune::Gems, music: 1.0, effects: 1.0 }] {
        let mut mixer = mixer(Tune::Menu, 1.0, 1.0);
        let hum = Instrument::new(Wave::Triangle, 0.5, 10.0).note(pitch("A2"), 0.0, 10.0);
        mixer.music.voices.push(Voice::new(hum, mixer.rate));
        let mut samples = record(&mut mixer, 0.027);
        mixer.cue(cue);
        samples.extend(record(&mut mixer, 0.25));
        assert!(peak(&samples) > 0.4 && largest_jump(&samples) < 0.01, "{cue:?}: {}", largest_jump(&samples));
        assert!(peak(&samples[samples.len() - 1000..]) < 0.001, "{cue:?} leaves the note sounding");
    }
}

#[test]
fn the_volumes_are_separate_and_mute_silences_both() {
    let loudness = |options: Options, effect: Option<Effect>| {
        let mut mixer = Mixer::new(RATE);
        mixer.cue(Cue::mix(Tune::Gems, &options));
        effect.into_iter().for_each(|effect| mixer.cue(Cue::Effect(effect)));
        peak(&record(&mut mixer, 1.0))
    };
    let (usual, win) = (Options::default, Some(Effect::Win(5)));
    assert_eq!(loudness(Options { muted: true, ..usual() }, win), 0.0);
    assert_eq!(loudness(Options { music_volume: 0, ..usual() }, None), 0.0);
    assert!(loudness(Options { music_volume: 0, ..usual() }, win) > 0.1);
    assert_eq!(loudness(Options { effects_volume: 0, ..usual() }, win), loudness(usual(), None));
}

#[test]
fn muting_cuts_the_echo_too() {
    let mut mixer = mixer(Tune::Gems, 1.0, 1.0);
    record(&mut mixer, 2.0);
    mixer.cue(Cue::Mix { tune: Tune::Gems, music: 0.0, effects: 0.0 });
    record(&mut mixer, 0.2);
    assert!(peak(&record(&mut mixer, 1.0)) < 0.0001);
}

#[test]
fn the_sound_does_not_depend_on_the_size_of_the_buffer() {
    let mut whole = vec![0.0; 2 * RATE as usize];
    mixer(Tune::Gems, 1.0, 1.0).fill(&mut whole);
    assert!(whole == record(&mut mixer(Tune::Gems, 1.0, 1.0), 2.0));
}
