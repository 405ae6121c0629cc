//! How long hints, verdicts and reviews take, on Expert and on the largest board.
//!
//! `cargo bench --bench coach_speed -- [FILE]`. The slowest Expert games go to `FILE`, for
//! `chromium.js` to time in the browser. A relative path starts at the workspace's root.
//!
//! It plays whole games by the hints, with a guess that would lose moved to a safe cell. On a
//! lattice, every other cell of every other row is open, which is the hardest kind to count.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Field, Game, Hint, Move, Quality, Start, analyse, hint, verdict,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The milliseconds of each call, and the game on which the slowest was made.
#[derive(Default)]
struct Times {
    millis: Vec<f64>,
    slowest: Option<(f64, Game)>,
}

impl Times {
    /// A call that would be the slowest so far gets two more tries, since load only ever adds.
    fn time<T>(&mut self, game: &Game, work: impl Fn(&Game) -> T) -> T {
        let run = || {
            let start = Instant::now();
            let answer = black_box(work(game));
            (start.elapsed().as_secs_f64() * 1000.0, answer)
        };
        let (mut millis, answer) = run();
        let record = self.slowest.as_ref().map_or(0.0, |slowest| slowest.0);
        for _ in 0..2 {
            millis = if millis > record { millis.min(run().0) } else { millis };
        }
        if millis > record {
            self.slowest = Some((millis, game.clone()));
        }
        self.millis.push(millis);
        answer
    }

    fn print(&mut self, name: &str) {
        self.millis.sort_by(f64::total_cmp);
        let at = |percent: usize| self.millis[(self.millis.len() - 1) * percent / 100];
        let (calls, median, slow, worst) = (self.millis.len(), at(50), at(99), at(100));
        println!("{name:<32}{calls:>8}{median:>10.2}{slow:>10.2}{worst:>10.1}");
    }
}

#[derive(Default)]
struct Survey {
    hints: Times,
    verdicts: Times,
    reviews: Times,
    grades: usize,
    unknown: usize,
}

impl Survey {
    /// Does as the hints say, but a guess that would lose goes to a safe cell instead, so that
    /// every game is whole.
    fn play(&mut self, mut game: Game, rng: &mut Xoshiro256PlusPlus) {
        while !game.status().is_over() {
            let hint = self.hints.time(&game, hint_in);
            hint.mines().iter().for_each(|&mine| click(&mut game, Action::Flag, mine));
            hint.safe().iter().for_each(|&cell| click(&mut game, Action::Open, cell));
            if let Some(guess) = hint.guess() {
                let safe = covered(&game, false).into_iter();
                let nearest = safe.min_by_key(|&cell| game.size().distance(cell, guess));
                click(&mut game, Action::Open, nearest.expect("the game is not won"));
            }
            if !game.status().is_over() && rng.random_range(0..20) == 0 {
                self.lose(&game, rng);
            }
        }
        self.review(&game);
    }

    /// Times each call once, on the game as it stands.
    fn probe(&mut self, game: Game, rng: &mut Xoshiro256PlusPlus) {
        self.hints.time(&game, hint_in);
        self.lose(&game, rng);
        self.review(&game);
    }

    /// Times the verdict on hitting a mine now.
    fn lose(&mut self, game: &Game, rng: &mut Xoshiro256PlusPlus) {
        let (mut lost, mines) = (game.clone(), covered(game, true));
        let mine = mines[rng.random_range(0..mines.len())];
        click(&mut lost, Action::Unmark, mine);
        click(&mut lost, Action::Open, mine);
        self.verdicts.time(&lost, verdict);
    }

    fn review(&mut self, game: &Game) {
        let grades = self.reviews.time(game, |game| analyse(game, Start::Protected)).assessments;
        self.grades += grades.len();
        self.unknown += grades.iter().filter(|step| step.quality == Quality::Unknown).count();
    }

    fn print(&mut self, name: &str) {
        self.hints.print(&format!("{name}, hint"));
        self.verdicts.print(&format!("{name}, verdict"));
        self.reviews.print(&format!("{name}, review"));
        println!("  {} of {} moves were too hard to grade", self.unknown, self.grades);
    }
}

fn main() -> std::io::Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    println!("{:<32}{:>8}{:>10}{:>10}{:>10}", "native, ms", "calls", "median", "99%", "worst");

    let mut expert = Survey::default();
    (0..1000).for_each(|_| expert.play(opened(30, 16, 99, &mut rng), &mut rng));
    expert.print("Expert");

    let mut large = Survey::default();
    large.play(opened(100, 100, 2062, &mut rng), &mut rng);
    large.print("100 x 100");

    let mut hard = Survey::default();
    (0..10).for_each(|_| hard.probe(on_a_lattice(opened(30, 16, 99, &mut rng)), &mut rng));
    hard.print("Expert lattice");

    let mut hard = Survey::default();
    for mines in [2062, 3500] {
        hard.probe(on_a_lattice(opened(100, 100, mines, &mut rng)), &mut rng);
    }
    hard.print("100 x 100 lattice");

    let Some(file) = std::env::args().skip(1).find(|word| word != "--bench") else { return Ok(()) };
    let [hint, review] = [expert.hints, expert.reviews]
        .map(|times| times.slowest.map(|(_, game)| encode_game(&game)));
    // Cargo runs a benchmark in its own crate's folder.
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
    std::fs::write(file, serde_json::json!({ "hint": hint, "review": review }).to_string())
}

/// A Classic game, after a first click in the corner.
fn opened(width: usize, height: usize, mines: usize, rng: &mut Xoshiro256PlusPlus) -> Game {
    let field = Field::new(width, height, mines, Deal::Classic).expect("a valid field");
    let corner = field.size().cell(0).expect("a board has a corner");
    let mut game = Game::on(field.scatter(Deal::Classic, corner, rng).expect("the mines fit"));
    click(&mut game, Action::Open, corner);
    game
}

/// The game after luck has opened every other number of every other row, and no area. That is the
/// hardest kind of position to count.
fn on_a_lattice(mut game: Game) -> Game {
    for cell in covered(&game, false) {
        let (column, row) = game.size().locate(cell);
        let number = game.layout().and_then(|layout| layout.number(cell));
        if column % 2 == 1 && row % 2 == 1 && number != Some(0) {
            click(&mut game, Action::Open, cell);
        }
    }
    game
}

fn hint_in(game: &Game) -> Hint {
    let (position, flags) =
        (game.position().expect("mines are laid"), Vec::from_iter(game.flags()));
    hint(&position, &flags, game.moves().last().map(|step| step.cell))
}

/// The covered cells that hold a mine, or those that don't.
fn covered(game: &Game, mines: bool) -> Vec<CellId> {
    let (position, layout) = game.position().zip(game.layout()).expect("mines are laid");
    position.covered().filter(|&cell| layout.is_mine(cell) == mines).collect()
}

fn click(game: &mut Game, action: Action, cell: CellId) {
    game.apply(Move { action, cell, at_ms: 300 * game.moves().len() as u32 });
}
