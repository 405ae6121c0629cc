//! Slow work that has no answer: what could not be done, and why.

use ninesquare_worker::Purpose;

use super::describe::Describe;
use crate::failure::Failure;
use crate::text::locale::{Locale, say};

impl Describe for Failure {
    fn describe(&self, locale: Locale) -> String {
        let what = match *self {
            Failure::Page => say!(locale, failures.no_page_code),
            Failure::Piece => say!(locale, failures.no_piece_code),
            Failure::Language => say!(locale, failures.no_language),
            Failure::NotLoaded(purpose) | Failure::Silent(purpose) => undone(locale, purpose),
        };
        let why = match self {
            Failure::Silent(_) => say!(locale, failures.silent),
            _ => say!(locale, failures.not_loaded),
        };
        say!(locale, failures.failed, what, why)
    }
}

fn undone(locale: Locale, purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Deal => say!(locale, failures.no_deal),
        Purpose::Hint => say!(locale, failures.no_hint),
        Purpose::Odds => say!(locale, failures.no_odds),
        Purpose::Verdict => say!(locale, failures.no_verdict),
        Purpose::Review => say!(locale, failures.no_review),
        Purpose::Analysis => say!(locale, failures.no_analysis),
        Purpose::Puzzle => say!(locale, failures.no_puzzle),
        Purpose::ComputerMove => say!(locale, failures.no_computer_move),
        Purpose::Opening => say!(locale, failures.no_opening),
        Purpose::Import => say!(locale, failures.no_import),
        Purpose::Export => say!(locale, failures.no_export),
        Purpose::Deletion => say!(locale, failures.no_deletion),
        Purpose::Charts => say!(locale, failures.no_charts),
        Purpose::Study => say!(locale, failures.no_study),
    }
}
