//! An `.mbf` file written out as hex digits.

use super::{FileError, mbf};
use crate::minesweeper::Layout;

/// The board, or what is wrong with it; `None` if the text is not plainly hex.
pub fn read(text: &str) -> Option<Result<Layout, FileError>> {
    let text = text.to_ascii_lowercase();
    let lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    // Whole lines come first, as a title may end in what reads as a byte: `Board 12`.
    let in_lines = longest_run(lines.iter().map(|line| line_bytes(line)));
    let in_words = longest_run(words(&text).map(word_bytes));
    if let Ok(layout) = mbf::read(&in_lines).or_else(|_| mbf::read(&in_words)) {
        return Some(Ok(layout));
    }
    // Rows of digits are hex too, and so are rows such as `0x10`; but few rows are written in pairs.
    let is_byte = |word: &str| word_bytes(word).is_some_and(|bytes| bytes.len() == 1);
    let is_in_pairs = |line: &&str| words(line).count() >= 4 && words(line).all(is_byte);
    let is_hex = match lines.iter().find(|line| is_in_pairs(line)) {
        // Above a drawn board, such a line is a date or the like.
        Some(line) => line.contains("0x") || super::text::read(&text).is_err(),
        None => lines.len() == 1 && in_lines.len() > 4,
    };
    is_hex.then(|| mbf::read(&in_lines))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

fn line_bytes(line: &str) -> Option<Vec<u8>> {
    words(line).map(word_bytes).collect::<Option<Vec<_>>>().map(|bytes| bytes.concat())
}

/// The bytes of `03`, `0303`, `0x03`, `0x3`, or the `x03` that is left of `\x03`.
fn word_bytes(word: &str) -> Option<Vec<u8>> {
    match word.strip_prefix("0x").or(word.strip_prefix('x')) {
        Some(digit) if digit.len() == 1 => ::hex::decode(format!("0{digit}")).ok(),
        digits => ::hex::decode(digits.unwrap_or(word)).ok(),
    }
}

/// The most bytes that follow each other with no other text between them.
fn longest_run(pieces: impl Iterator<Item = Option<Vec<u8>>>) -> Vec<u8> {
    let pieces: Vec<_> = pieces.collect();
    let join = |run: &[Option<Vec<u8>>]| run.iter().flatten().flatten().copied().collect();
    pieces.split(Option::is_none).map(join).max_by_key(Vec::len).unwrap_or_default()
}
