//! Turns the wheel's notches and a touchpad's many small movements into turns of a page.

/// The seconds without a movement that end a stroke on a touchpad.
const PAUSE: f64 = 0.4;

pub struct Wheel {
    /// The least that one notch of a wheel sends.
    notch: f32,
    /// How far a stroke must go for each page.
    stride: f32,
    /// How far the stroke has gone since its last page, and when it last moved.
    stroke: Option<(f32, f64)>,
}

impl Wheel {
    pub fn new(notch: f32, stride: f32) -> Self {
        Self { notch, stride, stroke: None }
    }

    /// For a system that sends only whole notches.
    pub fn notched() -> Self {
        Self::new(0.0, 0.0)
    }

    /// Takes a movement up the page, and gives any turn: 1 is on, and -1 back.
    pub fn turn(&mut self, up: f32, now: f64) -> Option<i8> {
        self.stroke.take_if(|(_, last)| now - *last > PAUSE);
        let mut gone = up;
        if self.stroke.is_some() || up.abs() < self.notch {
            gone += self.stroke.map_or(0.0, |(gone, _)| gone);
            let is_short = gone.abs() < self.stride;
            self.stroke = Some((if is_short { gone } else { 0.0 }, now));
            if is_short {
                return None;
            }
        }
        (gone != 0.0).then_some(if gone < 0.0 { 1 } else { -1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_notch_turns_a_page_and_a_touchpad_must_go_a_stride_for_one() {
        let mut wheel = Wheel::new(10.0, 60.0);
        assert_eq!([-15.0, -15.0, 10.0].map(|up| wheel.turn(up, 0.0)), [Some(1), Some(1), Some(-1)]);
        let stroke = [-1.0, -4.0, -20.0, -30.0, -20.0, -12.0, -2.0].map(|up| wheel.turn(up, 1.0));
        assert_eq!(stroke, [None, None, None, None, Some(1), None, None]);
        assert_eq!(wheel.turn(15.0, 2.0), Some(-1));
    }
}
