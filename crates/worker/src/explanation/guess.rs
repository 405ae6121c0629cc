//! The words for a guess.

use super::parts::Tone;
use super::phrase::Writer;
use super::phrase::chance;
use super::text::Text;
use ninesquare_engine::minesweeper::advice::{Guess, Merit};

const BEST_GUESS: Text = Text("Best guess", "最佳猜测");
const ROUGH_GUESS: Text = Text("Rough guess", "粗略猜测");
const MUST_GUESS: Text =
    Text("No cell is certain to be safe, so you have to guess.", "没有确定安全的格子，只能猜了。");
const TOO_HARD: Text = Text(
    "This position is too complex to work out in full, and no safe cell was found.",
    "这个局面太复杂，无法完全算清，也没有找到安全的格子。",
);
const TRY: Text = Text("Try {0}: the risk of a mine is {1}%.", "试试{0}，踩雷的概率是 {1}%。");
const TRY_ROUGH: Text = Text(
    "Going by the numbers nearby, {0} looks safest, but its risk is not known.",
    "从附近的数字看，{0}比较安全，但确切的风险算不出来。",
);
const CORNER: Text =
    Text("A corner has the best chance to open an area.", "从角上开始，最容易翻开一片。");
const SAFEST: Text = Text("That is the lowest on the board.", "这已经是全盘最低的了。");
const REVEALS: Text = Text(
    "The lowest is {0}%, but this cell is more likely to show a useful number.",
    "全盘最低是 {0}%，但这一格更可能带来新线索。",
);
const REVEALS_AS_SAFE: Text = Text(
    "That is about the lowest, and this cell is more likely to show a useful number.",
    "这和全盘最低差不多，而且这一格更可能带来新线索。",
);
const UNAVOIDABLE: Text = Text(
    "Nothing you open elsewhere can settle it, so you may as well guess now.",
    "别处再怎么翻也确定不了它，不如现在就猜。",
);
const END_GAME: Text = Text(
    "No other move is likelier to win the game: with best play, your chance is {0}%.",
    "这一步胜算最高：之后不走错的话，胜率是 {0}%。",
);
const FLAGGED: Text =
    Text("Its flag is only a guess too: take that off first.", "它上面的旗也只是猜的，请先拔掉。");

/// Tells the guess, and returns its title.
pub(super) fn explain(writer: &mut Writer, guess: &Guess) -> Text {
    let cell = writer.cells(Tone::Guess, None, &[guess.cell]);
    let (title, opening) =
        if guess.risk.is_some() { (BEST_GUESS, MUST_GUESS) } else { (ROUGH_GUESS, TOO_HARD) };
    writer.look(opening, &[]);
    writer.say(opening, &[]);
    if let Some(risk) = guess.risk {
        writer.say(TRY, &[&cell, &chance(risk)]);
    }
    let looks_lowest =
        |lowest| guess.risk.map(super::parts::percent) == Some(super::parts::percent(lowest));
    match guess.merit {
        Merit::Corner => writer.say(CORNER, &[]),
        Merit::Safest => writer.say(SAFEST, &[]),
        Merit::Reveals { lowest } if looks_lowest(lowest) => writer.say(REVEALS_AS_SAFE, &[]),
        Merit::Reveals { lowest } => writer.say(REVEALS, &[&chance(lowest)]),
        Merit::Unavoidable => writer.say(UNAVOIDABLE, &[]),
        Merit::EndGame { wins } => writer.say(END_GAME, &[&chance(wins)]),
        _ => writer.say(TRY_ROUGH, &[&cell]),
    }
    if guess.flagged {
        writer.say(FLAGGED, &[]);
    }
    title
}
