//! Each lesson's example and exercises need its idea.

use std::collections::HashSet;

use ninesquare_engine::minesweeper::ProofKind::{self, *};
use ninesquare_engine::minesweeper::puzzle::{Goal, Lesson, Order, Theme, make};

use crate::{assert_needs, assert_sound, board};

fn kinds(lesson: Lesson) -> &'static [ProofKind] {
    match lesson {
        Lesson::Numbers | Lesson::Flags | Lesson::Chords => &[OneNumber],
        Lesson::OneOne => &[OneOne],
        Lesson::OneTwo => &[OneTwo],
        Lesson::OneTwoOne => &[OneTwoOne],
        Lesson::OneTwoTwoOne => &[OneTwoTwoOne],
        Lesson::Hidden => &[OneOne, OneTwo, OneTwoOne, OneTwoTwoOne],
        Lesson::Corners => &[OneOne, OneTwo, TwoNumbers],
        Lesson::Counting => &[MineTotal],
        Lesson::WhatIf => &[WhatIf],
        _ => &[],
    }
}

#[test]
fn every_position_of_a_lesson_needs_its_idea() {
    for &lesson in Lesson::ALL {
        let exercises = (0..10).map(|seed| make(Order::Lesson(lesson), seed));
        let mut shapes = HashSet::new();
        for puzzle in exercises.chain([lesson.example()]) {
            let link = puzzle.diagram();
            assert_sound(&puzzle);
            shapes.insert(board(&puzzle).shape());
            let Some(kind) = puzzle.kind() else {
                assert_eq!(lesson, Lesson::Guessing, "{link}");
                continue;
            };
            assert!(kinds(lesson).contains(&kind), "{lesson:?}: {kind:?} in {link}");
            if puzzle.goal() != Goal::Flag {
                assert_needs(&puzzle, Theme::of(kind));
            }
            let [step] = &puzzle.solution()[..] else { panic!("{link} takes more than a step") };
            let is_hidden = step.proof().unwrap().clues.iter().any(|it| it.number != it.need);
            if (Lesson::OneOne..=Lesson::Corners).contains(&lesson) {
                assert_eq!(is_hidden, lesson == Lesson::Hidden, "{link}");
            }
        }
        assert!(shapes.len() >= 10, "{lesson:?} repeats itself");
    }
}
