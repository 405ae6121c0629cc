//! Boards from a file or a paste.

use std::fmt::Display;

use super::{EMPTY, Lang, Text, describe_field};
use crate::engine::minesweeper::formats::{FileError, MAX_BOARD_BYTES};

impl super::Describe for FileError {
    fn describe(&self, lang: Lang) -> String {
        let (text, values): (Text, &[&dyn Display]) = match self {
            FileError::Field(error) => return describe_field(*error, lang),
            FileError::TooLarge => (
                Text(
                    "This is too large for a board: the limit is {0} KB.",
                    "内容太大，不像是棋盘：上限为 {0} KB。",
                ),
                &[&(MAX_BOARD_BYTES / 1024)],
            ),
            FileError::Empty => (EMPTY, &[]),
            FileError::Unknown => (
                Text(
                    "This is neither an .mbf file nor rows of cells, with * for a mine and . for a safe cell.",
                    "这既不是 .mbf 文件，也不是逐行写出的棋盘（* 表示雷，. 表示安全格）。",
                ),
                &[],
            ),
            FileError::MbfLength { expected, found } => (
                Text(
                    "The .mbf file is cut short or damaged: it should have {0} bytes, and has {1}.",
                    ".mbf 文件不完整或已损坏：应有 {0} 字节，实际有 {1} 字节。",
                ),
                &[expected, found],
            ),
            FileError::MbfOffBoard { mine } => (
                Text(
                    "Mine {0} of the .mbf file is off the board.",
                    ".mbf 文件中的第 {0} 颗雷在棋盘之外。",
                ),
                &[mine],
            ),
            FileError::MbfRepeat { mine } => (
                Text(
                    "Mine {0} of the .mbf file is in the same cell as an earlier one.",
                    ".mbf 文件中的第 {0} 颗雷与前面的雷在同一格。",
                ),
                &[mine],
            ),
            FileError::NoMines => (
                Text(
                    "The board has no mines. Write a mine as *, x or X.",
                    "棋盘上没有雷。请用 *、x 或 X 表示雷。",
                ),
                &[],
            ),
            FileError::Stray { line, found } => (
                Text(
                    "Line {0} has “{1}”, which is not a cell. A mine is *, x or X; a safe cell is a dot, o or a digit.",
                    "第 {0} 行的“{1}”不是格子。雷用 *、x 或 X 表示；安全格用 .、o 或数字表示。",
                ),
                &[line, found],
            ),
            FileError::Ragged { line, expected, found } => (
                Text(
                    "Line {0} has a different length: {1} where the other rows have {2} cells.",
                    "第 {0} 行有 {1} 格，而其他行有 {2} 格。",
                ),
                &[line, found, expected],
            ),
            FileError::EmptyCell { line } => (
                Text(
                    "Line {0} has an empty cell. Write a dot for a safe cell.",
                    "第 {0} 行有一格是空的。安全格请写成 . 。",
                ),
                &[line],
            ),
            FileError::RowNumbers { line } => (
                Text(
                    "From line {0} on, each row starts with what could be its number or a cell. Remove the numbers, or write those cells as dots.",
                    "从第 {0} 行起，每行开头的数字既可能是行号，也可能是格子。请删掉行号，或把这些格子写成 . 。",
                ),
                &[line],
            ),
            FileError::TitleOrRow { line } => (
                Text(
                    "Line {0} could be a heading or a row of cells. Remove it, or write its safe cells as dots.",
                    "第 {0} 行既可能是标题，也可能是一行格子。请删掉它，或把其中的安全格写成 . 。",
                ),
                &[line],
            ),
        };
        text.fill(lang, values)
    }
}
