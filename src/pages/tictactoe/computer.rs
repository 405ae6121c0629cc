//! The computer's move, and the pause before it.

use leptos::prelude::*;
use ninesquare_player::tictactoe::{Event, Game, Rival};
use ninesquare_worker::jobs::UltimateMove;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::table::Table;
use crate::browser::device::random_seed;
use crate::browser::time::monotonic_ms;
use crate::hooks::alarm::use_alarm;
use crate::providers::worker::use_job_slot;

/// How long the computer seems to think. Any real thinking is part of it.
const PAUSE_MS: f64 = 450.0;
/// Long enough for a newcomer to see where their move has sent it.
const LESSON_PAUSE_MS: f64 = 900.0;

/// Answers whenever a computer is to move. Any change to the game drops an answer that is on its way.
pub fn use_computer(table: Table) {
    let (alarm, job) = (use_alarm(), use_job_slot());
    Effect::new(move || {
        table.retry.track();
        alarm.clear();
        job.cancel();
        let due_ms =
            monotonic_ms() + if table.lesson_step().is_some() { LESSON_PAUSE_MS } else { PAUSE_MS };
        let answer = move |index: Option<usize>| {
            if let Some(index) = index {
                alarm.set((due_ms - monotonic_ms()) as u32, move || {
                    table.send(Event::Answer(index))
                });
            }
        };
        let (shown, seed) = (table.shown.get(), random_seed());
        match (shown.computer_to_move(), shown.game) {
            (Some(Rival::Computer(opponent)), Game::Plain(game)) => {
                answer(
                    opponent
                        .pick(&game, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
                        .map(|it| it.index()),
                );
            }
            (Some(Rival::UltimateComputer(opponent)), Game::Ultimate(game)) => {
                job.start(UltimateMove { game, opponent, seed }, move |reply| match reply {
                    Ok(cell) => answer(cell.map(|it| it.index())),
                    Err(error) => table.failure.set(Some(error)),
                });
            }
            _ => {}
        }
    });
}
