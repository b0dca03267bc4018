//! Reading versions 1 to 3.

use std::collections::BTreeMap;

use crate::chain::Stack;
use crate::formats::error::{Limit, ReadError, excerpt};
use crate::formats::json::{Content, Value, is_named};
use crate::formats::notes::{Notes, some_of};
use crate::puzzle::PanelAttackType;
use crate::{Numbers, Pack, Puzzle, Set};

const SET_FIELDS: [&str; 4] = ["Set Name", "Description", "Puzzles", "Puzzle Sets"];
const PUZZLE_FIELDS: [&str; 4] = ["Puzzle Type", "Moves", "Stack", "Help Description"];

pub fn read(file: &Value, notes: &mut Notes) -> Result<Pack, ReadError> {
    let mut reader = SetReader { notes, pack: Pack::default(), seen: Seen::default() };
    match (file.get("Version").map(|version| version.number("\"Version\"")).transpose()?, &file.content) {
        (Some(newer @ 4..), _) => {
            let message = format!("it is a Panel Attack file of version {newer}, and Chainfall reads 1 to 3");
            return Err(ReadError::new(message));
        }
        _ if file.get("Puzzle Sets").is_some() => {
            file.account_for_fields(&["Version", "Puzzle Sets"], |_, _| false, reader.notes)?;
            reader.top_sets(list_of(file, "Puzzle Sets")?)?;
        }
        (None | Some(1), Content::Object(sets)) => {
            for (name, puzzles) in sets.iter().filter(|(name, _)| !name.eq_ignore_ascii_case("Version")) {
                let what = format!("there is no \"stack\" or \"Puzzle Sets\", so the set {}", excerpt(name));
                reader.add_set(Set::new(name, None, Vec::new()), puzzles.list(&what)?)?;
            }
        }
        _ => return Err(ReadError::at(file.line, "a Panel Attack file needs a list of \"Puzzle Sets\"")),
    }
    reader.seen.tell(reader.notes);
    Ok(reader.pack)
}

fn list_of<'a>(object: &'a Value, field: &str) -> Result<&'a [Value], ReadError> {
    object.get(field).map_or(Ok(&[]), |list| list.list(&format!("\"{field}\"")))
}

struct SetReader<'a> {
    pack: Pack,
    seen: Seen,
    notes: &'a mut Notes,
}

/// What has been met so far, to be told once at the end.
#[derive(Default)]
struct Seen {
    entries: usize,
    puzzles: usize,
    left_out_by_reason: BTreeMap<String, Vec<LeftOut>>,
    sets_with_no_puzzles: Vec<String>,
    has_translation_keys: bool,
}

struct LeftOut {
    /// Its set's name, in quotes.
    set: String,
    number: usize,
    line: usize,
}

impl SetReader<'_> {
    /// One set around all the others is the pack itself.
    fn top_sets(&mut self, mut sets: &[Value]) -> Result<(), ReadError> {
        if let [outer] = sets
            && outer.get("Puzzle Sets").is_some()
            && list_of(outer, "Puzzles")?.is_empty()
        {
            let Set { name, description, .. } = self.empty_set(outer)?;
            self.pack.title = name;
            self.pack.description = description;
            sets = list_of(outer, "Puzzle Sets")?;
        }
        self.nested_sets(sets)
    }

    fn nested_sets(&mut self, sets: &[Value]) -> Result<(), ReadError> {
        for object in sets {
            let set = self.empty_set(object)?;
            if object.get("Puzzles").is_none() && object.get("Puzzle Sets").is_none() {
                return Err(ReadError::at(object.line, format!("the set {} has no \"Puzzles\"", excerpt(&set.name))));
            }
            self.add_set(set, list_of(object, "Puzzles")?)?;
            self.nested_sets(list_of(object, "Puzzle Sets")?)?;
        }
        Ok(())
    }

    /// A set with only its name and description.
    fn empty_set(&mut self, object: &Value) -> Result<Set, ReadError> {
        object.account_for_fields(&SET_FIELDS, |_, _| false, self.notes)?;
        let name = object.text_of("Set Name")?;
        let name =
            readable_name(name).inspect(|_| self.seen.has_translation_keys = true).unwrap_or_else(|| name.into());
        Ok(Set { name, description: self.words(object.text_of("Description")?), ..Set::default() })
    }

    /// A description, unless it is only a key.
    fn words(&mut self, text: &str) -> String {
        let is_key = is_translation_key(text);
        self.seen.has_translation_keys |= is_key;
        if is_key { String::new() } else { text.into() }
    }

    fn add_set(&mut self, mut set: Set, entries: &[Value]) -> Result<(), ReadError> {
        if entries.is_empty() {
            self.seen.sets_with_no_puzzles.push(excerpt(&set.name));
        }
        for (entry, number) in entries.iter().zip(1..) {
            self.seen.entries += 1;
            Limit::Puzzles.check(self.seen.entries, entry.line)?;
            match self.puzzle(entry) {
                Ok(puzzle) => {
                    self.seen.puzzles += 1;
                    if !puzzle.panel_attack_type.is_moves() {
                        let remark =
                            "of the type chain, but here any move may clear, and none can be made during a chain";
                        self.notes.about(self.seen.puzzles, remark);
                    }
                    if puzzle.panel_attack_type.is_moves() && puzzle.moves().is_none() {
                        self.notes.about(self.seen.puzzles, "no move limit is given, though Panel Attack needs one");
                    }
                    set.puzzles.push(puzzle);
                }
                Err(error) => {
                    let left_out = LeftOut { set: excerpt(&set.name), number, line: entry.line };
                    self.seen.left_out_by_reason.entry(error.cause().into()).or_default().push(left_out);
                }
            }
        }
        if !set.puzzles.is_empty() {
            self.pack.sets.push(set);
        }
        Ok(())
    }

    /// A puzzle of any version.
    fn puzzle(&mut self, entry: &Value) -> Result<Puzzle, ReadError> {
        let (stack, moves) = match &entry.content {
            Content::List(items) if items.len() > 2 => {
                return Err(ReadError::new("it has more than a stack and moves"));
            }
            Content::List(pair) => (pair.first(), pair.get(1)),
            _ => (entry.get("Stack"), entry.get("Moves")),
        };
        let stack = stack_of(stack.ok_or_else(|| ReadError::new("it has no \"Stack\""))?.text("the stack")?)?;
        let moves = moves.map(|moves| moves.number("the move limit")).transpose()?.filter(|&moves| moves > 0);
        let kind = entry.get("Puzzle Type").map_or(Ok("moves"), |kind| kind.text("\"Puzzle Type\""))?;
        let panel_attack_type = match kind.trim().to_lowercase().as_str() {
            "moves" => PanelAttackType::Moves,
            "chain" if moves.is_some() => PanelAttackType::Chain,
            "chain" => PanelAttackType::UnlimitedChain,
            "clear" => return Err(ReadError::new("its goal is to clear garbage, which Chainfall does not have")),
            _ => return Err(ReadError::new(format!("its type {} is not moves, chain or clear", excerpt(kind)))),
        };
        let mut puzzle = Puzzle::new(stack, moves, None).map_err(ReadError::new)?;
        puzzle.panel_attack_type = panel_attack_type;
        entry.account_for_fields(&PUZZLE_FIELDS, |key, value| is_default(key, value, panel_attack_type), self.notes)?;
        Ok(puzzle.with_hint(self.words(entry.text_of("Help Description")?)))
    }
}

/// Whether a field only says what the game would do without it, so that nothing is lost with it.
fn is_default(key: &str, value: &Value, kind: PanelAttackType) -> bool {
    let (Content::Word(value) | Content::Text(value)) = &value.content else { return false };
    let start = if kind.is_moves() { "immediately" } else { "firstSwap" };
    let defaults = [("Do Countdown", "false"), ("StartTiming", start), ("Stop", "0"), ("Shake", "0")];
    defaults.iter().any(|(name, default)| is_named(key, name) && is_named(value, default))
}

/// The game's own puzzles hold keys into its translations, such as `puzzle_set_name_classic_set_1`, in place of text.
fn is_translation_key(text: &str) -> bool {
    (text.starts_with("puzzle_") || text.starts_with("puzzles_"))
        && ["_name_", "_description", "_help"].iter().any(|part| text.contains(part))
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// `Classic set 1`, if the name is a key.
fn readable_name(name: &str) -> Option<String> {
    let (_, words) = name.split_once("_name_").filter(|_| is_translation_key(name))?;
    let (initial, rest) = words.split_at_checked(1)?;
    Some(initial.to_uppercase() + &rest.replace('_', " "))
}

impl Seen {
    fn tell(self, notes: &mut Notes) {
        let mut left_out = Vec::from_iter(self.left_out_by_reason);
        left_out.sort_by_key(|(_, puzzles)| puzzles[0].line);
        for (reason, puzzles) in left_out {
            notes.say(if let [LeftOut { set, number, line }] = puzzles.as_slice() {
                format!("{set}, puzzle {number} (line {line}) is left out: {reason}")
            } else {
                let in_set = |some: &[LeftOut]| {
                    let numbers: Numbers = some.iter().map(|puzzle| puzzle.number).collect();
                    format!("{}, {}", some[0].set, numbers.named("puzzle"))
                };
                let places = some_of(puzzles.chunk_by(|a, b| a.set == b.set).map(in_set), "; ");
                format!("{} puzzles are left out, each because {reason}: {places}", puzzles.len())
            });
        }
        if !self.sets_with_no_puzzles.is_empty() {
            let names = some_of(self.sets_with_no_puzzles, ", ");
            notes.say(format!("sets do not nest here, and those with no puzzle of their own are left out: {names}"));
        }
        if self.has_translation_keys {
            notes.say("keys into the game's translations are made readable as names, and left out as descriptions");
        }
    }
}

/// The game fills the board from the end of the string, so a short one is short at the top left.
fn stack_of(text: &str) -> Result<Stack, ReadError> {
    let cell = |symbol: char| match symbol {
        '0' => Ok('.'),
        '1'..='8' => Ok(symbol),
        '9' => Ok('#'),
        '[' | '=' | ']' | '{' | '}' => Err(ReadError::new("it has garbage, which Chainfall does not have")),
        _ => Err(ReadError::new(format!("its stack has {symbol:?}, which is not a digit"))),
    };
    let cells: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).map(cell).collect::<Result<_, _>>()?;
    let padded = |row: &[char]| format!("{:.>6}", String::from_iter(row));
    Stack::from_rows(&cells.rchunks(Stack::WIDTH).rev().map(padded).collect::<Vec<_>>()).map_err(ReadError::new)
}
