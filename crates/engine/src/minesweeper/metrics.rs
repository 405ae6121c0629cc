//! 3BV, and the figures that derive from it.

use super::clicks::uncounted;
use super::{CellId, Face, Game, Layout};

/// How much work a layout is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metrics {
    /// The fewest clicks that clear the board without chords.
    pub bbbv: u32,
    /// The connected areas of zeros.
    pub openings: u32,
    /// The connected groups of numbers that touch no zero.
    pub islands: u32,
}

impl Metrics {
    /// Measures a layout.
    pub fn of(layout: &Layout) -> Metrics {
        let islands = areas(layout, &|cell| is_lone(layout, cell));
        let openings = openings(layout).len() as u32;
        let lone = islands.iter().map(Vec::len).sum::<usize>() as u32;
        Metrics { bbbv: openings + lone, openings, islands: islands.len() as u32 }
    }
}

/// How well a game was played, so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The clock at the last move.
    pub time_ms: u32,
    /// The layout's 3BV.
    pub bbbv: u32,
    /// The part of it that is done.
    pub solved: u32,
    /// Every click, wasted ones too, but for those before the first opening that left no mark.
    pub clicks: u32,
}

impl Score {
    /// Scores a game. Before the mines are laid, only its clicks count.
    pub fn of(game: &Game) -> Score {
        let units = game.layout().map(units).unwrap_or_default();
        let is_open = |cell: &CellId| matches!(game.face(*cell), Face::Open(_));
        Score {
            time_ms: game.time_ms(),
            bbbv: units.len() as u32,
            solved: units.iter().filter(|unit| unit.iter().all(is_open)).count() as u32,
            clicks: (game.moves().len() - uncounted(game)) as u32,
        }
    }

    /// The solved 3BV after each move of a game.
    pub fn progress(game: &Game) -> Vec<u32> {
        let units = game.layout().map(units).unwrap_or_default();
        let mut unit_of = vec![None; game.size().area()];
        for (unit, cells) in units.iter().enumerate() {
            cells.iter().for_each(|cell| unit_of[cell.index()] = Some(unit));
        }
        let mut left: Vec<usize> = units.iter().map(Vec::len).collect();
        let (mut replay, mut solved) = (game.rewound(0), 0);
        let mut progress = Vec::with_capacity(game.moves().len());
        for &step in game.moves() {
            for cell in replay.apply(step) {
                if let (Face::Open(_), Some(unit)) = (replay.face(cell), unit_of[cell.index()]) {
                    left[unit] -= 1;
                    solved += u32::from(left[unit] == 0);
                }
            }
            progress.push(solved);
        }
        progress
    }

    /// Solved 3BV a second, in hundredths; `None` if no time has passed.
    pub fn speed_hundredths(self) -> Option<u32> {
        ratio(u64::from(self.solved) * 100_000, self.time_ms)
    }

    /// Solved 3BV a click, as a percentage; `None` before the first click.
    pub fn efficiency_percent(self) -> Option<u32> {
        ratio(u64::from(self.solved) * 100, self.clicks)
    }

    /// The time that the whole board would take at this pace; `None` if nothing is solved.
    pub fn estimated_ms(self) -> Option<u32> {
        ratio(u64::from(self.time_ms) * u64::from(self.bbbv), self.solved)
    }
}

fn ratio(top: u64, bottom: u32) -> Option<u32> {
    let bottom = u64::from(bottom);
    let rounded = (top + bottom / 2).checked_div(bottom)?;
    Some(u32::try_from(rounded).unwrap_or(u32::MAX))
}

/// The cells behind each point of 3BV: an opening's zeros, or one number that touches no zero.
pub(super) fn units(layout: &Layout) -> Vec<Vec<CellId>> {
    let mut units = openings(layout);
    let lone = layout.size().cells().filter(|&cell| is_lone(layout, cell));
    units.extend(lone.map(|cell| vec![cell]));
    units
}

fn openings(layout: &Layout) -> Vec<Vec<CellId>> {
    areas(layout, &|cell| layout.number(cell) == Some(0))
}

fn is_lone(layout: &Layout, cell: CellId) -> bool {
    layout.number(cell).is_some_and(|number| number > 0)
        && layout.size().neighbours(cell).all(|near| layout.number(near) != Some(0))
}

/// The groups of cells that `belongs` accepts, connected in eight directions.
fn areas(layout: &Layout, belongs: &dyn Fn(CellId) -> bool) -> Vec<Vec<CellId>> {
    let size = layout.size();
    let mut unclaimed: Vec<bool> = size.cells().map(belongs).collect();
    let mut claim = |cell: &CellId| std::mem::take(&mut unclaimed[cell.index()]);
    let mut areas = Vec::new();
    for first in size.cells() {
        if !claim(&first) {
            continue;
        }
        let (mut area, mut next) = (vec![first], 0);
        while let Some(&cell) = area.get(next) {
            area.extend(size.neighbours(cell).filter(&mut claim));
            next += 1;
        }
        areas.push(area);
    }
    areas
}
