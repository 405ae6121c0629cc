//! Players under the rule of No luck.

use rand::{Rng, RngExt};

use super::players::click;
use crate::minesweeper::no_luck::{Ruling, judge};
use crate::minesweeper::{Action, CellId, Deal, Game, Level, Odds, solve};

/// A game of Expert on the classic deal, after its first click.
pub fn expert_game(rng: &mut impl Rng) -> Game {
    let size = Level::Expert.size();
    let start = CellId::new(rng.random_range(0..size.area() as u16));
    let field = Level::Expert.field(Deal::Classic, start, rng);
    let mut game = Game::on(field.scatter(Deal::Classic, start, rng).unwrap());
    click(&mut game, Action::Open, start);
    game
}

/// Has a move judged, and makes it.
pub fn judged_click(game: &mut Game, action: Action, cell: CellId, seed: u64) -> Ruling {
    let ruling = judge(game, action, cell, seed);
    if let Ruling::Moved(layout) = &ruling {
        game.move_mines(layout.clone());
        assert_eq!(game.layout(), Some(layout), "the new layout must fit the numbers");
    }
    click(game, action, cell);
    ruling
}

/// The odds of a game as it stands, unless it is too hard to count.
pub fn odds_in(game: &Game) -> Option<Odds> {
    solve(&game.position()?).ok()
}

/// Any cell that is neither provably safe nor provably a mine.
pub fn any_guess(game: &Game, odds: &Odds, rng: &mut impl Rng) -> Option<CellId> {
    let cells = Vec::from_iter(game.size().cells().filter(|&cell| odds.is_undecided(cell)));
    (!cells.is_empty()).then(|| cells[rng.random_range(0..cells.len())])
}
