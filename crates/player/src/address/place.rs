//! Where the player was on a page. The browser's history keeps it, so Back and a reload return there.

use ninesquare_engine::minesweeper::puzzle::{Lesson, Order};
use ninesquare_engine::minesweeper::{Deal, Diagram, Field, Focus};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::id::GameId;
use crate::game::source::Category;
use crate::history::record::RecordKey;
use crate::hunt;
use crate::input::Intent;
use crate::input::form::{FormError, read_field};
use crate::pencil::Pencil;
use crate::settings::Settings;
use crate::storage::json::{ReadError, Stored};
use crate::tictactoe::{Match, Rival};
use crate::trainer::{Drill, DrillId, Rush};

/// What one page keeps in its entry of the browser's history.
pub trait Place: Clone + Serialize + DeserializeOwned {}

impl Place for ReviewPlace {}
impl Place for RecordsPlace {}
impl Place for TablePlace {}
impl Place for PuzzlePlace {}
impl Place for FormPlace {}
impl Place for HuntPlace {}
impl Place for RacePlace {}
impl Place for AnalysisPlace {}

impl<T: Place> Stored for T {
    type Fields = T;

    fn to_fields(&self) -> T {
        self.clone()
    }

    fn from_fields(place: T) -> Result<T, ReadError> {
        Ok(place)
    }
}

/// In a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewPlace {
    /// The game, encoded.
    pub replay: String,
    /// How many of its moves were on the board.
    #[serde(rename = "made")]
    pub move_count: usize,
    /// The record, as JSON, of a file that was opened and is not in the history.
    pub opened: Option<String>,
}

/// On the analysis board, whose address holds the position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisPlace {
    /// What the player supposes.
    pub pencil: Pencil,
}

/// In the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordsPlace {
    /// The category whose progress was chosen.
    pub charted: Option<Category>,
    /// How many rows of games were listed.
    pub rows: usize,
    /// The game that was opened.
    pub left_at: Option<RecordKey>,
    /// Whether that was from one of those rows, and not from the best times.
    pub was_listed: bool,
}

/// At tic-tac-toe.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePlace {
    /// The rivals whose last game ended on this page. A new visit would begin another.
    pub ended: Vec<Rival>,
    /// How many moves of a finished game were on the board, if not all.
    pub viewed: Option<usize>,
}

impl TablePlace {
    /// Takes note of the game on show. A game by link is held whole by its address.
    pub fn follow(&mut self, shown: &Match) {
        self.ended.retain(|&rival| rival != shown.rival);
        if shown.result().is_some() && !shown.rival.is_by_link() {
            self.ended.push(shown.rival);
        }
    }
}

/// At Mine hunt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HuntPlace {
    /// Each rival's last game on this page, with the one on the board last. If one has ended, a new
    /// visit would begin another.
    games: Vec<(hunt::Rival, GameId)>,
    /// How many picks were on the board, if not all.
    pub viewed: Option<usize>,
}

impl HuntPlace {
    /// The last game against a rival.
    pub fn game(&self, rival: hunt::Rival) -> Option<GameId> {
        self.games.iter().find(|it| it.0 == rival).map(|it| it.1)
    }

    /// Takes note of the game on show.
    pub fn follow(&mut self, rival: hunt::Rival, game: GameId) {
        if self.games.last() != Some(&(rival, game)) {
            self.games.retain(|it| it.0 != rival);
            self.games.push((rival, game));
            self.viewed = None;
        }
    }
}

/// At a race's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RacePlace {
    /// The time that both boards showed, if not the end.
    pub watched_ms: Option<u32>,
}

/// All that is needed to set a puzzle again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleSource {
    /// Made to an order, from a seed.
    Made(Order, u64),
    /// A lesson's worked example.
    Example(Lesson),
    /// From a link.
    Position(Diagram),
    /// One deduction of a position.
    Drill(Diagram, Focus),
}

impl PuzzleSource {
    /// The drill on `focus`, or with none the plain puzzle.
    pub fn of(diagram: Diagram, focus: Option<Focus>) -> PuzzleSource {
        match focus {
            Some(focus) => PuzzleSource::Drill(diagram, focus),
            None => PuzzleSource::Position(diagram),
        }
    }
}

/// At a lesson, a puzzle, a drill or Rush.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzlePlace {
    /// The puzzle on the board.
    pub puzzle: Option<PuzzleSource>,
    /// When it was first shown.
    pub shown_at_ms: f64,
    /// What the player has done on it.
    pub intents: Vec<Intent>,
    /// The run that is under way, or has ended.
    pub rush: Option<Rush>,
    /// The drill that the puzzle is.
    pub drill: Option<Drill>,
    /// The drills that this page has shown.
    pub seen_drills: Vec<DrillId>,
    /// For each of them that was answered, whether it was solved.
    #[serde(default)]
    pub drill_results: Vec<bool>,
}

impl PuzzlePlace {
    /// Takes note of the puzzle on show. If it is the one that was there, its time and the player's
    /// work on it stand.
    pub fn show(&mut self, source: PuzzleSource, now_ms: f64) {
        if self.puzzle.as_ref() != Some(&source) {
            (self.puzzle, self.shown_at_ms, self.intents) = (Some(source), now_ms, Vec::new());
        }
        if let Some(rush) = self.rush.as_mut().filter(|rush| !rush.has_ended) {
            rush.begin(now_ms);
        }
    }
}

/// In the form for a custom board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormPlace {
    /// The width, the height and the mines, as they were typed.
    pub typed: [String; 3],
    /// Whether a large board is allowed.
    pub is_large: bool,
    /// The board that was typed as text.
    pub board_text: String,
}

impl FormPlace {
    /// The form as it was last sent.
    pub fn of(settings: &Settings) -> FormPlace {
        let (last, size) = (settings.custom, settings.custom.size());
        let mines = settings.custom_share.map_or(last.mines().to_string(), |it| it.to_string());
        let typed = [size.width().to_string(), size.height().to_string(), mines];
        let usual = FormPlace { typed, is_large: false, board_text: String::new() };
        FormPlace { is_large: usual.field(Deal::Classic).is_err(), ..usual }
    }

    /// The board that was typed, if it has room for this deal.
    pub fn field(&self, deal: Deal) -> Result<Field, FormError> {
        read_field(self.typed.each_ref().map(String::as_str), self.is_large, deal)
    }
}
