//! Which hint is given, on boards drawn as text.

use super::checker::check;
use ninesquare_engine::minesweeper::advice::{Advice, Reason};
use ninesquare_engine::minesweeper::{ProofKind, hint};
use ninesquare_engine::testing::players::{hint_for, seen};

/// The hint's kind, and the board with `s` on its safe cells and `m` on its mines.
fn told(rows: &str, mines: usize) -> (ProofKind, String) {
    told_near(rows, mines, 0)
}

fn told_near(rows: &str, mines: usize, near: usize) -> (ProofKind, String) {
    let (position, flags) = seen(rows, mines);
    let hint = hint(&position, &flags, position.size().cell(near));
    let proof = hint.proof().unwrap();
    check(&position, &flags, proof);
    let mut marks: Vec<char> = rows.lines().flat_map(str::chars).collect();
    hint.safe().iter().for_each(|cell| marks[cell.index()] = 's');
    hint.mines().iter().for_each(|cell| marks[cell.index()] = 'm');
    let rows: Vec<String> = marks.chunks(position.size().width()).map(String::from_iter).collect();
    (proof.kind(), rows.join("\n"))
}

#[test]
fn a_hint_ends_in_a_safe_cell_with_or_without_the_flag_that_it_leans_on() {
    assert_eq!(told("1.1...", 2), (ProofKind::OneNumber, "1.1s..".into()));
    assert_eq!(told("1F1...", 2), (ProofKind::OneNumber, "1F1s..".into()));
}

#[test]
fn a_mine_that_leads_nowhere_is_passed_over() {
    assert_eq!(told("1.......1.1", 3).1, "1......s1.1");
    assert!(hint_for("1...", 2).0.guess().is_some());
}

#[test]
fn of_two_like_deductions_the_nearer_is_given() {
    assert_eq!(told_near("1F1....1F1", 3, 0).1, "1F1s...1F1");
    assert_eq!(told_near("1F1....1F1", 3, 9).1, "1F1...s1F1");
}

#[test]
fn one_number_far_away_comes_before_two_nearby() {
    assert_eq!(
        told("11......1F\n........11", 3),
        (ProofKind::OneNumber, "11.....s1F\n.......s11".into())
    );
}

#[test]
fn the_named_patterns_are_named() {
    assert_eq!(told("11...\n.....", 2), (ProofKind::OneOne, "11s..\n..s..".into()));
    assert_eq!(told("121\n...", 2), (ProofKind::OneTwoOne, "121\nmsm".into()));
    assert_eq!(told("1221\n....", 2), (ProofKind::OneTwoTwoOne, "1221\nsmms".into()));
    assert_eq!(told("1.\n2.\n1.", 2), (ProofKind::OneTwoOne, "1m\n2s\n1m".into()));
    assert_eq!(told_near(".......\n1112221\n0000000", 4, 10).0, ProofKind::OneTwo);
}

#[test]
fn the_mine_total_decides_the_cells_that_no_number_touches() {
    assert_eq!(told(".1...", 1), (ProofKind::MineTotal, ".1.ss".into()));
    assert_eq!(told("1F..", 1), (ProofKind::MineTotal, "1Fss".into()));
}

#[test]
fn a_flag_that_is_provably_wrong_comes_before_all_else() {
    assert_eq!(told("1F1....F1.1", 3), (ProofKind::OneNumber, "1F1....s1.1".into()));
}

#[test]
fn steps_that_lead_straight_to_a_wrong_flag_are_told_without_a_supposition() {
    assert_eq!(told("0.1.1F..", 2).1, "0.1.1s..");
    let (hint, _) = hint_for("0.1.1F..", 2);
    let proof = hint.proof().unwrap();
    assert_eq!((proof.earlier.len(), &proof.reason), (1, &Reason::Single));
}

#[test]
fn a_flag_that_is_only_a_guess_is_not_leant_on() {
    assert!(hint_for("F1...", 2).0.guess().is_some());
}

#[test]
fn a_position_with_nothing_to_find_says_so() {
    assert_eq!(hint_for("1.", 1).0.advice(), &Advice::Cleared);
    assert_eq!(hint_for("2..", 1).0.advice(), &Advice::Impossible);
}
