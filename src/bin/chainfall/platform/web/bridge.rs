//! The one way to call JavaScript. `tools/web/bridge.js` is the other half.

use std::io;

use serde::Serialize;

const NOTHING: i32 = 0;
const BYTES: i32 = 1;

#[link(wasm_import_module = "bridge")]
unsafe extern "C" {
    /// Reads the three slices and keeps its answer. Returns `NOTHING`, `BYTES`, or else that the answer is an error.
    fn invoke(name: *const u8, name_len: usize, text: *const u8, text_len: usize, data: *const u8, len: usize) -> i32;

    safe fn answer_len() -> usize;

    /// Writes `answer_len` bytes.
    fn take_answer(to: *mut u8);
}

/// Calls the script's function of this name. What it throws comes back as an error.
pub fn call(name: &str, text: &str, data: &[u8]) -> io::Result<Option<Vec<u8>>> {
    // SAFETY: each pointer comes with the length of its slice, and the script copies the slices before it returns.
    let kind = unsafe { invoke(name.as_ptr(), name.len(), text.as_ptr(), text.len(), data.as_ptr(), data.len()) };
    let mut answer = vec![0; answer_len()];
    // SAFETY: the buffer has the length that the script just gave.
    unsafe { take_answer(answer.as_mut_ptr()) };
    match kind {
        NOTHING => Ok(None),
        BYTES => Ok(Some(answer)),
        _ => Err(io::Error::other(String::from_utf8_lossy(&answer))),
    }
}

/// Calls a function that fails only by a bug in the script.
pub fn tell(name: &str, text: &str, data: &[u8]) -> Option<Vec<u8>> {
    call(name, text, data).unwrap_or_else(|error| panic!("the script's {name} failed: {error}"))
}

/// The same, for a function that answers with text.
pub fn ask(name: &str, text: &str) -> Option<String> {
    tell(name, text, &[]).map(|answer| String::from_utf8_lossy(&answer).into_owned())
}

/// Messages between the page, its workers and its sound are JSON, written and read by this same program.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("messages are plain data")
}

pub fn decode<T: serde::de::DeserializeOwned>(message: Option<Vec<u8>>) -> T {
    serde_json::from_slice(&message.unwrap_or_default()).expect("a message from this same build")
}
