//! A game of Minesweeper.

use super::Text;

pub const BOARD: Text = Text("Minefield", "雷区");

pub const CELL_RISK: Text = Text(", {0}% risk", "，有雷概率 {0}%");
pub const HINTED_SAFE: Text = Text(", safe", "，安全");
pub const HINTED_MINE: Text = Text(", a mine", "，是雷");
pub const HINTED_GUESS: Text = Text(", best guess", "，最值得一猜");
pub const START_CELL: Text = Text(", start here", "，从这里开始");
pub const OPENED: Text = Text("{0} cells opened", "翻开了 {0} 格");
pub const OPENED_ONE: Text = Text("1 cell opened: {0}", "翻开了 1 格：{0}");
pub const FLAGGED: Text = Text("Flagged. Mines left: {0}", "已插旗，剩余雷数：{0}");
pub const NO_CHANGE: Text = Text("Nothing changed", "没有变化");
pub const UNDONE: Text = Text("Move taken back", "已撤销一步");

pub const MINES_LEFT: Text = Text("Mines left: {0}", "剩余雷数：{0}");
pub const MINES_UNKNOWN: Text =
    Text("The mines are counted after the first click", "第一次点击后显示雷数");
pub const SECONDS: Text = Text("Seconds played", "已用秒数");
pub const NEW_GAME: Text = Text("New game", "新游戏");
pub const PLAY_AGAIN: Text = Text("Play again", "再玩一次");
pub const ZOOM_IN: Text = Text("Zoom in", "放大");
pub const ZOOM_OUT: Text = Text("Zoom out", "缩小");
pub const PAUSE: Text = Text("Pause", "暂停");
pub const PAUSED: Text = Text("Paused", "已暂停");
pub const RESUMED: Text = Text("Resumed", "已继续");
pub const RESUME: Text = Text("Resume", "继续");
pub const ODDS: Text = Text("Odds", "概率");
pub const RETRY: Text = Text("Retry", "重玩");
pub const SHARE: Text = Text("Share", "分享");
pub const SAVE: Text = Text("Export", "导出");
pub const FLAG_MODE: Text = Text("Flag", "插旗");
pub const REVIEW: Text = Text("Review", "复盘");

pub const FIRST_CLICK: Text = Text("First click", "第一步");
pub const BEGIN_WITH: Text = Text("Begin with ", "从");
pub const GREEN_CELL: Text = Text("the green cell", "绿色格子");
pub const IT_IS_SAFE: Text = Text(". It is sure to be safe.", "开始，它一定安全。");
pub const WAS_POINTED_OUT: Text = Text(". It was pointed out as safe.", "开始，它已标明是安全的。");
pub const COULD_BEGIN_WITH: Text = Text("You could have begun with ", "本可以从");
pub const PRESS_AGAIN: Text = Text("Press Hint again for the answer.", "再按一次“提示”查看答案。");
pub const THINKING: Text = Text("Thinking…", "正在思考…");
pub const AND_MORE: Text = Text("{0} more", "另有 {0} 格");
pub const TOO_HARD: Text = Text(
    "This position is too hard to count exactly, so no odds are shown.",
    "这个局面太复杂，无法精确计算，因此不显示概率。",
);
pub const NO_WORKER: Text = Text(
    "The solver could not start, so hints, odds, reviews and no-guess boards are not available. Check your connection and try again. The Classic and Opening deals still work.",
    "求解器无法启动，提示、概率、复盘和无猜棋盘暂时不可用。请检查网络后重试。“经典”和“开局”布雷仍可使用。",
);

pub const DEALING: Text =
    Text("Looking for a board that needs no guess…", "正在寻找无需猜测的棋盘…");
pub const GAVE_UP: Text = Text(
    "No board that needs no guess was found with this many mines. Try fewer mines, or an Opening deal.",
    "雷数太多，没能找到无需猜测的棋盘。请减少雷数，或改用“开局”布雷。",
);
pub const FEWER_MINES: Text = Text("Fewer mines ({0})", "减少雷数（{0}）");
pub const USE_OPENING: Text = Text("Opening deal", "改用“开局”布雷");

pub const MOUSE_TIP: Text = Text(
    "Click a cell to open it, right-click to flag it, and click a number to open the cells around it.",
    "左键翻开，右键插旗，点击数字可翻开它周围的格子。",
);
pub const TOUCH_TIP: Text = Text("Tap to open. Press and hold to flag.", "轻点翻开，长按插旗。");
pub const START_TIP: Text =
    Text("Start at the dotted cell: it is safe.", "从带圆点的格子开始，它一定安全。");
pub const TO_BEAT: Text = Text("Time to beat: {0}", "挑战目标：{0}");
pub const BEATEN: Text = Text("You beat {0} by {1}!", "你比 {0} 快了 {1}！");
pub const SETS_NO_RECORD: Text =
    Text("Assisted: this game sets no record.", "有辅助：本局不计入纪录。");

pub const WON: Text = Text("You win!", "你赢了！");
pub const LOST: Text = Text("Game over", "游戏结束");
pub const BEST_TIME: Text = Text("New best time!", "最快用时新纪录！");
pub const BEST_SPEED: Text = Text("New best 3BV/s!", "3BV/s 新纪录！");
pub const BEST_EFFICIENCY: Text = Text("New best efficiency!", "效率新纪录！");
pub const TIME: Text = Text("Time", "用时");
pub const BBBV: Text = Text("3BV", "3BV");
pub const SPEED: Text = Text("3BV/s", "3BV/s");
pub const CLICKS: Text = Text("Clicks", "点击数");
pub const EFFICIENCY: Text = Text("Efficiency", "效率");
pub const PROGRESS: Text = Text("Progress", "进度");
pub const ESTIMATE: Text = Text("Estimated time", "预计用时");

pub const SAVE_BOARD: Text = Text("Export this board", "导出这个棋盘");
pub const SAVE_MBF: Text = Text("Save as .mbf", "保存为 .mbf");
pub const COPY_TEXT: Text = Text("Copy as text", "复制为文本");
pub const SHARE_BOARD: Text = Text("Share a link to the board", "分享棋盘链接");
pub const SHOWS_MINES: Text = Text(
    "Each of these holds the mines, so a game that is not over will count as assisted.",
    "这些内容都包含雷的位置，因此尚未结束的对局会记为“有辅助”。",
);
pub const LINK_COPIED: Text = Text("Link copied.", "链接已复制。");
pub const BOARD_LINK_COPIED: Text = Text("Link to the board copied.", "棋盘链接已复制。");
pub const COPIED_MID_GAME: Text = Text(
    "Link to the board copied. It holds the mines, so this game now counts as assisted.",
    "棋盘链接已复制。链接含有雷的位置，本局因此记为“有辅助”。",
);
pub const REPLAY_COPIED: Text = Text("Link to the replay copied.", "回放链接已复制。");
pub const TEXT_COPIED: Text = Text("Copied.", "已复制。");

pub const CALENDAR: Text = Text("Calendar", "日历");
pub const DAILY_STREAK: Text = Text("Streak: {0}", "连续通关：{0} 天");
pub const FIRST_ATTEMPT: Text =
    Text("Your first attempt is the one that counts.", "只有第一次尝试计入成绩。");
pub const DAY_RESULT: Text = Text("First attempt: {0}", "首次尝试：{0}");
pub const GIVE_UP_TITLE: Text = Text("Give up this attempt?", "要放弃这次尝试吗？");
pub const GIVE_UP: Text = Text("Give up", "放弃");
pub const COPY_RESULT: Text = Text("Copy result", "复制成绩");
pub const DAILY_HEADING: Text = Text("Ninesquare daily {0}", "九宫每日一局 {0}");
pub const NO_DATE: Text = Text(
    "This device's date is before 1970 or after 9999, so there is no board for today.",
    "这台设备的日期早于 1970 年或晚于 9999 年，没有对应的棋盘。",
);
pub const EARLIER_MONTH: Text = Text("Previous month", "上个月");
pub const LATER_MONTH: Text = Text("Next month", "下个月");
pub const MONTH: Text = Text("{1} {0}", "{0}年{1}");
pub const MONTHS: Text = Text(
    "January February March April May June July August September October November December",
    "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月",
);
pub const WEEKDAYS: Text = Text("Mo Tu We Th Fr Sa Su", "一 二 三 四 五 六 日");
