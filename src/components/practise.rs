//! From a mistake in a game to its puzzle.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{LapseCause, Start};
use ninesquare_player::address::{Address, PuzzleParams};
use ninesquare_player::game::save::Save;
use ninesquare_worker::jobs::FindLapses;

use crate::components::icons;
use crate::components::link::Link;
use crate::hooks::job::use_job;
use crate::text::{text, use_i18n};

/// A link to the puzzle of a move, where that was an avoidable loss, a needless guess or came after
/// a pause; for any other move, nothing.
#[component]
pub fn PractiseThis(
    save: Save,
    /// How many of its moves are on the board, if not all. The last of them is meant.
    #[prop(optional)]
    move_count: Option<Memo<usize>>,
) -> impl IntoView {
    let (i18n, all) = (use_i18n(), save.game.moves().len());
    let job = FindLapses {
        replay: encode_game(&save.game),
        start: save.start.map_or(Start::Unprotected, Start::At),
        rules: save.source.rules(),
    };
    // The verdict and the review tell the player if the worker has failed.
    let lapses = use_job(move || Some(job.clone()));
    move || {
        let is_result = move_count.is_none();
        let move_count = move_count.map_or(all, |move_count| move_count.get());
        let lapse = lapses.get()?.iter().find(|it| it.index as usize + 1 == move_count)?.clone();
        // Beside a verdict, a pause would pass for the cause of the loss.
        if is_result && lapse.cause == LapseCause::Pause {
            return None;
        }
        let to = Address::Puzzles(PuzzleParams::Position(lapse.diagram, Some(lapse.focus)));
        Some(
            view! { <Link to label=text!(i18n, trainer.practise_this) icon=icons::HINT action="practise" /> },
        )
    }
}
