//! Tells the player where SDL's list of gamepads is.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "player")]
    println!("cargo::rustc-env=SDL_GAMEPADS={}/src/joystick/SDL_gamepad_db.h", sdl3_src::SOURCE_DIR);
}
