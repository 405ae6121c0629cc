//! The verdict, the figures and the drill of a loss are about the same deduction.

use std::collections::BTreeMap;

use ninesquare_engine::minesweeper::formats::decode_board;
use ninesquare_engine::minesweeper::puzzle::{Goal, Puzzle, TURNS, crop, turned, turned_focus};
use ninesquare_engine::minesweeper::{
    Action, CellId, Face, Game, LapseCause, ProofKind, Start, Verdict, solve, summarise, verdict,
};
use ninesquare_engine::testing;
use ninesquare_engine::testing::players::{click, play_without_flags, seeded_game};
use rand::seq::IndexedRandom;

/// Checks the drill of a loss that has a proof, and returns its kind and whether it was cut down.
fn check_loss(game: &Game, turn: u8) -> Option<(ProofKind, bool)> {
    let (Verdict::Mine(hint) | Verdict::SafeCell(hint)) = verdict(game)? else { return None };
    let (kind, fatal) = (hint.proof()?.hardest_kind(), game.moves().last()?.cell);
    let summary = summarise(game, Start::Protected);
    let lapse = summary.lapses[0].clone();
    assert_eq!((lapse.cause, lapse.kind, lapse.focus.played), (LapseCause::Loss, kind, fatal));
    assert!(summary.reading.skill(kind).missed > 0);

    // The fatal cell is on the drill's board, among the same open cells and as far from the proof.
    let small = crop(lapse.clone(), game.layout()?);
    let (size, focus) = (small.diagram.size(), small.focus);
    assert_eq!(small.diagram.face(focus.played), Face::Covered);
    assert_eq!(
        size.distance(focus.played, focus.decided),
        game.size().distance(fatal, lapse.focus.decided)
    );

    let focus = turned_focus(focus, size, turn)?;
    let drill = Puzzle::drill(&turned(&small.diagram, turn), focus).unwrap();
    assert_eq!(drill.kind(), Some(kind), "{} {focus:?}", drill.diagram());
    let (odds, proof) = (solve(drill.diagram().position()).unwrap(), drill.solution().remove(0));
    assert!(proof.safe().contains(&focus.decided) || proof.mines().contains(&focus.decided));
    let risk = Some(if drill.goal() == Goal::Flag { 1.0 } else { 0.0 });
    assert!(drill.answers().all(|cell| odds.risk(cell) == risk));
    assert!(drill.answers().any(|cell| drill.area().contains(&cell)));
    Some((kind, size != game.size()))
}

#[test]
fn in_a_thousand_avoidable_losses_the_drill_holds_the_fatal_cell_and_has_the_verdicts_kind() {
    let (mut kinds, mut all, mut cut_down) = (BTreeMap::new(), 0, 0);
    for seed in 0.. {
        let mut rng = testing::rng(seed);
        play_without_flags(&mut seeded_game(seed), |game| {
            let (position, mut lost) = (game.position().unwrap(), game.clone());
            let is_met = |&mine: &CellId| {
                let around = game.size().neighbours(mine);
                around.clone().any(|it| position.number(it).is_some())
                    && around.filter(|&it| position.number(it).is_none()).count() > 3
            };
            let mines = Vec::from_iter(game.layout().unwrap().mines().filter(is_met));
            let Some(&mine) = mines.choose(&mut rng).filter(|_| all < 1000) else { return };
            click(&mut lost, Action::Open, mine);
            if let Some((kind, is_cut_down)) = check_loss(&lost, all as u8 % TURNS) {
                *kinds.entry(kind).or_insert(0) += 1;
                (all, cut_down) = (all + 1, cut_down + usize::from(is_cut_down));
            }
        });
        if all == 1000 {
            break;
        }
    }
    println!("{cut_down} are cut down: {kinds:?}");
    assert!(kinds.len() >= 6 && cut_down > 600);
}

#[test]
fn a_mine_that_a_pattern_showed_is_not_blamed_on_one_number_elsewhere() {
    let layout = decode_board("16x16-CIAxJAgECCKCaEBAkgEAFABgABgQiAAAAAyECAADAgA").unwrap();
    let mut game = Game::on(layout);
    [136, 6 * 16 + 8].into_iter().for_each(|at| click(&mut game, Action::Open, CellId::new(at)));
    assert_eq!(check_loss(&game, 0), Some((ProofKind::OneTwo, true)));
}

#[test]
fn a_loss_with_no_safe_cell_on_the_board_asks_for_the_mine() {
    let mut game = testing::game(".*.*.");
    [0, 1].into_iter().for_each(|at| click(&mut game, Action::Open, CellId::new(at)));
    let lapse = summarise(&game, Start::Protected).lapses.remove(0);
    let drill = Puzzle::drill(&lapse.diagram, lapse.focus).unwrap();
    assert_eq!((drill.goal(), Vec::from_iter(drill.answers())), (Goal::Flag, vec![CellId::new(1)]));
}
