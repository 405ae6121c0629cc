//! How often the hint's own advice wins Expert on the Classic deal.
//!
//! `cargo bench --bench win_rate -- [GAMES [FIRST_SEED]]`
//!
//! Every guess is the hint's own. Safe cells come straight from the solver, since hints lead to all
//! of them before they offer a guess.

use std::process::ExitCode;
use std::time::Instant;

use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Field, Game, Move, Status, hint, solve,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn main() -> ExitCode {
    let words = std::env::args().skip(1).filter(|word| word != "--bench");
    let numbers: Result<Vec<u32>, _> = words.map(|word| word.parse()).collect();
    let (games, first_seed) = match numbers.as_deref() {
        Ok([]) => (20_000, 0),
        Ok(&[games @ 1..=u32::MAX]) => (games, 0),
        Ok(&[games @ 1..=u32::MAX, first_seed]) => (games, first_seed),
        _ => {
            eprintln!("usage: win_rate [GAMES [FIRST_SEED]], whole numbers with GAMES at least 1");
            return ExitCode::FAILURE;
        }
    };
    let mut guess_ms = Vec::new();
    let seeds = (0..games).map(|game| u64::from(first_seed) + u64::from(game));
    let wins = seeds.filter(|&seed| play(seed, &mut guess_ms) == Status::Won).count();

    let (low, high) = wilson_interval(wins as f64, f64::from(games));
    let rate = 100.0 * wins as f64 / f64::from(games);
    println!("Expert, Classic deal, from a corner: won {wins} of {games}");
    println!("win rate {rate:.2}%, 95% interval {:.2}% to {:.2}%", 100.0 * low, 100.0 * high);
    guess_ms.sort_by(f64::total_cmp);
    if let Some(worst) = guess_ms.last() {
        let count = guess_ms.len();
        let (median, slow) = (guess_ms[count / 2], guess_ms[count * 99 / 100]);
        println!("{count} guesses: median {median:.2} ms, 99% {slow:.1} ms, worst {worst:.1} ms");
    }
    ExitCode::SUCCESS
}

/// Hints lead to every safe cell before they offer a guess, so those are opened straight from the
/// solver: the game is the same, in a tenth of the time.
fn play(seed: u64, guess_ms: &mut Vec<f64>) -> Status {
    let field = Field::new(30, 16, 99, Deal::Classic).expect("Expert is a valid field");
    let mut last = field.size().cell(0).expect("a board has a corner");
    let layout = field.scatter(Deal::Classic, last, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut game = Game::on(layout.expect("the mines fit"));
    let mut next = vec![last];
    loop {
        for &cell in &next {
            game.apply(Move { action: Action::Open, cell, at_ms: 0 });
            last = cell;
        }
        if game.status().is_over() {
            return game.status();
        }
        let position = game.position().expect("the mines are laid");
        let odds = solve(&position).expect("a position from play can be counted");
        next = odds.safe().collect();
        if next.is_empty() {
            let flags: Vec<CellId> = odds.mines().collect();
            let start = Instant::now();
            next.push(hint(&position, &flags, Some(last)).guess().expect("only a guess is left"));
            guess_ms.push(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
}

/// The 95% confidence interval of a rate.
fn wilson_interval(wins: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
    let half = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    (middle - half, middle + half)
}
