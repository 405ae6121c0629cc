//! The day's board.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::daily;
use ninesquare_player::address::DailyParams;
use ninesquare_player::attempt::Attempt;

use super::dead_end::DeadEnd;
use super::minesweeper::GameTable;
use crate::browser::device::random_seed;
use crate::browser::time;
use crate::providers::navigator::use_navigator;
use crate::providers::profile::use_profile;
use crate::text::{text, use_i18n};

#[component]
pub fn DailyPage(params: DailyParams) -> impl IntoView {
    let i18n = use_i18n();
    let Some(today) = time::now().today.or(params.date) else {
        return view! { <DeadEnd title=text!(i18n, common.daily) cause=text!(i18n, daily.no_date) /> }.into_any();
    };
    let bookmark = use_navigator().bookmark();
    let begun =
        use_profile().with(|profile| profile.open_daily(params, bookmark, today, random_seed()));
    let attempt =
        begun.unwrap_or_else(|date| Attempt::daily(date, daily(date), time::now(), random_seed()));
    view! { <GameTable attempt /> }.into_any()
}
