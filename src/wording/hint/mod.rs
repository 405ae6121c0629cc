//! Puts the coach's hints and verdicts into words, tied to the board by colour and by label.

mod cast;
mod guess;
mod patterns;
mod phrase;
mod proof;
mod suppose;
#[cfg(test)]
mod tests;
mod total;

use serde::{Deserialize, Serialize};

use super::{Lang, Text, percent};
use crate::engine::minesweeper::advice::Advice;
use crate::engine::minesweeper::{CellId, Hint, Size, Verdict};
use phrase::{Phrase, Teller};

/// A hint or a verdict, ready to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Telling {
    pub title: String,
    /// For the first press: where to look, giving nothing away.
    pub look: Vec<Piece>,
    /// For the second press, or the verdict's text.
    pub reason: Vec<Piece>,
    /// At most one a cell.
    pub paints: Vec<Paint>,
}

/// A run of text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Words(String),
    /// Words that stand for `cells`, which are painted with the same tone.
    Chip {
        words: String,
        tone: Tone,
        label: Option<char>,
        cells: Vec<CellId>,
    },
}

/// How one cell is marked on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paint {
    pub cell: CellId,
    pub tone: Tone,
    pub label: Option<char>,
}

/// The part that a cell plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// An open number to look at. It is the only tone that the first press shows.
    Clue,
    /// A group of covered cells in the argument.
    Blue,
    /// Another group; in a chain of steps, the cells that would be mines.
    Purple,
    /// A proven mine that the reason leans on.
    Known,
    /// The conclusion: safe.
    Safe,
    /// The conclusion: a mine.
    Mine,
    /// The cell to try.
    Guess,
}

impl Tone {
    /// Whether it marks the conclusion, and not a step on the way.
    pub fn is_answer(self) -> bool {
        matches!(self, Tone::Safe | Tone::Mine | Tone::Guess)
    }
}

const WRONG_FLAG: Text = Text("Wrong flag", "旗插错了");
const SOME_FLAG_IS_WRONG: Text = Text("One of your flags is wrong.", "有一面旗插错了。");
const TAKE_FLAG_OFF: Text = Text("Take the {0:flag/flags} off {0}.", "请拔掉{0}上的旗。");
const FLAG_IT: Text = Text("Flag {0:it/them}.", "给{0:它/它们}插上旗吧。");
const CLEARED: Text = Text("Nothing left", "已经扫完");
const ALL_ARE_MINES: Text = Text("Every covered cell is a mine.", "没翻开的格子全都是雷。");
const NO_HINT: Text = Text("No hint", "无法提示");
const IMPOSSIBLE: Text =
    Text("No layout of mines fits these numbers.", "没有任何一种布雷方式符合这些数字。");

const AVOIDABLE: Text = Text("Avoidable", "本可避免");
const WAS_A_MINE: Text = Text("The numbers showed that this was a mine.", "这颗雷本来可以推出来。");
const WAS_A_SAFE_CELL: Text = Text("You did not have to guess.", "当时不必猜，还有安全的格子。");
const WAS_A_WRONG_FLAG: Text =
    Text("You had flagged a cell that was sure to be safe.", "你把旗插在了一个肯定安全的格子上。");
const CLASHING_FLAGS: Text = Text(
    "The flags around that number could not all be right, so opening the rest had to hit a mine.",
    "那个数字周围的旗不可能全对，所以翻开其余的格子必定踩雷。",
);
const UNLUCKY: Text = Text("Unlucky", "运气不好");
const NOTHING_WAS_CERTAIN: Text = Text(
    "Nothing was certain. You took {2} {0}% risk, and the lowest was {1}%.",
    "当时没有确定安全的格子。你这一步踩雷的概率是 {0}%，全盘最低是 {1}%。",
);
const NOTHING_WAS_SAFER: Text = Text(
    "Nothing was certain. You took {2} {0}% risk, and that was the lowest.",
    "当时没有确定安全的格子。你这一步踩雷的概率是 {0}%，已经是全盘最低。",
);
const NO_VERDICT: Text = Text("No verdict", "无法判定");
const TOO_HARD: Text = Text(
    "This position is too complex to tell whether the loss could have been avoided.",
    "这个局面太复杂，算不出这次踩雷能否避免。",
);

pub fn tell_hint(hint: &Hint, size: Size, lang: Lang) -> Telling {
    let mut teller = Teller::new(size, lang);
    let title = match hint.advice() {
        Advice::Sure(proof) if proof.wrong_flags.is_empty() => {
            proof::look(&mut teller, proof);
            proof::reason(&mut teller, proof);
            if proof.safe.is_empty() {
                // The next hint builds on the flag.
                teller.say(FLAG_IT, &[&teller.count(proof.mines.len())]);
            }
            proof::title(proof)
        }
        Advice::Sure(proof) => {
            teller.look(SOME_FLAG_IS_WRONG, &[]);
            proof::look(&mut teller, proof);
            proof::reason(&mut teller, proof);
            let flagged = teller.cells(Tone::Safe, None, &proof.wrong_flags);
            teller.say(TAKE_FLAG_OFF, &[&flagged]);
            WRONG_FLAG
        }
        Advice::Guess(guess) => guess::tell(&mut teller, guess),
        Advice::Cleared => plain(&mut teller, CLEARED, ALL_ARE_MINES),
        _ => plain(&mut teller, NO_HINT, IMPOSSIBLE),
    };
    teller.finish(title)
}

/// A hint with nothing to hold back for the second press.
fn plain(teller: &mut Teller, title: Text, text: Text) -> Text {
    teller.look(text, &[]);
    teller.say(text, &[]);
    title
}

pub fn tell_verdict(verdict: &Verdict, size: Size, lang: Lang) -> Telling {
    let mut teller = Teller::new(size, lang);
    match verdict {
        Verdict::Mine(hint) | Verdict::SafeCell(hint) => {
            if let Some(proof) = hint.proof() {
                let opening = match verdict {
                    Verdict::Mine(_) => WAS_A_MINE,
                    _ if proof.wrong_flags.is_empty() => WAS_A_SAFE_CELL,
                    _ => WAS_A_WRONG_FLAG,
                };
                teller.say(opening, &[]);
                proof::reason(&mut teller, proof);
            }
        }
        Verdict::ClashingFlags => teller.say(CLASHING_FLAGS, &[]),
        Verdict::Unlucky { risk, lowest } => {
            let lowest_taken = percent(*risk) == percent(*lowest);
            let text = if lowest_taken { NOTHING_WAS_SAFER } else { NOTHING_WAS_CERTAIN };
            let article = if matches!(percent(*risk), 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
            teller.say(text, &[&chance(*risk), &chance(*lowest), &Phrase::words(article.into())]);
        }
        Verdict::Unknown => teller.say(TOO_HARD, &[]),
    }
    teller.finish(match verdict.avoidable() {
        Some(true) => AVOIDABLE,
        Some(false) => UNLUCKY,
        None => NO_VERDICT,
    })
}

fn chance(chance: f64) -> Phrase {
    Phrase::words(percent(chance).to_string())
}
