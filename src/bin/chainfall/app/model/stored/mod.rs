//! The form of `progress.ron`. Each version has types of its own, so the model is free to change.
//!
//! A released version never changes. To store more, add a version with a migration from the one before it, point
//! `convert` at it, and add a sample to `tests/samples`.

mod convert;
#[cfg(test)]
mod tests;
mod v1;
mod v2;

use serde::Deserialize;

use super::progress::Progress;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("is from a newer Chainfall (format {0})")]
    Newer(u32),
    #[error("is damaged ({0})")]
    Damaged(String),
}

impl From<ron::de::SpannedError> for Unreadable {
    fn from(error: ron::de::SpannedError) -> Self {
        Self::Damaged(format!("line {}", error.span.start.line))
    }
}

impl Progress {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        // The version comes first, since a newer file may have fields that would pass for damage.
        let file: v2::File = match ron::de::from_bytes::<Header>(bytes)?.version {
            ..=1 => ron::de::from_bytes::<v1::File>(bytes)?.into(),
            v2::VERSION => ron::de::from_bytes(bytes)?,
            newer => return Err(Unreadable::Newer(newer)),
        };
        convert::read(file).map_err(Unreadable::Damaged)
    }

    pub fn to_ron(&self) -> String {
        let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
        ron::ser::to_string_pretty(&convert::write(self), layout).expect("progress is plain data") + "\n"
    }
}
