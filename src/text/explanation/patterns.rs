//! The words for one number, two numbers, 1-2-1 and 1-2-2-1.

use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::advice::Proof;

use super::names::{Role, clue, is_reduced, known};
use super::parts::Tone;
use super::writer::{Phrase, Writer};
use crate::text::locale::{Locale, say};

pub(super) fn single(writer: &mut Writer, proof: &Proof) {
    let (locale, role) = (writer.locale, Role::new(writer, proof, 0));
    let cells = writer.cells(Tone::Mine, None, &proof.mines);
    if proof.mines.is_empty() {
        so_safe(writer, proof, is_full(role, locale));
    } else if is_reduced(proof) {
        writer.add(say!(locale, patterns.can_only_be, because = needs(&role, locale), cells));
    } else {
        writer.add(say!(locale, patterns.tight, number = role.number, need = role.need, cells));
    }
}

pub(super) fn pair(writer: &mut Writer, proof: &Proof, shared: &[CellId], inside: bool) {
    let [first, second] = [0, 1].map(|index| Role::new(writer, proof, index));
    let (locale, shared) = (writer.locale, writer.cells(Tone::Blue, None, shared));
    let (because, cells) = (needs(&second, locale), writer.cells(Tone::Mine, None, &proof.mines));
    if proof.clues.first().is_some_and(|clue| clue.need == 0) {
        writer.add(say!(
            locale,
            patterns.so_safe,
            because = is_full(first, locale),
            cells = shared
        ));
        writer.add(say!(locale, patterns.can_only_be, because, cells));
    } else if inside {
        writer.add(has_in(&first, &shared, locale));
        let because = touches_too(second, first.need, locale);
        if proof.mines.is_empty() {
            so_safe(writer, proof, say!(locale, patterns.and_no_more, because));
        } else {
            let because =
                say!(locale, patterns.but_more, because, need = writer.count(proof.mines.len()));
            writer.add(say!(locale, patterns.can_only_be, because, cells));
        }
    } else {
        writer.add(at_most(&first, &shared, locale));
        if proof.safe.is_empty() {
            writer.add(say!(locale, patterns.so_mines, because, cells));
        } else {
            writer.add(say!(
                locale,
                patterns.so_mines_and_rest,
                because,
                cells,
                rest = first.need,
                shared
            ));
            so_safe(writer, proof, say!(locale, patterns.that_fills, number = first.number));
        }
    }
}

pub(super) fn named(writer: &mut Writer, proof: &Proof) {
    let (locale, is_long) = (writer.locale, proof.clues.len() == 4);
    if is_reduced(proof) {
        let (known, pattern) = (known(writer, proof), if is_long { "1-2-2-1" } else { "1-2-1" });
        writer.add(say!(locale, patterns.reads_as, known, pattern));
    }
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|index| clue(writer, proof, index));
    if let (true, &[one, other]) = (is_long, &proof.mines[..]) {
        // Each mine takes the small letter of the 2 that needs it.
        let one_mine = writer.cells(Tone::Mine, Some('b'), &[one]);
        let other_mine = writer.cells(Tone::Mine, Some('c'), &[other]);
        writer.add(say!(
            locale,
            patterns.one_two_two_one,
            first,
            second,
            third,
            fourth,
            one_mine,
            other_mine
        ));
    } else {
        let cells = writer.cells(Tone::Mine, None, &proof.mines);
        writer.add(say!(locale, patterns.one_two_one, first, second, third, cells));
    }
    so_safe(writer, proof, say!(locale, patterns.all_are_full).into());
}

fn so_safe(writer: &mut Writer, proof: &Proof, because: String) {
    let cells = writer.cells(Tone::Safe, None, &proof.safe);
    writer.add(say!(writer.locale, patterns.so_safe, because, cells));
}

fn is_full(Role { number, known, .. }: Role, locale: Locale) -> String {
    match known {
        None => say!(locale, patterns.is_blank, number),
        Some(known) => say!(locale, patterns.is_full, number, known),
    }
}

fn needs(role: &Role, locale: Locale) -> String {
    let Role { number, known, need } = role.clone();
    match known {
        None => say!(locale, patterns.needs, number, need),
        Some(known) => say!(locale, patterns.needs_more, number, known, need),
    }
}

fn has_in(role: &Role, cells: &Phrase, locale: Locale) -> String {
    let Role { number, known, need } = role.clone();
    match known {
        None => say!(locale, patterns.has_in, number, need, cells = *cells),
        Some(known) => say!(locale, patterns.has_more_in, number, known, need, cells = *cells),
    }
}

fn touches_too(Role { number, known, .. }: Role, hidden: Phrase, locale: Locale) -> String {
    match known {
        None => say!(locale, patterns.touches_too, number, hidden),
        Some(known) => say!(locale, patterns.touches_too_with, number, known, hidden),
    }
}

fn at_most(role: &Role, cells: &Phrase, locale: Locale) -> String {
    let Role { number, known, need } = role.clone();
    match known {
        None => say!(locale, patterns.at_most, number, need, cells = *cells),
        Some(known) => say!(locale, patterns.at_most_more, number, known, need, cells = *cells),
    }
}
