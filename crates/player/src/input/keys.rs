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
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Key {
    /// Move the cursor.
    Go(Step),
    /// Open, chord, or place a mark.
    Activate,
    /// Flag.
    Mark,
    /// Open or chord under the pointer.
    Dig,
    /// Read out the cells round the cursor.
    Around,
    /// Ask for a hint.
    Hint,
    /// Go to the cell that the hint is about.
    Jump,
    /// Ask about a cell.
    Why,
    /// Take up the pencil, or put it down.
    Pencil,
    /// Put down the pencil, or stop asking about a cell.
    PutDown,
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
    /// Cells that fit the room.
    Fit,
    /// One move back in a review.
    Earlier,
    /// One move on in a review.
    Later,
    /// Show the list of keys.
    List,
}

/// A key press, as a `KeyboardEvent` tells it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keystroke<'a> {
    /// What it types, or its name.
    pub key: &'a str,
    /// Its place on the keyboard.
    pub code: &'a str,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Ctrl, Alt or Meta is, which leaves the key to the browser.
    pub is_modified: bool,
}

impl Keystroke<'_> {
    /// What it types, or where that is not ASCII, what it would type on a US keyboard.
    fn name(&self) -> &str {
        match self.code {
            // An input method hides the key behind `Process`.
            _ if self.key.is_ascii() && self.key != "Process" => self.key,
            "Comma" => ",",
            "Period" => ".",
            "Slash" if self.shift => "?",
            code => code.strip_prefix("Key").unwrap_or(self.key),
        }
    }
}

impl Key {
    /// The command for a key press. Letters and signs can be switched off, since speech input types
    /// them by accident.
    pub fn read(stroke: Keystroke, letter_keys: bool) -> Option<Key> {
        let name = stroke.name();
        let is_printable = name.chars().count() == 1 && name != " ";
        if stroke.is_modified || (is_printable && !letter_keys) {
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
            "enter" | " " if stroke.shift => Key::Mark,
            "enter" | " " => Key::Activate,
            "d" => Key::Dig,
            "f" => Key::Mark,
            "a" => Key::Around,
            "h" => Key::Hint,
            "j" => Key::Jump,
            "w" => Key::Why,
            "m" => Key::Pencil,
            "escape" => Key::PutDown,
            "o" => Key::Odds,
            "u" => Key::Undo,
            "p" => Key::Pause,
            "n" | "f2" => Key::New,
            "r" | "f3" => Key::Retry,
            "+" | "=" => Key::ZoomIn,
            "-" => Key::ZoomOut,
            "0" => Key::Fit,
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

    fn stroke<'a>(key: &'a str, code: &'a str) -> Keystroke<'a> {
        Keystroke { key, code, ..Keystroke::default() }
    }

    #[test]
    fn letters_work_in_either_case_but_not_with_a_browser_modifier() {
        assert_eq!(Key::read(stroke("F", "KeyF"), true), Some(Key::Mark));
        assert_eq!(Key::read(stroke("F3", "F3"), true), Some(Key::Retry));
        assert_eq!(Key::read(Keystroke { is_modified: true, ..stroke("r", "KeyR") }, true), None);
    }

    #[test]
    fn other_scripts_go_by_the_place_of_the_key_and_latin_layouts_by_its_letter() {
        for (code, key, letters) in [
            ("KeyF", Key::Mark, ["а", "ب", "כ", "Process"]),
            ("KeyH", Key::Hint, ["р", "ا", "י", "η"]),
            ("KeyP", Key::Pause, ["з", "ح", "פ", "ㅔ"]),
        ] {
            for letter in letters {
                assert_eq!(Key::read(stroke(letter, code), true), Some(key), "{letter}");
                assert_eq!(Key::read(stroke(letter, code), false), None, "{letter}");
            }
        }
        assert_eq!(Key::read(stroke("u", "KeyF"), true), Some(Key::Undo), "Dvorak");
    }

    #[test]
    fn with_letters_off_shift_and_enter_still_flag() {
        assert_eq!(Key::read(stroke("f", "KeyF"), false), None);
        for key in ["Enter", " "] {
            assert_eq!(Key::read(stroke(key, ""), false), Some(Key::Activate));
            assert_eq!(
                Key::read(Keystroke { shift: true, ..stroke(key, "") }, false),
                Some(Key::Mark)
            );
        }
    }

    #[test]
    fn the_cursor_stops_at_the_edges() {
        assert_eq!(Step::Left.from((0, 1), (3, 2)), (0, 1));
        assert_eq!(Step::Down.from((0, 1), (3, 2)), (0, 1));
        assert_eq!(Step::RowEnd.from((0, 1), (3, 2)), (2, 1));
        assert_eq!(Step::Top.from((2, 1), (3, 2)), (2, 0));
    }
}
