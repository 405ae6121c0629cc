//! Presses that land on a cell and were not meant for it.

use super::touch::Finger;

/// The usual time for a double click.
const DOUBLE_MS: f64 = 500.0;
/// How far apart, in CSS pixels, the two presses of a double click may be, and of a double tap.
const MOUSE_REACH: f64 = 6.0;
const FINGER_REACH: f64 = 32.0;
/// A board that scrolled this recently is still moving.
const GLIDE_MS: f64 = 150.0;
/// Fewer scrolls than this since the last press are jumps, which are over at once.
const GLIDE_STEPS: u32 = 3;

/// What has just happened on the page. Times are those of the browser's events.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recent {
    /// When and where a control was last released.
    control: Option<(f64, Finger)>,
    scrolled_at: f64,
    scrolls: u32,
}

impl Recent {
    /// A pointer has come up on a button or a link, which may now make way for a board.
    pub fn control_released(&mut self, at_ms: f64, pointer: Finger) {
        self.control = Some((at_ms, pointer));
    }

    /// A board has scrolled.
    pub fn scrolled(&mut self, at_ms: f64) {
        (self.scrolled_at, self.scrolls) = (at_ms, self.scrolls.saturating_add(1));
    }

    /// Takes a press anywhere, and tells whether it stops a glide or repeats a press on a control.
    pub fn press_is_stray(&mut self, at_ms: f64, pointer: Finger, is_mouse: bool) -> bool {
        let scrolls = std::mem::take(&mut self.scrolls);
        let reach = if is_mouse { MOUSE_REACH } else { FINGER_REACH };
        let repeats = |(then, first)| at_ms - then <= DOUBLE_MS && pointer.distance(first) <= reach;
        let stops_glide = scrolls >= GLIDE_STEPS && at_ms - self.scrolled_at <= GLIDE_MS;
        stops_glide || self.control.is_some_and(repeats)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64) -> Finger {
        Finger { id: 1, x, y: 0.0 }
    }

    fn after_scrolls(times: &[f64]) -> Recent {
        let mut recent = Recent::default();
        times.iter().for_each(|&time| recent.scrolled(time));
        recent
    }

    #[test]
    fn the_press_that_stops_a_glide_is_stray_and_the_next_is_not() {
        let mut recent = after_scrolls(&[0.0, 16.0, 32.0]);
        assert!(recent.press_is_stray(40.0, at(0.0), false));
        assert!(!recent.press_is_stray(140.0, at(0.0), false));
    }

    #[test]
    fn a_board_that_has_come_to_rest_or_only_jumped_is_still() {
        assert!(!after_scrolls(&[0.0, 16.0, 32.0]).press_is_stray(200.0, at(0.0), false));
        assert!(!after_scrolls(&[32.0]).press_is_stray(40.0, at(0.0), false));
    }

    #[test]
    fn the_second_press_of_a_double_click_on_a_control_is_stray() {
        let mut recent = Recent::default();
        recent.control_released(1_000.0, at(100.0));
        assert!(recent.press_is_stray(1_200.0, at(102.0), true));
        assert!(recent.press_is_stray(1_200.0, at(120.0), false));
        assert!(!recent.press_is_stray(1_200.0, at(120.0), true));
        assert!(!recent.press_is_stray(1_200.0, at(140.0), false));
        assert!(!recent.press_is_stray(1_600.0, at(100.0), false));
    }
}
