//! What the trainer's lessons, themes and errors are called.

use ninesquare_engine::minesweeper::ProofKind;
use ninesquare_engine::minesweeper::puzzle::{Lesson, PuzzleError, Theme};

use crate::text::errors::Describe;
use crate::text::{Locale, say};

pub(super) fn lesson(locale: Locale, lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Numbers => say!(locale, trainer.numbers),
        Lesson::Flags => say!(locale, trainer.flags),
        Lesson::Chords => say!(locale, trainer.chords),
        Lesson::OneOne => kind(locale, ProofKind::OneOne),
        Lesson::OneTwo => kind(locale, ProofKind::OneTwo),
        Lesson::OneTwoOne => kind(locale, ProofKind::OneTwoOne),
        Lesson::OneTwoTwoOne => kind(locale, ProofKind::OneTwoTwoOne),
        Lesson::Hidden => say!(locale, trainer.hidden),
        Lesson::Corners => say!(locale, trainer.corners),
        Lesson::Counting => theme(locale, Theme::MineTotal),
        Lesson::WhatIf => theme(locale, Theme::WhatIf),
        _ => say!(locale, trainer.guessing),
    }
}

pub(super) fn theme(locale: Locale, theme: Theme) -> &'static str {
    match theme {
        Theme::OneNumber => say!(locale, trainer.one_number),
        Theme::Patterns => say!(locale, trainer.patterns),
        Theme::TwoNumbers => say!(locale, trainer.two_numbers),
        Theme::MineTotal => say!(locale, trainer.mine_total),
        _ => say!(locale, trainer.what_if),
    }
}

pub(super) fn kind(locale: Locale, kind: ProofKind) -> &'static str {
    match kind {
        ProofKind::OneOne => say!(locale, trainer.one_one),
        ProofKind::OneTwo => say!(locale, trainer.one_two),
        ProofKind::OneTwoOne => say!(locale, trainer.one_two_one),
        ProofKind::OneTwoTwoOne => say!(locale, trainer.one_two_two_one),
        _ => theme(locale, Theme::of(kind)),
    }
}

impl Describe for PuzzleError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            PuzzleError::Impossible => say!(locale, trainer.impossible),
            PuzzleError::NoSafeCell => say!(locale, trainer.no_safe_cell),
            PuzzleError::NothingToFind => say!(locale, trainer.nothing_to_find),
            PuzzleError::TooHard => say!(locale, trainer.too_hard),
        }
        .into()
    }
}
