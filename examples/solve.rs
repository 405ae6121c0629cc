//! Solves positions: one JSON object a line in, and one a line out. `docs/solver.md` has the format.
//!
//! ```text
//! cargo run --release --example solve < positions.jsonl
//! ```

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::Instant;

use ninesquare::engine::minesweeper::{CellId, Position, Size, SolveError, solve};
use serde::Deserialize;
use serde_json::{Value, json};

const USAGE: &str = r#"usage: solve < positions.jsonl
Each line is a position: {"id": "a", "width": 3, "height": 2, "mines": 1, "rows": ["1..", "..."]}"#;

#[derive(Deserialize)]
struct Input {
    width: usize,
    height: usize,
    mines: usize,
    rows: Vec<String>,
}

fn position(line: &Value) -> Result<Position, String> {
    let Input { width, height, mines, rows } =
        Input::deserialize(line).map_err(|error| format!("not a position: {error}"))?;
    let size = Size::new(width, height).map_err(|error| error.to_string())?;
    if rows.len() != height {
        return Err(format!("there are {} rows, but the height is {height}", rows.len()));
    }
    let mut numbers = Vec::with_capacity(size.area());
    for (row, text) in (1..).zip(&rows) {
        for mark in text.chars() {
            numbers.push(match mark {
                '.' => None,
                '0'..='8' => Some(mark as u8 - b'0'),
                _ => return Err(format!("row {row} has {mark:?}; a cell is '.' or 0 to 8")),
            });
        }
        if text.len() != width {
            return Err(format!("row {row} has {} cells, but the width is {width}", text.len()));
        }
    }
    Ok(Position::new(size, mines, |cell| numbers[cell.index()]))
}

fn answer(line: &Value) -> Value {
    let id = &line["id"];
    let position = match position(line) {
        Ok(position) => position,
        Err(error) => return json!({ "id": id, "error": error }),
    };
    let began = Instant::now();
    let solved = solve(&position);
    let micros = began.elapsed().as_nanos() as f64 / 1000.0;
    let indexes = |cells: &[CellId]| Vec::from_iter(cells.iter().map(|cell| cell.index()));
    match &solved {
        Ok(odds) => {
            let risks = Vec::from_iter(position.covered().map(|cell| odds.risk(cell)));
            json!({ "id": id, "probabilities": risks, "micros": micros })
        }
        Err(error @ SolveError::TooHard { safe, mines }) => {
            let (safe, mines) = (indexes(safe), indexes(mines));
            json!({ "id": id, "error": error.to_string(), "safe": safe, "mines": mines })
        }
        Err(error) => json!({ "id": id, "error": error.to_string() }),
    }
}

fn answer_all() -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (number, line) in (1_u64..).zip(io::stdin().lock().split(b'\n')) {
        let line = line?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if line.is_empty() {
            continue;
        }
        let reply = match serde_json::from_slice(line) {
            Ok(line) => answer(&line),
            Err(error) => {
                json!({ "id": null, "error": format!("input line {number} is not JSON: {error}") })
            }
        };
        writeln!(out, "{reply}")?;
    }
    Ok(())
}

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    match answer_all() {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("solve: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
