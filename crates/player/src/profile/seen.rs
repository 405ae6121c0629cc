//! The boards that the player has seen, so that no later game on one passes as a first try.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use ninesquare_engine::minesweeper::formats::encode_board;
use ninesquare_engine::minesweeper::{Layout, Status};
use serde::{Deserialize, Serialize};

use super::values::{Profile, Section};
use crate::game::assist::Assist;
use crate::game::save::Save;
use crate::game::source::Source;
use crate::storage::json::{ReadError, Stored};

/// How many boards are remembered. A player has forgotten earlier ones too.
const MOST_BOARDS: usize = 500;

/// A checksum of each board, the last seen first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Seen {
    boards: Vec<u32>,
}

impl Stored for Seen {
    type Fields = Seen;

    fn to_fields(&self) -> Seen {
        self.clone()
    }

    fn from_fields(seen: Seen) -> Result<Seen, ReadError> {
        Ok(seen)
    }
}

fn checksum(layout: &Layout) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(encode_board(layout).as_bytes())
}

/// Whether a game's help already says that its board was known.
fn says_so(save: &Save) -> bool {
    !save.assists.is_disjoint(Assist::Seen | Assist::Retry | Assist::Shared | Assist::Practice)
}

impl Profile {
    /// Takes note that a replay has shown some of a board.
    pub fn note_watched(&mut self, layout: &Layout) {
        self.remember(layout);
        self.spoil_games(|save| save.game.layout() == Some(layout));
    }

    /// Takes note that a game has shown some of its board, which other games may be played on.
    pub(super) fn note_shown(&mut self, shown: &Save) {
        self.remember_board_of(shown);
        self.spoil_games(|save| save.id != shown.id && save.game.layout() == shown.game.layout());
    }

    /// The history tells of the attempts at a day's board, and forgives those before its day.
    pub(super) fn remember_board_of(&mut self, save: &Save) {
        if let Some(layout) = save.game.layout().filter(|_| save.source.date().is_none()) {
            self.remember(layout);
        }
    }

    /// Whether a game is about to begin on a board that was seen, and does not say so yet.
    pub(super) fn passes_as_first_try(&self, save: &Save) -> bool {
        let is_given = matches!(save.source, Source::Fixed | Source::Daily(_));
        is_given
            && save.game.status() == Status::Ready
            && !says_so(save)
            && save.game.layout().is_some_and(|it| self.seen().boards.contains(&checksum(it)))
    }

    /// Adds the boards of a backup, as seen before those here.
    pub(crate) fn merge_seen(&mut self, mut theirs: Seen) {
        let mut seen = self.seen();
        theirs.boards.truncate(MOST_BOARDS);
        theirs.boards.retain(|board| !seen.boards.contains(board));
        if !theirs.boards.is_empty() {
            seen.boards.append(&mut theirs.boards);
            seen.boards.truncate(MOST_BOARDS);
            self.put(Section::Seen.key(""), &seen);
        }
    }

    pub(crate) fn seen(&self) -> Seen {
        self.get(Section::Seen.key("")).unwrap_or_default()
    }

    pub(super) fn remember(&mut self, layout: &Layout) {
        let (mut seen, board) = (self.seen(), checksum(layout));
        if seen.boards.first() != Some(&board) {
            seen.boards.retain(|&other| other != board);
            seen.boards.insert(0, board);
            seen.boards.truncate(MOST_BOARDS);
            self.put(Section::Seen.key(""), &seen);
        }
    }

    /// Such games that are under way become assisted, and those given up can't be restored.
    fn spoil_games(&mut self, is_on_board: impl Fn(&Save) -> bool) {
        if self.all_given_up().iter().any(&is_on_board) {
            self.settle();
        }
        for mut save in self.saves().into_iter().filter(is_on_board) {
            if save.game.status() == Status::Playing && !says_so(&save) {
                save.assists |= Assist::Seen;
                self.put_save(&save);
            }
        }
    }
}
