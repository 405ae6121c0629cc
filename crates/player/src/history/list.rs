//! The rows in which finished games are listed, and the order of their categories.

use ninesquare_engine::minesweeper::{Field, Level};

use crate::game::source::Category;
use crate::history::record::{Ending, Record};

/// A game that ends unwon within this time is a quick restart.
const QUICK_MS: u32 = 10_000;
/// Two of them are of one run if they end within this time of each other.
const RUN_GAP_MS: u64 = 120_000;
/// The fewest and the most games in a row that holds a run.
const MIN_RUN: usize = 3;
const MAX_RUN: usize = 100;

/// The rows of a list of games: each is one game, or a run of quick restarts.
pub fn rows(records: &[Record]) -> impl Iterator<Item = &[Record]> {
    let is_quick = |it: &Record| it.ending != Ending::Won && it.score.time_ms < QUICK_MS;
    let goes_on = move |one: &Record, other: &Record| {
        let is_soon = one.ended_at.abs_diff(other.ended_at) <= RUN_GAP_MS;
        is_quick(one) && is_quick(other) && is_soon && one.category() == other.category()
    };
    let runs = records.chunk_by(goes_on).flat_map(|run| run.chunks(MAX_RUN));
    runs.flat_map(|run| run.chunks(if run.len() < MIN_RUN { 1 } else { MAX_RUN }))
}

/// A key that sorts categories as the menu has them, with imported games last.
pub fn playing_order(category: Category) -> impl Ord {
    let board = |field: Field| [field.size().area(), field.mines(), field.size().width()];
    match category {
        Category::Dealt { level: Level::Custom(field), deal, logic, rules } => {
            (2, board(field), rules as u8 * 3 + deal as u8, logic)
        }
        Category::Dealt { level, deal, logic, rules } => {
            (0, [level.size().area(); 3], rules as u8 * 3 + deal as u8, logic)
        }
        Category::Daily => (1, [0; 3], 0, None),
        Category::Fixed => (3, [0; 3], 0, None),
        Category::Imported(field, mode) => (4, board(field), mode as u8, None),
    }
}
