//! The computer's move, and the pause before it.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use ninesquare_player::tictactoe::{Event, Game, Rival};
use ninesquare_worker::jobs::UltimateMove;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::table::Table;
use crate::browser::device::random_seed;
use crate::providers::worker::use_workers;

/// How long the computer seems to think. Any real thinking is part of it.
const PAUSE_MS: u32 = 450;
/// Long enough for a newcomer to see where their move has sent it.
const LESSON_PAUSE_MS: u32 = 900;

/// Answers whenever a computer is to move. Any change to the game drops an answer that is on its way.
pub fn use_computer(table: Table) {
    let workers = use_workers();
    let answer = async move || {
        let pause = TimeoutFuture::new(if table.lesson_step().is_some() {
            LESSON_PAUSE_MS
        } else {
            PAUSE_MS
        });
        let (shown, seed) = (table.shown.get_untracked(), random_seed());
        let index = match (shown.rival, shown.game) {
            (Rival::Computer(opponent), Game::Plain(game)) => opponent
                .pick(&game, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
                .map(|it| it.index()),
            (Rival::UltimateComputer(opponent), Game::Ultimate(game)) => {
                workers.run(&UltimateMove { game, opponent, seed }).await?.map(|it| it.index())
            }
            _ => None,
        };
        pause.await;
        index.into_iter().for_each(|index| table.send(Event::Answer(index)));
        Ok(())
    };
    Effect::new(move || match table.shown.read().computer_to_move() {
        Some(_) => table.computer.run(answer),
        None => table.computer.cancel(),
    });
}
