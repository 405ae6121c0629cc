//! The words for a proof by the mine total.

use super::names::{all_clues, conclusion};
use super::parts::Tone;
use super::phrase::Writer;
use super::text::Text;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::advice::{Proof, Total};

const LEFT: Text = Text("There {0:is/are} {0} {0:mine/mines} left to find.", "全盘还剩{0}颗雷。");
const LEFT_BUT_FOR_FLAGS: Text = Text(
    "Counting only the flags that are certain, there {0:is/are} {0} {0:mine/mines} left to find.",
    "只算确定无误的旗，全盘还剩{0}颗雷。",
);
const NONE_LEFT: Text = Text(
    "Every mine has been found, so {3} {3:is/are} safe.",
    "所有的雷都找到了，所以{3}是安全的。",
);
const ONE_TAKES_ALL: Text = Text(
    "{0} still needs {1}, somewhere in {2}. That leaves none for {3}, so {3:it is/they are} safe.",
    "{0}正好还差{1}颗，就在{2}里。别处不会再有雷，所以{3}是安全的。",
);
const NEEDS_ADD_UP: Text = Text(
    "{0} can't share a mine, so between them they need {1} in {2}. That leaves none for {3}, so {3:it is/they are} safe.",
    "{0}没有共用的格子，加起来正好还差{1}颗，都在{2}里。别处不会再有雷，所以{3}是安全的。",
);
const TAKE_ALL: Text = Text(
    "{0} need at least {1} in {2}, however you place {1:it/them}. That leaves none for {3}, so {3:it is/they are} safe.",
    "要满足{0}，这{1}颗雷就得全在{2}里。别处不会再有雷，所以{3}是安全的。",
);
const TAKE_FEW: Text = Text(
    "{0} {0:allows/allow} at most {1} in {2}, so the {3:last one/rest} must be {3}.",
    "受{0}限制，{2}里最多只有{1}颗，剩下的只能是{3}。",
);

/// Says how many mines are left, if the proof uses that and there are any.
pub(super) fn left(writer: &mut Writer, proof: &Proof) {
    if let Some(Total { left: left @ 1.., doubtful_flags, .. }) = proof.total {
        let text = if doubtful_flags { LEFT_BUT_FOR_FLAGS } else { LEFT };
        writer.say(text, &[&writer.count(left.into())]);
    }
}

pub(super) fn count(writer: &mut Writer, proof: &Proof, region: &[CellId], apart: bool) {
    let text = match (proof.mines.is_empty(), proof.clues.len()) {
        (true, 0) => NONE_LEFT,
        (true, 1) => ONE_TAKES_ALL,
        (true, _) if apart => NEEDS_ADD_UP,
        (true, _) => TAKE_ALL,
        (false, _) => TAKE_FEW,
    };
    let left = proof.total.map_or(0, |total| usize::from(total.left));
    let in_blue = writer.count(left.saturating_sub(proof.mines.len()));
    let (numbers, blue) = (all_clues(writer, proof), writer.cells(Tone::Blue, None, region));
    let rest = conclusion(writer, proof);
    writer.say(text, &[&numbers, &in_blue, &blue, &rest]);
}
