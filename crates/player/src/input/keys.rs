//! The keyboard.

/// A step of the cursor, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// One cell to the left.
    Left,
    /// One cell to the right.
    Right,
    /// One cell up.
    Up,
    /// One cell down.
    Down,
    /// To the left edge.
    RowStart,
    /// To the right edge.
    RowEnd,
    /// To the top edge.
    Top,
    /// To the bottom edge.
    Bottom,
}

impl Step {
    /// Where the step leads from `(x, y)` on a grid of `(width, height)`. It stops at the edge.
    pub fn from(self, (x, y): (usize, usize), (width, height): (usize, usize)) -> (usize, usize) {
        match self {
            Step::Left => (x.saturating_sub(1), y),
            Step::Right => ((x + 1).min(width - 1), y),
            Step::Up => (x, y.saturating_sub(1)),
            Step::Down => (x, (y + 1).min(height - 1)),
            Step::RowStart => (0, y),
            Step::RowEnd => (width - 1, y),
            Step::Top => (x, 0),
            Step::Bottom => (x, height - 1),
        }
    }
}

/// What a key stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Move the cursor.
    Go(Step),
    /// Open, chord, or place a mark.
    Activate,
    /// Flag.
    Mark,
    /// Read out the cells round the cursor.
    Around,
    /// Ask for a hint.
    Hint,
    /// Go to the cell that the hint is about.
    Jump,
    /// Switch the odds or the outcomes.
    Odds,
    /// Take back a move.
    Undo,
    /// Pause or resume.
    Pause,
    /// Start a new game.
    New,
    /// Play the same board again.
    Retry,
    /// Larger cells.
    ZoomIn,
    /// Smaller cells.
    ZoomOut,
    /// One move back in a review.
    Earlier,
    /// One move on in a review.
    Later,
    /// Show the list of keys.
    List,
}

impl Key {
    /// The command for a `KeyboardEvent.key`. With Ctrl, Alt or Meta held, the key is the browser's.
    pub fn read(name: &str, browser_modifier: bool) -> Option<Key> {
        if browser_modifier {
            return None;
        }
        Some(match name.to_ascii_lowercase().as_str() {
            "arrowleft" => Key::Go(Step::Left),
            "arrowright" => Key::Go(Step::Right),
            "arrowup" => Key::Go(Step::Up),
            "arrowdown" => Key::Go(Step::Down),
            "home" => Key::Go(Step::RowStart),
            "end" => Key::Go(Step::RowEnd),
            "pageup" => Key::Go(Step::Top),
            "pagedown" => Key::Go(Step::Bottom),
            "enter" | " " => Key::Activate,
            "f" => Key::Mark,
            "a" => Key::Around,
            "h" => Key::Hint,
            "j" => Key::Jump,
            "o" => Key::Odds,
            "u" => Key::Undo,
            "p" => Key::Pause,
            "n" | "f2" => Key::New,
            "r" | "f3" => Key::Retry,
            "+" | "=" => Key::ZoomIn,
            "-" => Key::ZoomOut,
            "," => Key::Earlier,
            "." => Key::Later,
            "?" | "？" => Key::List,
            _ => return None,
        })
    }

    /// Whether holding the key down should act again.
    pub fn repeats(self) -> bool {
        matches!(self, Key::Go(_) | Key::ZoomIn | Key::ZoomOut | Key::Earlier | Key::Later)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_work_in_either_case_but_not_with_a_browser_modifier() {
        assert_eq!(Key::read("F", false), Some(Key::Mark));
        assert_eq!(Key::read("F3", false), Some(Key::Retry));
        assert_eq!(Key::read("r", true), None);
    }

    #[test]
    fn the_cursor_stops_at_the_edges() {
        assert_eq!(Step::Left.from((0, 1), (3, 2)), (0, 1));
        assert_eq!(Step::Down.from((0, 1), (3, 2)), (0, 1));
        assert_eq!(Step::RowEnd.from((0, 1), (3, 2)), (2, 1));
        assert_eq!(Step::Top.from((2, 1), (3, 2)), (2, 0));
    }
}
