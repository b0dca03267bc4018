//! The effort that a campaign asks for along its way.

/// The way from start to end is measured in this many parts.
pub const WHOLE_WAY: u32 = 6 * PARTS_BETWEEN_MARKS;
const PARTS_BETWEEN_MARKS: u32 = 256;
/// The effort at even marks along the way. It rises gently at first, while a player is still learning to look.
const MARKS: [u64; 7] = [1, 3, 11, 48, 280, 2_000, 16_000];

/// The effort so far along the way, rising by an even factor between two marks.
pub fn effort_at(way: u32) -> u32 {
    // Halving with geometric means needs no floating point, which might differ between machines.
    const ONE: u64 = 1 << 12;
    let mark = (way / PARTS_BETWEEN_MARKS) as usize;
    let mut low = MARKS[mark] * ONE;
    let mut high = MARKS[(mark + 1).min(MARKS.len() - 1)] * ONE;
    for bit in (0..PARTS_BETWEEN_MARKS.ilog2()).rev() {
        let middle = (low * high).isqrt();
        *(if way >> bit & 1 == 1 { &mut low } else { &mut high }) = middle;
    }
    ((low + ONE / 2) / ONE) as u32
}
