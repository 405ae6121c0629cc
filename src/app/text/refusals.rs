//! Why an address or a form leads to no game.

use super::{Describe, Lang, Text, names};
use crate::app::input::form::FormError;
use crate::app::routes::{LinkError, MAX_QUERY};
use crate::engine::minesweeper::{Deal, Field};

pub const NOT_FOUND: Text = Text("Page not found", "找不到页面");
pub const BAD_LINK: Text = Text("This link can't be opened", "无法打开这个链接");
pub const SET_UP: Text = Text("Set up a custom board", "自定义棋盘");

const WIDTH: Text =
    Text("Width must be a whole number from {0} to {1}.", "宽度必须是 {0} 到 {1} 之间的整数。");
const HEIGHT: Text =
    Text("Height must be a whole number from {0} to {1}.", "高度必须是 {0} 到 {1} 之间的整数。");
const MINES: Text = Text(
    "Mines must be a whole number from 1 to {0}, or a percentage that comes to that.",
    "雷数必须是 1 到 {0} 之间的整数，或折合后在此范围内的百分比。",
);
const MINES_WITH_OPENING: Text = Text(
    "Mines must be from 1 to {0}, since the {1} deal needs room for an opening. The Classic deal allows more.",
    "雷数必须在 1 到 {0} 之间，因为“{1}”布雷要留出一片空地。“经典”布雷可以放更多雷。",
);
const NO_ROOM: Text = Text(
    "This board is too small for the {1} deal: its opening leaves no room for mines. Make it larger, or choose the Classic deal.",
    "棋盘太小，“{1}”布雷留出空地后就放不下雷了。请加大棋盘，或改用“经典”布雷。",
);

impl FormError {
    pub fn describe(self, lang: Lang) -> String {
        match self {
            FormError::Width { max } => WIDTH.fill(lang, &[&Field::MIN_SIDE, &max]),
            FormError::Height { max } => HEIGHT.fill(lang, &[&Field::MIN_SIDE, &max]),
            FormError::Mines { max, deal } => {
                let text = match (deal, max) {
                    (Deal::Classic, _) => MINES,
                    (_, 0) => NO_ROOM,
                    _ => MINES_WITH_OPENING,
                };
                text.fill(lang, &[&max, &names::deal(deal).get(lang)])
            }
        }
    }
}

const NO_PAGE: Text = Text("There is no page at this address.", "这个地址没有对应的页面。");
const TOO_LONG: Text = Text(
    "The address is too long: its parameters may take {0} characters at most.",
    "地址太长：参数最多 {0} 个字符。",
);
const CHOICE: Text = Text("“{0}” must be one of: {1}.", "参数“{0}”只能是：{1}。");
const START_OFF_BOARD: Text =
    Text("“start” must be a cell from 0 to {0}.", "参数“start”必须是 0 到 {0} 之间的格子编号。");
const START_ON_MINE: Text = Text(
    "“start” must be a safe cell, and this one is a mine.",
    "参数“start”必须是安全格，但这一格是雷。",
);
const BEAT: Text =
    Text("“beat” must be a whole number of milliseconds.", "参数“beat”必须是整数，单位为毫秒。");
const DATE: Text = Text(
    "“date” must be a real date from 1970 on, written YYYY-MM-DD.",
    "参数“date”必须是 1970 年以来的有效日期，格式为 YYYY-MM-DD。",
);

impl LinkError {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            LinkError::NotFound => NO_PAGE.get(lang).into(),
            LinkError::TooLong => TOO_LONG.fill(lang, &[&MAX_QUERY]),
            LinkError::Choice { name, allowed } => CHOICE.fill(lang, &[name, allowed]),
            LinkError::Form(error) => error.describe(lang),
            LinkError::Board(error) => error.describe(lang),
            LinkError::StartOffBoard { max } => START_OFF_BOARD.fill(lang, &[max]),
            LinkError::StartOnMine => START_ON_MINE.get(lang).into(),
            LinkError::Beat => BEAT.get(lang).into(),
            LinkError::Date => DATE.get(lang).into(),
            LinkError::Replay(error) => error.describe(lang),
        }
    }
}
