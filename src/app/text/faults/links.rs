//! Board links and replays.

use std::fmt::Display;

use super::{Lang, Text, describe_field};
use crate::engine::minesweeper::formats::{BoardError, GameError};
use crate::engine::minesweeper::{Field, Game, ReplayError, Size};

impl super::Describe for BoardError {
    fn describe(&self, lang: Lang) -> String {
        let (text, values): (Text, &[&dyn Display]) = match self {
            BoardError::Field(error) => return describe_field(*error, lang),
            BoardError::TooLong => (
                Text(
                    "The board in the link is too long: the largest is {0} × {0} cells.",
                    "链接中的棋盘（board）太长：最大为 {0} × {0} 格。",
                ),
                &[&Size::MAX_SIDE],
            ),
            BoardError::Shape => (
                Text(
                    "The board in the link must be width x height-mines, such as 3x3-AQE, with sides from {0} to {1}.",
                    "链接中的棋盘（board）应写成“宽x高-雷的编码”，如 3x3-AQE，边长在 {0} 到 {1} 之间。",
                ),
                &[&Field::MIN_SIDE, &Size::MAX_SIDE],
            ),
            BoardError::Length { expected, found } if found < expected => (
                Text(
                    "The board in the link is cut short: its size needs {0} characters after the dash, and it has {1}.",
                    "链接中的棋盘（board）不完整：短横线后应有 {0} 个字符，现在只有 {1} 个。",
                ),
                &[expected, found],
            ),
            BoardError::Length { expected, found } => (
                Text(
                    "The board in the link is too long: its size needs {0} characters after the dash, and it has {1}.",
                    "链接中的棋盘（board）太长：短横线后应有 {0} 个字符，现在有 {1} 个。",
                ),
                &[expected, found],
            ),
            BoardError::Bits => (
                Text(
                    "The board in the link is damaged: it may hold only letters, digits, - and _, and no mine past the last cell.",
                    "链接中的棋盘（board）已损坏：只能包含字母、数字、- 和 _，且雷不能超出最后一格。",
                ),
                &[],
            ),
        };
        text.fill(lang, values)
    }
}

impl super::Describe for GameError {
    fn describe(&self, lang: Lang) -> String {
        let (text, number) = match *self {
            GameError::TooLong => (
                Text("The replay is too long: the limit is {0} moves.", "回放太长：最多 {0} 步。"),
                Game::MAX_MOVES,
            ),
            GameError::CutShort => (
                Text("The replay is cut short: its end is missing.", "回放不完整：缺少结尾部分。"),
                0,
            ),
            GameError::Damaged => (
                Text(
                    "The replay is damaged: some of its characters have changed.",
                    "回放已损坏：其中有字符被改动。",
                ),
                0,
            ),
            GameError::Newer => (
                Text(
                    "The replay is from a newer version of Ninesquare. Reload to update.",
                    "回放来自更新版本的九宫。请刷新页面以更新。",
                ),
                0,
            ),
            GameError::IllegalMove(error) => match error {
                ReplayError::OffBoard(index) => (
                    Text(
                        "Move {0} of the replay is illegal: it is off the board.",
                        "回放的第 {0} 步不合规则：它在棋盘之外。",
                    ),
                    index + 1,
                ),
                ReplayError::AfterEnd(index) => (
                    Text(
                        "Move {0} of the replay is illegal: the game had ended.",
                        "回放的第 {0} 步不合规则：对局已经结束。",
                    ),
                    index + 1,
                ),
                ReplayError::TimeRunsBack(index) => (
                    Text(
                        "Move {0} of the replay is illegal: its clock runs backwards.",
                        "回放的第 {0} 步不合规则：时间倒退了。",
                    ),
                    index + 1,
                ),
                ReplayError::Refused(index) => (
                    Text(
                        "Move {0} of the replay is illegal: the game could not take it.",
                        "回放的第 {0} 步不合规则：当时不能这样走。",
                    ),
                    index + 1,
                ),
            },
        };
        text.fill(lang, &[&number])
    }
}
