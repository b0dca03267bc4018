//! Which colour each letter or digit of a stack in plain text stands for.

use crate::chain::{Cell, Color};

/// Whether these rows write empty cells as `.`, and so have `0` free for a colour, as some clones do.
pub(super) fn has_dots_and_zeros(rows: &[String]) -> bool {
    ['.', '0'].into_iter().all(|symbol| rows.iter().any(|row| row.contains(symbol)))
}

/// The rows as a stack's are written. The letters a to h are colours 1 to 8 where those are free, and any other
/// symbol takes the lowest that is.
///
/// `0` is an empty cell, unless `.` is. Rows with no `.` go by the rest of their file.
pub(super) fn in_digits(rows: &[String], file_has_zeros_for_a_color: bool) -> Result<Vec<String>, String> {
    let symbols = || rows.iter().flat_map(|row| row.bytes());
    let could_clear = symbols().filter(|&symbol| symbol == b'0').count() >= 3;
    let zero_is_a_color = has_dots_and_zeros(rows) || could_clear && file_has_zeros_for_a_color;

    let mut owners: [Option<u8>; Color::COUNT] = Default::default();
    for first in [b'1', b'a'] {
        for symbol in symbols().filter(|symbol| (first..first + Color::COUNT as u8).contains(symbol)) {
            owners[usize::from(symbol - first)].get_or_insert(symbol);
        }
    }
    for symbol in
        symbols().filter(|&symbol| symbol.is_ascii_lowercase() || zero_is_a_color && matches!(symbol, b'0' | b'9'))
    {
        if !owners.contains(&Some(symbol)) {
            *owners.iter_mut().find(|owner| owner.is_none()).ok_or("the stack has more than 8 colours")? = Some(symbol);
        }
    }
    let digit = |symbol: u8| match owners.iter().position(|&owner| owner == Some(symbol)) {
        Some(index) => Cell::Block(Color::from_index(index)).to_char(),
        None if symbol == b'0' => '.',
        None => symbol.into(),
    };
    Ok(rows.iter().map(|row| row.bytes().map(digit).collect()).collect())
}
