//! A game from another program, as a record.

use crc::{CRC_64_XZ, Crc, NoTable};
use ninesquare_engine::minesweeper::formats::encode_board;
use ninesquare_engine::minesweeper::replays::{Mode, Replay};
use ninesquare_engine::minesweeper::{Deal, Field, Layout, Rules, Score, Status, verdict};

use crate::game::assist::{Assist, Assists};
use crate::game::id::GameId;
use crate::game::save::Save;
use crate::game::source::{Category, Source};
use crate::game::start;
use crate::history::record::{Ending, Import, Record};

/// The most characters of a file's name that are kept.
const MAX_NAME: usize = 200;
/// The least time that a point of 3BV takes, after the first. That is 40 a second, and the best
/// players stay under 20.
const LEAST_MS_A_POINT: u32 = 25;
/// The width, height and mines of other programs' levels.
const LEVELS: [(usize, usize, usize); 4] = [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99)];
/// The most mines that a losing move can add: one for each cell that a chord opens.
const MOST_ADDED_MINES: usize = 8;

impl Import {
    /// The record of a replay; `None` if it opened no cell.
    pub fn record(name: &str, replay: &Replay, ended_at: u64) -> Option<Record> {
        let (game, score) = (&replay.game, replay.statistics().score);
        let id = imported_id(game.layout()?, score);
        // Every program that writes these formats makes the first click safe.
        let mut save = Save::new(id, Source::Fixed, game.clone(), start::first_safe_cell(game));
        save.assists = if replay.assisted { Assist::Other.into() } else { Assists::new() };
        save.assists.extend(replay.is_time_contradicted.then_some(Assist::DoubtfulTime));

        let mut record = Record::of(&save, ended_at, ended_at)?;
        record.score = score;
        if replay.outcome == Status::Lost {
            record.ending = Ending::Lost;
        }
        record.import = Some(Box::new(Import {
            name: name.chars().take(MAX_NAME).collect(),
            format: replay.format,
            clicks: replay.clicks,
            pointer: replay.pointer.to_string(),
            mines_moved: replay.mode.moves_mines(),
            mode: replay.mode,
        }));
        record.avoidable = record.can_be_judged().then(|| verdict(game)?.avoidable()).flatten();
        Some(record.with_time_checked())
    }

    /// The games that one with this board and ending is compared with.
    pub(super) fn category(&self, field: Field, ending: Ending) -> Category {
        let (width, height) = (field.size().width(), field.size().height());
        let level = LEVELS.into_iter().find(|level| {
            (level.0, level.1) == (width, height)
                && (level.2..=level.2 + MOST_ADDED_MINES).contains(&field.mines())
        });
        let dealt = level
            .filter(|_| self.mode.adds_mines() && ending == Ending::Lost)
            .and_then(|(.., mines)| Field::new(width, height, mines, Deal::Classic).ok());
        let mode = if self.mode.is_help() { Mode::Standard } else { self.mode };
        Category::Imported(dealt.unwrap_or(field), mode)
    }
}

/// The id that a game has if it is imported. Formats differ in idle clicks and in the last digit of
/// the time, and a game is the same in each of them.
pub(super) fn imported_id(layout: &Layout, score: Score) -> GameId {
    let marks = format!("{} {} {}", encode_board(layout), score.solved, score.time_ms / 10);
    GameId(Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(marks.as_bytes()))
}

impl Record {
    /// Whether its numbers are those that its player saw. If not, nothing may be said of its moves.
    pub fn can_be_judged(&self) -> bool {
        self.import.as_ref().is_none_or(|import| !import.mines_moved)
    }

    /// How it was dealt, as other programs would say; `None` if that is not known.
    pub fn mode(&self) -> Option<Mode> {
        let known = Assist::Known | Assist::Retry | Assist::Practice | Assist::Seen;
        Some(match (&self.import, self.source) {
            (Some(import), _) if import.mines_moved != import.mode.moves_mines() => return None,
            (Some(import), _) => import.mode,
            (_, Source::Dealt { rules: Rules::NoLuck, .. }) => Mode::WeakNoGuess,
            _ if !self.assists.is_disjoint(known) => Mode::KnownBoard,
            (_, Source::Fixed) => Mode::KnownBoard,
            (_, Source::Dealt { deal: Deal::Classic, .. }) => Mode::Standard,
            (_, Source::Dealt { deal: Deal::Opening, .. }) => Mode::Opening,
            (_, Source::Dealt { deal: Deal::NoGuess, .. } | Source::Daily(_)) => Mode::NoGuess,
        })
    }

    /// Keeps an imported win that no hand could play from setting a record.
    pub(super) fn with_time_checked(mut self) -> Record {
        let is_too_fast = self.score.time_ms / LEAST_MS_A_POINT < self.score.bbbv.saturating_sub(1);
        if self.import.is_some() && self.ending == Ending::Won && is_too_fast {
            self.assists |= Assist::DoubtfulTime;
        }
        self
    }
}
