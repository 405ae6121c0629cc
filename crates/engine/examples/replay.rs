//! Reads replays and boards, and writes one JSON object for each. `docs/tools.md` has the fields.
//!
//! ```text
//! cargo run --release --example replay -- FILE... [--evf OUT]
//! ```

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ninesquare_engine::minesweeper::formats::write_text;
use ninesquare_engine::minesweeper::replays::{
    Contents, MAX_FILE_BYTES, Replay, read_file, write_evf,
};
use ninesquare_engine::minesweeper::{Layout, Metrics, Status, zini};
use serde_json::{Value, json};

const USAGE: &str = "usage: replay FILE... [--evf OUT]";

type Outcome = Result<Contents, Box<dyn Error>>;

fn board_fields(format: Value, layout: &Layout) -> Value {
    json!({
        "format": format,
        "width": layout.size().width(),
        "height": layout.size().height(),
        "mines": layout.mine_count(),
        "rows": write_text(layout).lines().collect::<Vec<_>>(),
        "bbbv": Metrics::of(layout).bbbv,
        "zini": zini(layout),
    })
}

fn replay_fields(replay: &Replay, layout: &Layout) -> Value {
    let rounded = |figure: f64| json!((figure * 1e6).round() / 1e6);
    let (mut line, figures) = (board_fields(json!(replay.format), layout), replay.statistics());
    line["outcome"] = json!(match replay.outcome {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Ready | Status::Playing => "unfinished",
    });
    line["time_ms"] = json!(replay.time_ms);
    line["solved_bbbv"] = json!(figures.score.solved);
    line["left"] = json!(replay.clicks.left);
    line["right"] = json!(replay.clicks.right);
    line["double"] = json!(replay.clicks.chord);
    line["path"] = rounded(replay.path);
    // The community gives no ratios for a game of no time, and 0 for one that has no value.
    if replay.time_ms > 0 {
        line["ioe"] = rounded(figures.ioe().unwrap_or(0.0));
        line["correctness"] = rounded(figures.correctness().unwrap_or(0.0));
        line["throughput"] = rounded(figures.throughput().unwrap_or(0.0));
        line["stnb"] = rounded(figures.stnb().unwrap_or(0.0));
    }
    line
}

/// The line for a file, or one for each game of a set.
fn lines(name: &str, outcome: &Outcome) -> Vec<Value> {
    let mut line = match outcome {
        Ok(Contents::Replay(replay)) if let Some(layout) = replay.game.layout() => {
            replay_fields(replay, layout)
        }
        Ok(Contents::Board(format, layout)) => board_fields(json!(format), layout),
        Ok(Contents::Set(entries)) => {
            let games = entries.iter().map(|entry| (&entry.name, read_file(&entry.bytes)));
            return games
                .flat_map(|(entry, game)| {
                    lines(&format!("{name}/{entry}"), &game.map_err(Into::into))
                })
                .collect();
        }
        Ok(_) => json!({ "error": "the file holds nothing that this tool shows" }),
        Err(error) => json!({ "error": error.to_string() }),
    };
    line["name"] = json!(name);
    vec![line]
}

fn read(path: &Path) -> Outcome {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to have the file refused.
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(read_file(&bytes)?)
}

fn save(outcome: &Outcome, path: &Path) -> Result<(), Box<dyn Error>> {
    let Ok(Contents::Replay(replay)) = outcome else {
        return Err("--evf needs a file that holds one game".into());
    };
    let bytes = write_evf(
        &replay.game,
        &replay.pointer,
        replay.started,
        Some(replay.mode),
        replay.assisted,
    );
    fs::write(path, bytes.ok_or("the game has no mines yet")?)
        .map_err(|error| format!("{}: {error}", path.display()).into())
}

fn run() -> Result<(), Box<dyn Error>> {
    let (mut files, mut evf) = (Vec::new(), None);
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--evf") => evf = Some(arguments.next().ok_or(USAGE)?),
            Some("--help" | "-h") => return Ok(writeln!(io::stdout(), "{USAGE}")?),
            _ => files.push(argument),
        }
    }
    if files.is_empty() {
        return Err(USAGE.into());
    } else if evf.is_some() && files.len() > 1 {
        return Err("--evf writes one game, so it takes one FILE".into());
    }
    for path in files {
        let (name, outcome) = (path.file_name().unwrap_or(path.as_os_str()), read(&path));
        for line in lines(&name.to_string_lossy(), &outcome) {
            writeln!(io::stdout(), "{line}")?;
        }
        evf.as_ref().map_or(Ok(()), |out| save(&outcome, out))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninesquare_engine::testing;

    #[test]
    fn real_files_give_the_reference_figures() {
        for line in testing::reference("replays.jsonl").unwrap_or_default().lines() {
            let expected: Value = serde_json::from_str(line).unwrap();
            let name = expected["name"].as_str().unwrap();
            let path = testing::reference_folder().join("replays").join(name);
            let found = lines(name, &read(&path)).remove(0);
            let (found, expected) = (found.as_object().unwrap(), expected.as_object().unwrap());
            assert!(found.keys().eq(expected.keys()), "{found:?}");
            for (key, value) in expected {
                let gap = value.as_f64().zip(found[key].as_f64()).map(|(a, b)| (a - b).abs());
                let is_same = gap.map_or(found[key] == *value, |gap| gap < 2e-6);
                assert!(is_same, "{name}: {key} is {}, not {value}", found[key]);
            }
        }
    }

    #[test]
    fn a_board_has_no_figures_of_play_and_a_bad_file_only_its_cause() {
        let line = |bytes| lines("a", &read_file(bytes).map_err(Into::into));
        let board = json!({
            "name": "a", "format": "mbf", "width": 2, "height": 2, "mines": 1,
            "rows": ["*.", ".."], "bbbv": 3, "zini": 3,
        });
        assert_eq!(line(&[2, 2, 0, 1, 0, 0]), [board]);
        assert_eq!(line(b"*rmv"), [json!({ "name": "a", "error": "the RMV replay is cut short" })]);
    }
}
