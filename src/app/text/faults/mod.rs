//! What the player is told about a link, a file or stored data that can't be used.

mod files;
mod links;
mod storage;

use super::{Lang, Text};
use crate::engine::minesweeper::{Field, FieldError, Size};

const EMPTY: Text = Text("There is nothing in it.", "内容是空的。");

fn describe_field(error: FieldError, lang: Lang) -> String {
    let (text, least, most) = match error {
        FieldError::Width => (
            Text("The board's width must be from {0} to {1}.", "棋盘宽度必须在 {0} 到 {1} 之间。"),
            Field::MIN_SIDE,
            Size::MAX_SIDE,
        ),
        FieldError::Height => (
            Text("The board's height must be from {0} to {1}.", "棋盘高度必须在 {0} 到 {1} 之间。"),
            Field::MIN_SIDE,
            Size::MAX_SIDE,
        ),
        FieldError::Mines { max } => (
            Text(
                "A board of this size must have from {0} to {1} mines.",
                "这个大小的棋盘，雷数必须在 {0} 到 {1} 之间。",
            ),
            1,
            max,
        ),
    };
    text.fill(lang, &[&least, &most])
}

pub trait Describe {
    fn describe(&self, lang: Lang) -> String;
}
