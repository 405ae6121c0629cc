//! Plays a file's mouse events on its layout.

use super::buttons::{Buttons, Click, Mouse};
use super::error::Damage;
use super::mode::Mode;
use super::pointer::{CELL, Pointer};
use super::replay::{Replay, ReplayFormat};
use crate::minesweeper::clicks::marks_after;
use crate::minesweeper::{Action, CellId, Clicks, Face, Game, Layout, Move, Status};

/// Pixels from the board's left and top edges.
pub type Place = (i32, i32);

/// A replay in the making.
pub struct Playback {
    /// Whether a right click on a flag makes it a question mark.
    pub questions: bool,
    /// Whether a left click on an open cell is a chord.
    pub left_chords: bool,
    game: Game,
    cell_size: i32,
    buttons: Buttons,
    /// The file's clock at the first opening.
    origin: Option<i64>,
    /// The file's clock, which is held where it steps back.
    clock: i64,
    marks: usize,
    /// A right press that marks nothing. It is a click only if it does not become a chord.
    idle: Option<(Option<CellId>, u32)>,
    /// The clicks that are no moves.
    beside: Clicks,
    pointer: Pointer,
    last_on_board: Option<Place>,
    path: f64,
}

impl Playback {
    pub fn new(layout: Layout, cell_size: u16, questions: bool) -> Result<Playback, Damage> {
        if cell_size == 0 {
            return Err(Damage::Damaged);
        }
        Ok(Playback {
            questions,
            left_chords: false,
            game: Game::on(layout),
            cell_size: cell_size.into(),
            buttons: Buttons::default(),
            origin: None,
            clock: i64::MIN,
            marks: 0,
            idle: None,
            beside: Clicks::default(),
            pointer: Pointer::default(),
            last_on_board: None,
            path: 0.0,
        })
    }

    /// Takes an event at a time on the file's clock. Those after the game's end are passed over.
    pub fn feed(&mut self, millis: i64, mouse: Mouse, place: Place) -> Result<(), Damage> {
        if self.game.status().is_over() {
            return Ok(());
        }
        self.clock = self.clock.max(millis);
        let at_ms = self.time_ms()?;
        if let Some(click) = self.buttons.step(mouse) {
            self.click(click, self.cell(place), at_ms)?;
        }
        if self.game.status() != Status::Ready {
            self.origin.get_or_insert(self.clock);
            self.follow(place, at_ms);
        } else if self.marks == 0 {
            (self.beside, self.idle) = (Clicks::default(), None);
        }
        Ok(())
    }

    /// The replay, checked against the outcome that its file `states`, if it states one.
    pub fn finish(
        mut self,
        format: ReplayFormat,
        states: Option<Status>,
    ) -> Result<Replay, Damage> {
        let time_ms = self.time_ms()?;
        self.count_idle()?;
        self.pointer.rest_until(time_ms);
        let outcome = match (self.game.status(), states) {
            (played, Some(Status::Won)) if played != Status::Won => return Err(Damage::Damaged),
            (Status::Playing, Some(Status::Lost)) => Status::Lost,
            (played, _) => played,
        };
        let mut clicks = Clicks::of(&self.game);
        clicks.left += self.beside.left;
        clicks.right += self.beside.right;
        let Playback { game, pointer, .. } = self;
        Ok(Replay {
            format,
            game,
            outcome,
            time_ms,
            clicks,
            pointer,
            path: self.path * f64::from(CELL) / f64::from(self.cell_size),
            started: None,
            assisted: false,
            mode: Mode::Standard,
            is_time_contradicted: false,
        })
    }

    fn time_ms(&self) -> Result<u32, Damage> {
        let passed = self.origin.map_or(0, |origin| self.clock.saturating_sub(origin));
        passed.try_into().map_err(|_| Damage::TooLong)
    }

    fn is_on_board(&self, (x, y): Place) -> bool {
        let size = self.game.size();
        let within = |at, cells: usize| (0..cells as i32 * self.cell_size).contains(&at);
        within(x, size.width()) && within(y, size.height())
    }

    fn cell(&self, (x, y): Place) -> Option<CellId> {
        let index = |at: i32| usize::try_from(at.div_euclid(self.cell_size)).ok();
        self.game.size().at(index(x)?, index(y)?)
    }

    fn click(&mut self, click: Click, cell: Option<CellId>, at_ms: u32) -> Result<(), Damage> {
        let is_open = cell.is_some_and(|cell| matches!(self.game.face(cell), Face::Open(_)));
        let action = match (click, cell) {
            (Click::Mark, _) if is_open || cell.is_none() => {
                self.idle = Some((cell, at_ms));
                return Ok(());
            }
            (Click::MarkEnds, _) => return self.count_idle(),
            (Click::Mark | Click::EarlyFlag, Some(cell)) => {
                self.game.next_mark(cell, self.questions)
            }
            (Click::Mark | Click::EarlyFlag, None) => Action::Flag,
            (Click::Open, _) if !(is_open && self.left_chords) => Action::Open,
            (Click::Open | Click::MiddleChord, _) => Action::Chord,
            (Click::Chord, _) => {
                self.idle = None;
                Action::Chord
            }
        };
        self.play(action, cell, at_ms)
    }

    fn count_idle(&mut self) -> Result<(), Damage> {
        let Some((cell, at_ms)) = self.idle.take() else { return Ok(()) };
        self.play(Action::Flag, cell.filter(|_| !self.game.status().is_over()), at_ms)
    }

    fn play(&mut self, action: Action, cell: Option<CellId>, at_ms: u32) -> Result<(), Damage> {
        let Some(cell) = cell else {
            self.beside.left += u32::from(action == Action::Open);
            self.beside.right += u32::from(action == Action::Flag);
            return Ok(());
        };
        let count = self.game.moves().len();
        self.marks = marks_after(&mut self.game, Move { action, cell, at_ms }, self.marks);
        if self.game.moves().len() > count { Ok(()) } else { Err(Damage::TooLong) }
    }

    fn follow(&mut self, place: Place, at_ms: u32) {
        let scale = |at: i32| at.saturating_mul(CELL.into()).div_euclid(self.cell_size);
        self.pointer.push(at_ms, scale(place.0), scale(place.1));
        if self.is_on_board(place)
            && let Some(last) = self.last_on_board.replace(place)
        {
            let (across, down) = (f64::from(place.0 - last.0), f64::from(place.1 - last.1));
            self.path += (across * across + down * down).sqrt();
        }
    }
}
