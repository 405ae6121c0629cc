//! For each path on standard input, reads and scores that file, and prints the time in
//! microseconds. `scripts/bench-replays` takes turns between this and the peer.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{fs, io};

use ninesquare_engine::minesweeper::replays::{Contents, read_file};
use ninesquare_engine::minesweeper::zini;

fn main() -> Result<(), Box<dyn Error>> {
    // A plain `cargo bench` has no paths to give, and must not wait for them.
    if !std::env::args().any(|argument| argument == "--paths") {
        println!("scripts/bench-replays runs this benchmark");
        return Ok(());
    }
    for path in io::stdin().lines() {
        let (path, start) = (path?, Instant::now());
        let Contents::Replay(replay) = read_file(&fs::read(&path)?)? else {
            return Err(format!("{path} is no replay").into());
        };
        black_box((replay.statistics(), replay.game.layout().map(zini)));
        println!("{}", start.elapsed().as_secs_f64() * 1e6);
    }
    Ok(())
}
