//! The truth about a small board, from a list of every layout that looks the same to the player.
//! It shares no code with the solver or the coach.

use std::collections::BTreeMap;

use ninesquare_engine::minesweeper::{CellId, Face, Game, Layout};

pub struct Worlds {
    pub layouts: Vec<Layout>,
    pub covered: Vec<CellId>,
}

impl Worlds {
    pub fn of(game: &Game) -> Worlds {
        let (size, mines) = (game.size(), game.layout().unwrap().mine_count());
        let (open, covered): (Vec<CellId>, Vec<CellId>) =
            size.cells().partition(|&cell| matches!(game.face(cell), Face::Open(_)));
        let layout = |set: u32| {
            let chosen = covered.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            Layout::new(size, chosen.map(|(_, &cell)| cell))
        };
        let fits = |layout: &Layout| {
            open.iter().all(|&cell| layout.number(cell).map(Face::Open) == Some(game.face(cell)))
        };
        let sets = (0_u32..1 << covered.len()).filter(|set| set.count_ones() as usize == mines);
        Worlds { layouts: sets.map(layout).filter(fits).collect(), covered }
    }

    /// The chance that any of `cells` is a mine.
    pub fn risk(&self, cells: &[CellId]) -> f64 {
        let hits = |layout: &&Layout| cells.iter().any(|&cell| layout.is_mine(cell));
        self.layouts.iter().filter(hits).count() as f64 / self.layouts.len() as f64
    }

    pub fn lowest(&self) -> f64 {
        self.covered.iter().map(|&cell| self.risk(&[cell])).fold(1.0, f64::min)
    }

    /// In how many of the layouts a perfect player wins, after opening `cell`.
    pub fn wins_from(&self, cell: CellId) -> usize {
        wins_from(&Vec::from_iter(&self.layouts), &self.covered, cell)
    }
}

fn wins_from(layouts: &[&Layout], covered: &[CellId], cell: CellId) -> usize {
    let rest = Vec::from_iter(covered.iter().copied().filter(|&other| other != cell));
    let mut by_number = BTreeMap::<u8, Vec<&Layout>>::new();
    for &layout in layouts {
        if let Some(number) = layout.number(cell) {
            by_number.entry(number).or_default().push(layout);
        }
    }
    let wins = |alike: &Vec<&Layout>| {
        let mines = |cell: CellId| alike.iter().filter(|layout| layout.is_mine(cell)).count();
        match rest.iter().find(|&&next| mines(next) == 0) {
            _ if alike.len() == 1 => 1,
            Some(&safe) => wins_from(alike, &rest, safe),
            None => rest.iter().map(|&next| wins_from(alike, &rest, next)).max().unwrap(),
        }
    };
    by_number.values().map(wins).sum()
}
