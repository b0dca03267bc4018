//! Sound on Linux. ALSA is loaded at run time, so that building needs no system package and playing needs no ALSA.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{ptr, thread};

use libloading::Library;

use super::Cues;

const RATE: u32 = 48_000;
const BLOCK: usize = 480;
const LATENCY: Duration = Duration::from_millis(60);

// From ALSA's pcm.h.
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;

/// Plays until the speaker or the device goes away.
pub fn play(cues: &Cues) -> Option<()> {
    let device = Device::open()?;
    let mut mixer = cues.mixer(RATE);
    let mut block = [0.0; BLOCK];
    let mut due = Instant::now();
    while cues.deliver(|cue| mixer.cue(cue)) {
        mixer.fill(&mut block);
        device.write(&block.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le()))?;

        // A real device sets the pace. One that swallows everything at once would take a whole core, so keep to a
        // little over real time, with room to fill the device's buffer after a delay.
        due = due.max(Instant::now() - LATENCY) + Duration::from_secs_f32(0.98 * BLOCK as f32 / RATE as f32);
        thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Some(())
}

/// Without a handler, ALSA prints a screenful on a machine that has no sound card.
extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}

struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
    close: Close,
}

impl Device {
    fn open() -> Option<Self> {
        // SAFETY: loading ALSA runs nothing that needs care.
        static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libasound.so.2").ok() });
        let alsa = ALSA.as_ref()?;
        // SAFETY: each type above is the signature that ALSA's headers give that symbol. The library is never
        // unloaded, so the pointers stay good, and `pcm` is used only once ALSA has opened it.
        unsafe {
            alsa.get::<SetErrorHandler>(b"snd_lib_error_set_local").ok()?(say_nothing);
            let open = alsa.get::<Open>(b"snd_pcm_open").ok()?;
            let set_params = alsa.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let write = *alsa.get::<Write>(b"snd_pcm_writei").ok()?;
            let recover = *alsa.get::<Recover>(b"snd_pcm_recover").ok()?;
            let close = *alsa.get::<Close>(b"snd_pcm_close").ok()?;

            let mut pcm = ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self { pcm, write, recover, close };
            let (channels, may_resample, latency) = (1, 1, LATENCY.as_micros() as c_uint);
            let status = set_params(pcm, FORMAT_S16_LE, ACCESS_RW_INTERLEAVED, channels, RATE, may_resample, latency);
            (status >= 0).then_some(device)
        }
    }

    /// Waits until the device has taken all of `samples`. `None` if it is gone.
    fn write(&self, mut samples: &[i16]) -> Option<()> {
        while !samples.is_empty() {
            // SAFETY: the device is open, and with one channel a frame is one of the samples in the slice.
            let written = unsafe { (self.write)(self.pcm, samples.as_ptr().cast(), samples.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(count) => samples = &samples[count..],
                // SAFETY: the device is open. The 1 asks for no message.
                Err(_) if unsafe { (self.recover)(self.pcm, written as c_int, 1) } < 0 => return None,
                Err(_) => {}
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
