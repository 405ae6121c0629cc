//! Presses that land on something that they were not meant for.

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

/// Where a press is made.
#[derive(Clone, Debug, PartialEq)]
pub enum Spot {
    /// At the mouse's pointer.
    Mouse(Finger),
    /// Under a finger or a pen.
    Touch(Finger),
    /// On the key of this name.
    Key(String),
}

impl Spot {
    fn is_near(&self, other: &Spot) -> bool {
        match (self, other) {
            (Spot::Mouse(one), Spot::Mouse(other)) => one.distance(*other) <= MOUSE_REACH,
            (Spot::Touch(one), Spot::Touch(other)) => one.distance(*other) <= FINGER_REACH,
            _ => self == other,
        }
    }
}

/// The last press, and what it was on. `Control` is whatever tells one control from another.
#[derive(Clone, Debug)]
pub struct LastPress<Control>(Option<(f64, Spot, Control)>);

impl<Control> Default for LastPress<Control> {
    fn default() -> LastPress<Control> {
        LastPress(None)
    }
}

impl<Control: PartialEq> LastPress<Control> {
    /// A press has acted on a control, or on none.
    pub fn acted(&mut self, at_ms: f64, spot: Spot, control: Option<Control>) {
        self.0 = control.map(|control| (at_ms, spot, control));
    }

    /// Whether a press repeats the last one, and that one has put something else in its place.
    /// `control_at` tells what is at a spot now.
    pub fn is_repeated(
        &self,
        at_ms: f64,
        spot: &Spot,
        control_at: impl FnOnce(&Spot) -> Option<Control>,
    ) -> bool {
        self.0.as_ref().is_some_and(|(then, first, control)| {
            at_ms - then <= DOUBLE_MS
                && first.is_near(spot)
                && control_at(first).as_ref() != Some(control)
        })
    }
}

/// When the page last moved by itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    scrolled_at: f64,
    scrolls: u32,
    /// When the player last used a button, a link, a key or Back.
    asked_at: Option<f64>,
    board_gone_at: Option<f64>,
}

impl Motion {
    /// Something has scrolled.
    pub fn scrolled(&mut self, at_ms: f64) {
        (self.scrolled_at, self.scrolls) = (at_ms, self.scrolls.saturating_add(1));
    }

    /// Takes a press anywhere, and tells whether it only stops a glide.
    pub fn press_stops_glide(&mut self, at_ms: f64) -> bool {
        std::mem::take(&mut self.scrolls) >= GLIDE_STEPS && at_ms - self.scrolled_at <= GLIDE_MS
    }

    /// The player has done something other than play a cell, so what follows is no surprise.
    pub fn asked(&mut self, at_ms: f64) {
        (self.asked_at, self.board_gone_at) = (Some(at_ms), None);
    }

    /// A board has left the page.
    pub fn board_gone(&mut self, at_ms: f64) {
        let was_asked = self.asked_at.is_some_and(|then| at_ms - then <= DOUBLE_MS);
        self.board_gone_at = (!was_asked).then_some(at_ms);
    }

    /// Whether a press may still be meant for a board that a timer has taken away.
    pub fn press_is_late(&self, at_ms: f64) -> bool {
        self.board_gone_at.is_some_and(|then| at_ms - then <= DOUBLE_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64) -> Finger {
        Finger { id: 1, x, y: 0.0 }
    }

    fn after_scrolls(times: &[f64]) -> Motion {
        let mut motion = Motion::default();
        times.iter().for_each(|&time| motion.scrolled(time));
        motion
    }

    fn after_press(spot: Spot) -> LastPress<&'static str> {
        let mut last = LastPress::default();
        last.acted(1_000.0, spot, Some("Next"));
        last
    }

    #[test]
    fn the_press_that_stops_a_glide_is_stray_and_the_next_is_not() {
        let mut motion = after_scrolls(&[0.0, 16.0, 32.0]);
        assert!(motion.press_stops_glide(40.0));
        assert!(!motion.press_stops_glide(140.0));
    }

    #[test]
    fn a_board_that_has_come_to_rest_or_only_jumped_is_still() {
        assert!(!after_scrolls(&[0.0, 16.0, 32.0]).press_stops_glide(200.0));
        assert!(!after_scrolls(&[32.0]).press_stops_glide(40.0));
    }

    #[test]
    fn a_repeat_is_soon_and_near_and_a_finger_is_less_exact() {
        let repeats = |kind: fn(Finger) -> Spot, at_ms, x| {
            after_press(kind(at(100.0))).is_repeated(at_ms, &kind(at(x)), |_| Some("Skip"))
        };
        assert!(repeats(Spot::Mouse, 1_200.0, 102.0) && repeats(Spot::Touch, 1_200.0, 120.0));
        assert!(!repeats(Spot::Mouse, 1_200.0, 120.0) && !repeats(Spot::Touch, 1_200.0, 140.0));
        assert!(!repeats(Spot::Touch, 1_600.0, 100.0));
    }

    #[test]
    fn a_control_that_stays_takes_every_press_and_another_key_ends_the_wait() {
        let key = |name: &str| Spot::Key(name.into());
        let mut last = after_press(key("Enter"));
        assert!(last.is_repeated(1_100.0, &key("Enter"), |_| None));
        assert!(!last.is_repeated(1_100.0, &key("Enter"), |_| Some("Next")));
        last.acted(1_050.0, key("Tab"), None);
        assert!(!last.is_repeated(1_100.0, &key("Enter"), |_| None));
    }

    #[test]
    fn a_press_is_late_only_for_a_board_that_went_unasked() {
        let mut motion = Motion::default();
        motion.board_gone(1_000.0);
        assert!(motion.press_is_late(1_400.0) && !motion.press_is_late(1_600.0));
        motion.asked(2_000.0);
        motion.board_gone(2_010.0);
        assert!(!motion.press_is_late(2_100.0));
    }
}
