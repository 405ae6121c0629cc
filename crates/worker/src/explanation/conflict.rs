//! Why a position is impossible, in words.

use ninesquare_engine::minesweeper::{Conflict, Position};
use ninesquare_player::language::Language;

use super::parts::{Explanation, Tone};
use super::phrase::{Phrase, Writer};
use super::text::Text;

const IMPOSSIBLE: Text = Text("Impossible", "不可能的局面");
const TOO_FEW_CELLS: Text = Text(
    "{0} touches too few covered cells to have that many mines.",
    "{0}周围没翻开的格子太少，放不下这么多雷。",
);
const CLASH: Text = Text(
    "{0} can't all be right: no layout of mines fits them together.",
    "{0}互相矛盾：没有一种布雷方式能同时符合它们。",
);
const TOO_LOW: Text =
    Text("{0} {0:needs/need} more mines than the total of {1}.", "{0}需要的雷比总雷数 {1} 还多。");
const TOO_HIGH: Text = Text(
    "With {0}, the covered cells can't hold the total of {1}.",
    "按照{0}，没翻开的格子放不下 {1} 颗雷。",
);
const NO_ROOM: Text =
    Text("There are fewer covered cells than the total of {1}.", "没翻开的格子比总雷数 {1} 还少。");
const SKIPPED: Text = Text(
    "{0} {0:allows/allow} more mines than the total of {1}, and fewer, but not just that many.",
    "按照{0}，雷可以比 {1} 颗多，也可以少，但不能正好是 {1} 颗。",
);
const UNTRACED: Text = Text(
    "No layout of mines fits these numbers and this total.",
    "没有任何一种布雷方式同时符合这些数字和总雷数。",
);

pub(crate) fn explain_conflict(
    conflict: &Conflict,
    position: &Position,
    language: Language,
) -> Explanation {
    let mut writer = Writer::new(position.size(), language);
    let text = match (conflict, conflict.numbers().len()) {
        (Conflict::Numbers(_), 1) => TOO_FEW_CELLS,
        (Conflict::Numbers(_), _) => CLASH,
        (Conflict::TotalTooHigh(_), 0) => NO_ROOM,
        (Conflict::TotalTooHigh(_), _) => TOO_HIGH,
        (Conflict::TotalTooLow(_), 1..) => TOO_LOW,
        (Conflict::TotalSkipped(_), 1..) => SKIPPED,
        _ => UNTRACED,
    };
    let numbers = writer.cells(Tone::Clue, None, conflict.numbers());
    writer.say(text, &[&numbers, &Phrase::words(position.mines().to_string())]);
    writer.finish(IMPOSSIBLE)
}
