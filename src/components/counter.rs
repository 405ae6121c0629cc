//! The mine counter.

use leptos::prelude::*;

use crate::text::{say, use_i18n};

#[component]
pub fn Counter(
    /// Mines less flags; `None` until the mines are counted.
    #[prop(into)]
    mines_left: Signal<Option<isize>>,
) -> impl IntoView {
    let left = Memo::new(move |_| mines_left.get());
    let label = use_i18n().text(move |locale| match left.get() {
        Some(left) => say!(locale, board.mines_left, left),
        None => say!(locale, board.mines_unknown).into(),
    });
    view! {
        <div
            class="digits"
            role="img"
            aria-label=label
            data-counter=move || left.get().map(|left| left.to_string()).unwrap_or_default()
        >
            {move || left.get().map_or_else(|| "–––".into(), |left| format!("{left:03}"))}
        </div>
    }
    .into_any()
}
