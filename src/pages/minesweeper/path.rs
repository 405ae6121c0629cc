//! Records the mouse's path through a game, for the review and for EVF. A move never waits for it:
//! the points stay in memory until the game is over.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_database as database;
use ninesquare_engine::minesweeper::Status;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::replays::Pointer;
use ninesquare_player::game::id::GameId;
use web_sys::PointerEvent;

use super::play::Play;
use crate::browser::time::monotonic_ms;
use crate::hooks::listener::use_first_listener;

pub fn record_path(play: Play) {
    let path = StoredValue::new(Pointer::default());
    let note = move |event: PointerEvent, is_click: bool| {
        let clock = play.attempt.read_untracked().clock();
        if clock.is_running()
            && event.pointer_type() == "mouse"
            && let Some(place) =
                play.viewport.place_of(event.client_x().into(), event.client_y().into())
        {
            path.write_value().record(clock.read(monotonic_ms()), place.into(), is_click);
        }
    };
    // Measuring the board after a move has changed it would make the browser lay it out twice.
    use_first_listener(ev::pointermove, move |event| note(event, false));
    use_first_listener(ev::pointerdown, move |event| note(event, true));
    use_first_listener(ev::pointerup, move |event| note(event, true));

    Effect::new(move |last: Option<GameId>| {
        let (id, status) = (play.id.get(), play.status.get());
        if status == Status::Ready || last.is_some_and(|last| last != id) {
            path.set_value(Pointer::default());
        }
        if status.is_over() && !path.read_value().points().is_empty() {
            let (replay, text) =
                (encode_game(play.attempt.read_untracked().game()), path.read_value().to_string());
            // The game is whole without its path, so one that finds no room is let go.
            spawn_local(async move { _ = database::keep_path(&replay, &text).await });
        }
        id
    });
}
