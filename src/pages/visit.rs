//! Gives a page its typed parameters, and starts it afresh when they change.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ninesquare_player::address::{Params, Query};

use super::dead_end::BadLink;
use crate::lasting::{lasting, lasting_memo};
use crate::providers::navigator::use_navigator;
use crate::providers::notices::use_notices;

/// The view of a route: its page, or the reason why the address can't be opened.
pub fn visit<P: Params + 'static, V: IntoView + 'static>(
    page: fn(P) -> V,
) -> impl Fn() -> AnyView + Copy + Send {
    let show = move |(query, fragment): (String, String)| match Query::new(&query, &fragment)
        .and_then(P::read)
    {
        Ok(params) => page(params).into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    };
    move || view! { <Visits show=Callback::new(show) /> }.into_any()
}

/// The router keeps a page while only its query changes, but here another query is another game.
/// So each address is a visit, and the key of a list of one.
#[component]
fn Visits(show: Callback<(String, String), AnyView>) -> impl IntoView {
    let (location, navigator, notices) = (use_location(), use_navigator(), use_notices());
    let path = move || lasting_memo(location.pathname).read().trim_end_matches('/').to_owned();
    let own_path = untrack(path);
    let address = Memo::new(move |_| {
        (path(), lasting_memo(location.search).get(), lasting_memo(location.hash).get())
    });
    let visit = Memo::new(move |last: Option<&u32>| {
        lasting(navigator.repeated).track();
        let is_leaving = address.read().0 != own_path;
        let is_new = !navigator.take_renaming() && !is_leaving;
        last.map_or(0, |last| last + u32::from(is_new))
    });
    let page = move |_| {
        navigator.count_visit();
        notices.clear_error();
        let (_, query, fragment) = address.get_untracked();
        untrack(|| show.run((query, fragment)))
    };
    view! { <For each=move || [visit.get()] key=|&visit| visit children=page /> }
}
