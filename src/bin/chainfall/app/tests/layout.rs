//! No text overlaps, is cut short or leaves the window, on any screen at any size.

use super::Player;
use crate::app::{Launch, View};
use crate::art::Rect;

const SIZES: [(f32, f32); 9] = [
    (360.0, 640.0),
    (412.0, 915.0),
    (640.0, 360.0),
    (768.0, 1024.0),
    (844.0, 340.0),
    (860.0, 540.0),
    (1024.0, 768.0),
    (1920.0, 1080.0),
    (3840.0, 2160.0),
];

fn overlap(a: Rect, b: Rect) -> bool {
    a.x.max(b.x) + 0.5 < a.right().min(b.right()) && a.y.max(b.y) + 0.5 < a.bottom().min(b.bottom())
}

impl Player {
    /// Checks the screen as it stands, at every size.
    #[track_caller]
    pub fn fits(&mut self) -> &mut Self {
        let before = self.view;
        for size in SIZES {
            self.view = View::new(size.0, size.1);
            let (scene, window) = (self.wait(0.0).scene(), self.view.window);
            for (index, label) in scene.labels().iter().enumerate() {
                let Rect { x, y, .. } = label.rect;
                let inside = x >= 0.0 && y >= 0.0 && label.rect.right() <= window.w && label.rect.bottom() <= window.h;
                assert!(inside && !label.cut, "{label:?} does not fit at {size:?}");
                for other in scene.labels()[..index].iter().filter(|other| other.layer == label.layer) {
                    assert!(!overlap(label.rect, other.rect), "{label:?} overlaps {other:?} at {size:?}");
                }
            }
        }
        self.view = before;
        self.wait(0.0)
    }
}

#[test]
fn the_title_and_the_options_fit() {
    Player::new(Launch::Title).fits().click("Options").fits();
}
