//! The `chainfall` program.

#[cfg(feature = "player")]
mod app;
#[cfg_attr(not(feature = "player"), allow(dead_code, unused_imports, reason = "only `render` draws without it"))]
mod art;
mod cli;
mod files;
#[cfg(feature = "player")]
mod platform;
#[cfg(feature = "player")]
mod sound;

fn main() -> std::process::ExitCode {
    cli::main()
}
