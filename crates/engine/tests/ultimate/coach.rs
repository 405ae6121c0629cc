use std::collections::HashSet;
use std::mem::discriminant;

use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::ultimate::{Outlook, Reason, Suggestion, hint};

use super::*;

fn gives_free_move(game: &Game, cell: Cell) -> bool {
    let next = after(game, cell);
    next.status() == Status::Playing && next.board_status(cell.square()) != Status::Playing
}

/// `None` for a proof that is too deep to check by trying everything.
fn is_true(game: &Game, Suggestion { cell, reason, outlook, .. }: Suggestion) -> Option<bool> {
    let (mover, next, legal) = (game.turn(), after(game, cell), game.legal_moves());
    let is_small = room(game) <= 10;
    Some(match reason {
        Reason::WinsGame => next.status() == Status::Won(mover),
        Reason::ForcesWin { moves } if is_small || moves <= 3 => {
            moves >= 2 && wins_within(&next, mover, moves - 1)
        }
        Reason::HoldsDraw if is_small => is_drawn(game) && is_drawn(&next),
        Reason::Lost if is_small => wins_within(game, mover.other(), 41),
        Reason::OnlyMove => legal == [cell],
        Reason::WinsBoard => next.board_status(cell.board()) == Status::Won(mover),
        Reason::Blocks => completes_line(game, cell, mover.other()),
        Reason::AvoidsFreeMove => {
            !gives_free_move(game, cell) && legal.iter().any(|&other| gives_free_move(game, other))
        }
        Reason::Estimate => matches!(outlook, Outlook::Estimate { x_percent: 1..=99 }),
        _ => return None,
    })
}

#[test]
fn each_of_the_nine_reasons_is_true_wherever_it_is_given() {
    let mut checked = HashSet::new();
    for game in (0..25).flat_map(random_game) {
        // Any search's choice gets its reason in the same way, and these are quicker than Master.
        let level = if room(&game) <= 14 { Opponent::Hard } else { Opponent::Medium };
        let Some(choice) = level.think(&game, &mut testing::rng(0)) else { continue };
        let suggestion = Suggestion::new(&game, choice);
        if let Some(is_true) = is_true(&game, suggestion) {
            assert!(is_true, "{suggestion:?} in {game}");
            checked.insert(discriminant(&suggestion.reason));
        }
    }
    assert_eq!(checked.len(), 9);
}

#[test]
fn in_a_small_end_game_the_hint_is_the_quickest_win() {
    let mut wins = 0;
    for game in (0..40).flat_map(random_game).filter(|game| room(game) <= 10) {
        let suggestion = hint(&game, &mut testing::rng(0));
        assert_eq!(suggestion.is_some(), game.status() == Status::Playing);
        if let Some(suggestion @ Suggestion { reason: Reason::ForcesWin { moves }, .. }) =
            suggestion
        {
            assert_eq!(is_true(&game, suggestion), Some(true), "{game}");
            assert!(!wins_within(&game, game.turn(), moves - 1), "{game}");
            wins += 1;
        }
    }
    assert!(wins > 10);
}
