//! What the player is told about a link, a file or stored data that can't be used.

use std::fmt::Display;

use super::{Lang, Text};
use crate::app::store::{BackupError, Fault, Flaw, MAX_BACKUP_BYTES, Part};
use crate::engine::minesweeper::formats::{BoardError, FileError, GameError, MAX_BOARD_BYTES};
use crate::engine::minesweeper::{Field, FieldError, Game, ReplayError, Size};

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

impl BoardError {
    pub(crate) fn describe(&self, lang: Lang) -> String {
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

impl GameError {
    pub(crate) fn describe(&self, lang: Lang) -> String {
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

impl FileError {
    pub(crate) fn describe(&self, lang: Lang) -> String {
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

impl Flaw {
    fn describe(self, lang: Lang) -> String {
        match self {
            Flaw::Field(name) => Text("Its “{0}” is missing or wrong.", "其中的“{0}”缺失或有误。")
                .fill(lang, &[&name]),
            Flaw::Newer => Text(
                "It is from a newer version of Ninesquare. Reload to update.",
                "它来自更新版本的九宫。请刷新页面以更新。",
            )
            .get(lang)
            .into(),
            Flaw::Game(error) => error.describe(lang),
        }
    }
}

impl BackupError {
    pub(crate) fn describe(&self, lang: Lang) -> String {
        let cause = match *self {
            BackupError::TooLarge => {
                Text("The file is too large: the limit is {0} MB.", "文件太大：上限为 {0} MB。")
                    .fill(lang, &[&(MAX_BACKUP_BYTES >> 20)])
            }
            BackupError::Empty => EMPTY.get(lang).into(),
            BackupError::Unknown => Text(
                "This is not a Ninesquare backup. Choose the .json file that Export made.",
                "这不是九宫的备份。请选择“导出”生成的 .json 文件。",
            )
            .get(lang)
            .into(),
            BackupError::CutShort => {
                Text("The backup is cut short: its end is missing.", "备份不完整：缺少结尾部分。")
                    .get(lang)
                    .into()
            }
            BackupError::Syntax => Text(
                "The backup is damaged: it is not valid JSON.",
                "备份已损坏：它不是有效的 JSON。",
            )
            .get(lang)
            .into(),
            BackupError::File(flaw) => Text("The backup can't be read. {0}", "无法读取备份。{0}")
                .fill(lang, &[&flaw.describe(lang)]),
            BackupError::Item { list, number, flaw } => Text(
                "Item {0} of “{1}” in the backup can't be read. {2}",
                "无法读取备份中“{1}”的第 {0} 项。{2}",
            )
            .fill(lang, &[&number, &list, &flaw.describe(lang)]),
            BackupError::Store(fault) => fault.describe(lang),
        };
        Text("{0} Nothing was imported.", "{0}没有导入任何内容。").fill(lang, &[&cause])
    }
}

impl Fault {
    pub(crate) fn describe(&self, lang: Lang) -> String {
        let (text, part) = match *self {
            Fault::Blocked(part) => (
                Text(
                    "This browser blocks storage, so your {0} are not being saved.",
                    "浏览器禁止了存储，你的{0}不会被保存。",
                ),
                part,
            ),
            Fault::Full(part) => (
                Text(
                    "Storage is full, so your {0} are not being saved.",
                    "存储空间已满，你的{0}不会被保存。",
                ),
                part,
            ),
            Fault::Damaged(part) => (
                Text(
                    "Some of your stored {0} are damaged. They were left untouched.",
                    "已保存的{0}有一部分已损坏，已原样保留。",
                ),
                part,
            ),
            Fault::Newer(part) => (
                Text(
                    "Some of your stored {0} are from a newer version of Ninesquare. They were left untouched; reload to update.",
                    "已保存的{0}有一部分来自更新版本的九宫，已原样保留。请刷新页面以更新。",
                ),
                part,
            ),
        };
        let name = match part {
            Part::Settings => Text("settings", "设置"),
            Part::Games => Text("games in progress", "未完成对局"),
            Part::History => Text("records", "战绩"),
            Part::Scores => Text("tic-tac-toe scores", "井字棋比分"),
        };
        text.fill(lang, &[&name.get(lang)])
    }
}
