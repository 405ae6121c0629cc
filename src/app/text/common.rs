//! The menu, the page's frame, and the backup.

use super::Text;

pub const NAME: Text = Text("Ninesquare", "九宫");
pub const TITLE: Text = Text("Ninesquare: Minesweeper and tic-tac-toe", "九宫：扫雷与井字棋");
pub const PAGE: Text = Text("{0} – Ninesquare", "{0} – 九宫");
pub const TAGLINE: Text = Text(
    "Fair boards, hints that explain, and a review of every game.",
    "公平的棋盘，讲道理的提示，每一局都能复盘。",
);
pub const OTHER_LANGUAGE: Text = Text("中文", "English");

pub const MENU: Text = Text("Menu", "菜单");
pub const BACK_TO_MENU: Text = Text("Back to menu", "返回菜单");
pub const MINESWEEPER: Text = Text("Minesweeper", "扫雷");
pub const DAILY: Text = Text("Daily board", "每日一局");
pub const DAILY_DETAIL: Text = Text("The same for everyone", "所有人同一盘");
pub const CUSTOM: Text = Text("Custom", "自定义");
pub const CUSTOM_DETAIL: Text = Text("Your size, or a file", "自选大小或文件");
pub const DEAL: Text = Text("Deal", "布雷方式");
pub const CONTINUE: Text = Text("Continue", "继续");
pub const RECORDS: Text = Text("Records", "战绩");
pub const SETTINGS: Text = Text("Settings", "设置");
pub const HELP: Text = Text("Help", "帮助");
pub const KEYS: Text = Text("Keys", "快捷键");

pub const HINT: Text = Text("Hint", "提示");
pub const UNDO: Text = Text("Undo", "撤销");
pub const ASSISTED: Text = Text("Assisted", "有辅助");
pub const CANCEL: Text = Text("Cancel", "取消");
pub const CLOSE: Text = Text("Close", "关闭");
pub const DISMISS: Text = Text("Dismiss", "知道了");
pub const TRY_AGAIN: Text = Text("Try again", "再试一次");
pub const LOADING: Text = Text("Loading…", "正在加载…");

pub const COPY_BY_HAND: Text = Text("Copy this", "请复制以下内容");
pub const NO_CLIPBOARD: Text = Text(
    "The browser did not allow copying. Select the text and copy it yourself.",
    "浏览器不允许自动复制。请选中文字，手动复制。",
);
pub const NOT_SAVED: Text =
    Text("The browser could not save the file.", "浏览器无法保存这个文件。");
pub const UNREADABLE: Text =
    Text("The browser could not read that file.", "浏览器无法读取这个文件。");

pub const YOUR_DATA: Text = Text("Your data", "你的数据");
pub const ON_THIS_DEVICE: Text = Text(
    "Everything is kept in this browser alone, and a browser may clear it. Export a backup now and then. An import adds to what is here.",
    "所有数据只保存在这个浏览器里，可能被浏览器清除，请不时导出备份。导入时会与现有数据合并。",
);
pub const EXPORT: Text = Text("Export backup", "导出备份");
pub const EXPORT_CSV: Text = Text("Export history (CSV)", "导出历史（CSV）");
pub const IMPORT: Text = Text("Import backup", "导入备份");
pub const IMPORTED: Text =
    Text("Imported. New games: {0}. Already here: {1}.", "已导入：新增 {0} 局，已有 {1} 局。");
pub const ERASE: Text = Text("Erase all data", "清除全部数据");
pub const ERASE_TITLE: Text = Text("Erase all data?", "要清除全部数据吗？");
pub const ERASE_WARNING: Text = Text(
    "This removes your records, history, settings and games in progress from this browser. It can't be undone.",
    "这会从这个浏览器中删除你的战绩、历史、设置和未完成的对局，且无法恢复。",
);
pub const EXPORT_FIRST: Text = Text("Export first", "先导出");
pub const ERASE_NOW: Text = Text("Erase", "清除");
pub const ERASED: Text = Text("All data erased.", "已清除全部数据。");
pub const NOT_ERASED: Text = Text(
    "The browser would not erase the history. Close Ninesquare's other tabs and try again.",
    "浏览器未能清除历史。请关闭九宫的其他标签页后再试。",
);
