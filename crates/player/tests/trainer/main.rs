//! The trainer's rules, and how its data is stored, merged and backed up.

mod answers;
mod drills;
mod rating;
mod skills;
mod stored;

use ninesquare_engine::minesweeper::puzzle::{Lesson, Puzzle};
use ninesquare_engine::minesweeper::{ProofKind, Reading};
use ninesquare_player::trainer::{Progress, Rush, reading};

fn puzzle(link: &str) -> Puzzle {
    Puzzle::new(&link.parse().unwrap()).unwrap()
}

#[test]
fn three_in_a_row_pass_a_lesson_for_good() {
    let mut progress = Progress::default();
    let counts = [true, true, false, true, true, true, false].map(|is_solved| {
        progress.count_exercise(Lesson::Numbers, is_solved);
        progress.in_a_row(Lesson::Numbers)
    });
    assert_eq!(counts, [1, 2, 0, 1, 2, 3, 3]);
    assert_eq!((progress.passed(), progress.next_lesson()), (1, Some(Lesson::Flags)));
}

#[test]
fn rush_ends_at_the_third_mistake_or_after_three_minutes() {
    let (mut rush, puzzle) = (Rush::new(0), puzzle("3x1x1-1cc"));
    assert_eq!(rush.left_ms(900_000.0), Rush::MILLIS, "its clock waits for a puzzle");
    rush.begin(1_000.0);
    rush.begin(1_500.0);
    for is_solved in [true, false, false, true] {
        rush.count(&puzzle, is_solved, 2_000.0);
    }
    assert!(!rush.is_over(180_999.0) && rush.is_over(181_000.0));
    rush.count(&puzzle, true, 181_000.0);
    assert_eq!((rush.score, rush.left_ms(61_000.0)), (2, 120_000));

    rush.count(&puzzle, false, 3_000.0);
    rush.count(&puzzle, true, 3_000.0);
    assert_eq!((rush.score, rush.mistakes.len(), rush.is_over(3_000.0)), (2, 3, true));
}

#[test]
fn a_figure_needs_five_cases_and_the_weakest_is_the_most_often_missed() {
    let mut all = Reading::default();
    let mut count = |kind, found, missed| {
        (0..found).for_each(|_| all.count(Some(kind), None, 1_900));
        (0..missed).for_each(|_| all.count(None, Some(kind), 0));
    };
    count(ProofKind::OneNumber, 90, 10);
    count(ProofKind::MineTotal, 1, 4);
    count(ProofKind::WhatIf, 3, 1);
    let figures = |kind| reading::figures(&all, kind).map(|it| (it.chances, it.missed, it.mean_ms));
    assert_eq!(figures(ProofKind::OneNumber), Some((100, 10, Some(1_900))));
    assert_eq!(figures(ProofKind::MineTotal), Some((5, 4, None)));
    assert_eq!(figures(ProofKind::WhatIf), None);
    assert_eq!(reading::weakest(&all).map(|it| it.0), Some(ProofKind::MineTotal));
    assert_eq!(reading::weakest(&Reading::default()), None);
}
