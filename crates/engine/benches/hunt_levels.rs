//! Plays Mine hunt's computers against each other: `cargo bench --bench hunt_levels -- [GAMES]`.
//!
//! Each board is played twice, with sides swapped. Times are the thread's processor time.

use cpu_time::ThreadTime;
use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::hunt::{Hunt, HuntSize, Opponent, View};
use ninesquare_engine::testing::rng;
use rand::Rng;
use rand::seq::SliceRandom;

/// `None` always takes the likeliest cell.
type Player = Option<Opponent>;

const PAIRS: [(Player, Player); 3] = [
    (Some(Opponent::Medium), Some(Opponent::Easy)),
    (Some(Opponent::Hard), Some(Opponent::Medium)),
    (Some(Opponent::Hard), None),
];

fn likeliest(view: &View, rng: &mut impl Rng) -> Option<CellId> {
    let mut cells: Vec<CellId> = view.free_cells().collect();
    cells.shuffle(rng);
    let odds = view.odds().ok();
    let risk = |cell: &CellId| odds.as_ref().and_then(|odds| odds.risk(*cell)).unwrap_or(0.0);
    cells.into_iter().max_by(|one, other| risk(one).total_cmp(&risk(other)))
}

fn main() {
    let games: u64 = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(1_000);
    for board in [HuntSize::Full, HuntSize::Small] {
        for (stronger, weaker) in PAIRS {
            let (mut wins, mut micros) = (0, Vec::new());
            for game in 0..games {
                let (mut rng, side) = (rng(game / 2), Side::ALL[game as usize % 2]);
                let mut hunt = Hunt::deal(board, &mut rng);
                while hunt.winner().is_none() {
                    let (view, began) = (hunt.view(), ThreadTime::now());
                    let cell = match if hunt.turn() == side { stronger } else { weaker } {
                        Some(opponent) => opponent.pick(&view, &mut rng),
                        None => likeliest(&view, &mut rng),
                    };
                    micros.extend((hunt.turn() == side).then(|| began.elapsed().as_micros()));
                    assert!(cell.is_some_and(|cell| hunt.pick(cell)));
                }
                wins += u64::from(hunt.winner() == Some(side));
            }
            micros.sort_unstable();
            let [stronger, weaker] =
                [stronger, weaker].map(|it| it.map_or("likeliest", Opponent::key));
            let (most, slowest) = (micros[micros.len() * 95 / 100], micros[micros.len() - 1]);
            println!(
                "{board:?}: {stronger} beats {weaker} in {wins} of {games}; 95% of its picks within {most} µs, all within {slowest} µs"
            );
        }
    }
}
