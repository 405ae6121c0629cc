//! What the trainer's lessons, themes and errors are called.

use ninesquare_engine::minesweeper::ProofKind;
use ninesquare_engine::minesweeper::puzzle::{Lesson, PuzzleError, Theme};

use crate::text::errors::Describe;
use crate::text::{Locale, td_string};

pub(super) fn lesson(locale: Locale, lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Numbers => td_string!(locale, trainer.numbers),
        Lesson::Flags => td_string!(locale, trainer.flags),
        Lesson::Chords => td_string!(locale, trainer.chords),
        Lesson::OneOne => kind(locale, ProofKind::OneOne),
        Lesson::OneTwo => kind(locale, ProofKind::OneTwo),
        Lesson::OneTwoOne => kind(locale, ProofKind::OneTwoOne),
        Lesson::OneTwoTwoOne => kind(locale, ProofKind::OneTwoTwoOne),
        Lesson::Hidden => td_string!(locale, trainer.hidden),
        Lesson::Corners => td_string!(locale, trainer.corners),
        Lesson::Counting => theme(locale, Theme::MineTotal),
        Lesson::WhatIf => theme(locale, Theme::WhatIf),
        _ => td_string!(locale, trainer.guessing),
    }
}

pub(super) fn theme(locale: Locale, theme: Theme) -> &'static str {
    match theme {
        Theme::OneNumber => td_string!(locale, trainer.one_number),
        Theme::Patterns => td_string!(locale, trainer.patterns),
        Theme::TwoNumbers => td_string!(locale, trainer.two_numbers),
        Theme::MineTotal => td_string!(locale, trainer.mine_total),
        _ => td_string!(locale, trainer.what_if),
    }
}

pub(super) fn kind(locale: Locale, kind: ProofKind) -> &'static str {
    match kind {
        ProofKind::OneOne => td_string!(locale, trainer.one_one),
        ProofKind::OneTwo => td_string!(locale, trainer.one_two),
        ProofKind::OneTwoOne => td_string!(locale, trainer.one_two_one),
        ProofKind::OneTwoTwoOne => td_string!(locale, trainer.one_two_two_one),
        _ => theme(locale, Theme::of(kind)),
    }
}

impl Describe for PuzzleError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            PuzzleError::Impossible => td_string!(locale, trainer.impossible),
            PuzzleError::NoSafeCell => td_string!(locale, trainer.no_safe_cell),
            _ => td_string!(locale, trainer.too_hard),
        }
        .into()
    }
}
