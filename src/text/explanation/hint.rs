//! A hint in words.

use ninesquare_engine::minesweeper::advice::Advice;
use ninesquare_engine::minesweeper::{Hint, Size};

use super::parts::{Explanation, Tone};
use super::writer::Writer;
use super::{guess, proof};
use crate::text::locale::{Locale, say};

pub fn explain_hint(hint: &Hint, size: Size, locale: Locale) -> Explanation {
    let mut writer = Writer::new(size, locale);
    let title = match hint.advice() {
        Advice::Sure(proof) if proof.wrong_flags.is_empty() => {
            proof::look(&mut writer, proof);
            proof::reason(&mut writer, proof);
            proof::title(proof, locale)
        }
        Advice::Sure(proof) => {
            writer.look.push(say!(locale, hint.some_flag_is_wrong).into());
            proof::look(&mut writer, proof);
            proof::reason(&mut writer, proof);
            let cells = writer.cells(Tone::Safe, None, &proof.wrong_flags);
            writer.add(say!(locale, hint.take_flag_off, cells));
            say!(locale, hint.wrong_flag)
        }
        Advice::Guess(guess) => guess::explain(&mut writer, guess),
        Advice::Cleared => {
            say_at_once(&mut writer, say!(locale, hint.all_are_mines));
            say!(locale, hint.cleared)
        }
        Advice::Impossible => {
            say_at_once(&mut writer, say!(locale, hint.impossible));
            say!(locale, hint.no_hint)
        }
    };
    writer.finish(title)
}

/// For a hint with nothing to hold back for the second press.
fn say_at_once(writer: &mut Writer, sentence: &str) {
    writer.look.push(sentence.into());
    writer.add(sentence);
}
