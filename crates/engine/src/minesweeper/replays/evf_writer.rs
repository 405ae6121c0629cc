//! Any game as an EVF file, version 4.
//!
//! A flag that became a question mark is taken off. Left clicks and chords that did nothing before
//! the first opening are left out, since ms_toollib misplays them.

use super::buttons::Mouse;
use super::evf::{FAIR, LATEST, NO_FLAGS, OFFICIAL, PAUSE, WON};
use super::mode::Mode;
use super::pointer::{CELL, Point, Pointer};
use super::start_time::StartTime;
use crate::minesweeper::clicks::uncounted;
use crate::minesweeper::{Action, CellId, Face, Game, Layout, Metrics, Move, Size, Status};

const QUESTIONS_OFF: u8 = 128;

/// A game as an EVF file; `None` until its mines are laid.
///
/// With an empty `pointer`, each click is at the middle of its cell. Only a win that was not
/// `assisted` is marked as fair, and as official if its `mode` is known to be the standard one. Other
/// readers know no question marks, so those are left out.
pub fn write_evf(
    game: &Game,
    pointer: &Pointer,
    started: Option<StartTime>,
    mode: Option<Mode>,
    assisted: bool,
) -> Option<Vec<u8>> {
    let layout = game.layout()?;
    let mut events = Events { size: game.size(), bytes: Vec::new(), at_ms: 0, place: [0; 2] };
    let (mut board, mut path, mut origin) = (game.rewound(0), pointer.points(), None);
    for &step in &game.moves()[uncounted(game)..] {
        let before = board.face(step.cell);
        board.apply(step);
        let Some(buttons) = buttons(step.action, before, board.face(step.cell)) else { continue };
        if board.status() != Status::Ready {
            origin.get_or_insert(step.at_ms);
            events.follow(path.split_off(..events.leading_to(step, path))?);
        } else if matches!(step.action, Action::Open | Action::Chord) {
            // It did nothing, and before the first opening the common reader may misplay it.
            continue;
        }
        events.click(step, buttons);
    }
    if !game.status().is_over() {
        events.follow(path);
        // An unfinished game lasts to its last event, and its last move may have been left out.
        events.write(Mouse::Move, game.time_ms(), events.place);
    }

    let is_right_flag = |step: &Move| step.action == Action::Flag && layout.is_mine(step.cell);
    let is_won = game.status() == Status::Won;
    let is_fair = is_won && !assisted && !mode.is_some_and(Mode::is_help);
    let summary = [
        (WON, is_won),
        (OFFICIAL, is_fair && mode == Some(Mode::Standard)),
        (FAIR, is_fair),
        (NO_FLAGS, !game.moves().iter().any(is_right_flag)),
    ];
    let summary = summary.iter().filter(|(_, holds)| *holds).map(|(bits, _)| bits).sum();
    let time_ms = origin.map_or(0, |origin| events.at_ms - origin);
    let header = header(layout, summary, mode.unwrap_or_default(), time_ms, started);
    // After the events come their end and a checksum of no length.
    Some([header, events.bytes, vec![0; 3]].concat())
}

/// The press and release for a move, unless they would mean something else without question marks.
fn buttons(action: Action, before: Face, after: Face) -> Option<[Mouse; 2]> {
    match action {
        Action::Open => Some([Mouse::LeftDown, Mouse::LeftUp]),
        Action::Chord => Some([Mouse::MiddleDown, Mouse::MiddleUp]),
        Action::Flag | Action::Question | Action::Unmark => {
            let toggles = (before == Face::Flag) != (after == Face::Flag);
            (toggles || matches!(before, Face::Open(_)))
                .then_some([Mouse::RightDown, Mouse::RightUp])
        }
    }
}

fn header(
    layout: &Layout,
    summary: u8,
    mode: Mode,
    time_ms: u32,
    started: Option<StartTime>,
) -> Vec<u8> {
    let size = layout.size();
    let micros = |after: u32| {
        started.map_or(0, |start| start.millis().saturating_add(after.into()).saturating_mul(1000))
    };
    let mut mines = vec![0; size.area().div_ceil(8)];
    layout.mines().for_each(|mine| mines[mine.index() / 8] |= 0x80 >> (mine.index() % 8));
    [
        &[LATEST, summary, QUESTIONS_OFF, size.height() as u8, size.width() as u8][..],
        &(layout.mine_count() as u16).to_be_bytes(),
        &[CELL],
        &(mode as u16).to_be_bytes(),
        &(Metrics::of(layout).bbbv as u16).to_be_bytes(),
        &time_ms.to_be_bytes(),
        b"XX",
        &micros(0).to_be_bytes(),
        &micros(time_ms).to_be_bytes(),
        b"Ninesquare\0",
        // No player, contest, unique name or device.
        &[0; 5],
        &mines,
        // No custom measures.
        &[0; 2],
    ]
    .concat()
}

/// The events so far, and the time and place of the last.
struct Events {
    size: Size,
    bytes: Vec<u8>,
    at_ms: u32,
    place: [i16; 2],
}

impl Events {
    fn cell(&self, place: [i16; 2]) -> Option<CellId> {
        let [column, row] = place.map(|at| usize::try_from(at.div_euclid(CELL.into())).ok());
        self.size.at(column?, row?)
    }

    /// How many points come before a move. Of those at its very time, the last is in its cell.
    fn leading_to(&self, step: Move, path: &[Point]) -> usize {
        let earlier = path.partition_point(|point| point.at_ms() < step.at_ms);
        let at_once = path[earlier..].iter().take_while(|point| point.at_ms() == step.at_ms);
        let is_outside = |point: &&Point| self.cell(point.place) != Some(step.cell);
        let approach = at_once.clone().take_while(is_outside).count();
        let inside = at_once.skip(approach).take_while(|point| !is_outside(point)).count();
        earlier + if inside > 0 { approach + inside } else { 0 }
    }

    fn follow(&mut self, points: &[Point]) {
        let outside =
            [self.size.width(), self.size.height()].map(|side| side as i16 * i16::from(CELL));
        for point in points {
            let place = if self.cell(point.place).is_some() { point.place } else { outside };
            self.write(Mouse::Move, point.at_ms(), place);
        }
    }

    fn click(&mut self, step: Move, buttons: [Mouse; 2]) {
        let (column, row) = self.size.locate(step.cell);
        let middle = [column, row].map(|at| at as i16 * i16::from(CELL) + i16::from(CELL / 2));
        let is_there = !self.bytes.is_empty() && self.cell(self.place) == Some(step.cell);
        let place = if is_there { self.place } else { middle };
        buttons.into_iter().for_each(|mouse| self.write(mouse, step.at_ms, place));
    }

    fn write(&mut self, mouse: Mouse, at_ms: u32, place: [i16; 2]) {
        // The common reader takes no pause as the first event.
        if self.bytes.is_empty() && at_ms > 0 {
            self.write(Mouse::Move, 0, place);
        }
        let mut wait = at_ms.saturating_sub(self.at_ms);
        while wait > u8::MAX.into() {
            let pause = u16::try_from(wait).unwrap_or(u16::MAX);
            self.bytes.push(PAUSE);
            self.bytes.extend(pause.to_be_bytes());
            wait -= u32::from(pause);
        }
        self.bytes.extend([mouse.code(), wait as u8]);
        for (to, from) in place.into_iter().zip(self.place) {
            self.bytes.extend((to - from).to_be_bytes());
        }
        (self.at_ms, self.place) = (self.at_ms.max(at_ms), place);
    }
}
