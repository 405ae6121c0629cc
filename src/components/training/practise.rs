//! From a mistake in a game to its puzzle.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Start;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_player::address::{Address, PuzzleParams};
use ninesquare_player::save::Save;
use ninesquare_worker::jobs::FindLapses;

use crate::components::icons;
use crate::components::link::Link;
use crate::providers::worker::use_job_slot;
use crate::text::{text, use_i18n};

/// A link to the puzzle of a move, where that was an avoidable loss, a needless guess or came after
/// a pause; for any other move, nothing.
#[component]
pub fn PractiseThis(
    save: Save,
    /// How many of its moves are on the board, if not all. The last of them is meant.
    #[prop(optional)]
    made: Option<Memo<usize>>,
) -> impl IntoView {
    let (i18n, lapses, all) = (use_i18n(), RwSignal::new(Vec::new()), save.game.moves().len());
    let job = FindLapses {
        replay: encode_game(&save.game),
        start: save.start.map_or(Start::Unprotected, Start::At),
    };
    // The verdict and the review tell the player if the worker has failed.
    use_job_slot().start(job, move |found| lapses.set(found.unwrap_or_default()));
    move || {
        let made = made.map_or(all, |made| made.get());
        let (_, diagram) = lapses.read().iter().find(|lapse| lapse.0 as usize + 1 == made)?.clone();
        let to = Address::Puzzles(PuzzleParams::Position(diagram));
        Some(
            view! { <Link to label=text!(i18n, trainer.practise_this) icon=icons::HINT action="practise" /> },
        )
    }
}
