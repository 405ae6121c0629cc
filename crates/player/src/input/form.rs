//! A custom board, from numbers as people type them into the form or an address.

use ninesquare_engine::minesweeper::{Deal, Field, FieldError, Size};

use super::number::Percentage;
pub use super::number::whole;

/// Without "Large board", one side may be this long…
const LONG_SIDE: usize = 30;
/// …and the other this long.
const SHORT_SIDE: usize = 24;

/// The field that is wrong, and the most that it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormError {
    /// The width.
    #[error("the width must be from 2 to {max}")]
    Width {
        /// The most that it may be.
        max: usize,
        /// Whether "Large board" would allow it.
        fits_large: bool,
    },
    /// The height.
    #[error("the height must be from 2 to {max}")]
    Height {
        /// The most that it may be.
        max: usize,
        /// Whether "Large board" would allow it.
        fits_large: bool,
    },
    /// The mines.
    #[error("the mines must be from 1 to {max}")]
    Mines {
        /// The most that there may be.
        max: usize,
        /// The deal that they leave no room for, if that is the cause.
        crowds: Option<Deal>,
    },
}

/// Reads a width, a height and a count or percentage of mines.
pub fn read_field(
    [width, height, mines]: [&str; 3],
    large: bool,
    deal: Deal,
) -> Result<Field, FormError> {
    let side = |text: &str, max: usize| whole(text).filter(|n| (Field::MIN_SIDE..=max).contains(n));
    let fits_large = |text: &str| side(text, Size::MAX_SIDE).is_some();
    let max = if large { Size::MAX_SIDE } else { LONG_SIDE };
    let wrong_width = FormError::Width { max, fits_large: fits_large(width) };
    let width = side(width, max).ok_or(wrong_width)?;
    let max = if large || width <= SHORT_SIDE { max } else { SHORT_SIDE };
    let wrong_height = FormError::Height { max, fits_large: fits_large(height) };
    let height = side(height, max).ok_or(wrong_height)?;
    let share = || Percentage::read(mines).map(|share| share.of(width * height));
    let mines = whole(mines).or_else(share).unwrap_or(0);
    Field::new(width, height, mines, deal).map_err(|error| match error {
        FieldError::Width => wrong_width,
        FieldError::Height => wrong_height,
        FieldError::Mines { max } => {
            let lacks_room = deal != Deal::Classic && (mines > max || max == 0);
            FormError::Mines { max, crowds: lacks_room.then_some(deal) }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mines(text: &str) -> Option<usize> {
        read_field(["100", "40", text], true, Deal::Classic).ok().map(Field::mines)
    }

    #[test]
    fn counts_are_read_as_people_type_them() {
        for text in ["1200", " 1200 ", "１２００", "1 200", "1,200", "1.200", "+1200", "01200"]
        {
            assert_eq!(mines(text), Some(1200), "{text}");
        }
        for text in ["\u{3000}12\u{a0}", "\u{feff}12", "12.0", "12,00", "12."] {
            assert_eq!(mines(text), Some(12), "{text}");
        }
    }

    #[test]
    fn percentages_are_read_as_people_type_them() {
        for text in ["12.5%", "12,5 %", "１２．５％", "12。5%", "12.500000000000%"] {
            assert_eq!(mines(text), Some(500), "{text}");
        }
        assert_eq!(mines("12%"), Some(480));
        assert_eq!(mines(".5%"), Some(20));
    }

    #[test]
    fn nothing_else_is_guessed_at() {
        let bad = ["", "-3", "12.5", "0.125", "1e2", "ten", "%", "12%%", "1.2.3%", "1.四%", "100%"];
        for text in bad.into_iter().chain(["0", "0%", "99999999999999999999", "4294967295%"]) {
            assert_eq!(mines(text), None, "{text}");
        }
    }

    #[test]
    fn a_board_is_at_most_30_by_24_either_way_up_unless_it_is_large() {
        let read = |width, height, large| read_field([width, height, "9"], large, Deal::Classic);
        assert!(read("30", "24", false).is_ok() && read("24", "30", false).is_ok());
        assert_eq!(read("31", "9", false), Err(FormError::Width { max: 30, fits_large: true }));
        assert_eq!(read("25", "25", false), Err(FormError::Height { max: 24, fits_large: true }));
        assert_eq!(
            read("100", "101", true),
            Err(FormError::Height { max: 100, fits_large: false })
        );
        assert_eq!(read("1", "9", true), Err(FormError::Width { max: 100, fits_large: false }));
    }

    #[test]
    fn a_word_is_no_question_of_room() {
        let read = read_field(["9", "9", "abc"], false, Deal::NoGuess);
        assert_eq!(read, Err(FormError::Mines { max: 72, crowds: None }));
    }

    #[test]
    fn five_by_five_gives_a_game_or_the_allowed_range() {
        for (deal, max) in [(Deal::Classic, 24), (Deal::Opening, 16), (Deal::NoGuess, 16)] {
            for count in [0, 16, 17, 24, 25, 99] {
                let read = read_field(["5", "5", &count.to_string()], false, deal);
                let fits = (1..=max).contains(&count);
                let crowds = (deal != Deal::Classic && count > 0).then_some(deal);
                let expected = if fits { Ok(count) } else { Err(FormError::Mines { max, crowds }) };
                assert_eq!(read.map(Field::mines), expected);
            }
        }
    }
}
