//! Tells the player on Linux where SDL's community list of gamepads is.

fn main() {
    println!("cargo::rerun-if-changed=Cargo.lock");
    #[cfg(feature = "player")]
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        // The list comes with gilrs, which reads the pads on other systems. On Linux that would need libudev to build.
        let options = ["--filter-platform=aarch64-apple-darwin".into()];
        let crates = cargo_metadata::MetadataCommand::new().other_options(options).exec().expect("cargo lists crates");
        let gilrs = crates.packages.iter().find(|package| package.name == "gilrs").expect("gilrs is a dependency");
        let list = gilrs.manifest_path.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt");
        println!("cargo::rustc-env=SDL_GAMEPADS={list}");
    }
}
