//! The settings, and the form for a custom board.

use super::Text;
use crate::app::store::{CellSize, Theme};

pub const LOOKS: Text = Text("Looks", "外观");
pub const LANGUAGE: Text = Text("Language", "语言");
pub const THEME: Text = Text("Theme", "主题");
pub const CELL_SIZE: Text = Text("Cell size", "格子大小");
pub const TURN_BOARD: Text =
    Text("Turn a wide board to fit an upright phone", "手机竖屏时，把宽棋盘转过来显示");
pub const CONTROLS: Text = Text("Controls", "操作");
pub const QUESTIONS: Text = Text("Marks (?)", "问号标记（?）");
pub const CLICK_CHORDS: Text = Text("A left click on a number chords", "左键点击数字即可连开");
pub const LETTER_KEYS: Text = Text("Letter keys are shortcuts", "启用字母快捷键");
pub const LONG_PRESS: Text = Text("Long press", "长按时间");
pub const MILLISECONDS: Text = Text("{0} ms", "{0} 毫秒");

pub const NEW_BOARD: Text = Text("Deal a board", "新建棋盘");
pub const WIDTH: Text = Text("Width", "宽度");
pub const HEIGHT: Text = Text("Height", "高度");
pub const MINES: Text = Text("Mines", "雷数");
pub const LIMITS: Text = Text(
    "From 2 × 2 to 30 × 24, either way up. Give the mines as a count, or as a share such as 15%.",
    "大小从 2 × 2 到 30 × 24，横竖均可。雷数可以填个数，也可以填比例，如 15%。",
);
pub const LARGE: Text = Text("Large board (up to 100 × 100)", "大棋盘（最大 100 × 100）");
pub const START: Text = Text("Start", "开始");
pub const OPEN_BOARD: Text = Text("Open a board", "打开棋盘");
pub const BOARD_SOURCES: Text = Text(
    "Open an .mbf or text file, or drop or paste one on any page. In a text, * is a mine and . is a safe cell.",
    "可以打开 .mbf 或文本文件，也可以在任意页面拖入或粘贴。文本中 * 表示雷，. 表示安全格。",
);
pub const BOARD_TEXT: Text = Text("Board as text", "棋盘文本");
pub const OPEN_FILE: Text = Text("Open a file", "打开文件");
pub const PLAY_TEXT: Text = Text("Play this text", "使用这段文本");

pub fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Auto => Text("System", "跟随系统"),
        Theme::Light => Text("Light", "浅色"),
        Theme::Dark => Text("Dark", "深色"),
        Theme::Classic => Text("Classic", "经典"),
    }
}

pub fn cell_size(size: CellSize) -> Text {
    match size {
        CellSize::Fit => Text("Fit", "自适应"),
        CellSize::Small => Text("Small", "小"),
        CellSize::Medium => Text("Medium", "中"),
        CellSize::Large => Text("Large", "大"),
        CellSize::Huge => Text("Huge", "特大"),
    }
}
