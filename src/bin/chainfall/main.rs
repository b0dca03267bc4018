//! The `chainfall` program.

#[cfg(feature = "player")]
#[allow(dead_code, unused_imports, unreachable_code)]
mod app;
#[allow(dead_code, unused_imports)]
mod art;
mod cli;
mod files;
#[cfg(feature = "player")]
#[allow(unreachable_code)]
mod platform;
#[cfg(feature = "player")]
mod sound;

fn main() -> std::process::ExitCode {
    cli::main()
}
