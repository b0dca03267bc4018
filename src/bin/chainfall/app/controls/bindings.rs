//! The one table from keys to commands.

use super::command::Command;
use super::key::Key;

/// Where a binding holds. A key has one meaning on each screen, but may have another elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    /// Chain puzzles and their sets.
    Puzzles,
    /// Gem Swap and Sliding.
    Classics,
    /// Choosing and tuning a fresh set.
    Setup,
    /// The editor, and the player's own packs.
    Workshop,
}

/// A command's first key is the one that legends and buttons show.
const DEFAULTS: &[(Scope, Command, &[Key])] = {
    use Key::Char;
    use Scope::{Classics, Everywhere, Puzzles, Setup, Workshop};
    &[
        (Everywhere, Command::Up, &[Key::Up, Char('w')]),
        (Everywhere, Command::Left, &[Key::Left, Char('a')]),
        (Everywhere, Command::Down, &[Key::Down, Char('s')]),
        (Everywhere, Command::Right, &[Key::Right, Char('d')]),
        (Everywhere, Command::Confirm, &[Key::Enter]),
        (Everywhere, Command::Act, &[Key::Space]),
        (Everywhere, Command::Back, &[Key::Escape]),
        (Everywhere, Command::NextControl, &[Key::Tab]),
        (Everywhere, Command::PageUp, &[Key::PageUp]),
        (Everywhere, Command::PageDown, &[Key::PageDown]),
        (Everywhere, Command::Erase, &[Key::Backspace]),
        (Everywhere, Command::Mute, &[Char('m')]),
        (Everywhere, Command::FullScreen, &[Key::F11]),
        (Everywhere, Command::Undo, &[Char('z')]),
        (Everywhere, Command::Redo, &[Char('y')]),
        (Everywhere, Command::Restart, &[Char('r')]),
        (Everywhere, Command::Hint, &[Char('h')]),
        (Everywhere, Command::Next, &[Char('n')]),
        (Everywhere, Command::More, &[Char('o')]),
        (Everywhere, Command::Paste, &[Char('v')]),
        (Puzzles, Command::Copy, &[Char('c')]),
        (Puzzles, Command::Solution, &[Char('l')]),
        (Puzzles, Command::Replay, &[Char('e')]),
        (Puzzles, Command::Browse, &[Char('b')]),
        (Puzzles, Command::Keep, &[Char('k')]),
        (Puzzles, Command::SaveSet, &[Char('p')]),
        (Puzzles, Command::SaveGif, &[Char('g')]),
        (Puzzles, Command::SavePicture, &[Char('i')]),
        (Puzzles, Command::Edit, &[Char('t')]),
        (Classics, Command::Pause, &[Char('p')]),
        (Setup, Command::Customize, &[Char('c')]),
        (Setup, Command::Start, &[Char('p')]),
        (Setup, Command::SavePreset, &[Char('k')]),
        (Setup, Command::LoadPreset, &[Char('l')]),
        (Workshop, Command::Try, &[Char('t')]),
        (Workshop, Command::Solution, &[Char('l')]),
        (Workshop, Command::Keep, &[Char('k')]),
        (Workshop, Command::Copy, &[Char('c')]),
        (Workshop, Command::SavePicture, &[Char('i')]),
        (Workshop, Command::SaveSet, &[Char('p')]),
        (Workshop, Command::Rename, &[Char('e')]),
        (Workshop, Command::Remove, &[Char('x')]),
        (Workshop, Command::Earlier, &[Char('f')]),
        (Workshop, Command::Later, &[Char('g')]),
    ]
};

#[derive(Clone, Debug, PartialEq)]
struct Binding {
    scope: Scope,
    command: Command,
    keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS.iter().map(|&(scope, command, keys)| Binding { scope, command, keys: keys.to_vec() }).collect())
    }
}

impl Bindings {
    /// What a key means on a screen of this scope.
    pub fn command(&self, key: Key, scope: Scope) -> Option<Command> {
        let holds = |binding: &&Binding| [scope, Scope::Everywhere].contains(&binding.scope);
        self.0.iter().filter(holds).find(|binding| binding.keys.contains(&key)).map(|binding| binding.command)
    }

    /// The name of the key to show for a command.
    pub fn name(&self, command: Command) -> Option<String> {
        self.0.iter().find(|binding| binding.command == command)?.keys.first().map(|key| key.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_on_one_screen() {
        let bindings = Bindings::default();
        for binding in &bindings.0 {
            let scopes = bindings.0.iter().map(|other| other.scope);
            for scope in scopes.filter(|&scope| [scope, Scope::Everywhere].contains(&binding.scope)) {
                for &key in &binding.keys {
                    assert_eq!(bindings.command(key, scope), Some(binding.command), "{key:?} in {scope:?}");
                }
            }
        }
    }
}
