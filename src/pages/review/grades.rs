//! The names, signs and reasons of grades.

use crate::text::figures::percent;
use ninesquare_engine::minesweeper::{Assessment, Quality};
use ninesquare_player::review::timeline::Kind;

use crate::text::{Locale, say};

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
        Kind::Graded(Quality::Certain) => say!(locale, review.certain),
        Kind::Graded(Quality::Toss) => say!(locale, review.toss),
        Kind::Graded(Quality::GoodGuess) => say!(locale, review.good_guess),
        Kind::Graded(Quality::PoorGuess) => say!(locale, review.poor_guess),
        Kind::Graded(Quality::ForcedGuess) => say!(locale, review.forced_guess),
        Kind::Graded(Quality::NeedlessGuess) => say!(locale, review.needless_guess),
        Kind::Graded(Quality::Blunder) => say!(locale, review.blunder),
        Kind::Graded(_) => say!(locale, review.ungraded),
        Kind::Pause(_) => say!(locale, review.long_think),
    }
}

pub fn reason(locale: Locale, step: Assessment) -> String {
    // A safe cell that could not have spared a guess was no way round it.
    let lowest = step.safest.map(|safest| safest.risk).or(step.lowest);
    let [risk, lowest] = [step.risk, lowest].map(|it| percent(it.unwrap_or_default()));
    match (step.quality, step.risk) {
        (Quality::Certain, _) => say!(locale, review.why_certain).into(),
        (Quality::Blunder, _) => say!(locale, review.why_blunder).into(),
        (Quality::Unknown, _) | (_, None) => say!(locale, review.why_ungraded).into(),
        // Only under No luck is a guess's result sure.
        (Quality::ForcedGuess, Some(0.0)) => say!(locale, no_luck.why_forced).into(),
        (Quality::NeedlessGuess, Some(1.0)) => say!(locale, no_luck.why_needless).into(),
        (Quality::Toss, _) if risk == 50 => say!(locale, review.why_toss, risk),
        (Quality::Toss, _) => say!(locale, verdict.uneven_toss, risk),
        (Quality::PoorGuess, _) => say!(locale, review.why_poor, risk, lowest),
        (Quality::NeedlessGuess, _) => say!(locale, review.why_needless, risk),
        _ if step.lowest == Some(0.0) => say!(locale, verdict.no_way_round, risk),
        _ => say!(locale, review.why_forced, risk, lowest),
    }
}
