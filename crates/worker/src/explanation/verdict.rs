//! The verdict on a loss in words.

use ninesquare_engine::minesweeper::{Size, Verdict};
use ninesquare_player::language::Language;

use super::parts::{Explanation, percent};
use super::phrase::{Phrase, Writer, chance};
use super::proof;
use super::text::Text;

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

pub(crate) fn explain_verdict(verdict: &Verdict, size: Size, language: Language) -> Explanation {
    let mut writer = Writer::new(size, language);
    match verdict {
        Verdict::Mine(hint) | Verdict::SafeCell(hint) => {
            if let Some(proof) = hint.proof() {
                let opening = match verdict {
                    Verdict::Mine(_) => WAS_A_MINE,
                    _ if proof.wrong_flags.is_empty() => WAS_A_SAFE_CELL,
                    _ => WAS_A_WRONG_FLAG,
                };
                writer.say(opening, &[]);
                proof::reason(&mut writer, proof);
            }
        }
        Verdict::ClashingFlags => writer.say(CLASHING_FLAGS, &[]),
        Verdict::Unlucky { risk, lowest } => {
            let lowest_taken = percent(*risk) == percent(*lowest);
            let text = if lowest_taken { NOTHING_WAS_SAFER } else { NOTHING_WAS_CERTAIN };
            let article = if matches!(percent(*risk), 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
            writer.say(text, &[&chance(*risk), &chance(*lowest), &Phrase::words(article.into())]);
        }
        Verdict::Unknown => writer.say(TOO_HARD, &[]),
    }
    writer.finish(match verdict.avoidable() {
        Some(true) => AVOIDABLE,
        Some(false) => UNLUCKY,
        None => NO_VERDICT,
    })
}
