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

    /// Whether opening all that is safe, again and again, never proves a mine in `cell`.
    pub fn is_never_shown_mined(&self, cell: CellId) -> bool {
        let all_mined = |alike: &Vec<&Layout>| alike.iter().all(|layout| layout.is_mine(cell));
        !told_apart(Vec::from_iter(&self.layouts), &self.covered).iter().any(all_mined)
    }

    /// Whether opening all that is safe, again and again, never changes the risk of `cell`.
    pub fn keeps_its_risk(&self, cell: CellId) -> bool {
        let mined = |alike: &[&Layout]| alike.iter().filter(|layout| layout.is_mine(cell)).count();
        let all = Vec::from_iter(&self.layouts);
        let same = |alike: &Vec<&Layout>| mined(alike) * all.len() == mined(&all) * alike.len();
        told_apart(all.clone(), &self.covered).iter().all(same)
    }

    /// Whether some safe cell tells two layouts apart.
    pub fn can_learn_safely(&self) -> bool {
        told_apart(Vec::from_iter(&self.layouts), &self.covered).len() > 1
    }

    /// In how many of the layouts a perfect player wins, after opening `cell`.
    pub fn wins_from(&self, cell: CellId) -> usize {
        wins_from(&Vec::from_iter(&self.layouts), &self.covered, cell)
    }
}

/// The groups of layouts that still look the same once every safe cell is open.
fn told_apart<'a>(layouts: Vec<&'a Layout>, covered: &[CellId]) -> Vec<Vec<&'a Layout>> {
    let safe = covered.iter().filter(|&&cell| layouts.iter().all(|layout| !layout.is_mine(cell)));
    let mut groups = BTreeMap::<Vec<Option<u8>>, Vec<&Layout>>::new();
    for &layout in &layouts {
        let shown = safe.clone().map(|&cell| layout.number(cell)).collect();
        groups.entry(shown).or_default().push(layout);
    }
    match groups.len() {
        1 => vec![layouts],
        _ => groups.into_values().flat_map(|group| told_apart(group, covered)).collect(),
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
