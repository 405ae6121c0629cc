//! The idea of each lesson, in words that hold for any of its positions.

use ninesquare_engine::minesweeper::puzzle::Lesson;

use crate::text::locale::{Locale, say};

pub fn explain_lesson(lesson: Lesson, locale: Locale) -> &'static str {
    match lesson {
        Lesson::Numbers => say!(locale, lessons.numbers),
        Lesson::Flags => say!(locale, lessons.flags),
        Lesson::Chords => say!(locale, lessons.chords),
        Lesson::OneOne => say!(locale, lessons.one_one),
        Lesson::OneTwo => say!(locale, lessons.one_two),
        Lesson::OneTwoOne => say!(locale, lessons.one_two_one),
        Lesson::OneTwoTwoOne => say!(locale, lessons.one_two_two_one),
        Lesson::Hidden => say!(locale, lessons.hidden),
        Lesson::Corners => say!(locale, lessons.corners),
        Lesson::Counting => say!(locale, lessons.counting),
        Lesson::WhatIf => say!(locale, lessons.what_if),
        Lesson::Guessing => say!(locale, lessons.guessing),
    }
}
