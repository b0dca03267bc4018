//! The API of the last release, as code that stops compiling if any of it is removed or changed. Additions pass.
//!
//! `tools/list-api` writes this file at a release. Between releases, mend the library and never this.

#![allow(unused, clippy::all)]

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::AnyPuzzle) { match value {
        chainfall::AnyPuzzle::Ordinary { 0: field0 } => { let _: chainfall::Puzzle = field0; let _ = chainfall::AnyPuzzle::Ordinary { 0: field0 }; }
        chainfall::AnyPuzzle::Live { 0: field0 } => { let _: chainfall::live::LivePuzzle = field0; let _ = chainfall::AnyPuzzle::Live { 0: field0 }; }
    } }
    fn name(this: &chainfall::AnyPuzzle) -> &str { chainfall::AnyPuzzle::name(this) }
    fn hint(this: &chainfall::AnyPuzzle) -> &str { chainfall::AnyPuzzle::hint(this) }
    fn moves(this: &chainfall::AnyPuzzle) -> Option<usize> { chainfall::AnyPuzzle::moves(this) }
    fn layout(this: &chainfall::AnyPuzzle) -> chainfall::live::Layout { chainfall::AnyPuzzle::layout(this) }
    fn with_name(this: chainfall::AnyPuzzle, name: impl Into<String>) -> chainfall::AnyPuzzle { chainfall::AnyPuzzle::with_name(this, name) }
    fn with_hint(this: chainfall::AnyPuzzle, hint: impl Into<String>) -> chainfall::AnyPuzzle { chainfall::AnyPuzzle::with_hint(this, hint) }
    fn as_ordinary(this: &chainfall::AnyPuzzle) -> Option<&chainfall::Puzzle> { chainfall::AnyPuzzle::as_ordinary(this) }
    fn as_live(this: &chainfall::AnyPuzzle) -> Option<&chainfall::live::LivePuzzle> { chainfall::AnyPuzzle::as_live(this) }
    fn to_live(this: &chainfall::AnyPuzzle) -> chainfall::live::LivePuzzle { chainfall::AnyPuzzle::to_live(this) }
    fn its_traits() where chainfall::AnyPuzzle: Clone + Eq + From<chainfall::Puzzle> + From<chainfall::live::LivePuzzle> + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::Heading) { match value {
        chainfall::Heading { name, description, .. } => { let _: String = name; let _: String = description;  }
    } }
    fn its_traits() where chainfall::Heading: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn same(value: chainfall::MixedPack) -> chainfall::PackOf<chainfall::AnyPuzzle> { value }
};

#[rustfmt::skip]
const _: () = {
    fn same(value: chainfall::MixedSet) -> chainfall::SetOf<chainfall::AnyPuzzle> { value }
};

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
    fn same(value: chainfall::Pack) -> chainfall::PackOf<chainfall::Puzzle> { value }
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::PackOf::<chainfall::Puzzle>) { match value {
        chainfall::PackOf::<chainfall::Puzzle> { title, author, description, sets, .. } => { let _: String = title; let _: String = author; let _: String = description; let _: Vec<chainfall::SetOf<chainfall::Puzzle>> = sets;  }
    } }
    fn new(title: impl Into<String>, sets: Vec<chainfall::SetOf<chainfall::Puzzle>>) -> chainfall::PackOf::<chainfall::Puzzle> { chainfall::PackOf::<chainfall::Puzzle>::new(title, sets) }
    fn puzzles(this: &chainfall::PackOf::<chainfall::Puzzle>) -> impl Iterator<Item = &chainfall::Puzzle> { chainfall::PackOf::<chainfall::Puzzle>::puzzles(this) }
    fn merged(packs: Vec<chainfall::PackOf::<chainfall::Puzzle>>) -> chainfall::PackOf::<chainfall::Puzzle> { chainfall::PackOf::<chainfall::Puzzle>::merged(packs) }
    fn pick(this: &chainfall::PackOf::<chainfall::Puzzle>, numbers: &[usize]) -> chainfall::PackOf::<chainfall::Puzzle> { chainfall::PackOf::<chainfall::Puzzle>::pick(this, numbers) }
    fn filter_map(this: &chainfall::PackOf::<chainfall::Puzzle>, change: impl FnMut(&chainfall::Puzzle) -> Option<chainfall::Puzzle>) -> chainfall::PackOf<chainfall::Puzzle> { chainfall::PackOf::<chainfall::Puzzle>::filter_map(this, change) }
    fn repeats(this: &chainfall::PackOf::<chainfall::Puzzle>) -> Vec<Option<usize>> { chainfall::PackOf::<chainfall::Puzzle>::repeats(this) }
    fn its_traits() where chainfall::PackOf::<chainfall::Puzzle>: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn disguised(this: &chainfall::Puzzle) -> chainfall::Puzzle { chainfall::Puzzle::disguised(this) }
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
    fn same(value: chainfall::Set) -> chainfall::SetOf<chainfall::Puzzle> { value }
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::SetOf::<chainfall::Puzzle>) { match value {
        chainfall::SetOf::<chainfall::Puzzle> { name, description, within, technique, origin, puzzles, .. } => { let _: String = name; let _: String = description; let _: Vec<chainfall::Heading> = within; let _: Option<chainfall::explain::Technique> = technique; let _: Option<chainfall::generate::Origin> = origin; let _: Vec<chainfall::Puzzle> = puzzles;  }
    } }
    fn new(name: impl Into<String>, origin: Option<chainfall::generate::Origin>, puzzles: Vec<chainfall::Puzzle>) -> chainfall::SetOf::<chainfall::Puzzle> { chainfall::SetOf::<chainfall::Puzzle>::new(name, origin, puzzles) }
    fn with_puzzles(this: &chainfall::SetOf::<chainfall::Puzzle>, puzzles: Vec<chainfall::Puzzle>) -> chainfall::SetOf<chainfall::Puzzle> { chainfall::SetOf::<chainfall::Puzzle>::with_puzzles(this, puzzles) }
    fn its_traits() where chainfall::SetOf::<chainfall::Puzzle>: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: chainfall::generate::Span = chainfall::campaign::Campaign::STAGES;
    const _: chainfall::generate::Span = chainfall::campaign::Campaign::COUNT;
    fn new(stages: u32, count: u32, seed: u64) -> Result<chainfall::campaign::Campaign, chainfall::generate::SettingsError> { chainfall::campaign::Campaign::new(stages, count, seed) }
    fn themed(this: chainfall::campaign::Campaign, theme: chainfall::campaign::Theme) -> Result<chainfall::campaign::Campaign, chainfall::generate::SettingsError> { chainfall::campaign::Campaign::themed(this, theme) }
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
    fn its_shape(value: chainfall::campaign::Theme) { match value {
        chainfall::campaign::Theme { effort, shape, colors, blocks, .. } => { let _: Option<chainfall::generate::Span> = effort; let _: Option<chainfall::generate::Shape> = shape; let _: Option<chainfall::generate::Span> = colors; let _: Option<chainfall::generate::Span> = blocks;  }
    } }
    fn its_traits() where chainfall::campaign::Theme: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    const fn symbol(this: chainfall::chain::Color) -> &'static str { chainfall::chain::Color::symbol(this) }
    fn its_traits() where chainfall::chain::Color: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    fn its_traits() where chainfall::chain::Fingerprint: Clone + Copy + Eq + From<u32> + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    fn fingerprint(this: &chainfall::chain::Stack) -> chainfall::chain::Fingerprint { chainfall::chain::Stack::fingerprint(this) }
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
    fn its_shape(value: chainfall::explain::Idea) { match value {
        chainfall::explain::Idea { technique, move_number, text, hint, .. } => { let _: chainfall::explain::Technique = technique; let _: Option<usize> = move_number; let _: String = text; let _: String = hint;  }
    } }
    fn its_traits() where chainfall::explain::Idea: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::explain::Loss) { match value {
        chainfall::explain::Loss::TooFew { color, blocks } => { let _: chainfall::chain::Color = color; let _: usize = blocks; let _ = chainfall::explain::Loss::TooFew { color, blocks }; }
        chainfall::explain::Loss::TooFar { color, steps } => { let _: chainfall::chain::Color = color; let _: usize = steps; let _ = chainfall::explain::Loss::TooFar { color, steps }; }
        chainfall::explain::Loss::TooFarInAll { steps } => { let _: usize = steps; let _ = chainfall::explain::Loss::TooFarInAll { steps }; }
        chainfall::explain::Loss::NoMoves {  } => {  let _ = chainfall::explain::Loss::NoMoves {  }; }
        _ => {}
    } }
    fn by_counting(stack: &chainfall::chain::Stack, moves_left: usize) -> Option<chainfall::explain::Loss> { chainfall::explain::Loss::by_counting(stack, moves_left) }
    fn color(this: chainfall::explain::Loss) -> Option<chainfall::chain::Color> { chainfall::explain::Loss::color(this) }
    fn its_traits() where chainfall::explain::Loss: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    fn its_shape(value: chainfall::explain::Wording) { match value {
        chainfall::explain::Wording::Cells {  } => {  let _ = chainfall::explain::Wording::Cells {  }; }
        chainfall::explain::Wording::Symbols {  } => {  let _ = chainfall::explain::Wording::Symbols {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::explain::Wording: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn captions(puzzle: &chainfall::Puzzle, wording: chainfall::explain::Wording) -> Vec<String> { chainfall::explain::captions(puzzle, wording) }
};

#[rustfmt::skip]
const _: () = {
    fn effort(puzzle: &chainfall::Puzzle) -> Option<u32> { chainfall::explain::effort(puzzle) }
};

#[rustfmt::skip]
const _: () = {
    fn ideas(puzzle: &chainfall::Puzzle, wording: chainfall::explain::Wording) -> Vec<chainfall::explain::Idea> { chainfall::explain::ideas(puzzle, wording) }
};

#[rustfmt::skip]
const _: () = {
    fn main_idea(puzzle: &chainfall::Puzzle, wording: chainfall::explain::Wording) -> Option<chainfall::explain::Idea> { chainfall::explain::main_idea(puzzle, wording) }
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
        chainfall::formats::Format::PackCode {  } => {  let _ = chainfall::formats::Format::PackCode {  }; }
        _ => {}
    } }
    fn panel_attack_for(pack: &chainfall::MixedPack) -> chainfall::formats::Format { chainfall::formats::Format::panel_attack_for(pack) }
    fn its_traits() where chainfall::formats::Format: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn same(value: chainfall::formats::Loaded) -> chainfall::formats::LoadedOf<chainfall::Puzzle> { value }
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::formats::LoadedOf::<chainfall::Puzzle>) { match value {
        chainfall::formats::LoadedOf::<chainfall::Puzzle> { pack, notes, has_extras, .. } => { let _: chainfall::PackOf<chainfall::Puzzle> = pack; let _: Vec<String> = notes; let _: bool = has_extras;  }
    } }
    fn its_traits() where chainfall::formats::LoadedOf::<chainfall::Puzzle>: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::formats::MAX_BYTES;
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::formats::MAX_CODE_LETTERS;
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
    fn code_of(puzzle: &chainfall::AnyPuzzle) -> String { chainfall::formats::code_of(puzzle) }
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
    fn find_shared_packs(text: &str) -> Vec<Result<chainfall::MixedPack, chainfall::formats::ReadError>> { chainfall::formats::find_shared_packs(text) }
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
    fn read_drafts(bytes: &[u8]) -> Result<Vec<chainfall::workshop::Draft>, chainfall::formats::ReadError> { chainfall::formats::read_drafts(bytes) }
};

#[rustfmt::skip]
const _: () = {
    fn read_mixed(bytes: &[u8], format: Option<chainfall::formats::Format>) -> Result<chainfall::formats::LoadedOf<chainfall::AnyPuzzle>, chainfall::formats::ReadError> { chainfall::formats::read_mixed(bytes, format) }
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
    fn write_mixed(pack: &chainfall::MixedPack, format: chainfall::formats::Format) -> chainfall::formats::Written { chainfall::formats::write_mixed(pack, format) }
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
    fn its_traits() where chainfall::gems::Cell: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    fn fitted(asked: &chainfall::generate::Overrides, seed: u64) -> Result<chainfall::generate::Generator, chainfall::generate::SettingsError> { chainfall::generate::Generator::fitted(asked, seed) }
    fn for_practice(technique: Option<chainfall::explain::Technique>, effort: u32, seed: u64) -> chainfall::generate::Generator { chainfall::generate::Generator::for_practice(technique, effort, seed) }
    fn avoiding(this: chainfall::generate::Generator, recent_clears: Vec<Vec<usize>>) -> chainfall::generate::Generator { chainfall::generate::Generator::avoiding(this, recent_clears) }
    fn unlike(this: chainfall::generate::Generator, stacks: impl IntoIterator<Item = chainfall::chain::Stack>) -> chainfall::generate::Generator { chainfall::generate::Generator::unlike(this, stacks) }
    fn never(this: chainfall::generate::Generator, fingerprints: impl IntoIterator<Item = chainfall::chain::Fingerprint>) -> chainfall::generate::Generator { chainfall::generate::Generator::never(this, fingerprints) }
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
        chainfall::generate::Overrides { difficulty, count, moves, chain, colors, height, rating, unique, decoy, style, blocks, effort, technique, finish, stones, shape, pattern, .. } => { let _: Option<chainfall::generate::Difficulty> = difficulty; let _: Option<u32> = count; let _: Option<chainfall::generate::Span> = moves; let _: Option<chainfall::generate::Span> = chain; let _: Option<chainfall::generate::Span> = colors; let _: Option<chainfall::generate::Span> = height; let _: Option<chainfall::generate::Span> = rating; let _: Option<bool> = unique; let _: Option<bool> = decoy; let _: Option<chainfall::generate::Style> = style; let _: Option<chainfall::generate::Span> = blocks; let _: Option<chainfall::generate::Span> = effort; let _: Option<chainfall::explain::Technique> = technique; let _: Option<u32> = finish; let _: Option<chainfall::generate::Span> = stones; let _: Option<chainfall::generate::Shape> = shape; let _: Option<chainfall::generate::Pattern> = pattern;  }
    } }
    fn to_loosen(this: &chainfall::generate::Overrides, stats: &chainfall::generate::Stats) -> Vec<&'static str> { chainfall::generate::Overrides::to_loosen(this, stats) }
    fn or(this: &chainfall::generate::Overrides, weaker: &chainfall::generate::Overrides) -> chainfall::generate::Overrides { chainfall::generate::Overrides::or(this, weaker) }
    fn settings(this: &chainfall::generate::Overrides) -> chainfall::generate::Settings { chainfall::generate::Overrides::settings(this) }
    fn its_traits() where chainfall::generate::Overrides: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + for<'a> From<&'a chainfall::generate::Settings> + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::generate::Pattern: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::generate::PatternError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::generate::PatternError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
        chainfall::generate::Settings { count, moves, chain, colors, height, rating, unique, decoy, style, blocks, effort, technique, finish, stones, shape, pattern, .. } => { let _: u32 = count; let _: chainfall::generate::Span = moves; let _: chainfall::generate::Span = chain; let _: chainfall::generate::Span = colors; let _: chainfall::generate::Span = height; let _: Option<chainfall::generate::Span> = rating; let _: bool = unique; let _: bool = decoy; let _: chainfall::generate::Style = style; let _: chainfall::generate::Span = blocks; let _: Option<chainfall::generate::Span> = effort; let _: Option<chainfall::explain::Technique> = technique; let _: u32 = finish; let _: chainfall::generate::Span = stones; let _: Option<chainfall::generate::Shape> = shape; let _: Option<chainfall::generate::Pattern> = pattern;  }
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
    fn its_shape(value: chainfall::live::Activity) { match value {
        chainfall::live::Activity::Resting {  } => {  let _ = chainfall::live::Activity::Resting {  }; }
        chainfall::live::Activity::SwappingRight { 0: field0 } => { let _: f32 = field0; let _ = chainfall::live::Activity::SwappingRight { 0: field0 }; }
        chainfall::live::Activity::SwappingLeft { 0: field0 } => { let _: f32 = field0; let _ = chainfall::live::Activity::SwappingLeft { 0: field0 }; }
        chainfall::live::Activity::Hovering {  } => {  let _ = chainfall::live::Activity::Hovering {  }; }
        chainfall::live::Activity::Falling {  } => {  let _ = chainfall::live::Activity::Falling {  }; }
        chainfall::live::Activity::Flashing { 0: field0 } => { let _: f32 = field0; let _ = chainfall::live::Activity::Flashing { 0: field0 }; }
        chainfall::live::Activity::Popping { 0: field0 } => { let _: f32 = field0; let _ = chainfall::live::Activity::Popping { 0: field0 }; }
        chainfall::live::Activity::Hatching { 0: field0 } => { let _: f32 = field0; let _ = chainfall::live::Activity::Hatching { 0: field0 }; }
        _ => {}
    } }
    fn its_traits() where chainfall::live::Activity: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Block) { match value {
        chainfall::live::Block { column, row, cell, activity, is_chaining, .. } => { let _: usize = column; let _: usize = row; let _: chainfall::chain::Cell = cell; let _: chainfall::live::Activity = activity; let _: bool = is_chaining;  }
    } }
    fn its_traits() where chainfall::live::Block: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: u32 = chainfall::live::Game::FRAMES_PER_SECOND;
    fn new(setup: &chainfall::live::Setup, level: chainfall::live::Level) -> chainfall::live::Game { chainfall::live::Game::new(setup, level) }
    fn step(this: &mut chainfall::live::Game, keys: chainfall::live::Keys) -> chainfall::live::Tick { chainfall::live::Game::step(this, keys) }
    fn wait(this: &mut chainfall::live::Game, frames: u32) { chainfall::live::Game::wait(this, frames) }
    fn is_at_rest(this: &chainfall::live::Game) -> bool { chainfall::live::Game::is_at_rest(this) }
    fn play(this: &mut chainfall::live::Game, recording: &chainfall::live::Recording) -> chainfall::live::Playback { chainfall::live::Game::play(this, recording) }
    fn skills(this: &chainfall::live::Game, keys: &chainfall::live::Recording) -> Vec<chainfall::live::Skill> { chainfall::live::Game::skills(this, keys) }
    fn setup(this: &chainfall::live::Game) -> &chainfall::live::Setup { chainfall::live::Game::setup(this) }
    fn level(this: &chainfall::live::Game) -> chainfall::live::Level { chainfall::live::Game::level(this) }
    fn frame(this: &chainfall::live::Game) -> u32 { chainfall::live::Game::frame(this) }
    fn outcome(this: &chainfall::live::Game) -> Option<chainfall::live::Outcome> { chainfall::live::Game::outcome(this) }
    fn has_started(this: &chainfall::live::Game) -> bool { chainfall::live::Game::has_started(this) }
    fn countdown(this: &chainfall::live::Game) -> Option<u32> { chainfall::live::Game::countdown(this) }
    fn swaps(this: &chainfall::live::Game) -> usize { chainfall::live::Game::swaps(this) }
    fn chain(this: &chainfall::live::Game) -> usize { chainfall::live::Game::chain(this) }
    fn cursor(this: &chainfall::live::Game) -> chainfall::chain::Move { chainfall::live::Game::cursor(this) }
    fn key_toward(this: &chainfall::live::Game, place: chainfall::chain::Move) -> chainfall::live::Keys { chainfall::live::Game::key_toward(this, place) }
    fn stop_time(this: &chainfall::live::Game) -> u32 { chainfall::live::Game::stop_time(this) }
    fn shake_time(this: &chainfall::live::Game) -> u32 { chainfall::live::Game::shake_time(this) }
    fn time_in_hand(this: &chainfall::live::Game) -> u32 { chainfall::live::Game::time_in_hand(this) }
    fn is_topped_out(this: &chainfall::live::Game) -> bool { chainfall::live::Game::is_topped_out(this) }
    fn risen(this: &chainfall::live::Game) -> f32 { chainfall::live::Game::risen(this) }
    fn rows_risen(this: &chainfall::live::Game) -> usize { chainfall::live::Game::rows_risen(this) }
    fn next_row(this: &chainfall::live::Game) -> chainfall::live::NewRow { chainfall::live::Game::next_row(this) }
    fn next_garbage_row(this: &chainfall::live::Game) -> chainfall::live::NewRow { chainfall::live::Game::next_garbage_row(this) }
    fn garbage(this: &chainfall::live::Game) -> impl Iterator<Item = (chainfall::live::Garbage, bool)> { chainfall::live::Game::garbage(this) }
    fn blocks(this: &chainfall::live::Game) -> impl Iterator<Item = chainfall::live::Block> { chainfall::live::Game::blocks(this) }
    fn its_traits() where chainfall::live::Game: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Garbage) { match value {
        chainfall::live::Garbage { row, column, width, height, is_shock, .. } => { let _: usize = row; let _: usize = column; let _: usize = width; let _: usize = height; let _: bool = is_shock;  }
    } }
    fn new(columns: std::ops::Range<usize>, rows: std::ops::Range<usize>) -> chainfall::live::Garbage { chainfall::live::Garbage::new(columns, rows) }
    fn covers(this: &chainfall::live::Garbage, column: usize, row: usize) -> bool { chainfall::live::Garbage::covers(this, column, row) }
    fn its_traits() where chainfall::live::Garbage: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn new(kind: chainfall::live::Kind, difficulty: chainfall::generate::Difficulty, seed: u64) -> chainfall::live::Generator { chainfall::live::Generator::new(kind, difficulty, seed) }
    fn never(this: chainfall::live::Generator, fingerprints: impl IntoIterator<Item = chainfall::chain::Fingerprint>) -> chainfall::live::Generator { chainfall::live::Generator::never(this, fingerprints) }
    fn run(this: &chainfall::live::Generator, count: usize, stop: impl Fn(usize) -> bool) -> Vec<chainfall::live::LivePuzzle> { chainfall::live::Generator::run(this, count, stop) }
    fn its_traits() where chainfall::live::Generator: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Goal) { match value {
        chainfall::live::Goal::Moves {  } => {  let _ = chainfall::live::Goal::Moves {  }; }
        chainfall::live::Goal::Chain {  } => {  let _ = chainfall::live::Goal::Chain {  }; }
        chainfall::live::Goal::Clear {  } => {  let _ = chainfall::live::Goal::Clear {  }; }
        _ => {}
    } }
    fn name(this: chainfall::live::Goal) -> &'static str { chainfall::live::Goal::name(this) }
    fn its_traits() where chainfall::live::Goal: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: chainfall::live::Keys = chainfall::live::Keys::NONE;
    const _: chainfall::live::Keys = chainfall::live::Keys::RIGHT;
    const _: chainfall::live::Keys = chainfall::live::Keys::LEFT;
    const _: chainfall::live::Keys = chainfall::live::Keys::DOWN;
    const _: chainfall::live::Keys = chainfall::live::Keys::UP;
    const _: chainfall::live::Keys = chainfall::live::Keys::SWAP;
    const _: chainfall::live::Keys = chainfall::live::Keys::RAISE;
    const fn holds(this: chainfall::live::Keys, keys: chainfall::live::Keys) -> bool { chainfall::live::Keys::holds(this, keys) }
    fn its_traits() where chainfall::live::Keys: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::ops::BitOr<Output = chainfall::live::Keys> + std::ops::BitOrAssign + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Kind) { match value {
        chainfall::live::Kind::Chain {  } => {  let _ = chainfall::live::Kind::Chain {  }; }
        chainfall::live::Kind::Clear {  } => {  let _ = chainfall::live::Kind::Clear {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::live::Kind: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::live::Layout::MAX_HEIGHT;
    const _: usize = chainfall::live::Layout::MAX_GARBAGE;
    fn new(cells: chainfall::chain::Cells, garbage: Vec<chainfall::live::Garbage>) -> Result<chainfall::live::Layout, chainfall::live::LayoutError> { chainfall::live::Layout::new(cells, garbage) }
    fn cells(this: &chainfall::live::Layout) -> chainfall::chain::Cells { chainfall::live::Layout::cells(this) }
    fn garbage(this: &chainfall::live::Layout) -> &[chainfall::live::Garbage] { chainfall::live::Layout::garbage(this) }
    fn height(this: &chainfall::live::Layout) -> usize { chainfall::live::Layout::height(this) }
    fn to_stack(this: &chainfall::live::Layout) -> Option<chainfall::chain::Stack> { chainfall::live::Layout::to_stack(this) }
    fn symbol(this: &chainfall::live::Layout, column: usize, row: usize) -> char { chainfall::live::Layout::symbol(this, column, row) }
    fn its_traits() where chainfall::live::Layout: Clone + Default + Eq + From<chainfall::chain::Stack> + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::live::LayoutError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::LayoutError) { match value {
        chainfall::live::LayoutError::TooTall { rows } => { let _: usize = rows; let _ = chainfall::live::LayoutError::TooTall { rows }; }
        chainfall::live::LayoutError::TooMuchGarbage { pieces } => { let _: usize = pieces; let _ = chainfall::live::LayoutError::TooMuchGarbage { pieces }; }
        chainfall::live::LayoutError::Cells { 0: field0 } => { let _: chainfall::chain::StackError = field0; let _ = chainfall::live::LayoutError::Cells { 0: field0 }; }
        chainfall::live::LayoutError::AboveTheBoard { column, row } => { let _: usize = column; let _: usize = row; let _ = chainfall::live::LayoutError::AboveTheBoard { column, row }; }
        chainfall::live::LayoutError::Unopened { column, row, symbol } => { let _: usize = column; let _: usize = row; let _: char = symbol; let _ = chainfall::live::LayoutError::Unopened { column, row, symbol }; }
        chainfall::live::LayoutError::Unclosed { column, row, end } => { let _: usize = column; let _: usize = row; let _: char = end; let _ = chainfall::live::LayoutError::Unclosed { column, row, end }; }
        chainfall::live::LayoutError::InsideGarbage { column, row, symbol, end } => { let _: usize = column; let _: usize = row; let _: char = symbol; let _: char = end; let _ = chainfall::live::LayoutError::InsideGarbage { column, row, symbol, end }; }
        chainfall::live::LayoutError::Misshapen { column, row } => { let _: usize = column; let _: usize = row; let _ = chainfall::live::LayoutError::Misshapen { column, row }; }
        chainfall::live::LayoutError::Overlapping { column, row } => { let _: usize = column; let _: usize = row; let _ = chainfall::live::LayoutError::Overlapping { column, row }; }
        _ => {}
    } }
    fn its_traits() where chainfall::live::LayoutError: Clone + Eq + From<chainfall::chain::StackError> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const fn new(number: u8) -> Option<chainfall::live::Level> { chainfall::live::Level::new(number) }
    const fn number(this: chainfall::live::Level) -> u8 { chainfall::live::Level::number(this) }
    fn its_traits() where chainfall::live::Level: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::live::LevelError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_traits() where chainfall::live::LevelError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: usize = chainfall::live::LivePuzzle::MAX_MOVES;
    const _: usize = chainfall::live::LivePuzzle::MAX_NEW_ROWS;
    fn new(setup: chainfall::live::Setup) -> Result<chainfall::live::LivePuzzle, chainfall::live::SetupError> { chainfall::live::LivePuzzle::new(setup) }
    fn with_solution(this: chainfall::live::LivePuzzle, solution: chainfall::live::Recording) -> chainfall::live::LivePuzzle { chainfall::live::LivePuzzle::with_solution(this, solution) }
    fn with_name(this: chainfall::live::LivePuzzle, name: impl Into<String>) -> chainfall::live::LivePuzzle { chainfall::live::LivePuzzle::with_name(this, name) }
    fn with_hint(this: chainfall::live::LivePuzzle, hint: impl Into<String>) -> chainfall::live::LivePuzzle { chainfall::live::LivePuzzle::with_hint(this, hint) }
    fn setup(this: &chainfall::live::LivePuzzle) -> &chainfall::live::Setup { chainfall::live::LivePuzzle::setup(this) }
    fn fingerprint(this: &chainfall::live::LivePuzzle) -> chainfall::chain::Fingerprint { chainfall::live::LivePuzzle::fingerprint(this) }
    fn solution(this: &chainfall::live::LivePuzzle) -> Option<&chainfall::live::Recording> { chainfall::live::LivePuzzle::solution(this) }
    fn winning_solution(this: &chainfall::live::LivePuzzle) -> Option<&chainfall::live::Recording> { chainfall::live::LivePuzzle::winning_solution(this) }
    fn name(this: &chainfall::live::LivePuzzle) -> &str { chainfall::live::LivePuzzle::name(this) }
    fn hint(this: &chainfall::live::LivePuzzle) -> &str { chainfall::live::LivePuzzle::hint(this) }
    fn replay(this: &chainfall::live::LivePuzzle, level: chainfall::live::Level) -> Option<chainfall::live::Playback> { chainfall::live::LivePuzzle::replay(this, level) }
    fn its_traits() where chainfall::live::LivePuzzle: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Match) { match value {
        chainfall::live::Match { frame, size, chain, is_link, garbage, place, .. } => { let _: u32 = frame; let _: usize = size; let _: usize = chain; let _: bool = is_link; let _: usize = garbage; let _: (usize, usize) = place;  }
    } }
    fn its_traits() where chainfall::live::Match: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn same(value: chainfall::live::NewRow) -> [chainfall::chain::Cell; 6] { value }
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Outcome) { match value {
        chainfall::live::Outcome::Won {  } => {  let _ = chainfall::live::Outcome::Won {  }; }
        chainfall::live::Outcome::OutOfMoves {  } => {  let _ = chainfall::live::Outcome::OutOfMoves {  }; }
        chainfall::live::Outcome::ChainEnded {  } => {  let _ = chainfall::live::Outcome::ChainEnded {  }; }
        chainfall::live::Outcome::ToppedOut {  } => {  let _ = chainfall::live::Outcome::ToppedOut {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::live::Outcome: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Pace) { match value {
        chainfall::live::Pace::Human {  } => {  let _ = chainfall::live::Pace::Human {  }; }
        chainfall::live::Pace::Machine {  } => {  let _ = chainfall::live::Pace::Machine {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::live::Pace: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Playback) { match value {
        chainfall::live::Playback { outcome, frames, swaps, matches, .. } => { let _: Option<chainfall::live::Outcome> = outcome; let _: u32 = frames; let _: Vec<chainfall::live::TimedSwap> = swaps; let _: Vec<chainfall::live::Match> = matches;  }
    } }
    const _: u32 = chainfall::live::Playback::FRAMES_PAST_THE_KEYS;
    fn is_won(this: &chainfall::live::Playback) -> bool { chainfall::live::Playback::is_won(this) }
    fn longest_chain(this: &chainfall::live::Playback) -> usize { chainfall::live::Playback::longest_chain(this) }
    fn its_traits() where chainfall::live::Playback: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    const _: u32 = chainfall::live::Recording::MAX_FRAMES;
    fn frames(this: &chainfall::live::Recording) -> u32 { chainfall::live::Recording::frames(this) }
    fn keys(this: &chainfall::live::Recording) -> impl Iterator<Item = chainfall::live::Keys> { chainfall::live::Recording::keys(this) }
    fn push(this: &mut chainfall::live::Recording, keys: chainfall::live::Keys) { chainfall::live::Recording::push(this, keys) }
    fn first(this: &chainfall::live::Recording, frames: u32) -> chainfall::live::Recording { chainfall::live::Recording::first(this, frames) }
    fn its_traits() where chainfall::live::Recording: Clone + Default + Eq + Extend<chainfall::live::Keys> + FromIterator<chainfall::live::Keys> + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = chainfall::live::RecordingError> {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::RecordingError) { match value {
        chainfall::live::RecordingError::Unexpected { place, symbol } => { let _: usize = place; let _: char = symbol; let _ = chainfall::live::RecordingError::Unexpected { place, symbol }; }
        chainfall::live::RecordingError::OpenBracket {  } => {  let _ = chainfall::live::RecordingError::OpenBracket {  }; }
        chainfall::live::RecordingError::TooLong {  } => {  let _ = chainfall::live::RecordingError::TooLong {  }; }
        _ => {}
    } }
    fn its_traits() where chainfall::live::RecordingError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Setup) { match value {
        chainfall::live::Setup { layout, goal, moves, start, cursor, stop, shake, garbage_rows, rising_rows, .. } => { let _: chainfall::live::Layout = layout; let _: chainfall::live::Goal = goal; let _: Option<usize> = moves; let _: chainfall::live::Start = start; let _: Option<chainfall::chain::Move> = cursor; let _: u16 = stop; let _: u16 = shake; let _: Vec<chainfall::live::NewRow> = garbage_rows; let _: Vec<chainfall::live::NewRow> = rising_rows;  }
    } }
    fn new(layout: chainfall::live::Layout, goal: chainfall::live::Goal) -> chainfall::live::Setup { chainfall::live::Setup::new(layout, goal) }
    fn its_traits() where chainfall::live::Setup: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::SetupError) { match value {
        chainfall::live::SetupError::NothingToClear {  } => {  let _ = chainfall::live::SetupError::NothingToClear {  }; }
        chainfall::live::SetupError::NoGarbage {  } => {  let _ = chainfall::live::SetupError::NoGarbage {  }; }
        chainfall::live::SetupError::MoveLimit { 0: field0 } => { let _: usize = field0; let _ = chainfall::live::SetupError::MoveLimit { 0: field0 }; }
        chainfall::live::SetupError::TooManyRows { 0: field0 } => { let _: usize = field0; let _ = chainfall::live::SetupError::TooManyRows { 0: field0 }; }
        _ => {}
    } }
    fn its_traits() where chainfall::live::SetupError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Skill) { match value {
        chainfall::live::Skill::LiveSwap {  } => {  let _ = chainfall::live::Skill::LiveSwap {  }; }
        chainfall::live::Skill::Pull {  } => {  let _ = chainfall::live::Skill::Pull {  }; }
        chainfall::live::Skill::Insert {  } => {  let _ = chainfall::live::Skill::Insert {  }; }
        chainfall::live::Skill::Catch {  } => {  let _ = chainfall::live::Skill::Catch {  }; }
        chainfall::live::Skill::GarbageChain {  } => {  let _ = chainfall::live::Skill::GarbageChain {  }; }
        _ => {}
    } }
    fn name(this: chainfall::live::Skill) -> &'static str { chainfall::live::Skill::name(this) }
    fn its_traits() where chainfall::live::Skill: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Solution) { match value {
        chainfall::live::Solution { swaps, keys, .. } => { let _: Vec<chainfall::live::SolutionSwap> = swaps; let _: chainfall::live::Recording = keys;  }
    } }
    const _: u32 = chainfall::live::Solution::MAX_SLACK;
    fn slack(this: &chainfall::live::Solution) -> u32 { chainfall::live::Solution::slack(this) }
    fn its_traits() where chainfall::live::Solution: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::SolutionSwap) { match value {
        chainfall::live::SolutionSwap { swap, frame, window, .. } => { let _: chainfall::chain::Move = swap; let _: u32 = frame; let _: std::ops::RangeInclusive<u32> = window;  }
    } }
    fn its_traits() where chainfall::live::SolutionSwap: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn new() -> chainfall::live::Solver { chainfall::live::Solver::new() }
    fn with_pace(this: chainfall::live::Solver, pace: chainfall::live::Pace) -> chainfall::live::Solver { chainfall::live::Solver::with_pace(this, pace) }
    fn with_budget(this: chainfall::live::Solver, positions: u64) -> chainfall::live::Solver { chainfall::live::Solver::with_budget(this, positions) }
    fn solve(this: &chainfall::live::Solver, game: &chainfall::live::Game, stop: impl Fn() -> bool) -> Result<Option<chainfall::live::Solution>, chainfall::solve::Stopped> { chainfall::live::Solver::solve(this, game, stop) }
    fn its_traits() where chainfall::live::Solver: Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Start) { match value {
        chainfall::live::Start::Immediately {  } => {  let _ = chainfall::live::Start::Immediately {  }; }
        chainfall::live::Start::Countdown {  } => {  let _ = chainfall::live::Start::Countdown {  }; }
        chainfall::live::Start::FirstInput {  } => {  let _ = chainfall::live::Start::FirstInput {  }; }
        chainfall::live::Start::FirstSwap {  } => {  let _ = chainfall::live::Start::FirstSwap {  }; }
        _ => {}
    } }
    fn name(this: chainfall::live::Start) -> &'static str { chainfall::live::Start::name(this) }
    fn its_traits() where chainfall::live::Start: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::Tick) { match value {
        chainfall::live::Tick { swap, matched, has_landed, .. } => { let _: Option<chainfall::chain::Move> = swap; let _: Option<chainfall::live::Match> = matched; let _: bool = has_landed;  }
    } }
    fn its_traits() where chainfall::live::Tick: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn its_shape(value: chainfall::live::TimedSwap) { match value {
        chainfall::live::TimedSwap { frame, swap, .. } => { let _: u32 = frame; let _: chainfall::chain::Move = swap;  }
    } }
    fn its_traits() where chainfall::live::TimedSwap: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
};

#[rustfmt::skip]
const _: () = {
    fn shortcut(stack: &chainfall::chain::Stack, moves: usize, level: chainfall::live::Level, stop: impl Fn() -> bool) -> Result<Option<chainfall::live::Solution>, chainfall::solve::Stopped> { chainfall::live::shortcut(stack, moves, level, stop) }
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
        chainfall::slide::BoardError::WrongSize { said, cells, .. } => { let _: chainfall::slide::Size = said; let _: usize = cells;  }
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
    fn its_traits() where chainfall::slide::Size: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    fn its_traits() where chainfall::solve::Flaw: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    fn with_lock(this: chainfall::workshop::Draft, column: usize, row: usize, is_locked: bool) -> chainfall::workshop::Draft { chainfall::workshop::Draft::with_lock(this, column, row, is_locked) }
    fn locks(this: &chainfall::workshop::Draft) -> Vec<(usize, usize)> { chainfall::workshop::Draft::locks(this) }
    fn replaced_by(this: chainfall::workshop::Draft, puzzle: &chainfall::Puzzle) -> chainfall::workshop::Draft { chainfall::workshop::Draft::replaced_by(this, puzzle) }
    fn its_traits() where chainfall::workshop::Draft: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + for<'a> From<&'a chainfall::Puzzle> + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
    fn its_traits() where chainfall::workshop::Finding: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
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
        chainfall::workshop::WorkshopError::LockedMatch {  } => {  let _ = chainfall::workshop::WorkshopError::LockedMatch {  }; }
        chainfall::workshop::WorkshopError::TooManyLocks {  } => {  let _ = chainfall::workshop::WorkshopError::TooManyLocks {  }; }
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
