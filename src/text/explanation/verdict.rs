//! The verdict on a loss in words.

use ninesquare_engine::minesweeper::{CellId, Loss, Quality, Size, Verdict};

use super::parts::{Explanation, Tone};
use super::proof;
use super::writer::{Phrase, Writer};
use crate::text::figures::percent;
use crate::text::locale::{Locale, say};

pub fn explain_verdict(loss: &Loss, size: Size, locale: Locale) -> Explanation {
    let mut writer = Writer::new(size, locale);
    let title = match &loss.verdict {
        verdict @ (Verdict::Mine(hint) | Verdict::SafeCell(hint)) => {
            if let Some(proof) = hint.proof() {
                writer.add(match verdict {
                    Verdict::Mine(_) => say!(locale, verdict.was_a_mine),
                    _ if proof.wrong_flags.is_empty() => say!(locale, verdict.was_a_safe_cell),
                    _ => say!(locale, verdict.was_a_wrong_flag),
                });
                proof::reason(&mut writer, proof);
            }
            say!(locale, verdict.avoidable)
        }
        Verdict::ClashingFlags => {
            writer.add(say!(locale, verdict.clashing_flags));
            say!(locale, verdict.avoidable)
        }
        &Verdict::Unlucky { risk, lowest } => {
            forced_guess(&mut writer, loss, percent(risk), percent(lowest))
        }
        Verdict::Unknown => {
            writer.add(say!(locale, verdict.too_hard));
            say!(locale, verdict.no_verdict)
        }
    };
    if !loss.wrong_flags.is_empty() {
        begin_with_wrong_flags(&mut writer, &loss.wrong_flags);
    }
    writer.finish(title)
}

/// Tells of a guess that had to be made, and returns its title.
fn forced_guess(writer: &mut Writer, loss: &Loss, risk: u8, lowest: u8) -> &'static str {
    let locale = writer.locale;
    let sentence = match (loss.fatal.quality, loss.fatal.safest) {
        (Quality::PoorGuess, Some(safest)) => {
            let cell = writer.cells(Tone::Guess, None, &[safest.cell]);
            writer.add(say!(
                locale,
                verdict.another_was_safer,
                risk,
                cell,
                lowest = percent(safest.risk)
            ));
            return say!(locale, verdict.poor_guess);
        }
        (Quality::Toss, _) if risk == 50 => say!(locale, verdict.toss, risk),
        (Quality::Toss, _) => say!(locale, verdict.uneven_toss, risk),
        _ if loss.fatal.lowest == Some(0.0) => say!(locale, verdict.no_way_round, risk),
        _ if risk == lowest => say!(locale, verdict.nothing_was_safer, risk),
        _ => say!(locale, verdict.nothing_was_certain, risk, lowest),
    };
    writer.add(sentence);
    say!(locale, verdict.unlucky)
}

/// A flag that the proof has painted keeps its colour, so the proof is written first.
fn begin_with_wrong_flags(writer: &mut Writer, flags: &[CellId]) {
    let locale = writer.locale;
    let name = |&flag: &CellId| {
        let (tone, label) =
            writer.paint_of(flag).map_or((Tone::Safe, None), |it| (it.tone, it.label));
        writer.chip(say!(locale, verdict.wrong_flag).into(), tone, label, &[flag])
    };
    let names: Vec<Phrase> = flags.iter().map(name).collect();
    writer.reason.insert(0, say!(locale, verdict.trusted, flags = writer.list(&names)));
}
