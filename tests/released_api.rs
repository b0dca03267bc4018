//! The API of the last release, as code that stops compiling if any of it is removed or changed. Additions pass.
//!
//! `tools/list-api` writes this file at a release. Between releases, mend the library and never this.

#![allow(unused, clippy::all)]

#[rustfmt::skip]
const _: () = {
    fn push(this: &mut chainfall::Numbers, number: usize) { chainfall::Numbers::push(this, number) }
    fn is_empty(this: &chainfall::Numbers) -> bool { chainfall::Numbers::is_empty(this) }
    fn among(this: &chainfall::Numbers, puzzles: usize) -> Result<Vec<usize>, chainfall::NumbersError> { chainfall::Numbers::among(this, puzzles) }
    fn named(this: &chainfall::Numbers, noun: &str) -> String { chainfall::Numbers::named(this, noun) }
    fn its_traits() where chainfall::Numbers: Clone + Default + Eq + FromIterator<usize> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::NumbersError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::NumbersError) { match value {
        chainfall::NumbersError::NotAList {  } => {  let _ = chainfall::NumbersError::NotAList {  }; }
        chainfall::NumbersError::Backward { first, last } => { let _: usize = first; let _: usize = last; let _ = chainfall::NumbersError::Backward { first, last }; }
        chainfall::NumbersError::NoSuchPuzzle { number, puzzles } => { let _: usize = number; let _: usize = puzzles; let _ = chainfall::NumbersError::NoSuchPuzzle { number, puzzles }; }
        _ => {}
    } }
    fn its_traits() where chainfall::NumbersError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::Pack) { match value {
        chainfall::Pack { title, author, description, sets, .. } => { let _: String = title; let _: String = author; let _: String = description; let _: Vec<chainfall::Set> = sets;  }
    } }
    fn new(title: impl Into<String>, sets: Vec<chainfall::Set>) -> chainfall::Pack { chainfall::Pack::new(title, sets) }
    fn puzzles(this: &chainfall::Pack) -> impl Iterator<Item = &chainfall::Puzzle> { chainfall::Pack::puzzles(this) }
    fn merged(packs: Vec<chainfall::Pack>) -> chainfall::Pack { chainfall::Pack::merged(packs) }
    fn repeats(this: &chainfall::Pack) -> Vec<Option<usize>> { chainfall::Pack::repeats(this) }
    fn pick(this: &chainfall::Pack, numbers: &[usize]) -> chainfall::Pack { chainfall::Pack::pick(this, numbers) }
    fn its_traits() where chainfall::Pack: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::Puzzle::MAX_MOVES;
    fn new(stack: chainfall::chain::Stack, moves: Option<usize>, solution: Option<Vec<chainfall::chain::Move>>) -> Result<chainfall::Puzzle, chainfall::PuzzleError> { chainfall::Puzzle::new(stack, moves, solution) }
    fn with_name(this: chainfall::Puzzle, name: impl Into<String>) -> chainfall::Puzzle { chainfall::Puzzle::with_name(this, name) }
    fn with_hint(this: chainfall::Puzzle, hint: impl Into<String>) -> chainfall::Puzzle { chainfall::Puzzle::with_hint(this, hint) }
    fn name(this: &chainfall::Puzzle) -> &str { chainfall::Puzzle::name(this) }
    fn hint(this: &chainfall::Puzzle) -> &str { chainfall::Puzzle::hint(this) }
    fn stack(this: &chainfall::Puzzle) -> chainfall::chain::Stack { chainfall::Puzzle::stack(this) }
    fn moves(this: &chainfall::Puzzle) -> Option<usize> { chainfall::Puzzle::moves(this) }
    fn solution(this: &chainfall::Puzzle) -> Option<&[chainfall::chain::Move]> { chainfall::Puzzle::solution(this) }
    fn winning_solution(this: &chainfall::Puzzle) -> Option<&[chainfall::chain::Move]> { chainfall::Puzzle::winning_solution(this) }
    fn replay(this: &chainfall::Puzzle) -> Option<chainfall::Replay> { chainfall::Puzzle::replay(this) }
    fn rating(this: &chainfall::Puzzle) -> Option<chainfall::Rating> { chainfall::Puzzle::rating(this) }
    fn its_traits() where chainfall::Puzzle: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::PuzzleError) { match value {
        chainfall::PuzzleError::NothingToClear {  } => {  let _ = chainfall::PuzzleError::NothingToClear {  }; }
        chainfall::PuzzleError::MoveLimit { 0: field0 } => { let _: usize = field0; let _ = chainfall::PuzzleError::MoveLimit { 0: field0 }; }
        chainfall::PuzzleError::SolutionLength { 0: field0 } => { let _: usize = field0; let _ = chainfall::PuzzleError::SolutionLength { 0: field0 }; }
        _ => {}
    } }
    fn its_traits() where chainfall::PuzzleError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::Rating) { match value {
        chainfall::Rating { difficulty, coolness, .. } => { let _: u32 = difficulty; let _: u32 = coolness;  }
    } }
    fn its_traits() where chainfall::Rating: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::Replay) { match value {
        chainfall::Replay { turns, solved, .. } => { let _: Vec<chainfall::chain::Turn> = turns; let _: bool = solved;  }
    } }
    fn clears(this: &chainfall::Replay) -> Vec<usize> { chainfall::Replay::clears(this) }
    fn is_timing_safe(this: &chainfall::Replay) -> bool { chainfall::Replay::is_timing_safe(this) }
    fn its_traits() where chainfall::Replay: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::Set) { match value {
        chainfall::Set { name, description, origin, puzzles, .. } => { let _: String = name; let _: String = description; let _: Option<chainfall::generate::Origin> = origin; let _: Vec<chainfall::Puzzle> = puzzles;  }
    } }
    fn new(name: impl Into<String>, origin: Option<chainfall::generate::Origin>, puzzles: Vec<chainfall::Puzzle>) -> chainfall::Set { chainfall::Set::new(name, origin, puzzles) }
    fn its_traits() where chainfall::Set: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: chainfall::generate::Span = chainfall::campaign::Campaign::STAGES;
    const _: chainfall::generate::Span = chainfall::campaign::Campaign::COUNT;
    fn new(stages: u32, count: u32, seed: u64) -> Result<chainfall::campaign::Campaign, chainfall::generate::SettingsError> { chainfall::campaign::Campaign::new(stages, count, seed) }
    fn techniques(this: &chainfall::campaign::Campaign) -> Vec<chainfall::explain::Technique> { chainfall::campaign::Campaign::techniques(this) }
    fn run(this: &chainfall::campaign::Campaign) -> chainfall::campaign::Stages { chainfall::campaign::Campaign::run(this) }
    fn run_until(this: &chainfall::campaign::Campaign, stop: impl Fn(chainfall::generate::Progress) -> bool + Sync) -> chainfall::campaign::Stages { chainfall::campaign::Campaign::run_until(this, stop) }
    fn its_traits() where chainfall::campaign::Campaign: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::campaign::Stages) { match value {
        chainfall::campaign::Stages { sets, ending, .. } => { let _: Vec<chainfall::Set> = sets; let _: chainfall::generate::Ending = ending;  }
    } }
    fn its_traits() where chainfall::campaign::Stages: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::chain::Cell) { match value {
        chainfall::chain::Cell::Empty {  } => {  let _ = chainfall::chain::Cell::Empty {  }; }
        chainfall::chain::Cell::Block { 0: field0 } => { let _: chainfall::chain::Color = field0; let _ = chainfall::chain::Cell::Block { 0: field0 }; }
        chainfall::chain::Cell::Stone {  } => {  let _ = chainfall::chain::Cell::Stone {  }; }
    } }
    const fn to_char(this: chainfall::chain::Cell) -> char { chainfall::chain::Cell::to_char(this) }
    fn its_traits() where chainfall::chain::Cell: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn same(value: chainfall::chain::Cells) -> [[chainfall::chain::Cell; 12]; 6] { value }
};

#[rustfmt::skip]
const _: () = {
    const fn new(number: u8) -> Option<chainfall::chain::Color> { chainfall::chain::Color::new(number) }
    const fn number(this: chainfall::chain::Color) -> u8 { chainfall::chain::Color::number(this) }
    fn its_traits() where chainfall::chain::Color: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::chain::Event) { match value {
        chainfall::chain::Event::Swap { 0: field0 } => { let _: chainfall::chain::Move = field0; let _ = chainfall::chain::Event::Swap { 0: field0 }; }
        chainfall::chain::Event::Fall { 0: field0 } => { let _: Vec<chainfall::chain::Fall> = field0; let _ = chainfall::chain::Event::Fall { 0: field0 }; }
        chainfall::chain::Event::Clear { 0: field0 } => { let _: Vec<(usize, usize)> = field0; let _ = chainfall::chain::Event::Clear { 0: field0 }; }
    } }
    fn apply(this: &chainfall::chain::Event, cells: &mut chainfall::chain::Cells) { chainfall::chain::Event::apply(this, cells) }
    fn its_traits() where chainfall::chain::Event: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::chain::Fall) { match value {
        chainfall::chain::Fall { column, from, to } => { let _: usize = column; let _: usize = from; let _: usize = to; let _ = chainfall::chain::Fall { column, from, to }; }
    } }
    fn its_traits() where chainfall::chain::Fall: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const fn new(column: usize, row: usize) -> Option<chainfall::chain::Move> { chainfall::chain::Move::new(column, row) }
    const fn column(this: chainfall::chain::Move) -> usize { chainfall::chain::Move::column(this) }
    const fn row(this: chainfall::chain::Move) -> usize { chainfall::chain::Move::row(this) }
    const fn mirrored(this: chainfall::chain::Move) -> chainfall::chain::Move { chainfall::chain::Move::mirrored(this) }
    fn its_traits() where chainfall::chain::Move: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::chain::MoveError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::chain::MoveError) { match value {
        chainfall::chain::MoveError::NotTwoCells {  } => {  let _ = chainfall::chain::MoveError::NotTwoCells {  }; }
        chainfall::chain::MoveError::NotSideBySide {  } => {  let _ = chainfall::chain::MoveError::NotSideBySide {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::chain::MoveError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn mirrored(this: &chainfall::chain::Stack) -> chainfall::chain::Stack { chainfall::chain::Stack::mirrored(this) }
    fn canonical(this: &chainfall::chain::Stack) -> chainfall::chain::Stack { chainfall::chain::Stack::canonical(this) }
    const _: usize = chainfall::chain::Stack::WIDTH;
    const _: usize = chainfall::chain::Stack::HEIGHT;
    fn from_cells(cells: chainfall::chain::Cells) -> Result<chainfall::chain::Stack, chainfall::chain::StackError> { chainfall::chain::Stack::from_cells(cells) }
    fn cell(this: &chainfall::chain::Stack, column: usize, row: usize) -> chainfall::chain::Cell { chainfall::chain::Stack::cell(this, column, row) }
    fn cells(this: &chainfall::chain::Stack) -> chainfall::chain::Cells { chainfall::chain::Stack::cells(this) }
    fn height(this: &chainfall::chain::Stack) -> usize { chainfall::chain::Stack::height(this) }
    fn is_cleared(this: &chainfall::chain::Stack) -> bool { chainfall::chain::Stack::is_cleared(this) }
    fn moves(this: &chainfall::chain::Stack) -> impl Iterator<Item = chainfall::chain::Move> { chainfall::chain::Stack::moves(this) }
    fn play(this: &chainfall::chain::Stack, swap: chainfall::chain::Move) -> Option<chainfall::chain::Turn> { chainfall::chain::Stack::play(this, swap) }
    fn its_traits() where chainfall::chain::Stack: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::chain::StackError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::chain::StackError) { match value {
        chainfall::chain::StackError::TooTall { rows } => { let _: usize = rows; let _ = chainfall::chain::StackError::TooTall { rows }; }
        chainfall::chain::StackError::WrongWidth { row, cells } => { let _: usize = row; let _: usize = cells; let _ = chainfall::chain::StackError::WrongWidth { row, cells }; }
        chainfall::chain::StackError::UnknownCell { column, row, symbol } => { let _: usize = column; let _: usize = row; let _: char = symbol; let _ = chainfall::chain::StackError::UnknownCell { column, row, symbol }; }
        chainfall::chain::StackError::Hanging { column, row } => { let _: usize = column; let _: usize = row; let _ = chainfall::chain::StackError::Hanging { column, row }; }
        chainfall::chain::StackError::Matching { column, row } => { let _: usize = column; let _: usize = row; let _ = chainfall::chain::StackError::Matching { column, row }; }
        _ => {}
    } }
    fn its_traits() where chainfall::chain::StackError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn after(this: &chainfall::chain::Turn) -> chainfall::chain::Stack { chainfall::chain::Turn::after(this) }
    fn events(this: &chainfall::chain::Turn) -> &[chainfall::chain::Event] { chainfall::chain::Turn::events(this) }
    fn clears(this: &chainfall::chain::Turn) -> Vec<usize> { chainfall::chain::Turn::clears(this) }
    fn is_timing_safe(this: &chainfall::chain::Turn) -> bool { chainfall::chain::Turn::is_timing_safe(this) }
    fn its_traits() where chainfall::chain::Turn: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::explain::ColorNeed) { match value {
        chainfall::explain::ColorNeed { color, columns, steps, .. } => { let _: chainfall::chain::Color = color; let _: [usize; 6] = columns; let _: Option<usize> = steps;  }
    } }
    fn blocks(this: &chainfall::explain::ColorNeed) -> usize { chainfall::explain::ColorNeed::blocks(this) }
    fn its_traits() where chainfall::explain::ColorNeed: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::explain::Technique) { match value {
        chainfall::explain::Technique::Drop {  } => {  let _ = chainfall::explain::Technique::Drop {  }; }
        chainfall::explain::Technique::Combo {  } => {  let _ = chainfall::explain::Technique::Combo {  }; }
        chainfall::explain::Technique::Pull {  } => {  let _ = chainfall::explain::Technique::Pull {  }; }
        chainfall::explain::Technique::Carry {  } => {  let _ = chainfall::explain::Technique::Carry {  }; }
        chainfall::explain::Technique::Chain {  } => {  let _ = chainfall::explain::Technique::Chain {  }; }
        chainfall::explain::Technique::Cross {  } => {  let _ = chainfall::explain::Technique::Cross {  }; }
        chainfall::explain::Technique::Trap {  } => {  let _ = chainfall::explain::Technique::Trap {  }; }
        chainfall::explain::Technique::Trade {  } => {  let _ = chainfall::explain::Technique::Trade {  }; }
        chainfall::explain::Technique::Order {  } => {  let _ = chainfall::explain::Technique::Order {  }; }
        chainfall::explain::Technique::Detour {  } => {  let _ = chainfall::explain::Technique::Detour {  }; }
        _ => {}
    } }
    const _: &'static [chainfall::explain::Technique] = chainfall::explain::Technique::ALL;
    const fn name(this: chainfall::explain::Technique) -> &'static str { chainfall::explain::Technique::name(this) }
    const fn lesson(this: chainfall::explain::Technique) -> &'static str { chainfall::explain::Technique::lesson(this) }
    fn its_traits() where chainfall::explain::Technique: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::explain::TechniqueError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::explain::TechniqueError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn effort(puzzle: &chainfall::Puzzle) -> Option<u32> { chainfall::explain::effort(puzzle) }
};

#[rustfmt::skip]
const _: () = {
    fn needs(stack: &chainfall::chain::Stack) -> Vec<chainfall::explain::ColorNeed> { chainfall::explain::needs(stack) }
};

#[rustfmt::skip]
const _: () = {
    fn techniques(puzzle: &chainfall::Puzzle) -> Vec<chainfall::explain::Technique> { chainfall::explain::techniques(puzzle) }
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::formats::Format) { match value {
        chainfall::formats::Format::Ron {  } => {  let _ = chainfall::formats::Format::Ron {  }; }
        chainfall::formats::Format::JsonLines {  } => {  let _ = chainfall::formats::Format::JsonLines {  }; }
        chainfall::formats::Format::PanelAttack {  } => {  let _ = chainfall::formats::Format::PanelAttack {  }; }
        chainfall::formats::Format::Text {  } => {  let _ = chainfall::formats::Format::Text {  }; }
        chainfall::formats::Format::PanelAttack3 {  } => {  let _ = chainfall::formats::Format::PanelAttack3 {  }; }
        chainfall::formats::Format::ShareCodes {  } => {  let _ = chainfall::formats::Format::ShareCodes {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::formats::Format: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::formats::Loaded) { match value {
        chainfall::formats::Loaded { pack, notes, has_extras, .. } => { let _: chainfall::Pack = pack; let _: Vec<String> = notes; let _: bool = has_extras;  }
    } }
    fn its_traits() where chainfall::formats::Loaded: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::formats::MAX_BYTES;
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::formats::MAX_PUZZLES;
};

#[rustfmt::skip]
const _: () = {
    fn line(this: &chainfall::formats::ReadError) -> Option<usize> { chainfall::formats::ReadError::line(this) }
    fn its_traits() where chainfall::formats::ReadError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::formats::Written) { match value {
        chainfall::formats::Written { text, puzzles, notes, .. } => { let _: String = text; let _: usize = puzzles; let _: Vec<String> = notes;  }
    } }
    fn its_traits() where chainfall::formats::Written: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn decode_text(bytes: &[u8]) -> Result<String, chainfall::formats::ReadError> { chainfall::formats::decode_text(bytes) }
};

#[rustfmt::skip]
const _: () = {
    fn find_share_codes(text: &str) -> Vec<Result<chainfall::Puzzle, chainfall::formats::ReadError>> { chainfall::formats::find_share_codes(text) }
};

#[rustfmt::skip]
const _: () = {
    fn is_share_code(text: &str) -> bool { chainfall::formats::is_share_code(text) }
};

#[rustfmt::skip]
const _: () = {
    fn read(bytes: &[u8]) -> Result<chainfall::formats::Loaded, chainfall::formats::ReadError> { chainfall::formats::read(bytes) }
};

#[rustfmt::skip]
const _: () = {
    fn read_as(bytes: &[u8], format: chainfall::formats::Format) -> Result<chainfall::formats::Loaded, chainfall::formats::ReadError> { chainfall::formats::read_as(bytes, format) }
};

#[rustfmt::skip]
const _: () = {
    fn read_settings(bytes: &[u8]) -> Result<chainfall::generate::Overrides, chainfall::formats::ReadError> { chainfall::formats::read_settings(bytes) }
};

#[rustfmt::skip]
const _: () = {
    fn share_code(puzzle: &chainfall::Puzzle) -> String { chainfall::formats::share_code(puzzle) }
};

#[rustfmt::skip]
const _: () = {
    fn write(pack: &chainfall::Pack, format: chainfall::formats::Format) -> chainfall::formats::Written { chainfall::formats::write(pack, format) }
};

#[rustfmt::skip]
const _: () = {
    fn write_settings(settings: &chainfall::generate::Settings) -> String { chainfall::formats::write_settings(settings) }
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::gems::Board::SIDE;
    fn possible_move(this: &chainfall::gems::Board) -> Option<(chainfall::gems::Cell, chainfall::gems::Cell)> { chainfall::gems::Board::possible_move(this) }
    fn its_traits() where chainfall::gems::Board: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::ops::Index<chainfall::gems::Cell, Output = chainfall::gems::Gem> + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn new(column: usize, row: usize) -> Option<chainfall::gems::Cell> { chainfall::gems::Cell::new(column, row) }
    fn all() -> impl Iterator<Item = chainfall::gems::Cell> { chainfall::gems::Cell::all() }
    fn column(this: chainfall::gems::Cell) -> usize { chainfall::gems::Cell::column(this) }
    fn row(this: chainfall::gems::Cell) -> usize { chainfall::gems::Cell::row(this) }
    fn touches(this: chainfall::gems::Cell, other: chainfall::gems::Cell) -> bool { chainfall::gems::Cell::touches(this, other) }
    fn its_traits() where chainfall::gems::Cell: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: u32 = chainfall::gems::Game::TARGET;
    const _: u32 = chainfall::gems::Game::MOVES;
    const _: std::time::Duration = chainfall::gems::Game::TIME;
    fn new(mode: chainfall::gems::Mode, seed: u64) -> chainfall::gems::Game { chainfall::gems::Game::new(mode, seed) }
    fn with_bombs(this: chainfall::gems::Game, bombs: bool) -> chainfall::gems::Game { chainfall::gems::Game::with_bombs(this, bombs) }
    fn swap(this: &mut chainfall::gems::Game, a: chainfall::gems::Cell, b: chainfall::gems::Cell) -> Result<chainfall::gems::Turn, chainfall::gems::SwapError> { chainfall::gems::Game::swap(this, a, b) }
    fn elapse(this: &mut chainfall::gems::Game, time: std::time::Duration) { chainfall::gems::Game::elapse(this, time) }
    fn status(this: &chainfall::gems::Game) -> chainfall::gems::Status { chainfall::gems::Game::status(this) }
    fn board(this: &chainfall::gems::Game) -> &chainfall::gems::Board { chainfall::gems::Game::board(this) }
    fn score(this: &chainfall::gems::Game) -> u32 { chainfall::gems::Game::score(this) }
    fn moves_left(this: &chainfall::gems::Game) -> Option<u32> { chainfall::gems::Game::moves_left(this) }
    fn time_left(this: &chainfall::gems::Game) -> Option<std::time::Duration> { chainfall::gems::Game::time_left(this) }
    fn its_traits() where chainfall::gems::Game: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: u8 = chainfall::gems::Gem::COLORS;
    fn color(this: chainfall::gems::Gem) -> u8 { chainfall::gems::Gem::color(this) }
    fn is_bomb(this: chainfall::gems::Gem) -> bool { chainfall::gems::Gem::is_bomb(this) }
    fn its_traits() where chainfall::gems::Gem: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::gems::Mode) { match value {
        chainfall::gems::Mode::Moves {  } => {  let _ = chainfall::gems::Mode::Moves {  }; }
        chainfall::gems::Mode::Timed {  } => {  let _ = chainfall::gems::Mode::Timed {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::gems::Mode: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn level(this: &chainfall::gems::Round) -> u32 { chainfall::gems::Round::level(this) }
    fn points(this: &chainfall::gems::Round) -> u32 { chainfall::gems::Round::points(this) }
    fn before(this: &chainfall::gems::Round) -> &chainfall::gems::Board { chainfall::gems::Round::before(this) }
    fn cleared(this: &chainfall::gems::Round) -> &[chainfall::gems::Cell] { chainfall::gems::Round::cleared(this) }
    fn after(this: &chainfall::gems::Round) -> &chainfall::gems::Board { chainfall::gems::Round::after(this) }
    fn drop_into(this: &chainfall::gems::Round, cell: chainfall::gems::Cell) -> usize { chainfall::gems::Round::drop_into(this, cell) }
    fn its_traits() where chainfall::gems::Round: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::gems::Status) { match value {
        chainfall::gems::Status::Playing {  } => {  let _ = chainfall::gems::Status::Playing {  }; }
        chainfall::gems::Status::Won {  } => {  let _ = chainfall::gems::Status::Won {  }; }
        chainfall::gems::Status::OutOfMoves {  } => {  let _ = chainfall::gems::Status::OutOfMoves {  }; }
        chainfall::gems::Status::OutOfTime {  } => {  let _ = chainfall::gems::Status::OutOfTime {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::gems::Status: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::gems::SwapError) { match value {
        chainfall::gems::SwapError::NotNeighbours {  } => {  let _ = chainfall::gems::SwapError::NotNeighbours {  }; }
        chainfall::gems::SwapError::NoMatch {  } => {  let _ = chainfall::gems::SwapError::NoMatch {  }; }
        chainfall::gems::SwapError::GameOver {  } => {  let _ = chainfall::gems::SwapError::GameOver {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::gems::SwapError: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn rounds(this: &chainfall::gems::Turn) -> &[chainfall::gems::Round] { chainfall::gems::Turn::rounds(this) }
    fn reshuffled(this: &chainfall::gems::Turn) -> bool { chainfall::gems::Turn::reshuffled(this) }
    fn its_traits() where chainfall::gems::Turn: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Difficulty) { match value {
        chainfall::generate::Difficulty::Easy {  } => {  let _ = chainfall::generate::Difficulty::Easy {  }; }
        chainfall::generate::Difficulty::Normal {  } => {  let _ = chainfall::generate::Difficulty::Normal {  }; }
        chainfall::generate::Difficulty::Hard {  } => {  let _ = chainfall::generate::Difficulty::Hard {  }; }
        chainfall::generate::Difficulty::Expert {  } => {  let _ = chainfall::generate::Difficulty::Expert {  }; }
        chainfall::generate::Difficulty::Master {  } => {  let _ = chainfall::generate::Difficulty::Master {  }; }
    } }
    const _: [chainfall::generate::Difficulty; 5] = chainfall::generate::Difficulty::ALL;
    const fn name(this: chainfall::generate::Difficulty) -> &'static str { chainfall::generate::Difficulty::name(this) }
    fn settings(this: chainfall::generate::Difficulty) -> chainfall::generate::Settings { chainfall::generate::Difficulty::settings(this) }
    fn its_traits() where chainfall::generate::Difficulty: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::generate::DifficultyError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::generate::DifficultyError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Ending) { match value {
        chainfall::generate::Ending::Complete {  } => {  let _ = chainfall::generate::Ending::Complete {  }; }
        chainfall::generate::Ending::Stopped {  } => {  let _ = chainfall::generate::Ending::Stopped {  }; }
        chainfall::generate::Ending::Exhausted {  } => {  let _ = chainfall::generate::Ending::Exhausted {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::generate::Ending: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Generated) { match value {
        chainfall::generate::Generated { puzzles, ending, stats, origin, .. } => { let _: Vec<chainfall::Puzzle> = puzzles; let _: chainfall::generate::Ending = ending; let _: chainfall::generate::Stats = stats; let _: chainfall::generate::Origin = origin;  }
    } }
    fn its_traits() where chainfall::generate::Generated: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn new(settings: chainfall::generate::Settings, seed: u64) -> Result<chainfall::generate::Generator, chainfall::generate::SettingsError> { chainfall::generate::Generator::new(settings, seed) }
    fn avoiding(this: chainfall::generate::Generator, recent_clears: Vec<Vec<usize>>) -> chainfall::generate::Generator { chainfall::generate::Generator::avoiding(this, recent_clears) }
    fn unlike(this: chainfall::generate::Generator, stacks: impl IntoIterator<Item = chainfall::chain::Stack>) -> chainfall::generate::Generator { chainfall::generate::Generator::unlike(this, stacks) }
    fn run(this: &chainfall::generate::Generator) -> chainfall::generate::Generated { chainfall::generate::Generator::run(this) }
    fn run_until(this: &chainfall::generate::Generator, stop: impl Fn(chainfall::generate::Progress) -> bool + Sync) -> chainfall::generate::Generated { chainfall::generate::Generator::run_until(this, stop) }
    fn its_traits() where chainfall::generate::Generator: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Origin) { match value {
        chainfall::generate::Origin { version, seed, settings, .. } => { let _: String = version; let _: u64 = seed; let _: chainfall::generate::Settings = settings;  }
    } }
    fn its_traits() where chainfall::generate::Origin: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Overrides) { match value {
        chainfall::generate::Overrides { difficulty, count, moves, chain, colors, height, rating, unique, decoy, style, blocks, effort, technique, finish, stones, shape, .. } => { let _: Option<chainfall::generate::Difficulty> = difficulty; let _: Option<u32> = count; let _: Option<chainfall::generate::Span> = moves; let _: Option<chainfall::generate::Span> = chain; let _: Option<chainfall::generate::Span> = colors; let _: Option<chainfall::generate::Span> = height; let _: Option<chainfall::generate::Span> = rating; let _: Option<bool> = unique; let _: Option<bool> = decoy; let _: Option<chainfall::generate::Style> = style; let _: Option<chainfall::generate::Span> = blocks; let _: Option<chainfall::generate::Span> = effort; let _: Option<chainfall::explain::Technique> = technique; let _: Option<u32> = finish; let _: Option<chainfall::generate::Span> = stones; let _: Option<chainfall::generate::Shape> = shape;  }
    } }
    fn or(this: &chainfall::generate::Overrides, weaker: &chainfall::generate::Overrides) -> chainfall::generate::Overrides { chainfall::generate::Overrides::or(this, weaker) }
    fn settings(this: &chainfall::generate::Overrides) -> chainfall::generate::Settings { chainfall::generate::Overrides::settings(this) }
    fn its_traits() where chainfall::generate::Overrides: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + for<'a> From<&'a chainfall::generate::Settings> + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Progress) { match value {
        chainfall::generate::Progress { found, wanted, .. } => { let _: usize = found; let _: usize = wanted;  }
    } }
    fn its_traits() where chainfall::generate::Progress: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Settings) { match value {
        chainfall::generate::Settings { count, moves, chain, colors, height, rating, unique, decoy, style, blocks, effort, technique, finish, stones, shape, .. } => { let _: u32 = count; let _: chainfall::generate::Span = moves; let _: chainfall::generate::Span = chain; let _: chainfall::generate::Span = colors; let _: chainfall::generate::Span = height; let _: Option<chainfall::generate::Span> = rating; let _: bool = unique; let _: bool = decoy; let _: chainfall::generate::Style = style; let _: chainfall::generate::Span = blocks; let _: Option<chainfall::generate::Span> = effort; let _: Option<chainfall::explain::Technique> = technique; let _: u32 = finish; let _: chainfall::generate::Span = stones; let _: Option<chainfall::generate::Shape> = shape;  }
    } }
    const _: chainfall::generate::Span = chainfall::generate::Settings::COUNT;
    const _: chainfall::generate::Span = chainfall::generate::Settings::MOVES;
    const _: chainfall::generate::Span = chainfall::generate::Settings::CHAIN;
    const _: chainfall::generate::Span = chainfall::generate::Settings::COLORS;
    const _: chainfall::generate::Span = chainfall::generate::Settings::HEIGHT;
    const _: chainfall::generate::Span = chainfall::generate::Settings::BLOCKS;
    const _: chainfall::generate::Span = chainfall::generate::Settings::FINISH;
    const _: chainfall::generate::Span = chainfall::generate::Settings::STONES;
    fn validate(this: &chainfall::generate::Settings) -> Result<(), chainfall::generate::SettingsError> { chainfall::generate::Settings::validate(this) }
    fn its_traits() where chainfall::generate::Settings: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::SettingsError) { match value {
        chainfall::generate::SettingsError::Backward { setting, span } => { let _: &'static str = setting; let _: chainfall::generate::Span = span; let _ = chainfall::generate::SettingsError::Backward { setting, span }; }
        chainfall::generate::SettingsError::PastLimit { setting, span, limit } => { let _: &'static str = setting; let _: chainfall::generate::Span = span; let _: chainfall::generate::Span = limit; let _ = chainfall::generate::SettingsError::PastLimit { setting, span, limit }; }
        chainfall::generate::SettingsError::ChainTooLong { chain, height } => { let _: u32 = chain; let _: u32 = height; let _ = chainfall::generate::SettingsError::ChainTooLong { chain, height }; }
        chainfall::generate::SettingsError::TooManyColors { colors, chain, most } => { let _: u32 = colors; let _: u32 = chain; let _: u32 = most; let _ = chainfall::generate::SettingsError::TooManyColors { colors, chain, most }; }
        chainfall::generate::SettingsError::RatingOutOfReach { rating, moves, possible } => { let _: chainfall::generate::Span = rating; let _: u32 = moves; let _: chainfall::generate::Span = possible; let _ = chainfall::generate::SettingsError::RatingOutOfReach { rating, moves, possible }; }
        chainfall::generate::SettingsError::Conflict { 0: field0, .. } => { let _: String = field0;  }
        _ => {}
    } }
    fn its_traits() where chainfall::generate::SettingsError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Shape) { match value {
        chainfall::generate::Shape::Symmetric {  } => {  let _ = chainfall::generate::Shape::Symmetric {  }; }
        chainfall::generate::Shape::Flat {  } => {  let _ = chainfall::generate::Shape::Flat {  }; }
        chainfall::generate::Shape::Pyramid {  } => {  let _ = chainfall::generate::Shape::Pyramid {  }; }
        chainfall::generate::Shape::Pillars {  } => {  let _ = chainfall::generate::Shape::Pillars {  }; }
        chainfall::generate::Shape::Heights { 0: field0 } => { let _: [u8; 6] = field0; let _ = chainfall::generate::Shape::Heights { 0: field0 }; }
        _ => {}
    } }
    const _: &'static [chainfall::generate::Shape] = chainfall::generate::Shape::NAMED;
    fn its_traits() where chainfall::generate::Shape: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::generate::ShapeError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::generate::ShapeError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Span) { match value {
        chainfall::generate::Span { min, max } => { let _: u32 = min; let _: u32 = max; let _ = chainfall::generate::Span { min, max }; }
    } }
    const _: chainfall::generate::Span = chainfall::generate::Span::ANY;
    const fn new(min: u32, max: u32) -> chainfall::generate::Span { chainfall::generate::Span::new(min, max) }
    const fn contains(this: chainfall::generate::Span, number: u32) -> bool { chainfall::generate::Span::contains(this, number) }
    fn its_traits() where chainfall::generate::Span: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::generate::SpanError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::generate::SpanError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Stage) { match value {
        chainfall::generate::Stage::Build {  } => {  let _ = chainfall::generate::Stage::Build {  }; }
        chainfall::generate::Stage::Height {  } => {  let _ = chainfall::generate::Stage::Height {  }; }
        chainfall::generate::Stage::Rating {  } => {  let _ = chainfall::generate::Stage::Rating {  }; }
        chainfall::generate::Stage::Clears {  } => {  let _ = chainfall::generate::Stage::Clears {  }; }
        chainfall::generate::Stage::Scramble {  } => {  let _ = chainfall::generate::Stage::Scramble {  }; }
        chainfall::generate::Stage::Proof {  } => {  let _ = chainfall::generate::Stage::Proof {  }; }
        chainfall::generate::Stage::Unique {  } => {  let _ = chainfall::generate::Stage::Unique {  }; }
        chainfall::generate::Stage::Decoy {  } => {  let _ = chainfall::generate::Stage::Decoy {  }; }
        chainfall::generate::Stage::Repeat {  } => {  let _ = chainfall::generate::Stage::Repeat {  }; }
        chainfall::generate::Stage::Stones {  } => {  let _ = chainfall::generate::Stage::Stones {  }; }
        chainfall::generate::Stage::Technique {  } => {  let _ = chainfall::generate::Stage::Technique {  }; }
        chainfall::generate::Stage::Effort {  } => {  let _ = chainfall::generate::Stage::Effort {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::generate::Stage: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Stats) { match value {
        chainfall::generate::Stats { proved, rejected, .. } => { let _: u64 = proved; let _: std::collections::BTreeMap<chainfall::generate::Stage, u64> = rejected;  }
    } }
    fn strictest(this: &chainfall::generate::Stats) -> Option<chainfall::generate::Stage> { chainfall::generate::Stats::strictest(this) }
    fn its_traits() where chainfall::generate::Stats: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::generate::Style) { match value {
        chainfall::generate::Style::Cascade {  } => {  let _ = chainfall::generate::Style::Cascade {  }; }
        chainfall::generate::Style::Classic {  } => {  let _ = chainfall::generate::Style::Classic {  }; }
        chainfall::generate::Style::Spectacle {  } => {  let _ = chainfall::generate::Style::Spectacle {  }; }
        _ => {}
    } }
    fn settings(this: chainfall::generate::Style, difficulty: chainfall::generate::Difficulty) -> chainfall::generate::Settings { chainfall::generate::Style::settings(this, difficulty) }
    const _: &'static [chainfall::generate::Style] = chainfall::generate::Style::ALL;
    const fn name(this: chainfall::generate::Style) -> &'static str { chainfall::generate::Style::name(this) }
    fn its_traits() where chainfall::generate::Style: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::generate::StyleError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::generate::StyleError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn solved(size: chainfall::slide::Size) -> chainfall::slide::Board { chainfall::slide::Board::solved(size) }
    fn shuffled(size: chainfall::slide::Size, seed: u64) -> chainfall::slide::Board { chainfall::slide::Board::shuffled(size, seed) }
    fn size(this: &chainfall::slide::Board) -> chainfall::slide::Size { chainfall::slide::Board::size(this) }
    fn tiles(this: &chainfall::slide::Board) -> &[u8] { chainfall::slide::Board::tiles(this) }
    fn gap(this: &chainfall::slide::Board) -> usize { chainfall::slide::Board::gap(this) }
    fn cell_of(this: &chainfall::slide::Board, tile: u8) -> Option<usize> { chainfall::slide::Board::cell_of(this, tile) }
    fn is_solved(this: &chainfall::slide::Board) -> bool { chainfall::slide::Board::is_solved(this) }
    fn slide(this: &mut chainfall::slide::Board, tile: u8) -> usize { chainfall::slide::Board::slide(this, tile) }
    fn is_solvable(this: &chainfall::slide::Board) -> bool { chainfall::slide::Board::is_solvable(this) }
    fn can_reach(this: &chainfall::slide::Board, goal: chainfall::slide::GoalLayout) -> bool { chainfall::slide::Board::can_reach(this, goal) }
    fn its_traits() where chainfall::slide::Board: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::slide::BoardError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::slide::BoardError) { match value {
        chainfall::slide::BoardError::Size { width, height } => { let _: usize = width; let _: usize = height; let _ = chainfall::slide::BoardError::Size { width, height }; }
        chainfall::slide::BoardError::UnevenRow { row, found, width } => { let _: usize = row; let _: usize = found; let _: usize = width; let _ = chainfall::slide::BoardError::UnevenRow { row, found, width }; }
        chainfall::slide::BoardError::NotANumber { row, column, word } => { let _: usize = row; let _: usize = column; let _: String = word; let _ = chainfall::slide::BoardError::NotANumber { row, column, word }; }
        chainfall::slide::BoardError::NoSuchTile { row, column, size, tile, missing } => { let _: usize = row; let _: usize = column; let _: chainfall::slide::Size = size; let _: u32 = tile; let _: u8 = missing; let _ = chainfall::slide::BoardError::NoSuchTile { row, column, size, tile, missing }; }
        chainfall::slide::BoardError::Repeated { row, column, tile, missing } => { let _: usize = row; let _: usize = column; let _: u8 = tile; let _: u8 = missing; let _ = chainfall::slide::BoardError::Repeated { row, column, tile, missing }; }
        _ => {}
    } }
    fn its_traits() where chainfall::slide::BoardError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::slide::GoalLayout) { match value {
        chainfall::slide::GoalLayout::GapLast {  } => {  let _ = chainfall::slide::GoalLayout::GapLast {  }; }
        chainfall::slide::GoalLayout::GapFirst {  } => {  let _ = chainfall::slide::GoalLayout::GapFirst {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::slide::GoalLayout: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::slide::Parity: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: [chainfall::slide::Size; 8] = chainfall::slide::Size::LEVELS;
    fn new(width: usize, height: usize) -> Result<chainfall::slide::Size, chainfall::slide::BoardError> { chainfall::slide::Size::new(width, height) }
    fn width(this: chainfall::slide::Size) -> usize { chainfall::slide::Size::width(this) }
    fn height(this: chainfall::slide::Size) -> usize { chainfall::slide::Size::height(this) }
    fn cells(this: chainfall::slide::Size) -> usize { chainfall::slide::Size::cells(this) }
    fn place(this: chainfall::slide::Size, cell: usize) -> (usize, usize) { chainfall::slide::Size::place(this, cell) }
    fn its_traits() where chainfall::slide::Size: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn tiles(this: &chainfall::slide::Solution) -> &[u8] { chainfall::slide::Solution::tiles(this) }
    fn is_optimal(this: &chainfall::slide::Solution) -> bool { chainfall::slide::Solution::is_optimal(this) }
    fn its_traits() where chainfall::slide::Solution: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::slide::SolveError) { match value {
        chainfall::slide::SolveError::Unsolvable { 0: field0 } => { let _: chainfall::slide::Parity = field0; let _ = chainfall::slide::SolveError::Unsolvable { 0: field0 }; }
        chainfall::slide::SolveError::Stopped {  } => {  let _ = chainfall::slide::SolveError::Stopped {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::slide::SolveError: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: u64 = chainfall::slide::Solver::DEFAULT_BUDGET;
    const _: u64 = chainfall::slide::Solver::QUICK_BUDGET;
    fn new() -> chainfall::slide::Solver { chainfall::slide::Solver::new() }
    fn with_budget(nodes: u64) -> chainfall::slide::Solver { chainfall::slide::Solver::with_budget(nodes) }
    fn with_goal(this: chainfall::slide::Solver, goal: chainfall::slide::GoalLayout) -> chainfall::slide::Solver { chainfall::slide::Solver::with_goal(this, goal) }
    fn solve(this: &mut chainfall::slide::Solver, board: &chainfall::slide::Board) -> Result<chainfall::slide::Solution, chainfall::slide::SolveError> { chainfall::slide::Solver::solve(this, board) }
    fn solve_until(this: &mut chainfall::slide::Solver, board: &chainfall::slide::Board, stop: impl Fn() -> bool) -> Result<chainfall::slide::Solution, chainfall::slide::SolveError> { chainfall::slide::Solver::solve_until(this, board, stop) }
    fn its_traits() where chainfall::slide::Solver: Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::solve::DEFAULT_MAX_MOVES;
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::solve::Flaw) { match value {
        chainfall::solve::Flaw::Unsolvable { 0: field0 } => { let _: usize = field0; let _ = chainfall::solve::Flaw::Unsolvable { 0: field0 }; }
        chainfall::solve::Flaw::WrongSolution { 0: field0 } => { let _: usize = field0; let _ = chainfall::solve::Flaw::WrongSolution { 0: field0 }; }
        chainfall::solve::Flaw::Shorter { 0: field0 } => { let _: Vec<chainfall::chain::Move> = field0; let _ = chainfall::solve::Flaw::Shorter { 0: field0 }; }
        chainfall::solve::Flaw::EarlyClear { 0: field0 } => { let _: Vec<chainfall::chain::Move> = field0; let _ = chainfall::solve::Flaw::EarlyClear { 0: field0 }; }
        _ => {}
    } }
    fn its_traits() where chainfall::solve::Flaw: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::solve::Rule) { match value {
        chainfall::solve::Rule::Free {  } => {  let _ = chainfall::solve::Rule::Free {  }; }
        chainfall::solve::Rule::Chain {  } => {  let _ = chainfall::solve::Rule::Chain {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::solve::Rule: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::solve::Solutions) { match value {
        chainfall::solve::Solutions { solutions, is_complete, .. } => { let _: Vec<Vec<chainfall::chain::Move>> = solutions; let _: bool = is_complete;  }
    } }
    fn its_traits() where chainfall::solve::Solutions: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn new() -> chainfall::solve::Solver { chainfall::solve::Solver::new() }
    fn with_threads(this: chainfall::solve::Solver, threads: usize) -> chainfall::solve::Solver { chainfall::solve::Solver::with_threads(this, threads) }
    fn with_budget(this: chainfall::solve::Solver, stacks: u64) -> chainfall::solve::Solver { chainfall::solve::Solver::with_budget(this, stacks) }
    fn solve(this: &mut chainfall::solve::Solver, stack: &chainfall::chain::Stack, rule: chainfall::solve::Rule, max_moves: usize, stop: impl Fn() -> bool + Sync) -> Result<Option<Vec<chainfall::chain::Move>>, chainfall::solve::Stopped> { chainfall::solve::Solver::solve(this, stack, rule, max_moves, stop) }
    fn solve_all(this: &mut chainfall::solve::Solver, stack: &chainfall::chain::Stack, rule: chainfall::solve::Rule, max_moves: usize, most: usize, stop: impl Fn() -> bool + Sync) -> Result<chainfall::solve::Solutions, chainfall::solve::Stopped> { chainfall::solve::Solver::solve_all(this, stack, rule, max_moves, most, stop) }
    fn prove(this: &mut chainfall::solve::Solver, puzzle: &chainfall::Puzzle, stop: impl Fn() -> bool + Sync) -> Result<chainfall::solve::Verdict, chainfall::solve::Stopped> { chainfall::solve::Solver::prove(this, puzzle, stop) }
    fn its_traits() where chainfall::solve::Solver: Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::solve::Stopped: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::solve::Verdict) { match value {
        chainfall::solve::Verdict::Proved { moves, unique, timing_safe, solution, rival, .. } => { let _: usize = moves; let _: bool = unique; let _: bool = timing_safe; let _: Vec<chainfall::chain::Move> = solution; let _: Option<Vec<chainfall::chain::Move>> = rival;  }
        chainfall::solve::Verdict::Flawed { 0: field0 } => { let _: chainfall::solve::Flaw = field0; let _ = chainfall::solve::Verdict::Flawed { 0: field0 }; }
    } }
    fn its_traits() where chainfall::solve::Verdict: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn complete(puzzle: &chainfall::Puzzle, stop: impl Fn() -> bool) -> Result<Option<chainfall::Puzzle>, chainfall::solve::Stopped> { chainfall::solve::complete(puzzle, stop) }
};

#[rustfmt::skip]
const _: () = {
    fn prove(puzzle: &chainfall::Puzzle, stop: impl Fn() -> bool) -> Result<chainfall::solve::Verdict, chainfall::solve::Stopped> { chainfall::solve::prove(puzzle, stop) }
};

#[rustfmt::skip]
const _: () = {
    fn solve(stack: &chainfall::chain::Stack, rule: chainfall::solve::Rule, max_moves: usize, stop: impl Fn() -> bool) -> Result<Option<Vec<chainfall::chain::Move>>, chainfall::solve::Stopped> { chainfall::solve::solve(stack, rule, max_moves, stop) }
};

#[rustfmt::skip]
const _: () = {
    fn new(cells: chainfall::chain::Cells, moves: usize) -> chainfall::workshop::Draft { chainfall::workshop::Draft::new(cells, moves) }
    fn cells(this: &chainfall::workshop::Draft) -> chainfall::chain::Cells { chainfall::workshop::Draft::cells(this) }
    fn moves(this: &chainfall::workshop::Draft) -> usize { chainfall::workshop::Draft::moves(this) }
    fn puzzle(this: &chainfall::workshop::Draft) -> Option<chainfall::Puzzle> { chainfall::workshop::Draft::puzzle(this) }
    fn with_moves(this: chainfall::workshop::Draft, moves: usize) -> chainfall::workshop::Draft { chainfall::workshop::Draft::with_moves(this, moves) }
    fn painted(this: chainfall::workshop::Draft, column: usize, row: usize, cell: chainfall::chain::Cell) -> chainfall::workshop::Draft { chainfall::workshop::Draft::painted(this, column, row, cell) }
    fn inserted(this: chainfall::workshop::Draft, column: usize, row: usize, cell: chainfall::chain::Cell) -> chainfall::workshop::Draft { chainfall::workshop::Draft::inserted(this, column, row, cell) }
    fn shifted_left(this: chainfall::workshop::Draft) -> chainfall::workshop::Draft { chainfall::workshop::Draft::shifted_left(this) }
    fn shifted_right(this: chainfall::workshop::Draft) -> chainfall::workshop::Draft { chainfall::workshop::Draft::shifted_right(this) }
    fn mirrored(this: chainfall::workshop::Draft) -> chainfall::workshop::Draft { chainfall::workshop::Draft::mirrored(this) }
    fn its_traits() where chainfall::workshop::Draft: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + for<'a> From<&'a chainfall::Puzzle> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::workshop::Finding) { match value {
        chainfall::workshop::Finding::Empty {  } => {  let _ = chainfall::workshop::Finding::Empty {  }; }
        chainfall::workshop::Finding::Matching { 0: field0 } => { let _: Vec<(usize, usize)> = field0; let _ = chainfall::workshop::Finding::Matching { 0: field0 }; }
        chainfall::workshop::Finding::TooFew { color, .. } => { let _: chainfall::chain::Color = color;  }
        chainfall::workshop::Finding::TooFar { color, steps, .. } => { let _: chainfall::chain::Color = color; let _: usize = steps;  }
        chainfall::workshop::Finding::Flawed { 0: field0 } => { let _: chainfall::solve::Flaw = field0; let _ = chainfall::workshop::Finding::Flawed { 0: field0 }; }
        chainfall::workshop::Finding::Proved { puzzle, rival, timing_safe, .. } => { let _: chainfall::Puzzle = puzzle; let _: Option<Vec<chainfall::chain::Move>> = rival; let _: bool = timing_safe;  }
        _ => {}
    } }
    fn its_traits() where chainfall::workshop::Finding: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::workshop::Repair) { match value {
        chainfall::workshop::Repair { puzzle, changes, .. } => { let _: chainfall::Puzzle = puzzle; let _: Vec<(usize, usize)> = changes;  }
    } }
    fn its_traits() where chainfall::workshop::Repair: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::workshop::WorkshopError) { match value {
        chainfall::workshop::WorkshopError::Stopped { 0: field0 } => { let _: chainfall::solve::Stopped = field0; let _ = chainfall::workshop::WorkshopError::Stopped { 0: field0 }; }
        chainfall::workshop::WorkshopError::TooSmall {  } => {  let _ = chainfall::workshop::WorkshopError::TooSmall {  }; }
        chainfall::workshop::WorkshopError::NotProved { 0: field0 } => { let _: chainfall::solve::Flaw = field0; let _ = chainfall::workshop::WorkshopError::NotProved { 0: field0 }; }
        chainfall::workshop::WorkshopError::NoChain {  } => {  let _ = chainfall::workshop::WorkshopError::NoChain {  }; }
        chainfall::workshop::WorkshopError::MoveLimit { 0: field0, 1: field1 } => { let _: usize = field0; let _: usize = field1; let _ = chainfall::workshop::WorkshopError::MoveLimit { 0: field0, 1: field1 }; }
        chainfall::workshop::WorkshopError::NoneFound {  } => {  let _ = chainfall::workshop::WorkshopError::NoneFound {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::workshop::WorkshopError: Clone + Eq + From<chainfall::solve::Stopped> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn add_step(draft: &chainfall::workshop::Draft, seed: u64, stop: impl Fn() -> bool) -> Result<chainfall::Puzzle, chainfall::workshop::WorkshopError> { chainfall::workshop::add_step(draft, seed, stop) }
};

#[rustfmt::skip]
const _: () = {
    fn deepen(puzzle: &chainfall::Puzzle, moves: usize, seed: u64, stop: impl Fn() -> bool) -> Result<chainfall::Puzzle, chainfall::workshop::WorkshopError> { chainfall::workshop::deepen(puzzle, moves, seed, stop) }
};

#[rustfmt::skip]
const _: () = {
    fn examine(draft: &chainfall::workshop::Draft, stop: impl Fn(usize) -> bool) -> Result<chainfall::workshop::Finding, chainfall::solve::Stopped> { chainfall::workshop::examine(draft, stop) }
};

#[rustfmt::skip]
const _: () = {
    fn recolor(draft: &chainfall::workshop::Draft, seed: u64, stop: impl Fn() -> bool + Sync) -> Result<chainfall::Puzzle, chainfall::workshop::WorkshopError> { chainfall::workshop::recolor(draft, seed, stop) }
};

#[rustfmt::skip]
const _: () = {
    fn repair(draft: &chainfall::workshop::Draft, most: usize, stop: impl Fn() -> bool) -> Result<Vec<chainfall::workshop::Repair>, chainfall::workshop::WorkshopError> { chainfall::workshop::repair(draft, most, stop) }
};
