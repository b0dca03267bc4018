//! Asks the desktop whether it is set to show little motion. One that does not answer is taken not to be.

use std::process::{Command, Stdio};

/// The program that prints the setting, and how its answer ends when motion is reduced.
const QUESTION: (&[&str], &str) = if cfg!(windows) {
    (&["reg", "query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], " 0")
} else if cfg!(target_os = "macos") {
    (&["defaults", "read", "com.apple.universalaccess", "reduceMotion"], "1")
} else {
    // KDE and others set GNOME's key too, for the sake of GTK programs.
    (&["gsettings", "get", "org.gnome.desktop.interface", "enable-animations"], "false")
};

pub fn is_reduced() -> bool {
    let (command, ending) = QUESTION;
    let output = Command::new(command[0]).args(&command[1..]).stdin(Stdio::null()).output();
    output.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).trim_end().ends_with(ending))
}
