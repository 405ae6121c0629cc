//! A place is kept: what the player is looking at, as a signal that outlives a reload and Back.

use leptos::prelude::*;
use ninesquare_player::address::place::Place;

use crate::providers::navigator::use_navigator;

/// The page's place, which writes through to its entry of the browser's history. A new visit begins
/// at `start`.
pub fn use_place<T: Place + Send + Sync + 'static>(start: impl FnOnce() -> T) -> RwSignal<T> {
    let navigator = use_navigator();
    let place = RwSignal::new(navigator.state().unwrap_or_else(start));
    Effect::new(move || navigator.set_state(&*place.read()));
    place
}
