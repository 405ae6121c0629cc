//! Numbers as people type them, in any script.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The zero of each run of ten decimal digits, as of Unicode 14.
const ZEROS: [u32; 66] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66,
    0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x104a0, 0x10d30, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650,
    0x116c0, 0x11730, 0x118e0, 0x11950, 0x11c50, 0x11d50, 0x11da0, 0x16a60, 0x16ac0, 0x16b50,
    0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e950, 0x1fbf0,
];
/// Four decimals of a percentage tell apart any two counts on the largest board.
const DECIMALS: usize = 4;
const PER_PERCENT: u32 = 10_u32.pow(DECIMALS as u32);

/// The text without spaces, in ASCII forms, with a point for every separator.
fn plain(text: &str) -> String {
    let ascii = |letter: char| match letter {
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        '\u{61C}' | '\u{FEFF}' => None,
        _ if letter.is_whitespace() => None,
        ',' | '，' | '．' | '。' | '\u{66B}' | '\u{66C}' => Some('.'),
        '％' | '\u{66A}' => Some('%'),
        '＋' => Some('+'),
        _ => {
            let digit = |&zero| char::from_digit(u32::from(letter).checked_sub(zero)?, 10);
            Some(ZEROS.iter().find_map(digit).unwrap_or(letter))
        }
    };
    text.chars().filter_map(ascii).collect()
}

/// A whole number. Three digits after a separator are thousands, since nobody counts mines to three
/// decimals; any other fraction must be zero.
pub fn whole(text: &str) -> Option<usize> {
    let digits = |text: &str| text.parse::<u32>().ok().map(|number| number as usize);
    let text = plain(text);
    match text.split_once('.') {
        None => digits(&text),
        Some((head, tail)) if tail.len() == 3 && !head.starts_with('0') && !head.is_empty() => {
            digits(&[head, tail].concat())
        }
        Some((head, tail)) => digits(head).filter(|_| tail.bytes().all(|digit| digit == b'0')),
    }
}

/// A percentage, kept in millionths of the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Percentage(u32);

impl Percentage {
    /// Reads a number with a percent sign, which some languages put first.
    pub fn read(text: &str) -> Option<Percentage> {
        let text = plain(text);
        let number = text.strip_suffix('%').or(text.strip_prefix('%'))?;
        let (head, tail) = number.split_once('.').unwrap_or((number, ""));
        let is_sound = !number.is_empty() && tail.bytes().all(|digit| digit.is_ascii_digit());
        let scaled = format!("{head}{tail:0<DECIMALS$.DECIMALS$}").parse().ok();
        scaled.filter(|_| is_sound).map(Percentage)
    }

    /// That share of `cells`, to the nearest cell.
    pub fn of(self, cells: usize) -> usize {
        let all = 100 * u64::from(PER_PERCENT);
        ((u64::from(self.0) * cells as u64 + all / 2) / all) as usize
    }
}

impl fmt::Display for Percentage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = format!("{}.{:0DECIMALS$}", self.0 / PER_PERCENT, self.0 % PER_PERCENT);
        write!(out, "{}%", number.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_of_any_script_are_read() {
        for text in ["۱۲", "١٢", "१२", "১২", "๑๒", "၁၂", "１２", "𝟏𝟐", "\u{61c}1٢"]
        {
            assert_eq!(whole(text), Some(12), "{text}");
        }
        assert_eq!(whole("١٬٢٠٠"), Some(1200));
        for text in ["½", "²", "Ⅻ", "1:"] {
            assert_eq!(whole(text), None, "{text}");
        }
    }

    #[test]
    fn a_percentage_is_shown_as_it_was_meant() {
        for (typed, shown) in
            [("10%", "10%"), ("%12,5", "12.5%"), ("۱۲٫۰۵٪", "12.05%"), (".5%", "0.5%")]
        {
            assert_eq!(Percentage::read(typed).unwrap().to_string(), shown);
        }
    }
}
