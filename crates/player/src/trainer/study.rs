//! What the trainer takes from finished games. It is slow, so the worker does it.

use ninesquare_engine::minesweeper::puzzle::crop;
use ninesquare_engine::minesweeper::{Game, Lapse, LapseCause, Move, Reading, Rules, Start};

use super::drills::{Drill, DrillId, MOST_STUDIED};
use crate::game::assist::Assist;
use crate::history::record::Record;

/// How many of the newest games are looked through for drills.
pub const GAMES_FOR_DRILLS: usize = MOST_STUDIED / 2;
/// How many of the newest games the reading rests on. Older ones would hide a player's progress.
pub const GAMES_FOR_READING: usize = 100;
/// A game's longest pauses become drills. All of them would bury its mistakes.
const LONG_PAUSES: usize = 3;

/// The most work that one game may cost in the background, as its cells times its moves that open
/// any. That is every move on boards up to 40 × 40, and 256 on the largest.
const MOST_WORK: usize = 2_560_000;

/// Each lapse of `game`, with its position cut down for a puzzle; the gravest first.
pub fn lapses(game: &Game, start: Start, rules: Rules) -> impl Iterator<Item = Lapse> {
    let lapses = rules.summarise(game, start).lapses;
    lapses.into_iter().filter_map(|lapse| Some(crop(lapse, game.layout()?)))
}

/// The drills of one game. One that can't be judged has none.
pub fn drills(record: &Record) -> Vec<Drill> {
    let Some((game, start)) = replayed(record) else { return Vec::new() };
    let mut pauses = 0;
    let wanted = lapses(&game, start, record.source.rules()).take_while(|lapse| {
        pauses += usize::from(lapse.cause == LapseCause::Pause);
        pauses <= LONG_PAUSES
    });
    let drill = |Lapse { index, cause, diagram, focus, .. }| {
        Drill::new(DrillId { game: record.key.id, index }, cause, diagram, Some(focus))
    };
    wanted.map(drill).collect()
}

/// The reading of one game. `None` if it can't be judged, or the coach did some of the reading.
pub fn reading(record: &Record) -> Option<Reading> {
    record.assists.is_disjoint(Assist::Hint | Assist::Odds).then_some(())?;
    replayed(record).map(|(game, start)| record.source.rules().summarise(&game, start).reading)
}

fn replayed(record: &Record) -> Option<(Game, Start)> {
    let save = record.can_be_judged().then(|| record.to_save().ok())??;
    let game = save.game.rewound(affordable_moves(&save.game));
    Some((game, save.start.map_or(Start::Unprotected, Start::At)))
}

/// How many of a game's moves, from its first, background work may look at.
pub fn affordable_moves(game: &Game) -> usize {
    let (mut board, mut work) = (game.rewound(0), 0);
    let is_affordable = |step: &&Move| {
        if !board.targets(step.action, step.cell).is_empty() {
            work += game.size().area();
        }
        board.apply(**step);
        work <= MOST_WORK
    };
    game.moves().iter().take_while(is_affordable).count()
}
