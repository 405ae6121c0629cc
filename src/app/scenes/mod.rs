//! One scene for each route. A scene owns its game, and ends with everything that it started.

mod custom;
mod help;
mod minesweeper;
mod noughts;
mod records;
mod review;
mod settings;

use leptos::prelude::*;

use super::components::coaching::alert;
use super::components::controls::paragraph;
use super::components::controls::{Link, group, views};
use super::components::{menu::Menu, page::page};
use super::live::nothing;
use super::live::{Words, words};
use super::routes::{LinkError, Route};
use super::state::app;
use super::text::{Text, common, refusals};

pub fn show(route: Result<Route, LinkError>) -> AnyView {
    match route {
        Ok(Route::Menu) => view! { <Menu /> }.into_any(),
        Ok(Route::Dealt { level, deal }) => minesweeper::dealt(level, deal),
        Ok(Route::Fixed { layout, start, beat_ms }) => minesweeper::fixed(layout, start, beat_ms),
        Ok(Route::Daily(date)) => minesweeper::daily(date),
        Ok(Route::Custom) => custom::scene(),
        Ok(Route::Replay { game, safe_start }) => review::shared(game, safe_start),
        Ok(Route::Recorded(key)) => review::recorded(key),
        Ok(Route::SinglePlayer { opponent, computer_first }) => {
            noughts::single(opponent, computer_first)
        }
        Ok(Route::TwoPlayer) => noughts::two_players(),
        Ok(Route::Records) => records::scene(),
        Ok(Route::Settings) => settings::scene(),
        Ok(Route::Help) => help::scene(),
        Err(error) => {
            let title =
                if error == LinkError::NotFound { refusals::NOT_FOUND } else { refusals::BAD_LINK };
            let sized = matches!(error, LinkError::Form(_) | LinkError::Board(_));
            let custom = sized.then(|| view! { <Link to=Route::Custom label=refusals::SET_UP /> });
            dead_end(
                title,
                words(move || error.describe(app().lang.get())),
                custom.map_or_else(nothing, IntoAny::into_any),
            )
        }
    }
}

/// Says why there is nothing to show, with a way on.
fn dead_end(title: Text, cause: Words, other_way: AnyView) -> AnyView {
    let menu = view! { <Link to=Route::Menu label=common::BACK_TO_MENU class="primary" /> };
    let ways = group("row", views![menu, other_way]);
    page("narrow", title.into(), vec![group("card", vec![alert(cause), ways])])
}

/// What shows while a scene waits for its game. It stays blank through a short wait.
fn waiting(title: Text) -> AnyView {
    page("narrow", title.into(), vec![paragraph("late centred", common::LOADING)])
}
