//! Deals no-guess boards, one JSON object a line. `docs/tools.md` has the format.
//!
//! ```text
//! cargo run --release --example deal -- 30 16 99 10 1
//! ```

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use ninesquare_engine::minesweeper::{
    CellId, Deal, Field, FieldError, Layout, Logic, Size, deal_no_guess, deal_with_logic,
};
use serde_json::json;

const USAGE: &str =
    "usage: deal WIDTH HEIGHT MINES COUNT SEED [START] [--logic simple|patterns|deep]
START is the index of the first cell, row × width + column; it defaults to the centre.";

struct Job {
    field: Field,
    count: u64,
    seed: u64,
    start: CellId,
    logic: Option<Logic>,
}

fn whole(name: &str, text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("{name} must be a whole number below 2^64, not {text:?}"))
}

/// A number too large for the machine is out of every range, as its largest is.
fn small(name: &str, text: &str) -> Result<usize, String> {
    Ok(whole(name, text)?.try_into().unwrap_or(usize::MAX))
}

/// The arguments before `--logic`, and the level that it names.
fn split_logic(arguments: &[String]) -> Result<(&[String], Option<Logic>), String> {
    let Some(at) = arguments.iter().position(|text| text.starts_with("--logic")) else {
        return Ok((arguments, None));
    };
    let name = match &arguments[at..] {
        [flag, name] if flag == "--logic" => Some(name.as_str()),
        [joined] => joined.strip_prefix("--logic="),
        _ => None,
    };
    let name = name.ok_or("--logic and its level must come last")?;
    let logic = name.parse().map_err(|error| format!("{error}, not {name:?}"))?;
    Ok((&arguments[..at], Some(logic)))
}

fn job(arguments: &[String]) -> Result<Job, String> {
    let (arguments, logic) = split_logic(arguments)?;
    let ([width, height, mines, count, seed] | [width, height, mines, count, seed, _]) = arguments
    else {
        return Err(format!("there must be 5 or 6 arguments, not {}", arguments.len()));
    };
    let (width, height) = (small("WIDTH", width)?, small("HEIGHT", height)?);
    let sides = format!("must be from {} to {}", Field::MIN_SIDE, Size::MAX_SIDE);
    let explain = |error| match error {
        FieldError::Width => format!("WIDTH {sides}"),
        FieldError::Height => format!("HEIGHT {sides}"),
        FieldError::Mines { max: 0 } => "the board has no room for an opening and a mine".into(),
        FieldError::Mines { max } => format!("MINES must be from 1 to {max}"),
    };
    let size = Field::sides(width, height).map_err(explain)?;
    let start = match arguments.get(5) {
        None => size.centre(),
        Some(text) => size
            .cell(small("START", text)?)
            .ok_or_else(|| format!("START must be from 0 to {}", size.area() - 1))?,
    };
    // The start is known here, and one at an edge leaves room for more mines.
    let (mines, max) = (small("MINES", mines)?, size.area() - 1 - size.neighbours(start).count());
    if !(1..=max).contains(&mines) {
        return Err(explain(FieldError::Mines { max }));
    }
    let field = Field::new(width, height, mines, Deal::Classic).map_err(explain)?;
    Ok(Job { field, count: whole("COUNT", count)?, seed: whole("SEED", seed)?, start, logic })
}

fn rows(layout: &Layout) -> Vec<String> {
    let mark = |cell| if layout.is_mine(cell) { '*' } else { '.' };
    let marks = Vec::from_iter(layout.size().cells().map(mark));
    marks.chunks(layout.size().width()).map(String::from_iter).collect()
}

fn deal(&Job { field, start, logic, .. }: &Job, seed: u64) -> io::Result<Layout> {
    let progress = &mut |_| {};
    match logic {
        Some(logic) => {
            deal_with_logic(field, start, logic, seed, progress).map_err(io::Error::other)
        }
        None => deal_no_guess(field, start, seed, progress).map_err(io::Error::other),
    }
}

fn deal_all(job: &Job) -> io::Result<()> {
    let mut out = io::stdout().lock();
    // The boards' seeds count up from here. The product keeps runs with nearby SEEDs far apart.
    let first = job.seed.wrapping_mul(0xd134_2543_de82_ef95);
    for board in 0..job.count {
        let began = Instant::now();
        let dealt = deal(job, first.wrapping_add(board));
        let micros = began.elapsed().as_nanos() as f64 / 1000.0;
        let rows = rows(&dealt?);
        writeln!(out, "{}", json!({ "rows": rows, "start": job.start.index(), "micros": micros }))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned());
    match job(&Vec::from_iter(arguments)).map(|job| deal_all(&job)) {
        Err(problem) => {
            eprintln!("deal: {problem}\n{USAGE}");
            ExitCode::from(2)
        }
        // A reader such as `head` may stop early.
        Ok(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("deal: {error}");
            ExitCode::FAILURE
        }
        Ok(_) => ExitCode::SUCCESS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(arguments: &str) -> Result<Job, String> {
        job(&Vec::from_iter(arguments.split(' ').map(String::from)))
    }

    #[test]
    fn the_start_defaults_to_the_centre_and_a_corner_leaves_more_room() {
        assert_eq!(read("9 9 72 1 1").unwrap().start.index(), 40);
        assert_eq!(read("9 9 77 1 1 0").unwrap().field.mines(), 77);
    }

    #[test]
    fn the_level_of_logic_is_read_and_dealt() {
        for arguments in ["9 9 10 1 1 --logic deep", "9 9 10 1 1 0 --logic=Deep"] {
            let job = read(arguments).unwrap();
            assert_eq!(Logic::of(&deal(&job, 1).unwrap(), job.start), Some(Logic::Deep));
        }
    }

    #[test]
    fn a_bad_argument_is_named_with_its_range() {
        for (arguments, error) in [
            ("9 9 10", "there must be 5 or 6 arguments, not 3"),
            ("1 9 10 1 1", "WIDTH must be from 2 to 100"),
            ("9 101 10 1 1", "HEIGHT must be from 2 to 100"),
            ("9 9 73 1 1", "MINES must be from 1 to 72"),
            ("2 2 1 1 1", "the board has no room for an opening and a mine"),
            ("9 9 10 1 -1", r#"SEED must be a whole number below 2^64, not "-1""#),
            ("9 9 10 1 1 81", "START must be from 0 to 80"),
            ("9 9 10 1 1 --logic", "--logic and its level must come last"),
            ("--logic deep 9 9 10 1 1", "--logic and its level must come last"),
            ("9 9 10 1 1 --logic x", r#"the logic must be simple, patterns or deep, not "x""#),
        ] {
            assert_eq!(read(arguments).err().as_deref(), Some(error));
        }
    }
}
