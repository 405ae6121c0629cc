use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::ultimate::{Outlook, Proof, Review, review};

use super::*;

#[test]
fn a_review_follows_the_game_and_finds_where_the_loser_went_wrong() {
    let game = contest(Opponent::Easy, Opponent::Hard, 3);
    let (total, mut told) = (game.moves().len() + 1, Vec::new());
    let found = review(&game, &mut testing::rng(0), |done, of| told.push((done, of)));
    assert!(told.into_iter().eq((1..=total).map(|done| (done, total))));
    assert_eq!(found.outlooks.len(), total);
    assert!(matches!(found.outlooks[0], Outlook::Estimate { x_percent: 40..=70 }));
    assert_eq!(
        found.outlooks[total - 1],
        Outlook::Proved(Proof::Win { winner: Mark::O, moves: 0 })
    );

    let point = found.turning_point.unwrap();
    let position = played(&game.moves()[..point.index]);
    assert_eq!((point.mark, position.turn()), (Mark::X, Mark::X));
    assert_eq!(point.played, game.moves()[point.index]);
    assert!(point.better != point.played && position.is_legal(point.better));
    assert_eq!([point.before, point.after], found.outlooks[point.index..][..2]);
    assert!(point.before.percent(Mark::X) > point.after.percent(Mark::X));

    let sent = serde_json::to_string(&found).unwrap();
    assert_eq!(serde_json::from_str::<Review>(&sent).unwrap(), found);
}

#[test]
fn a_review_proves_each_win_in_two_moves_and_claims_no_short_win_falsely() {
    let mut longer_proofs = 0;
    for seed in 0..4 {
        let game = contest(Opponent::Easy, Opponent::Hard, seed);
        let found = review(&game, &mut testing::rng(0), |_, _| ());
        for (count, &outlook) in found.outlooks.iter().enumerate() {
            let position = played(&game.moves()[..count]);
            if wins_within(&position, Mark::O, 2) {
                assert_eq!(outlook.percent(Mark::O), 100, "{position}");
            }
            if let Outlook::Proved(Proof::Win { winner, moves: moves @ ..=3 }) = outlook {
                assert!(wins_within(&position, winner, moves), "{position}");
                longer_proofs += usize::from(moves > 1);
            }
        }
    }
    assert!(longer_proofs >= 3);
}

#[test]
fn a_proved_win_that_is_thrown_away_is_the_turning_point() {
    let throws =
        known_positions().into_iter().filter(|known| known.value.as_deref() == Some("win"));
    let (known, slip) = throws
        .filter_map(|known| {
            let game = played(&known.moves);
            let loses = |&cell: &Cell| wins_within(&after(&game, cell), game.turn().other(), 1);
            game.legal_moves().into_iter().find(loses).map(|slip| (known, slip))
        })
        .next()
        .unwrap();
    let game = after(&played(&known.moves), slip);
    let point = review(&game, &mut testing::rng(0), |_, _| ()).turning_point.unwrap();
    assert_eq!((point.index, point.played), (known.moves.len(), slip));
    assert!(known.keeps_value.contains(&point.better));
    assert_eq!([point.before, point.after].map(|outlook| outlook.percent(point.mark)), [100, 0]);
}

#[test]
fn a_game_with_no_moves_has_one_outlook_and_no_turning_point() {
    let found = review(&Game::new(), &mut testing::rng(0), |_, _| ());
    assert_eq!((found.outlooks.len(), found.turning_point), (1, None));
}
