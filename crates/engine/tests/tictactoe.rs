//! Tic-tac-toe, over every position and every game.

use std::collections::BTreeMap;

use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::{
    Game, Mark, Opponent, Outcome, Reason, Square, Status, Value, hint, losing_move, outcome,
};

fn square(index: usize) -> Square {
    Square::new(index).unwrap()
}

fn played(moves: &[usize]) -> Game {
    let mut game = Game::new();
    moves.iter().for_each(|&index| assert!(game.play(square(index)), "{index} was refused"));
    game
}

fn after(game: &Game, square: Square) -> Game {
    let mut game = game.clone();
    assert!(game.play(square));
    game
}

/// Nine of `.`, `x` and `o`.
fn picture(game: &Game) -> String {
    Square::all().map(|square| game.mark(square).map_or('.', letter)).collect()
}

fn letter(mark: Mark) -> char {
    if mark == Mark::X { 'x' } else { 'o' }
}

fn digits(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.index().to_string()).collect()
}

/// Visits `game`, and every game that legal moves lead to from it.
fn walk(game: &mut Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    for square in Square::all() {
        if game.play(square) {
            walk(game, visit);
            game.undo();
        }
    }
}

/// One game for each position, by its picture.
fn positions() -> BTreeMap<String, Game> {
    let (mut found, mut pending) = (BTreeMap::new(), vec![Game::new()]);
    while let Some(game) = pending.pop() {
        if found.insert(picture(&game), game.clone()).is_none() {
            pending.extend(Opponent::Easy.choices(&game).iter().map(|&at| after(&game, at)));
        }
    }
    found
}

/// The squares in which `mark` completes a line on a picture, found without the engine.
fn threats(picture: &str, mark: Mark) -> Vec<usize> {
    let lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
    let holds = |index: usize, wanted: char| picture.as_bytes()[index] == wanted as u8;
    let completes = |at: usize| {
        let mut lines = lines.iter().map(|line| line.bytes().map(|byte| usize::from(byte - b'0')));
        lines.any(|line| line.filter(|&i| i == at || holds(i, letter(mark))).count() == 3)
    };
    (0..9).filter(|&at| holds(at, '.') && completes(at)).collect()
}

/// The squares in which `mark` makes two threats, with none against it.
fn forks(picture: &str, mark: Mark) -> Vec<usize> {
    let forks = |&at: &usize| {
        let next = format!("{}{}{}", &picture[..at], letter(mark), &picture[at + 1..]);
        threats(&next, mark).len() >= 2 && threats(&next, mark.other()).is_empty()
    };
    picture.match_indices('.').map(|(at, _)| at).filter(forks).collect()
}

#[test]
fn play_reaches_5_478_positions() {
    assert_eq!(positions().len(), 5_478);
}

#[test]
fn there_are_255_168_games() {
    let (mut x, mut o, mut drawn) = (0, 0, 0);
    walk(&mut Game::new(), &mut |game| match game.status() {
        Status::Playing => {}
        Status::Won(Mark::X) => x += 1,
        Status::Won(Mark::O) => o += 1,
        Status::Draw => drawn += 1,
    });
    assert_eq!((x, o, drawn), (131_184, 77_904, 46_080));
}

#[test]
fn a_taken_square_and_a_finished_game_refuse_a_move() {
    for (moves, refused) in [(&[4][..], 4), (&[0, 3, 1, 4, 2], 5)] {
        let mut game = played(moves);
        assert!(!game.play(square(refused)));
        assert_eq!(outcome(&game, square(refused)), None);
        assert_eq!(game, played(moves));
    }
    assert_eq!(Square::new(9), None);
}

#[test]
fn a_line_on_the_ninth_move_wins_and_may_be_two() {
    let game = played(&[1, 4, 2, 5, 3, 7, 6, 8, 0]);
    assert_eq!(game.status(), Status::Won(Mark::X));
    assert_eq!(game.winning_lines().into_iter().map(digits).collect::<Vec<_>>(), ["012", "036"]);
}

#[test]
fn only_a_won_game_has_a_line_and_it_holds_the_winners_marks() {
    for game in positions().values() {
        let lines = game.winning_lines();
        assert_eq!(!lines.is_empty(), matches!(game.status(), Status::Won(_)));
        for &square in lines.iter().flatten() {
            assert_eq!(game.mark(square).map(Status::Won), Some(game.status()));
        }
    }
}

#[test]
fn undo_takes_back_one_move_even_the_last() {
    let mut game = played(&[0, 3, 1, 4, 2]);
    assert!(game.undo());
    assert_eq!(game, played(&[0, 3, 1, 4]));
    assert_eq!((game.status(), game.turn()), (Status::Playing, Mark::X));
    assert!(!Game::new().undo());
}

#[test]
fn classic_wins_rather_than_blocks() {
    assert_eq!(digits(Opponent::Classic.choices(&played(&[0, 3, 1, 4, 8]))), "5");
}

#[test]
fn perfect_never_loses_from_either_side() {
    fn check(game: &Game, side: Mark) {
        assert_ne!(game.status(), Status::Won(side.other()), "{:?}", game.moves());
        let mover = if game.turn() == side { Opponent::Perfect } else { Opponent::Easy };
        mover.choices(game).iter().for_each(|&square| check(&after(game, square), side));
    }
    check(&Game::new(), Mark::X);
    check(&Game::new(), Mark::O);
}

#[test]
fn a_computer_picks_evenly_among_its_choices() {
    let (game, mut rng) = (played(&[7]), testing::rng(1));
    for opponent in Opponent::ALL {
        let (choices, mut counts) = (opponent.choices(&game), BTreeMap::new());
        for _ in 0..1_000 * choices.len() {
            *counts.entry(opponent.pick(&game, &mut rng).unwrap()).or_insert(0) += 1;
        }
        assert!(counts.keys().eq(&choices));
        assert!(counts.values().all(|count| (880..1_120).contains(count)), "{counts:?}");
        assert_eq!(opponent.pick(&played(&[0, 3, 1, 4, 2]), &mut rng), None);
    }
}

#[test]
fn outcomes_and_choices_equal_the_reference() {
    let table = testing::reference("tictactoe.csv")
        .unwrap_or_else(|| include_str!("../../../tests/fixtures/tictactoe.csv").into());
    let positions = positions();
    for row in table.lines().skip(1) {
        assert_eq!(reference_row(&positions[&row[..9]]), row);
    }
}

fn reference_row(game: &Game) -> String {
    let board = picture(game);
    match game.status() {
        Status::Won(mark) => return format!("{board},{}-won,,,,,,", letter(mark)),
        Status::Draw => return format!("{board},draw,,,,,,"),
        Status::Playing => {}
    }
    let Outcome { value, plies } = outcome(game, Opponent::Perfect.choices(game)[0]).unwrap();
    let keeps = Square::all().filter(|&at| outcome(game, at).is_some_and(|end| end.value == value));
    let [perfect, classic] =
        [Opponent::Perfect, Opponent::Classic].map(|computer| digits(computer.choices(game)));
    let (turn, value) = (letter(game.turn()), format!("{value:?}").to_lowercase());
    format!("{board},playing,{turn},{value},{plies},{},{perfect},{classic}", digits(keeps))
}

#[test]
fn every_hint_is_a_best_move_and_its_reason_is_true() {
    let mut reasons = BTreeMap::new();
    for (board, game) in positions() {
        let Some(advice) = hint(&game) else {
            assert_ne!(game.status(), Status::Playing);
            continue;
        };
        assert!(Opponent::Perfect.choices(&game).contains(&advice.square), "{board}");
        let (mover, at) = (game.turn(), advice.square.index());
        let value = outcome(&game, advice.square).unwrap().value;
        let holds = match advice.reason {
            Reason::Wins => threats(&board, mover).contains(&at),
            Reason::Blocks => threats(&board, mover.other()) == [at],
            Reason::Forks => forks(&board, mover).contains(&at),
            Reason::ForcesWin => value == Value::Win && forks(&board, mover).is_empty(),
            Reason::StopsFork => {
                let next = picture(&after(&game, advice.square));
                !forks(&board, mover.other()).is_empty() && forks(&next, mover.other()).is_empty()
            }
            Reason::HoldsDraw => value == Value::Draw,
            Reason::Delays => value == Value::Loss,
        };
        assert!(holds, "{board}: {advice:?}");
        *reasons.entry(advice.reason).or_insert(0) += 1;
    }
    assert_eq!(reasons.len(), 7, "some reason is never given: {reasons:?}");
}

#[test]
fn a_corner_reply_to_opposite_corners_is_the_losing_move() {
    let mistake = losing_move(&played(&[0, 4, 8, 2, 6, 3, 7])).unwrap();
    assert_eq!((mistake.index, mistake.played), (3, square(2)));
    assert_eq!(digits(mistake.held), "1357");
}

#[test]
fn every_lost_game_names_the_last_move_that_could_have_held() {
    walk(&mut Game::new(), &mut |game| {
        let mistake = losing_move(game);
        assert_eq!(mistake.is_some(), matches!(game.status(), Status::Won(_)));
        let Some(mistake) = mistake else { return };
        assert_eq!(game.moves()[mistake.index], mistake.played);
        assert!(!mistake.held.is_empty() && !mistake.held.contains(&mistake.played));
        let mut before = game.clone();
        while before.moves().len() > mistake.index && before.undo() {
            let holds = |&at: &Square| outcome(&before, at).is_some_and(|o| o.value != Value::Loss);
            let held: Vec<Square> = Square::all().filter(holds).collect();
            if before.moves().len() == mistake.index {
                assert_eq!(game.status(), Status::Won(before.turn().other()));
                assert_eq!(held, mistake.held);
            } else if game.status() != Status::Won(before.turn()) {
                assert_eq!(held, [], "{:?}", game.moves());
            }
        }
    });
}
