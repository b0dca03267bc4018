//! Curves of motion. Each takes a fraction of the way through, and holds still outside 0 to 1.

use std::f32::consts::PI;

pub fn mix(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Starts and ends gently.
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and coasts to a stop.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Overshoots a little, then settles.
pub fn spring(t: f32) -> f32 {
    let left = t.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.9 * left + 1.9)
}

/// Up to 1 and back to 0.
pub fn hop(t: f32) -> f32 {
    if (0.0..1.0).contains(&t) { (t * PI).sin() } else { 0.0 }
}

/// A fixed number from 0 to 1 for each pair, so that sparks and stars scatter without any state to keep.
pub fn scatter(index: usize, salt: u32) -> f32 {
    let mut bits = (index as u32).wrapping_add(salt.wrapping_mul(7919)).wrapping_mul(0x9e37_79b9);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    bits ^= bits >> 13;
    f32::from(bits as u16) / 65536.0
}
