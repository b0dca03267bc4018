//! Numbers and names, as the screens, the pictures and the command line write them.

/// A number with its noun, such as "1 move" or "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whole seconds as minutes and seconds.
#[cfg(feature = "player")]
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A day, counted from the start of 1970, as in "25 Dec 2026".
#[cfg(feature = "player")]
pub fn date(day: u32) -> String {
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let (year, month, day) = datealgo::rd_to_date(day.min(datealgo::RD_MAX as u32) as i32);
    format!("{day} {} {year}", MONTHS[usize::from(month) - 1])
}

/// A sliding board's size, as in "4×3".
#[cfg(feature = "player")]
pub fn size(size: chainfall::slide::Size) -> String {
    format!("{}×{}", size.width(), size.height())
}
