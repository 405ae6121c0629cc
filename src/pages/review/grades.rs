//! The names, signs and reasons of grades.

use ninesquare_engine::minesweeper::{Assessment, Quality};
use ninesquare_player::timeline::Kind;
use ninesquare_worker::explanation::percent;

use crate::text::{Locale, td_string};

/// The class that gives a kind of moment its colour and its sign.
pub fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Graded(Quality::Certain) => "grade certain",
        Kind::Graded(Quality::Toss) => "grade toss",
        Kind::Graded(Quality::GoodGuess | Quality::ForcedGuess) => "grade forced",
        Kind::Graded(Quality::PoorGuess) => "grade poor",
        Kind::Graded(Quality::NeedlessGuess) => "grade needless",
        Kind::Graded(Quality::Blunder) => "grade blunder",
        Kind::Graded(_) => "grade",
        Kind::Pause(_) => "grade think",
    }
}

pub fn name(locale: Locale, kind: Kind) -> &'static str {
    match kind {
        Kind::Graded(Quality::Certain) => td_string!(locale, review.certain),
        Kind::Graded(Quality::Toss) => td_string!(locale, review.toss),
        Kind::Graded(Quality::GoodGuess) => td_string!(locale, review.good_guess),
        Kind::Graded(Quality::PoorGuess) => td_string!(locale, review.poor_guess),
        Kind::Graded(Quality::ForcedGuess) => td_string!(locale, review.forced_guess),
        Kind::Graded(Quality::NeedlessGuess) => td_string!(locale, review.needless_guess),
        Kind::Graded(Quality::Blunder) => td_string!(locale, review.blunder),
        Kind::Graded(_) => td_string!(locale, review.ungraded),
        Kind::Pause(_) => td_string!(locale, review.long_think),
    }
}

pub fn reason(locale: Locale, step: Assessment) -> String {
    // A safe cell that could not have spared a guess was no way round it.
    let lowest = step.safest.map(|safest| safest.risk).or(step.lowest);
    let [risk, lowest] = [step.risk, lowest].map(|it| percent(it.unwrap_or_default()));
    match (step.quality, step.risk) {
        (Quality::Certain, _) => td_string!(locale, review.why_certain).into(),
        (Quality::Blunder, _) => td_string!(locale, review.why_blunder).into(),
        (Quality::Unknown, _) | (_, None) => td_string!(locale, review.why_ungraded).into(),
        (Quality::Toss, _) => td_string!(locale, review.why_toss, risk),
        (Quality::PoorGuess, _) => td_string!(locale, review.why_poor, risk, lowest),
        (Quality::NeedlessGuess, _) => td_string!(locale, review.why_needless, risk),
        _ => td_string!(locale, review.why_forced, risk, lowest),
    }
}
