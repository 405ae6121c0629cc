//! The words for a guess.

use ninesquare_engine::minesweeper::advice::{Guess, Merit};

use super::parts::Tone;
use super::writer::Writer;
use crate::text::figures::percent;
use crate::text::locale::say;

/// Tells the guess, and returns its title.
pub(super) fn explain(writer: &mut Writer, guess: &Guess) -> &'static str {
    let (locale, cell) = (writer.locale, writer.cells(Tone::Guess, None, &[guess.cell]));
    let (title, opening) = match guess.risk {
        _ if guess.merit == Merit::Spared => {
            (say!(locale, no_luck.safe_guess), say!(locale, no_luck.nothing_to_deduce))
        }
        Some(_) => (say!(locale, guess.best_guess), say!(locale, guess.must_guess)),
        None => (say!(locale, guess.rough_guess), say!(locale, guess.too_hard)),
    };
    writer.look.push(opening.into());
    writer.add(opening);
    let risk = guess.risk.map(percent);
    if let Some(risk) = risk.filter(|_| guess.merit != Merit::Spared) {
        writer.add(say!(locale, guess.try_cell, cell, risk));
    }
    writer.add(match guess.merit {
        Merit::Corner => say!(locale, guess.corner).into(),
        Merit::Safest => say!(locale, guess.safest).into(),
        Merit::Reveals { lowest } if risk == Some(percent(lowest)) => {
            say!(locale, guess.reveals_as_safe).into()
        }
        Merit::Reveals { lowest } => say!(locale, guess.reveals, lowest = percent(lowest)),
        Merit::Forestalls { lowest } => say!(locale, guess.forestalls, lowest = percent(lowest)),
        Merit::Unavoidable => say!(locale, guess.unavoidable).into(),
        Merit::EndGame { wins } => say!(locale, guess.end_game, wins = percent(wins)),
        Merit::Spared => say!(locale, no_luck.try_cell, cell),
        Merit::Rough => say!(locale, guess.try_rough, cell),
    });
    if guess.flagged {
        writer.add(say!(locale, guess.flagged));
    }
    title
}
