//! The records and the history.

use super::Text;

pub const NONE_YET: Text = Text(
    "Finish a game of Minesweeper, and your times and streaks will show here.",
    "完成一局扫雷后，这里会显示你的用时和连胜。",
);
pub const WIN_RATE: Text = Text("Win rate", "胜率");
pub const SHARE_OF: Text = Text("{0} of {1}", "{0} / {1}");
pub const STREAK: Text = Text("Streak", "当前连胜");
pub const BEST_STREAK: Text = Text("Best streak", "最长连胜");
pub const BEST_SPEED: Text = Text("Best 3BV/s", "最高 3BV/s");
pub const BEST_EFFICIENCY: Text = Text("Best efficiency", "最高效率");
pub const AVOIDABLE_LOSSES: Text = Text("Avoidable losses", "本可避免的失败");
pub const ASSISTED_GAMES: Text = Text("Assisted games", "有辅助的对局");
pub const BEST_TIMES: Text = Text("Best times", "最快用时");
pub const RECENT: Text =
    Text("Last {0} wins: fastest {1}, slowest {2}", "最近 {0} 次获胜：最快 {1}，最慢 {2}");
pub const HISTORY: Text = Text("History", "历史");
pub const MORE: Text = Text("Show more", "显示更多");
pub const AVOIDABLE: Text = Text("Avoidable", "本可避免");
pub const UNLUCKY: Text = Text("Unlucky", "运气不好");
pub const TALLY: Text = Text("{0} won, {1} drawn, {2} lost", "{0} 胜 {1} 平 {2} 负");
