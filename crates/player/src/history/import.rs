//! A game from another program, as a record.

use crc::{CRC_64_XZ, Crc, NoTable};
use ninesquare_engine::minesweeper::formats::encode_board;
use ninesquare_engine::minesweeper::replays::Replay;
use ninesquare_engine::minesweeper::{Status, verdict};

use crate::game::assist::{Assist, Assists};
use crate::game::id::GameId;
use crate::game::save::Save;
use crate::game::source::Source;
use crate::game::start;
use crate::history::record::{Ending, Import, Record};

/// The most characters of a file's name that are kept.
const MAX_NAME: usize = 200;

impl Import {
    /// The record of a replay; `None` if it opened no cell.
    pub fn record(name: &str, replay: &Replay, ended_at: u64) -> Option<Record> {
        let (game, score) = (&replay.game, replay.statistics().score);
        // Formats differ in idle clicks and in the last digit of the time, and a game is the same
        // in each of them.
        let board = encode_board(game.layout()?);
        let marks = format!("{board} {} {}", score.solved, score.time_ms / 10);
        let id = GameId(Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(marks.as_bytes()));
        // Every program that writes these formats makes the first click safe.
        let mut save = Save::new(id, Source::Fixed, game.clone(), start::first_safe_cell(game));
        save.assists = if replay.assisted { Assist::Other.into() } else { Assists::new() };

        let mut record = Record::of(&save, ended_at, ended_at)?;
        record.score = score;
        if replay.outcome == Status::Lost {
            record.ending = Ending::Lost;
        }
        if !replay.mines_moved {
            record.avoidable = verdict(game).and_then(|verdict| verdict.avoidable());
        }
        record.import = Some(Box::new(Import {
            name: name.chars().take(MAX_NAME).collect(),
            format: replay.format,
            clicks: replay.clicks,
            pointer: replay.pointer.to_string(),
            mines_moved: replay.mines_moved,
        }));
        Some(record)
    }
}
