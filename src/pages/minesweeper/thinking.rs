//! Why? and the pencil, for a game under way.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Face};
use ninesquare_player::attempt::Request;
use ninesquare_player::pencil::Pencil;

use super::play::use_play;
use crate::components::thinking::{Pencilling, ThinkingTools};
use crate::providers::profile::use_profile;

#[component]
pub fn Thinking() -> impl IntoView {
    let (play, profile) = (use_play(), use_profile());
    let marks = Memo::new(move |_| profile.with(|it| it.pencil(play.id.get())));
    // The board is drawn before this code has come, so it is handed the marks.
    Effect::new(move || play.pencil.set(marks.get()));
    on_cleanup(move || _ = play.pencil.try_set(Pencil::default()));
    let set = Callback::new(move |marks| {
        profile.update(|it| it.set_pencil(play.id.get_untracked(), marks))
    });
    let is_covered = Callback::new(move |cell: CellId| {
        let attempt = play.attempt.read();
        let game = attempt.game();
        game.size().cell(cell.index()).is_some_and(|cell| !matches!(game.face(cell), Face::Open(_)))
    });
    let on_ask = Callback::new(move |cell| play.request(Request::Why(cell)));
    let pencil = Pencilling { marks: marks.into(), set };
    view! { <ThinkingTools viewport=play.viewport is_covered on_ask pencil is_help=true /> }
}
