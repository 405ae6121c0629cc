//! The characters that stand for the cells of a pasted position.

use super::line::Line;
use super::{FileError, text};

/// Signs for a covered cell that some use for an empty open one, the likeliest first.
pub const BLANKS: [char; 7] = ['.', '_', '-', '⬜', '□', '🟦', '⬛'];
pub const COVERED: [char; 9] = ['?', '#', 'H', 'C', '■', '█', '🟩', '❓', '❔'];
pub const FLAGS: [char; 6] = ['F', 'M', '*', '🚩', '⚑', '💣'];
/// A flag to some, and a covered cell to others.
pub const CROSS: char = 'x';
/// A line's scan takes a cross for a `*`, so it goes through as this private character.
const HIDDEN_CROSS: &str = "\u{e000}";

/// Whether `mark` is a covered cell or a flag, other than `.`.
pub fn is_sign(mark: char) -> bool {
    BLANKS[1..].iter().chain(&COVERED).chain(&FLAGS).any(|&sign| sign == mark.to_ascii_uppercase())
}

/// How many marks the word has that opens a title such as `# Game 3` or `Mine field`, whose first
/// character is also a cell's. 0 if the line opens with no word.
fn first_word(line: &Line) -> usize {
    let hashes = line.marks.iter().take(2).take_while(|&&mark| mark == '#').count();
    let is_joined = |at: usize| line.columns[at] - line.columns[hashes] == at - hashes;
    let word = (hashes..line.marks.len())
        .take_while(|&at| line.marks[at].is_alphabetic() && is_joined(at));
    let is_word = word.clone().filter(|&at| !is_sign(line.marks[at])).count() > 1;
    if is_word { hashes + word.count() } else { 0 }
}

/// The cells of a pasted position.
pub struct Signs {
    pub width: usize,
    /// In capitals, but for [`CROSS`].
    pub cells: Vec<char>,
    /// The line and the total of a heading that has figures alone, such as `9 9 10`.
    pub total: Option<(usize, usize)>,
}

pub fn signs(text: &str) -> Result<Signs, FileError> {
    let mut lines = text::scan(text);
    let typed = text::scan(&text.replace(['x', 'X', '×', 'ｘ', 'Ｘ'], HIDDEN_CROSS));
    // The rows are found as those of a board are, where every sign but `.` is like a mine's.
    for line in &mut lines {
        let word = first_word(line);
        line.marks[word..].iter_mut().filter(|mark| is_sign(**mark)).for_each(|mark| *mark = '*');
    }
    let (mut rows, width) = text::grid(&lines)?;
    let (first, mut total) = (lines.partition_point(|line| line.number < rows[0].number), None);
    if let Some(above) =
        lines[..first].last().filter(|it| it.marks.iter().all(char::is_ascii_digit))
    {
        // Figures that fit as cells pass for a size only above rows with no number, and then they
        // are all that the position shows.
        match above.numbers[..] {
            ref cells if cells.len() == width && above.marks.len() == width => {
                rows = &lines[first - 1..first + rows.len()];
            }
            [_, _, mines] if above.states_size(width, rows.len()) => {
                total = Some((above.number, mines));
            }
            _ => {}
        }
    }
    if let Some(row) = rows.iter().find(|row| row.marks.contains(&'9')) {
        return Err(FileError::Stray { line: row.number, found: '9' });
    }
    let is_row = |line: &&Line| rows.binary_search_by_key(&line.number, |row| row.number).is_ok();
    let marks = typed.iter().filter(is_row).flat_map(|row| &row.marks);
    let sign =
        |&mark: &char| if HIDDEN_CROSS.contains(mark) { CROSS } else { mark.to_ascii_uppercase() };
    Ok(Signs { width, cells: marks.map(sign).collect(), total })
}
