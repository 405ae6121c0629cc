//! A moment of a game stays the same puzzle when it is cut down, turned or mirrored.

use std::collections::HashSet;

use ninesquare_engine::minesweeper::puzzle::{Order, Puzzle, TURNS, Theme, crop, make, turned};
use ninesquare_engine::minesweeper::{Action, CellId, Game, Move, Start, solve, summarise};
use ninesquare_engine::testing::players::seeded_game;

use crate::board;

/// An Expert game whose player opens all that is safe at a glance, and then pauses.
fn hesitant(seed: u64) -> Game {
    let mut game = seeded_game(3 * seed + 2);
    while let Some(position) = game.position().filter(|_| !game.status().is_over()) {
        let odds = solve(&position).unwrap();
        let mut safe: Vec<CellId> = odds.safe().collect();
        let is_plain = |&cell: &CellId| {
            position.size().neighbours(cell).any(|near| {
                let mines =
                    position.size().neighbours(near).filter(|&it| odds.risk(it) == Some(1.0));
                position.number(near) == Some(mines.count() as u8)
            })
        };
        let plain = safe.iter().copied().find(is_plain);
        let Some(cell) = plain.or(safe.pop()) else { break };
        let think =
            if plain.is_none() || game.moves().len().is_multiple_of(20) { 5_000 } else { 200 };
        game.apply(Move { action: Action::Open, cell, at_ms: game.time_ms() + think });
    }
    game
}

#[test]
fn most_lapses_on_expert_are_cut_down_and_keep_their_deduction() {
    let (mut all, mut cut_down, mut kinds) = (0, 0, HashSet::new());
    for game in (0..12).map(hesitant) {
        for lapse in summarise(&game, Start::Protected).lapses {
            let small = crop(lapse.clone(), game.layout().unwrap());
            let puzzle = Puzzle::drill(&small.diagram, small.focus).unwrap();
            all += 1;
            if puzzle.diagram().size() != game.size() {
                assert_eq!(puzzle.kind(), Some(lapse.kind));
                let risks = board(&puzzle).risks();
                assert!(
                    puzzle
                        .answers()
                        .all(|cell| risks.iter().any(|it| (it.0, it.1) == (cell.index(), 0.0)))
                );
                kinds.insert(lapse.kind);
                cut_down += 1;
            }
        }
    }
    println!("{cut_down} of {all} lapses are cut down, of {} kinds", kinds.len());
    assert!(all > 50 && cut_down * 10 > all * 8 && kinds.len() > 3);
}

#[test]
fn a_turned_puzzle_looks_new_and_has_the_same_shape() {
    let puzzle = make(Order::Theme(Theme::TwoNumbers), 3);
    let turns = (0..TURNS).map(|turn| Puzzle::new(&turned(puzzle.diagram(), turn)).unwrap());
    let mut links = HashSet::new();
    for other in turns {
        assert_eq!(board(&other).shape(), board(&puzzle).shape());
        assert_eq!(other.answers().count(), puzzle.answers().count());
        links.insert(other.diagram().to_string());
    }
    assert_eq!(links.len(), 8);
}
