//! The two tic-tac-toes as one type, so that undo, resume and scores are written once.

use ninesquare_engine::tictactoe::{self as plain, Mark, Square, Status, ultimate};

/// Which tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// One board.
    Plain,
    /// Nine.
    Ultimate,
}

/// The moves of either game. A move is the index of its square or cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    /// On one board.
    Plain(plain::Game),
    /// On nine.
    Ultimate(ultimate::Game),
}

impl Game {
    /// An empty board.
    pub fn new(variant: Variant) -> Game {
        match variant {
            Variant::Plain => Game::Plain(plain::Game::new()),
            Variant::Ultimate => Game::Ultimate(ultimate::Game::new()),
        }
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        match self {
            Game::Plain(_) => Variant::Plain,
            Game::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// The game, if it is the plain one.
    pub fn plain(&self) -> Option<&plain::Game> {
        if let Game::Plain(game) = self { Some(game) } else { None }
    }

    /// The game, if it is Ultimate.
    pub fn ultimate(&self) -> Option<&ultimate::Game> {
        if let Game::Ultimate(game) = self { Some(game) } else { None }
    }

    /// Every move so far.
    pub fn moves(&self) -> Vec<usize> {
        match self {
            Game::Plain(game) => game.moves().iter().map(|square| square.index()).collect(),
            Game::Ultimate(game) => game.moves().iter().map(|cell| cell.index()).collect(),
        }
    }

    /// The side to move; after the end, the side that would have been next.
    pub fn turn(&self) -> Mark {
        match self {
            Game::Plain(game) => game.turn(),
            Game::Ultimate(game) => game.turn(),
        }
    }

    /// How far the game has got.
    pub fn status(&self) -> Status {
        match self {
            Game::Plain(game) => game.status(),
            Game::Ultimate(game) => game.status(),
        }
    }

    /// Makes a move; `false` if it is not legal.
    pub fn play(&mut self, index: usize) -> bool {
        match self {
            Game::Plain(game) => Square::new(index).is_some_and(|square| game.play(square)),
            Game::Ultimate(game) => ultimate::Cell::new(index).is_some_and(|cell| game.play(cell)),
        }
    }

    /// The game as it stood after this many moves.
    pub fn rewound(&self, move_count: usize) -> Game {
        let mut game = Game::new(self.variant());
        self.moves().into_iter().take(move_count).for_each(|index| _ = game.play(index));
        game
    }
}
