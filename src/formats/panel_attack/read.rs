//! Reading versions 1 to 3.

use std::collections::BTreeMap;

use super::live;
use crate::chain::Stack;
use crate::formats::Kinds;
use crate::formats::error::{Limit, ReadError, excerpt};
use crate::formats::json::{Content, Value, is_named};
use crate::formats::notes::{Notes, some_of};
use crate::puzzle::PanelAttackType;
use crate::{AnyPuzzle, Heading, MixedPack, MixedSet, Numbers, Puzzle};

const SET_FIELDS: [&str; 4] = ["Set Name", "Description", "Puzzles", "Puzzle Sets"];
const PUZZLE_FIELDS: [&str; 4] = ["Puzzle Type", "Moves", "Stack", "Help Description"];
const GARBAGE: [char; 5] = ['[', '=', ']', '{', '}'];

pub(crate) fn read(file: &Value, kinds: Kinds, notes: &mut Notes) -> Result<MixedPack, ReadError> {
    let mut reader = SetReader { notes, kinds, pack: MixedPack::default(), within: Vec::new(), seen: Seen::default() };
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
                reader.add_set(MixedSet::new(name, None, Vec::new()), puzzles.list(&what)?)?;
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
    pack: MixedPack,
    /// With both kinds, the file is read whole. With ordinary puzzles alone, so is only what those have a use for.
    kinds: Kinds,
    /// The sets around the one that is being read.
    within: Vec<Heading>,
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
            let MixedSet { name, description, .. } = self.empty_set(outer)?;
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
            let (puzzles, inner) = (list_of(object, "Puzzles")?, list_of(object, "Puzzle Sets")?);
            let heading = Heading { name: set.name.clone(), description: set.description.clone() };
            if self.kinds == Kinds::Ordinary {
                self.add_set(set, puzzles)?;
            } else if !puzzles.is_empty() || inner.is_empty() {
                self.add_set(MixedSet { within: self.within.clone(), ..set }, puzzles)?;
            }
            self.within.push(heading);
            self.nested_sets(inner)?;
            self.within.pop();
        }
        Ok(())
    }

    /// A set with only its name and description.
    fn empty_set(&mut self, object: &Value) -> Result<MixedSet, ReadError> {
        object.account_for_fields(&SET_FIELDS, |_, _| false, self.notes)?;
        let (name, description) = (object.text_of("Set Name")?, object.text_of("Description")?);
        let readable = readable_name(name);
        let description_key = if is_translation_key(description) { description } else { "" };
        let set_name = readable.clone().unwrap_or_else(|| name.into());
        if readable.is_some() || !description_key.is_empty() {
            if self.kinds == Kinds::Both {
                let keys = Heading { name: name.into(), description: description_key.into() };
                self.pack.translation_keys.insert(set_name.clone(), keys);
            } else {
                self.seen.has_translation_keys = true;
            }
        }
        let description = if description_key.is_empty() { description } else { "" }.into();
        Ok(MixedSet { name: set_name, description, ..MixedSet::default() })
    }

    /// A hint, unless it is only a key.
    fn words(&mut self, text: &str) -> String {
        let is_key = is_translation_key(text);
        self.seen.has_translation_keys |= is_key;
        if is_key { String::new() } else { text.into() }
    }

    fn add_set(&mut self, mut set: MixedSet, entries: &[Value]) -> Result<(), ReadError> {
        if entries.is_empty() {
            self.seen.sets_with_no_puzzles.push(excerpt(&set.name));
        }
        for (entry, number) in entries.iter().zip(1..) {
            self.seen.entries += 1;
            Limit::Puzzles.check(self.seen.entries, entry.line)?;
            match self.puzzle(entry) {
                Ok(puzzle) => {
                    self.seen.puzzles += 1;
                    let is_of_moves = puzzle.as_ordinary().map(|puzzle| puzzle.panel_attack_type.is_moves());
                    if is_of_moves == Some(false) {
                        let remark =
                            "of the type chain, but here any move may clear, and none can be made during a chain";
                        self.notes.about(self.seen.puzzles, remark);
                    }
                    if is_of_moves == Some(true) && puzzle.moves().is_none() {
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
    fn puzzle(&mut self, entry: &Value) -> Result<AnyPuzzle, ReadError> {
        let (stack, moves) = match &entry.content {
            Content::List(items) if items.len() > 2 => {
                return Err(ReadError::new("it has more than a stack and moves"));
            }
            Content::List(pair) => (pair.first(), pair.get(1)),
            _ => (entry.get("Stack"), entry.get("Moves")),
        };
        let stack = stack.ok_or_else(|| ReadError::new("it has no \"Stack\""))?.text("the stack")?;
        let moves = moves.map(|moves| moves.number("the move limit")).transpose()?.filter(|&moves| moves > 0);
        let kind = entry.get("Puzzle Type").map_or(Ok("moves"), |kind| kind.text("\"Puzzle Type\""))?;
        let puzzle = if self.kinds == Kinds::Both {
            entry.account_for_fields(&live::FIELDS, |_, _| false, self.notes)?;
            AnyPuzzle::simplest(live::puzzle(entry, stack, moves, kind)?)
        } else {
            self.ordinary(entry, stack, moves, kind)?.into()
        };
        Ok(puzzle.with_hint(self.words(entry.text_of("Help Description")?)))
    }

    fn ordinary(&mut self, entry: &Value, stack: &str, moves: Option<usize>, kind: &str) -> Result<Puzzle, ReadError> {
        if stack.contains(GARBAGE) {
            return Err(ReadError::new("it has garbage, and can only be played live"));
        }
        let stack = Stack::from_rows(&rows_of(stack)?).map_err(ReadError::new)?;
        let panel_attack_type = match kind.trim().to_lowercase().as_str() {
            "moves" => PanelAttackType::Moves,
            "chain" if moves.is_some() => PanelAttackType::Chain,
            "chain" => PanelAttackType::UnlimitedChain,
            "clear" => return Err(ReadError::new("its goal is to clear garbage, so it can only be played live")),
            _ => return Err(ReadError::new(format!("its type {} is not moves, chain or clear", excerpt(kind)))),
        };
        let mut puzzle = Puzzle::new(stack, moves, None).map_err(ReadError::new)?;
        puzzle.panel_attack_type = panel_attack_type;
        entry.account_for_fields(&PUZZLE_FIELDS, |key, value| is_default(key, value, panel_attack_type), self.notes)?;
        Ok(puzzle)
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
            notes.say(format!("sets with no puzzle of their own are left out: {names}"));
        }
        if self.has_translation_keys {
            notes.say("keys into the game's translations are made readable as names, and left out as descriptions");
        }
    }
}

/// The game fills the board from the end of the string, so a short one is short at the top left.
pub(super) fn rows_of(stack: &str) -> Result<Vec<String>, ReadError> {
    let padded = |row: &[char]| format!("{:.>6}", String::from_iter(row));
    Ok(our_symbols(stack, "stack")?.rchunks(Stack::WIDTH).rev().map(padded).collect())
}

pub(super) fn our_symbols(text: &str, what: &str) -> Result<Vec<char>, ReadError> {
    let ours = |symbol: char| match symbol {
        '0' => Ok('.'),
        '9' => Ok('#'),
        _ if symbol.is_ascii_digit() || GARBAGE.contains(&symbol) => Ok(symbol),
        _ => Err(ReadError::new(format!("its {what} has {symbol:?}, which is not a digit"))),
    };
    text.chars().filter(|c| !c.is_whitespace()).map(ours).collect()
}
