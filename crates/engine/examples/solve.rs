//! Solves positions: one JSON object a line in, and one a line out. `docs/tools.md` has the format.
//!
//! ```text
//! cargo run --release --example solve < positions.jsonl
//! ```

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::Instant;

use ninesquare_engine::minesweeper::{CellId, Position, Size, SolveError, solve};
use serde::Deserialize;
use serde_json::{Value, json};

const USAGE: &str = r#"usage: solve < positions.jsonl
Each line is a position: {"id": "a", "width": 3, "height": 2, "mines": 1, "rows": ["1..", "..."]}"#;

fn whole(line: &Value, name: &str) -> Result<usize, String> {
    let value = line.get(name).ok_or_else(|| format!("{name} is missing"))?;
    let whole = value.as_f64().filter(|&number| number >= 0.0 && number.fract() == 0.0);
    Ok(whole.ok_or_else(|| format!("{name} must be a whole number, 0 or more"))? as usize)
}

fn position(line: &Value) -> Result<Position, String> {
    if !line.is_object() {
        return Err("a position is an object with width, height, mines and rows".into());
    }
    let (width, height) = (whole(line, "width")?, whole(line, "height")?);
    let size = Size::new(width, height).map_err(|error| error.to_string().to_lowercase())?;
    let mines = whole(line, "mines")?;
    let rows = Vec::<&str>::deserialize(&line["rows"]);
    let rows = rows.map_err(|_| "rows must be a list with a string for each row")?;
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

fn answer(number: u64, line: &[u8]) -> Value {
    let line = serde_json::from_slice::<Value>(line).map_err(|error| {
        format!("not JSON at column {}; a line must hold one whole position", error.column())
    });
    let id = line.as_ref().map_or(Value::Null, |line| line["id"].clone());
    let position = match line.and_then(|line| position(&line)) {
        Ok(position) => position,
        Err(error) => return json!({ "id": id, "error": format!("line {number}: {error}") }),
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

fn answer_all(input: impl BufRead, mut out: impl Write) -> io::Result<()> {
    for (number, line) in (1..).zip(input.split(b'\n')) {
        let line = line?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !line.is_empty() {
            writeln!(out, "{}", answer(number, line))?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    match answer_all(io::stdin().lock(), io::stdout().lock()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("solve: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOOD: &str = r#"{"id": "a", "width": 4, "height": 1.0, "mines": 1, "rows": [".1.."]}"#;

    fn run(input: &str) -> Vec<Value> {
        let mut out = Vec::new();
        answer_all(input.as_bytes(), &mut out).unwrap();
        out.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }

    #[test]
    fn a_byte_order_mark_blank_lines_and_crlf_are_read() {
        let [answer] = &run(&format!("\u{feff}{GOOD}\r\n\r\n"))[..] else { panic!("one answer") };
        assert_eq!(answer["id"], "a");
        assert_eq!(answer["probabilities"], json!([0.5, 0.5, 0.0]));
    }

    #[test]
    fn a_bad_line_names_its_fault_and_the_next_is_still_solved() {
        for (from, to, error) in [
            ("}", "", "line 1: not JSON"),
            (GOOD, "[]", "line 1: a position is an object"),
            ("width", "wide", "line 1: width is missing"),
            ("4", "-4", "line 1: width must be a whole number"),
            ("4", "101", "line 1: width must be from 1 to 100"),
            ("4", "5", "line 1: row 1 has 4 cells"),
            (r#"[".1.."]"#, "7", "line 1: rows must be a list"),
            (r#"".1..""#, "", "line 1: there are 0 rows"),
            (".1..", ".9..", "line 1: row 1 has '9'"),
            (".1..", ".3..", "impossible"),
        ] {
            let answers = run(&format!("{}\n{GOOD}", GOOD.replace(from, to)));
            assert!(answers[0]["error"].as_str().unwrap().starts_with(error), "{}", answers[0]);
            assert!(answers[1]["probabilities"].is_array());
        }
    }
}
