//! The replays of other programs.

mod files;
mod mouse;
mod rawvf;
mod readers;
mod writer;

use ninesquare_engine::minesweeper::replays::{Contents, Replay, read_file};

fn replay(file: &[u8]) -> Replay {
    match read_file(file) {
        Ok(Contents::Replay(replay)) => *replay,
        other => panic!("no replay: {other:?}"),
    }
}
