//! The day's board: finding its game, or getting the board from the worker.

use leptos::prelude::*;
use ninesquare_engine::Date;
use ninesquare_player::address::{Address, DailyParams};
use ninesquare_player::attempt::Attempt;
use ninesquare_worker::jobs::DealDaily;

use super::dead_end::{DeadEnd, Waiting};
use super::minesweeper::GameTable;
use crate::browser::device::random_seed;
use crate::browser::time;
use crate::components::button::Button;
use crate::providers::navigator::use_navigator;
use crate::providers::storage::use_storage;
use crate::providers::worker::use_job_slot;
use crate::text::errors::Describe;
use crate::text::{text, use_i18n};

#[component]
pub fn DailyPage(params: DailyParams) -> impl IntoView {
    let i18n = use_i18n();
    let Some(today) = time::now().today.or(params.date) else {
        return view! { <DeadEnd title=text!(i18n, common.daily) cause=text!(i18n, daily.no_date) /> }.into_any();
    };
    let bookmark = use_navigator().bookmark();
    match use_storage().with(|profile| profile.open_daily(params, bookmark, today, random_seed())) {
        Ok(attempt) => view! { <GameTable attempt /> }.into_any(),
        Err(date) => view! { <NewDay date params /> }.into_any(),
    }
}

#[component]
fn NewDay(date: Date, params: DailyParams) -> impl IntoView {
    let (i18n, navigator, dealt) = (use_i18n(), use_navigator(), RwSignal::new(None));
    use_job_slot().start(DealDaily(date), move |answer| dealt.set(Some(answer)));
    let title = text!(i18n, common.daily);
    move || {
        match dealt.get() {
        None => view! { <Waiting title /> }.into_any(),
        Some(Ok(board)) => {
            view! { <GameTable attempt=Attempt::daily(date, board, time::now(), random_seed()) /> }.into_any()
        }
        Some(Err(error)) => view! {
            <DeadEnd title cause=i18n.text(move |locale| error.describe(locale))>
                <Button label=text!(i18n, common.try_again) on_press=move || navigator.go(&Address::Daily(params)) />
            </DeadEnd>
        }
        .into_any(),
    }
    }
}
