//! A custom board, from numbers as people type them into the form or an address.

use ninesquare_engine::minesweeper::{Deal, Field, FieldError, Size};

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
    },
    /// The height.
    #[error("the height must be from 2 to {max}")]
    Height {
        /// The most that it may be.
        max: usize,
    },
    /// The mines.
    #[error("the mines must be from 1 to {max}")]
    Mines {
        /// The most that there may be.
        max: usize,
        /// The deal that they must leave room for.
        deal: Deal,
    },
}

/// Reads a width, a height and a count or percentage of mines.
pub fn read_field(
    [width, height, mines]: [&str; 3],
    large: bool,
    deal: Deal,
) -> Result<Field, FormError> {
    let side = |text: &str, max: usize| whole(text).filter(|n| (Field::MIN_SIDE..=max).contains(n));
    let max = if large { Size::MAX_SIDE } else { LONG_SIDE };
    let width = side(width, max).ok_or(FormError::Width { max })?;
    let max = if large || width <= SHORT_SIDE { max } else { SHORT_SIDE };
    let height = side(height, max).ok_or(FormError::Height { max })?;
    let mines = whole(mines).or_else(|| share(mines, width * height)).unwrap_or(0);
    Field::new(width, height, mines, deal).map_err(|error| match error {
        FieldError::Width => FormError::Width { max },
        FieldError::Height => FormError::Height { max },
        FieldError::Mines { max } => FormError::Mines { max, deal },
    })
}

/// The text without spaces, in ASCII forms, with a point for either separator.
fn plain(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '。' => '.',
        _ => letter,
    };
    let unseen = |letter: char| matches!(letter, '\u{200B}'..='\u{200F}' | '\u{FEFF}');
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && !unseen(letter));
    letters.map(narrow).map(|letter| if letter == ',' { '.' } else { letter }).collect()
}

fn digits(text: &str) -> Option<usize> {
    text.parse::<u32>().ok().map(|number| number as usize)
}

/// A whole number. Three digits after a separator are thousands, since nobody counts mines to three
/// decimals; any other fraction must be zero.
pub fn whole(text: &str) -> Option<usize> {
    let text = plain(text);
    match text.split_once('.') {
        None => digits(&text),
        Some((head, tail)) if tail.len() == 3 && !head.starts_with('0') && !head.is_empty() => {
            digits(&[head, tail].concat())
        }
        Some((head, tail)) => digits(head).filter(|_| tail.bytes().all(|digit| digit == b'0')),
    }
}

/// A percentage of `cells`, to the nearest cell.
fn share(text: &str, cells: usize) -> Option<usize> {
    let text = plain(text);
    let number = text.strip_suffix('%')?;
    let (head, tail) = number.split_once('.').unwrap_or((number, ""));
    if !tail.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    // Four decimals tell apart any two counts on the largest board.
    let tail = &tail[..tail.len().min(4)];
    let scale = 100 * 10_u64.pow(tail.len() as u32);
    let scaled = digits(&[head, tail].concat())? as u64;
    usize::try_from((scaled * cells as u64 + scale / 2) / scale).ok()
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
        assert_eq!(read("31", "9", false), Err(FormError::Width { max: 30 }));
        assert_eq!(read("25", "25", false), Err(FormError::Height { max: 24 }));
        assert_eq!(read("100", "101", true), Err(FormError::Height { max: 100 }));
        assert_eq!(read("1", "9", true), Err(FormError::Width { max: 100 }));
    }

    #[test]
    fn five_by_five_gives_a_game_or_the_allowed_range() {
        for (deal, max) in [(Deal::Classic, 24), (Deal::Opening, 16), (Deal::NoGuess, 16)] {
            for count in [0, 16, 17, 24, 25, 99] {
                let read = read_field(["5", "5", &count.to_string()], false, deal);
                let fits = (1..=max).contains(&count);
                let expected = if fits { Ok(count) } else { Err(FormError::Mines { max, deal }) };
                assert_eq!(read.map(Field::mines), expected);
            }
        }
    }
}
