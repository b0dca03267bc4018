//! The effort that a campaign asks for along its way.

use crate::generate::Span;

/// The way from start to end is measured in this many parts.
pub(super) const WHOLE_WAY: u32 = 6 * PARTS_BETWEEN_MARKS;
const PARTS_BETWEEN_MARKS: u32 = 256;
/// The effort at even marks along the way. It rises gently at first, while a player is still learning to look.
const MARKS: [u32; 7] = [1, 3, 11, 48, 280, 2_000, 16_000];

/// The effort so far along the usual way.
pub(super) fn effort_at(way: u32) -> u32 {
    let mark = (way / PARTS_BETWEEN_MARKS) as usize;
    between(Span::new(MARKS[mark], MARKS[(mark + 1).min(MARKS.len() - 1)]), way % PARTS_BETWEEN_MARKS)
}

/// The effort so far along a way from one end of a range to the other.
pub(super) fn effort_in(range: Span, way: u32) -> u32 {
    between(range, way * PARTS_BETWEEN_MARKS / WHOLE_WAY)
}

/// How far along the usual way an effort is first asked for.
pub(super) fn way_to(effort: u32) -> u32 {
    (0..WHOLE_WAY).find(|&way| effort_at(way) >= effort).unwrap_or(WHOLE_WAY)
}

/// The effort so many parts into a range, where each part raises it by the same factor.
fn between(range: Span, parts: u32) -> u32 {
    // Halving with geometric means needs no floating point, which might differ between machines.
    const ONE: u128 = 1 << 12;
    if parts == PARTS_BETWEEN_MARKS {
        return range.max;
    }
    let mut low = u128::from(range.min.max(1)) * ONE;
    let mut high = u128::from(range.max) * ONE;
    for bit in (0..PARTS_BETWEEN_MARKS.ilog2()).rev() {
        let middle = (low * high).isqrt();
        *(if parts >> bit & 1 == 1 { &mut low } else { &mut high }) = middle;
    }
    ((low + ONE / 2) / ONE) as u32
}
