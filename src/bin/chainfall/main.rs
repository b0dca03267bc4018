//! The `chainfall` program.

#[cfg(feature = "player")]
#[allow(dead_code, unused_imports, unreachable_code)]
mod app;
#[allow(dead_code, unused_imports)]
mod art;
#[allow(dead_code)]
mod files;
#[cfg(feature = "player")]
#[allow(unreachable_code)]
mod platform;
#[cfg(feature = "player")]
mod sound;

fn main() -> anyhow::Result<()> {
    #[cfg(feature = "player")]
    platform::run(app::Launch::Title)?;
    Ok(())
}
