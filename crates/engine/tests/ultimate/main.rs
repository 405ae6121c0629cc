//! Ultimate tic-tac-toe, against known counts, reference positions and a plain search.

mod coach;
mod computers;
mod link;
mod review;
mod rules;

use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::ultimate::{Cell, Game, Opponent};
use ninesquare_engine::tictactoe::{Mark, Status};
use rand::RngExt;
use serde::Deserialize;

const SAMPLE: &str = include_str!("../../../../tests/fixtures/ultimate.jsonl");

#[derive(Deserialize)]
struct Known {
    id: String,
    moves: Vec<Cell>,
    status: String,
    legal: Vec<Cell>,
    value: Option<String>,
    #[serde(default)]
    keeps_value: Vec<Cell>,
}

fn known_positions() -> Vec<Known> {
    let text = testing::reference("ultimate.jsonl").unwrap_or(SAMPLE.into());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn played(moves: &[Cell]) -> Game {
    moves.iter().fold(Game::new(), |game, &cell| after(&game, cell))
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    assert!(next.play(cell));
    next
}

/// Every position of a game of random moves, from the empty grid to the end.
fn random_game(seed: u64) -> Vec<Game> {
    let mut rng = testing::rng(seed);
    let next = |game: &Game| {
        let legal = game.legal_moves();
        let count = u32::try_from(legal.len()).ok().filter(|&count| count > 0)?;
        Some(after(game, legal[rng.random_range(0..count) as usize]))
    };
    std::iter::successors(Some(Game::new()), next).collect()
}

fn contest(x: Opponent, o: Opponent, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(), testing::rng(seed));
    while let Some(cell) = [x, o][game.moves().len() % 2].pick(&game, &mut rng) {
        assert!(game.play(cell));
    }
    game
}

/// The empty cells of the open boards.
fn room(game: &Game) -> usize {
    let is_open = |cell: &Cell| game.board_status(cell.board()) == Status::Playing;
    Cell::all().filter(is_open).filter(|&cell| game.mark(cell).is_none()).count()
}

/// Whether `mark` can force a win in `moves` moves of its own, by trying everything.
fn wins_within(game: &Game, mark: Mark, moves: u8) -> bool {
    if game.status() != Status::Playing || moves == 0 {
        return game.status() == Status::Won(mark);
    }
    let mut next = game.legal_moves().into_iter().map(|cell| after(game, cell));
    if game.turn() == mark {
        next.any(|next| wins_within(&next, mark, moves - 1))
    } else {
        next.all(|next| wins_within(&next, mark, moves))
    }
}

/// Whether neither side can force a win.
fn is_drawn(game: &Game) -> bool {
    !wins_within(game, Mark::X, 41) && !wins_within(game, Mark::O, 41)
}

/// Whether `mark` in `cell` has two more of its kind in a line of that small board.
fn completes_line(game: &Game, cell: Cell, mark: Mark) -> bool {
    let lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
    let digit = |cell: Cell| char::from(b'0' + cell.square().index() as u8);
    let own =
        Cell::all().filter(|&one| one.board() == cell.board() && game.mark(one) == Some(mark));
    let held: String = own.chain([cell]).map(digit).collect();
    lines.iter().any(|line| line.chars().all(|square| held.contains(square)))
}
