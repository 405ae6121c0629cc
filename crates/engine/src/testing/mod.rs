//! Boards drawn as text, seeded randomness and the reference data, for the tests of every crate.

pub mod no_luck;
pub mod players;

use std::io::Write;

use crate::minesweeper::{CellId, Face, Game, Layout, Size};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// A generator that gives the same numbers on every machine.
pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A layout from rows of `*` and `.`.
pub fn layout(rows: &str) -> Layout {
    let size = Size::new(rows.lines().next().unwrap().len(), rows.lines().count()).unwrap();
    let marks = rows.lines().flat_map(str::chars);
    let mines = size.cells().zip(marks).filter(|&(_, mark)| mark == '*');
    Layout::new(size, mines.map(|(cell, _)| cell))
}

/// A new game on such a layout.
pub fn game(rows: &str) -> Game {
    Game::on(layout(rows))
}

/// The board as rows of digits, `.` covered, `F` flag, `?`, `*` mine, `!` exploded, `x` wrong flag.
pub fn picture(game: &Game) -> String {
    let mark = |cell: CellId| match game.face(cell) {
        Face::Covered => '.',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => '*',
        Face::Exploded => '!',
        Face::WrongFlag => 'x',
    };
    let marks: Vec<char> = game.size().cells().map(mark).collect();
    let rows: Vec<String> = marks.chunks(game.size().width()).map(String::from_iter).collect();
    rows.join("\n")
}

/// A file of the full reference data, from `NINESQUARE_DATA` or `../shared/data`. Where it is
/// missing, the test says so and goes on with the sample in `tests/fixtures`.
pub fn reference(name: &str) -> Option<String> {
    let folder = reference_folder().display().to_string();
    let text = std::fs::read_to_string(format!("{folder}/{name}")).ok();
    if text.is_none() {
        #[expect(clippy::explicit_write, reason = "the test runner would hide `eprintln!`")]
        writeln!(std::io::stderr(), "skipped: the full {name} is not in {folder}").unwrap();
    }
    text
}

/// Where the full reference data is looked for.
pub fn reference_folder() -> std::path::PathBuf {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    std::env::var_os("NINESQUARE_DATA").unwrap_or(beside.into()).into()
}
