//! Seeded games, and players that follow the solver or the hints.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::minesweeper::{Action, CellId, Deal, Face, Field, Game, Move, Position, Size, solve};
use crate::minesweeper::{Hint, hint};

/// The hint for rows of digits, `.` for a covered cell and `F` for a flag, after a move on the
/// first cell.
pub fn hint_for(rows: &str, mines: usize) -> (Hint, Size) {
    let (position, flags) = seen(rows, mines);
    (hint(&position, &flags, position.size().cell(0)), position.size())
}

/// The position in such rows, and its flags.
pub fn seen(rows: &str, mines: usize) -> (Position, Vec<CellId>) {
    let size = Size::new(rows.lines().next().unwrap().len(), rows.lines().count()).unwrap();
    let marks: Vec<char> = rows.lines().flat_map(str::chars).collect();
    let number = |cell: CellId| marks[cell.index()].to_digit(10).map(|digit| digit as u8);
    let flags = size.cells().filter(|cell| marks[cell.index()] == 'F').collect();
    (Position::new(size, mines, number), flags)
}

/// A seeded game with an opening in the middle: Beginner, Intermediate and Expert in turn.
pub fn seeded_game(seed: u64) -> Game {
    let (width, height, mines) = [(9, 9, 10), (16, 16, 40), (30, 16, 99)][seed as usize % 3];
    let field = Field::new(width, height, mines, Deal::Opening).unwrap();
    let (start, mut rng) = (field.size().centre(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut game = Game::on(field.scatter(Deal::Opening, start, &mut rng).unwrap());
    click(&mut game, Action::Open, start);
    game
}

/// Makes a move that takes no time.
pub fn click(game: &mut Game, action: Action, cell: CellId) {
    game.apply(Move { action, cell, at_ms: 0 });
}

/// Plays on without flags, by logic or else by luck, and shows `watch` the game before each round.
pub fn play_without_flags(game: &mut Game, mut watch: impl FnMut(&Game)) {
    while !game.status().is_over() {
        watch(game);
        let position = game.position().unwrap();
        let mut next = Vec::from_iter(solve(&position).unwrap().safe());
        if next.is_empty() {
            next.extend(position.covered().find(|&cell| !game.layout().unwrap().is_mine(cell)));
        }
        next.into_iter().for_each(|cell| click(game, Action::Open, cell));
    }
}

/// The game after a click on one of its mines.
pub fn lost(game: &Game) -> Game {
    let (mut lost, layout) = (game.clone(), game.layout().unwrap());
    let mine = layout.mines().nth(game.moves().len() * 31 % layout.mine_count()).unwrap();
    click(&mut lost, Action::Open, mine);
    lost
}

/// The seeded game with flags on one cell in six, right or wrong.
pub fn flagged_at_random(seed: u64) -> Game {
    let (mut game, mut rng) = (seeded_game(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
    for cell in game.size().cells().filter(|_| rng.random_range(0..6) == 0) {
        click(&mut game, Action::Flag, cell);
    }
    game
}

/// A small, dense game in which one safe cell in three was opened by luck.
pub fn scattered(seed: u64) -> Game {
    let field = Field::new(9, 9, 28, Deal::Classic).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let layout = field.scatter(Deal::Classic, field.size().centre(), &mut rng).unwrap();
    let mut game = Game::on(layout.clone());
    for cell in field.size().cells().filter(|&c| !layout.is_mine(c) && rng.random_range(0..3) == 0)
    {
        click(&mut game, Action::Open, cell);
    }
    game
}

/// The hint for a game as it stands.
pub fn hint_in(game: &Game) -> Hint {
    let near = game.moves().last().map(|step| step.cell);
    hint(&game.position().unwrap(), &Vec::from_iter(game.flags()), near)
}

/// Asks for hints, flags the mines that they show and opens their cells, until the game ends.
pub fn follow_hints(game: &mut Game, mut watch: impl FnMut(&Game, &Hint)) {
    while !game.status().is_over() {
        let hint = hint_in(game);
        watch(game, &hint);
        let opens = hint.safe().iter().copied().chain(hint.guess());
        assert!(opens.clone().next().is_some(), "no progress: {hint:?}");
        let shown = hint.proof().into_iter().flat_map(|proof| {
            let earlier = proof.earlier.iter().flat_map(|step| &step.mines);
            proof.to_show.iter().chain(earlier).chain(&proof.mines)
        });
        for &mine in shown {
            if game.face(mine) != Face::Flag {
                click(game, Action::Flag, mine);
            }
        }
        for cell in opens {
            if game.face(cell) == Face::Flag {
                click(game, Action::Unmark, cell);
            }
            click(game, Action::Open, cell);
        }
    }
}
