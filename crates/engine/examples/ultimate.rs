//! Plays Ultimate tic-tac-toe: one JSON object a line in, and one a line out, each flushed so that
//! a program can play against it. `docs/tools.md` has the format.
//!
//! `millis` is processor time, and always allows one step.
//!
//! ```text
//! echo '{"id": 1, "moves": [40], "level": "master"}' | cargo run --release --example ultimate
//! ```

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use ninesquare_engine::tictactoe::ultimate::{
    Cell, Choice, Game, Opponent, Outlook, Proof, Search,
};
use ninesquare_engine::tictactoe::{Mark, Status};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

const USAGE: &str = r#"usage: ultimate < games.jsonl
Each line is a game so far: {"id": "a", "moves": [40, 30], "seed": 1, "level": "master"}
"millis": 100 in place of the level thinks for that long."#;
const MAX_MILLIS: f64 = 60_000.0;

enum Budget {
    Level(Opponent),
    /// Processor time, so that other programs can't shorten it.
    Time(Duration),
}

/// A whole number, which some programs write as `40.0`.
fn whole(value: &Value) -> Option<u64> {
    let is_exact = |number: &f64| (0.0..9e15).contains(number) && number.fract() == 0.0;
    value.as_u64().or(value.as_f64().filter(is_exact).map(|number| number as u64))
}

fn game(line: &Value) -> Result<Game, String> {
    let moves = line["moves"].as_array().ok_or("moves must be a list of cells, from 0 to 80")?;
    let mut game = Game::new();
    for (number, index) in (1..).zip(moves) {
        let cell = whole(index).and_then(|index| Cell::new(index.try_into().ok()?));
        let cell = cell.ok_or_else(|| format!("move {number} is {index}; a cell is 0 to 80"))?;
        if !game.play(cell) {
            let fault = match game.mark(cell) {
                _ if game.status() != Status::Playing => "comes after the end of the game",
                Some(_) => "is in a cell that is taken",
                None => "is in a board where it may not be played",
            };
            return Err(format!("move {number} ({index}) {fault}"));
        }
    }
    Ok(game)
}

fn budget(line: &Value) -> Result<Budget, String> {
    match (&line["level"], &line["millis"]) {
        (Value::Null, Value::Null) => Ok(Budget::Level(Opponent::Master)),
        (level, Value::Null) => {
            let name = level.as_str().unwrap_or_default().trim();
            let found = Opponent::ALL.into_iter().find(|one| one.key().eq_ignore_ascii_case(name));
            found.map(Budget::Level).ok_or("level must be easy, medium, hard or master".into())
        }
        (Value::Null, millis) => {
            let millis = millis.as_f64().filter(|millis| (0.0..=MAX_MILLIS).contains(millis));
            let millis = millis.ok_or(format!("millis must be a number from 0 to {MAX_MILLIS}"))?;
            Ok(Budget::Time(Duration::from_secs_f64(millis / 1000.0)))
        }
        _ => Err("give a level or millis, not both".into()),
    }
}

fn think(game: &Game, budget: Budget, seed: u64) -> Option<Choice> {
    let (began, mut rng) = (ThreadTime::now(), Xoshiro256PlusPlus::seed_from_u64(seed));
    match budget {
        Budget::Level(opponent) => opponent.think(game, &mut rng),
        Budget::Time(limit) => {
            let mut search = Search::new(game, &mut rng)?;
            search.step(&mut rng);
            while !search.is_proved() && began.elapsed() < limit {
                search.step(&mut rng);
            }
            Some(search.choice())
        }
    }
}

fn answer(line: &Value) -> Result<Value, String> {
    let (game, budget) = (game(line)?, budget(line)?);
    let seed = if line["seed"].is_null() { Some(0) } else { whole(&line["seed"]) };
    let seed = seed.ok_or("seed must be a whole number, 0 or more, of up to 64 bits")?;
    let began = ThreadTime::now();
    let choice = think(&game, budget, seed);
    let micros = began.elapsed().as_nanos() as f64 / 1000.0;
    let mut answer = json!({
        "id": line["id"],
        "status": match game.status() {
            Status::Playing => "playing",
            Status::Won(Mark::X) => "x-won",
            Status::Won(Mark::O) => "o-won",
            Status::Draw => "draw",
        },
        "legal": game.legal_moves(),
        "move": choice.map(|choice| choice.cell),
        "playouts": choice.map_or(0, |choice| choice.playouts),
        "micros": micros,
    });
    if let Some(Outlook::Proved(proof)) = choice.map(|choice| choice.outlook) {
        answer["value"] = json!(match proof {
            Proof::Win { winner, .. } if winner == game.turn() => "win",
            Proof::Win { .. } => "loss",
            _ => "draw",
        });
    }
    Ok(answer)
}

fn reply(number: u64, text: &str) -> Value {
    let (id, answer) = match serde_json::from_str::<Value>(text) {
        Ok(line) => (line["id"].clone(), answer(&line)),
        Err(error) => (Value::Null, Err(format!("not JSON at column {}", error.column()))),
    };
    answer.unwrap_or_else(|error| json!({ "id": id, "error": format!("line {number}: {error}") }))
}

fn serve(input: impl BufRead, mut out: impl Write) -> io::Result<()> {
    for (number, line) in (1..).zip(input.lines()) {
        let line = line?;
        let text = line.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() {
            writeln!(out, "{}", reply(number, text))?;
            out.flush()?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some() {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    let Err(error) = serve(io::stdin().lock(), io::stdout().lock()) else {
        return ExitCode::SUCCESS;
    };
    if error.kind() == io::ErrorKind::BrokenPipe {
        // The other player has left.
        return ExitCode::SUCCESS;
    }
    eprintln!("ultimate: {error}");
    ExitCode::FAILURE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gets_its_status_its_legal_moves_and_a_move() {
        let mut out = Vec::new();
        let input = "\u{feff}{\"id\": 7, \"moves\": [30.0], \"level\": \"Medium\"}\r\n\r\n";
        serve(input.as_bytes(), &mut out).unwrap();
        let answer: Value = serde_json::from_slice(&out).unwrap();
        assert_eq!((&answer["id"], &answer["status"]), (&json!(7), &json!("playing")));
        assert_eq!(answer["legal"], json!([0, 1, 2, 9, 10, 11, 18, 19, 20]));
        assert!(answer["legal"].as_array().unwrap().contains(&answer["move"]));
        assert!(answer.get("value").is_none());
    }

    #[test]
    fn the_sample_gets_its_statuses_and_values() {
        for text in include_str!("../../../tests/fixtures/ultimate.jsonl").lines() {
            let known: Value = serde_json::from_str(text).unwrap();
            let answer = reply(1, text);
            assert_eq!(answer["status"], known["status"]);
            assert_eq!(answer["move"].is_null(), known["status"] != "playing");
            assert!(known["value"].is_null() || answer["value"] == known["value"], "{text}");
        }
    }

    #[test]
    fn a_bad_line_names_its_fault() {
        for (text, error) in [
            ("{", "not JSON"),
            ("[]", "moves must be a list"),
            (r#"{"moves": [40, 81]}"#, "move 2 is 81"),
            (r#"{"moves": [40, 40]}"#, "move 2 (40) is in a cell that is taken"),
            (r#"{"moves": [40, 0]}"#, "move 2 (0) is in a board where"),
            (r#"{"moves": [], "level": "best"}"#, "level must be"),
            (r#"{"moves": [], "millis": 1e9}"#, "millis must be"),
            (r#"{"moves": [], "millis": 1, "level": "easy"}"#, "not both"),
            (r#"{"moves": [], "seed": -1}"#, "seed must be"),
        ] {
            assert!(reply(1, text)["error"].as_str().unwrap().contains(error), "{text}");
        }
    }
}
