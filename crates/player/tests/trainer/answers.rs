use ninesquare_engine::minesweeper::puzzle::{Lesson, Puzzle};
use ninesquare_engine::minesweeper::{CellId, Face, Focus};
use ninesquare_player::input::{Controls, Intent};
use ninesquare_player::trainer::{Answer, PuzzleStatus, Response};

use crate::puzzle;

/// The flag is provable, and cells 2 and 6 are safe. Cells 3 and 7 share a mine.
const CORNER: &str = "4x2x2-f1cc11cc";

type Gesture = (fn(CellId) -> Intent, u16);

fn play(puzzle: Puzzle, moves: &[Gesture]) -> (Answer, Option<Response>) {
    let (mut answer, controls) =
        (Answer::new(puzzle), Controls { click_chords: true, questions: false });
    let responses =
        moves.iter().map(|&(intent, cell)| answer.play(intent(CellId::new(cell)), controls));
    let last = responses.fold(None, |_, response| Some(response));
    (answer, last)
}

#[test]
fn any_provably_safe_cell_solves_it_and_any_other_fails_it() {
    let outcomes =
        [0, 1, 2, 3, 4, 6, 7, 8].map(|at| play(puzzle(CORNER), &[(Intent::Dig, at)]).0.outcome());
    let (open, solved, failed) =
        (PuzzleStatus::Open, PuzzleStatus::Solved, |at| PuzzleStatus::Failed(CellId::new(at)));
    assert_eq!(outcomes, [open, open, solved, failed(3), open, solved, failed(7), open]);
}

#[test]
fn the_first_answer_stands() {
    let (answer, last) = play(puzzle(CORNER), &[(Intent::Dig, 3), (Intent::Dig, 2)]);
    assert_eq!(
        (answer.outcome(), last),
        (PuzzleStatus::Failed(CellId::new(3)), Some(Response::Undecided))
    );
}

#[test]
fn scratch_flags_guard_their_cell_and_the_puzzles_own_stay() {
    let (answer, _) =
        play(puzzle(CORNER), &[(Intent::Mark, 0), (Intent::Mark, 3), (Intent::Dig, 3)]);
    assert_eq!((answer.outcome(), answer.mines_left()), (PuzzleStatus::Open, 0));
    assert_eq!(answer.face(CellId::new(0)), Face::Flag);
}

#[test]
fn a_chord_is_no_answer() {
    let (answer, last) = play(puzzle(CORNER), &[(Intent::Chord, 1)]);
    assert_eq!((answer.outcome(), last), (PuzzleStatus::Open, Some(Response::OtherMove)));
}

#[test]
fn only_its_own_deduction_solves_a_drill() {
    let focus = Focus { played: CellId::new(4), decided: CellId::new(3) };
    let drill = Puzzle::drill(&"9x1x3-1f1ccc1f1".parse().unwrap(), focus).unwrap();
    let (answer, last) = play(drill.clone(), &[(Intent::Dig, 5)]);
    assert_eq!((answer.outcome(), last), (PuzzleStatus::Open, Some(Response::AlsoRight)));
    assert_eq!(
        play(drill, &[(Intent::Dig, 5), (Intent::Dig, 3)]).0.outcome(),
        PuzzleStatus::Solved
    );
}

#[test]
fn a_wrong_answer_shows_the_mines_of_its_counterexample() {
    let (mut answer, _) = play(puzzle("4x2x2-c1cc11cc"), &[(Intent::Dig, 3)]);
    answer.refute(answer.puzzle().counterexample(CellId::new(3)).unwrap());
    let faces = [0, 3, 7].map(|at| answer.face(CellId::new(at)));
    assert_eq!(faces, [Face::Mine, Face::Exploded, Face::Covered]);
}

#[test]
fn a_lesson_takes_only_the_move_that_it_teaches() {
    let first = |puzzle: &Puzzle| puzzle.answers().next().unwrap().index() as u16;
    let flags = Lesson::Flags.example();
    let mine = first(&flags);
    assert_eq!(play(flags.clone(), &[(Intent::Dig, mine)]).1, Some(Response::OtherMove));
    assert_eq!(play(flags, &[(Intent::Mark, mine)]).0.outcome(), PuzzleStatus::Solved);

    let chords = Lesson::Chords.example();
    let number = chords.solution()[0].proof().unwrap().clues[0].cell;
    assert_eq!(play(chords.clone(), &[(Intent::Dig, first(&chords))]).1, Some(Response::OtherMove));
    let mut answer = Answer::new(chords);
    answer.play(Intent::Dig(number), Controls { click_chords: false, questions: false });
    assert_eq!(answer.outcome(), PuzzleStatus::Solved);
}
