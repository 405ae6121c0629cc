//! The words for a guess.

use super::phrase::Teller;
use super::{Tone, chance};
use crate::app::text::Text;
use crate::engine::minesweeper::coach::advice::{Guess, Merit};

const BEST_GUESS: Text = Text("Best guess", "最佳猜测");
const ROUGH_GUESS: Text = Text("Rough guess", "粗略猜测");
const MUST_GUESS: Text =
    Text("No cell is sure to be safe, so you have to guess.", "没有能确定安全的格子，只能猜了。");
const TOO_HARD: Text = Text(
    "This position is too complex to work out in full, and no safe cell was found.",
    "这个局面太复杂，无法完全算清，也没有找到安全的格子。",
);
const TRY: Text = Text("Try {0}, at a risk of {1}%.", "试试{0}，踩雷的风险是 {1}%。");
const TRY_ROUGH: Text = Text(
    "Going by the numbers nearby, {0} looks safest, but its risk is not known.",
    "从附近的数字看，{0}比较安全，但确切的风险算不出来。",
);
const CORNER: Text =
    Text("A corner is the likeliest place to open an area.", "从角上开始，最容易翻开一片。");
const SAFEST: Text = Text("That is the lowest on the board.", "这已经是全盘最低的了。");
const REVEALS: Text = Text(
    "The lowest risk is {0}%, but this cell is likelier to show you a way on.",
    "最低的风险是 {0}%，但这一格更可能带来新线索。",
);
const REVEALS_AS_SAFE: Text = Text(
    "It is about as safe as any, and likelier to show you a way on.",
    "它和最安全的格子差不多，而且更可能带来新线索。",
);
const UNAVOIDABLE: Text = Text(
    "No number can ever tell you more about it, so waiting won't help.",
    "别处再怎么翻也定不下它，不如现在就猜。",
);
const END_GAME: Text = Text(
    "No move gives a better chance to win: {0}% with best play.",
    "这一步的胜算最高：之后都走对的话，有 {0}% 的机会获胜。",
);
const FLAGGED: Text =
    Text("Its flag is only a guess too: take that off first.", "它上面的旗也只是猜的，请先拔掉。");

/// Tells the guess, and returns its title.
pub(super) fn tell(teller: &mut Teller, guess: &Guess) -> Text {
    let cell = teller.cells(Tone::Guess, None, &[guess.cell]);
    let (title, opening) =
        if guess.risk.is_some() { (BEST_GUESS, MUST_GUESS) } else { (ROUGH_GUESS, TOO_HARD) };
    teller.look(opening, &[]);
    teller.say(opening, &[]);
    if let Some(risk) = guess.risk {
        teller.say(TRY, &[&cell, &chance(risk)]);
    }
    let looks_lowest = |lowest| guess.risk.map(super::percent) == Some(super::percent(lowest));
    match guess.merit {
        Merit::Corner => teller.say(CORNER, &[]),
        Merit::Safest => teller.say(SAFEST, &[]),
        Merit::Reveals { lowest } if looks_lowest(lowest) => teller.say(REVEALS_AS_SAFE, &[]),
        Merit::Reveals { lowest } => teller.say(REVEALS, &[&chance(lowest)]),
        Merit::Unavoidable => teller.say(UNAVOIDABLE, &[]),
        Merit::EndGame { wins } => teller.say(END_GAME, &[&chance(wins)]),
        Merit::Rough => teller.say(TRY_ROUGH, &[&cell]),
    }
    if guess.flagged {
        teller.say(FLAGGED, &[]);
    }
    title
}
