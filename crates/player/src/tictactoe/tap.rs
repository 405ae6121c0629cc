//! Whether a finger on one of Ultimate's small cells means a move.

/// The side that a target needs for a finger to be sure of hitting it.
const ROOMY_PX: f64 = 44.0;
/// In a smaller cell, a touch this near the edge may have been meant for the next.
const EDGE_PX: f64 = 5.0;
/// A finger that rests this long is looking at where the move would lead.
const HOLD_MS: f64 = 400.0;

/// A finger that has come down on a cell. Lengths are in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    /// From the cell's left and top edges.
    pub point: [f64; 2],
    /// The cell's width and height.
    pub side: f64,
    /// When it came down.
    pub at_ms: f64,
    /// Whether the last touch aimed at this same cell.
    pub is_second: bool,
}

impl Tap {
    /// Whether lifting it at this time plays the move. If not, it only aims.
    pub fn plays(self, lifted_ms: f64) -> bool {
        let is_inside = |at: &f64| (EDGE_PX..=self.side - EDGE_PX).contains(at);
        let is_clear = self.side >= ROOMY_PX || self.point.iter().all(is_inside);
        self.is_second || (is_clear && lifted_ms - self.at_ms < HOLD_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: Tap = Tap { point: [16.0, 16.0], side: 32.0, at_ms: 1_000.0, is_second: false };

    #[test]
    fn a_tap_at_the_edge_of_a_small_cell_plays_only_the_second_time() {
        assert!(CLEAN.plays(1_080.0));
        for point in [[2.0, 16.0], [16.0, 30.0], [-3.0, 16.0]] {
            assert!(!Tap { point, ..CLEAN }.plays(1_080.0));
            assert!(Tap { point, is_second: true, ..CLEAN }.plays(1_080.0));
            assert!(Tap { point, side: 60.0, ..CLEAN }.plays(1_080.0));
        }
    }

    #[test]
    fn a_finger_that_rests_only_aims() {
        assert!(!CLEAN.plays(1_500.0));
    }
}
