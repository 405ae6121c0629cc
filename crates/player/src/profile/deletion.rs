//! What follows in the profile when games are deleted from the history.

use std::collections::HashSet;

use ninesquare_engine::minesweeper::Layout;

use super::values::Profile;
use crate::game::id::GameId;
use crate::history::record::Record;
use crate::trainer::Drill;

/// The daily boards that only these games tell were played, oldest first.
pub fn daily_boards(deleted: &[Record]) -> Vec<Layout> {
    let mut played: Vec<&Record> =
        deleted.iter().filter(|it| it.source.date().is_some() && !it.is_early()).collect();
    played.sort_by_key(|record| record.key.order);
    played.into_iter().filter_map(|it| it.to_save().ok()?.game.layout().cloned()).collect()
}

impl Profile {
    /// Takes out the drills of games that were deleted, and returns them. Their [`daily_boards`]
    /// stay seen, so that deleting a loss gives no second first try.
    pub fn note_deleted(&mut self, games: &HashSet<GameId>, daily_boards: &[Layout]) -> Vec<Drill> {
        daily_boards.iter().for_each(|layout| self.remember(layout));
        let mut drills = Vec::new();
        self.change_deck(|deck| drills = deck.remove_games(|id| games.contains(&id)));
        drills
    }
}
