use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::ultimate::{Outlook, Proof};

use super::*;

#[test]
fn master_proves_the_reference_end_games_and_keeps_their_value() {
    for known in known_positions().into_iter().filter(|known| known.value.is_some()) {
        let game = played(&known.moves);
        let choice = Opponent::Master.think(&game, &mut testing::rng(0)).unwrap();
        let value = match choice.outlook {
            Outlook::Proved(Proof::Win { winner, .. }) if winner == game.turn() => "win",
            Outlook::Proved(Proof::Win { .. }) => "loss",
            Outlook::Proved(Proof::Draw) => "draw",
            _ => "not proved",
        };
        assert_eq!(Some(value), known.value.as_deref(), "{}", known.id);
        assert!(known.keeps_value.contains(&choice.cell), "{}", known.id);
    }
}

fn assert_master_proves_end_games(seeds: std::ops::Range<u64>, most_room: usize) {
    for seed in seeds {
        let game = random_game(seed).into_iter().find(|game| room(game) <= most_room);
        let choice = game.and_then(|game| Opponent::Master.think(&game, &mut testing::rng(seed)));
        assert!(choice.is_none_or(|choice| matches!(choice.outlook, Outlook::Proved(_))), "{seed}");
    }
}

#[test]
fn master_proves_end_games_of_18_empty_cells() {
    assert_master_proves_end_games(0..40, 18);
}

#[test]
#[ignore = "takes some seconds"]
fn master_proves_many_end_games_of_22_empty_cells() {
    assert_master_proves_end_games(0..2000, 22);
}

#[test]
fn every_level_takes_a_win_and_has_no_move_after_it() {
    let won = (0..20).map(random_game).filter(|game| game.last().unwrap().status() != Status::Draw);
    for positions in won {
        let [.., game, end] = &positions[..] else { panic!("a game has moves") };
        for opponent in Opponent::ALL {
            let cell = opponent.pick(game, &mut testing::rng(0)).unwrap();
            assert_eq!(after(game, cell).status(), end.status());
            assert_eq!(opponent.pick(end, &mut testing::rng(0)), None);
        }
    }
}

#[test]
fn easy_takes_a_small_board_whenever_it_can() {
    let mut chances = 0;
    for game in (0..5).flat_map(random_game) {
        let wins_board = |cell| completes_line(&game, cell, game.turn());
        if game.legal_moves().into_iter().any(wins_board) {
            assert!(wins_board(Opponent::Easy.pick(&game, &mut testing::rng(0)).unwrap()));
            chances += 1;
        }
    }
    assert!(chances > 20);
}

#[test]
fn medium_beats_easy_and_hard_beats_medium_even_as_o() {
    for pair in Opponent::ALL[..3].windows(2) {
        let games = (0..6).map(|seed| contest(pair[0], pair[1], seed));
        assert!(games.filter(|game| game.status() == Status::Won(Mark::O)).count() >= 4);
    }
}

/// Any change to the search changes these games. A change of platform must not.
#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let games = [(Opponent::Easy, Opponent::Medium), (Opponent::Hard, Opponent::Hard)];
    assert_eq!(
        games.map(|(x, o)| contest(x, o, 7).to_string()),
        [
            "42-e247372215397167663896827912e6943g59g45513a8581",
            "60-e57476771686141178137944228464882436231266327e2938983358e954c97i2"
        ]
    );
}
