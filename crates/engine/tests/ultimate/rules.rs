use ninesquare_engine::tictactoe::Square;
use ninesquare_engine::tictactoe::ultimate::Destination;

use super::*;

fn sequences(game: &Game, depth: u32) -> usize {
    let legal = game.legal_moves();
    if depth == 1 {
        return legal.len();
    }
    legal.into_iter().map(|cell| sequences(&after(game, cell), depth - 1)).sum()
}

#[test]
fn the_sequences_of_up_to_five_moves_have_their_known_counts() {
    let counts = [1, 2, 3, 4, 5].map(|depth| sequences(&Game::new(), depth));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256]);
}

#[test]
#[ignore = "takes some seconds"]
fn the_sequences_of_six_and_seven_moves_have_their_known_counts() {
    assert_eq!([6, 7].map(|depth| sequences(&Game::new(), depth)), [4_020_960, 33_782_544]);
}

#[test]
fn the_reference_positions_have_their_statuses_and_legal_moves() {
    for known in known_positions() {
        let game = played(&known.moves);
        let status = match game.status() {
            Status::Playing => "playing",
            Status::Won(Mark::X) => "x-won",
            Status::Won(Mark::O) => "o-won",
            Status::Draw => "draw",
        };
        assert_eq!((status, game.legal_moves()), (&*known.status, known.legal), "{}", known.id);
        assert_eq!(game.winning_lines().is_empty(), !status.ends_with("won"));
    }
}

#[test]
fn cells_are_numbered_row_by_row() {
    assert!(Cell::all().map(Cell::index).eq(0..81));
    assert!(Cell::all().is_sorted());
    let cell = Cell::new(15).unwrap();
    assert_eq!((cell.board().index(), cell.square().index()), (2, 3));
    assert_eq!([81, usize::MAX].map(Cell::new), [None, None]);
    assert!(serde_json::from_str::<Cell>("81").is_err());
}

#[test]
fn an_illegal_move_changes_nothing_and_undo_takes_back_a_legal_one() {
    let positions = random_game(1);
    for (earlier, game) in positions.iter().zip(&positions[1..]) {
        let mut tried = game.clone();
        for cell in Cell::all().filter(|cell| !game.legal_moves().contains(cell)) {
            assert!(!tried.play(cell));
            assert_eq!((&tried, game.destination(cell)), (game, None));
        }
        assert!(tried.undo());
        assert_eq!(&tried, earlier);
    }
    assert!(!Game::new().undo());
}

#[test]
fn a_move_closes_its_board_by_a_line_or_by_filling_it_and_sends_the_other_side_on() {
    for positions in (0..30).map(random_game) {
        for (game, next) in positions.iter().zip(&positions[1..]) {
            let cell = *next.moves().last().unwrap();
            let is_full = Square::all().all(|at| next.mark(Cell::at(cell.board(), at)).is_some());
            let status = match is_full {
                _ if completes_line(game, cell, game.turn()) => Status::Won(game.turn()),
                true => Status::Draw,
                false => Status::Playing,
            };
            assert_eq!(next.board_status(cell.board()), status);
            assert_eq!(next.mark(cell), Some(game.turn()));

            let is_open = |&board: &Square| next.board_status(board) == Status::Playing;
            let expected = if next.status() != Status::Playing {
                (Destination::End, vec![])
            } else if is_open(&cell.square()) {
                (Destination::Board(cell.square()), vec![cell.square()])
            } else {
                (Destination::Anywhere, Square::all().filter(is_open).collect())
            };
            assert_eq!((game.destination(cell).unwrap(), next.legal_boards()), expected);
        }
    }
}
