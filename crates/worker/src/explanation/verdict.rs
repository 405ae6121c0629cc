//! The verdict on a loss in words.

use ninesquare_engine::minesweeper::{CellId, Loss, Quality, Size, Verdict};
use ninesquare_player::language::Language;

use super::parts::{Explanation, Piece, Tone, percent};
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
const TOSS: Text = Text(
    "It was a toss that no number could ever settle. The risk was {0}%, whenever you took it.",
    "这里只能靠猜，任何数字都确定不了它。无论何时去点，踩雷的概率都是 {0}%。",
);
const POOR_GUESS: Text = Text("Poor guess", "猜得不好");
const ANOTHER_WAS_SAFER: Text = Text(
    "You had to guess, but took {2} {0}% risk where {3} had only {1}%.",
    "当时只能猜，但你这一步踩雷的概率是 {0}%，而{3}只有 {1}%。",
);
const TRUSTED: Text = Text("The chord trusted {0}.", "这次连开依据的是{0}。");
const WRONG_FLAG: Text = Text("a wrong flag", "一面插错的旗");
const NO_VERDICT: Text = Text("No verdict", "无法判定");
const TOO_HARD: Text = Text(
    "This position is too complex to tell whether the loss could have been avoided.",
    "这个局面太复杂，算不出这次踩雷能否避免。",
);

pub(crate) fn explain_verdict(loss: &Loss, size: Size, language: Language) -> Explanation {
    let mut writer = Writer::new(size, language);
    let title = match &loss.verdict {
        verdict @ (Verdict::Mine(hint) | Verdict::SafeCell(hint)) => {
            if let Some(proof) = hint.proof() {
                let opening = match verdict {
                    Verdict::Mine(_) => WAS_A_MINE,
                    _ if proof.wrong_flags.is_empty() => WAS_A_SAFE_CELL,
                    _ => WAS_A_WRONG_FLAG,
                };
                writer.say(opening, &[]);
                proof::reason(&mut writer, proof);
            }
            AVOIDABLE
        }
        Verdict::ClashingFlags => {
            writer.say(CLASHING_FLAGS, &[]);
            AVOIDABLE
        }
        &Verdict::Unlucky { risk, lowest } => forced_guess(&mut writer, loss, risk, lowest),
        Verdict::Unknown => {
            writer.say(TOO_HARD, &[]);
            NO_VERDICT
        }
    };
    with_wrong_flags(writer.finish(title), &loss.wrong_flags, size, language)
}

/// Tells of a guess that had to be made, and returns its title.
fn forced_guess(writer: &mut Writer, loss: &Loss, risk: f64, lowest: f64) -> Text {
    let article = if matches!(percent(risk), 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
    let (taken, article) = (chance(risk), Phrase::words(article.into()));
    let text = match (loss.fatal.quality, loss.fatal.safest) {
        (Quality::PoorGuess, Some(safest)) => {
            let cell = writer.cells(Tone::Guess, None, &[safest.cell]);
            writer.say(ANOTHER_WAS_SAFER, &[&taken, &chance(safest.risk), &article, &cell]);
            return POOR_GUESS;
        }
        (Quality::Toss, _) => TOSS,
        _ if percent(risk) == percent(lowest) => NOTHING_WAS_SAFER,
        _ => NOTHING_WAS_CERTAIN,
    };
    writer.say(text, &[&taken, &chance(lowest), &article]);
    UNLUCKY
}

/// Begins a verdict with the wrong flags of its chord. One that the proof has painted keeps its
/// colour, so the proof is written first.
fn with_wrong_flags(
    mut verdict: Explanation,
    flags: &[CellId],
    size: Size,
    language: Language,
) -> Explanation {
    if flags.is_empty() {
        return verdict;
    }
    let mut writer = Writer::new(size, language);
    let paint_of = |cell: CellId| verdict.paints.iter().find(|paint| paint.cell == cell).cloned();
    let mut name = |&flag: &CellId| {
        let (tone, label) = paint_of(flag).map_or((Tone::Safe, None), |it| (it.tone, it.label));
        writer.named(WRONG_FLAG, tone, label, &[flag])
    };
    let names: Vec<Phrase> = flags.iter().map(&mut name).collect();
    writer.say(TRUSTED, &[&writer.list(&names)]);
    let mut opening = writer.finish(TRUSTED);
    opening.paints.retain(|paint| paint_of(paint.cell).is_none());
    verdict.paints.append(&mut opening.paints);
    let space = (language == Language::En).then(|| Piece::Words(" ".into()));
    verdict.reason.splice(..0, opening.reason.into_iter().chain(space));
    verdict
}
