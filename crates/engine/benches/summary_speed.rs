//! How long it takes to summarise and to analyse a whole Expert game.
//!
//! `cargo bench --bench summary_speed`

use std::hint::black_box;
use std::time::Instant;

use ninesquare_engine::minesweeper::{
    Action, CellId, Game, Move, Start, analyse, solve, summarise,
};
use ninesquare_engine::testing;
use ninesquare_engine::testing::players::seeded_game;
use rand::RngExt;

const GAMES: u64 = 300;

fn main() {
    println!("{:<28}{:>8}{:>8}", "native, ms a game", "mean", "worst");
    for (style, flags) in [("flags", true), ("no flags", false)] {
        let games: Vec<Game> = (0..GAMES).map(|seed| played(seed, flags)).collect();
        time(&format!("summarise, {style}"), &games, |game| summarise(game, Start::Protected));
        time(&format!("analyse, {style}"), &games, |game| analyse(game, Start::Protected));
    }
}

/// Each game gets its best of two tries, since load only ever adds.
fn time<T>(name: &str, games: &[Game], work: impl Fn(&Game) -> T) {
    let once = |game| {
        let start = Instant::now();
        black_box(work(game));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let millis: Vec<f64> = games.iter().map(|game| once(game).min(once(game))).collect();
    let mean = millis.iter().sum::<f64>() / millis.len() as f64;
    println!("{name:<28}{mean:>8.1}{:>8.1}", millis.into_iter().fold(0.0, f64::max));
}

/// A won game. Its player takes the nearest certain cell, however hard that is to see, pauses
/// before one move in fifteen, and guesses with luck where needed and at one move in a hundred.
fn played(seed: u64, flags: bool) -> Game {
    let (mut game, mut rng) = (seeded_game(3 * seed + 2), testing::rng(seed));
    let layout = game.layout().expect("the mines are laid").clone();
    while let Some(position) = game.position().filter(|_| !game.status().is_over()) {
        let odds = solve(&position).expect("a position from play can be counted");
        let mut cells: Vec<CellId> = odds.safe().collect();
        if cells.is_empty() || rng.random_range(0..100) == 0 {
            cells = position.covered().filter(|&cell| !layout.is_mine(cell)).collect();
        }
        cells.extend(odds.mines().filter(|&mine| flags && game.face(mine).can_open()));
        let last = game.moves()[game.moves().len() - 1].cell;
        let nearest = cells.into_iter().min_by_key(|&cell| game.size().distance(cell, last));
        let cell = nearest.expect("the game is not won");
        let action = if layout.is_mine(cell) { Action::Flag } else { Action::Open };
        let think = if rng.random_range(0..15) == 0 { 1500 } else { 200 };
        game.apply(Move { action, cell, at_ms: game.time_ms() + think });
    }
    game
}
