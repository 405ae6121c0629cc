//! Pages that have nothing to show: not yet, or not at all.

use leptos::prelude::*;
use ninesquare_player::address::{Address, LinkError};

use crate::components::layout::Alert;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::text::errors::Describe;
use crate::text::{text, use_i18n};

/// Says why there is nothing to show, with a way on.
#[component]
pub fn DeadEnd(
    title: Signal<String>,
    cause: Signal<String>,
    /// Other ways on than the menu.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Page class="narrow" title>
            <div class="card">
                <Alert message=cause />
                <div class="row">
                    <Link to=Address::Menu label=text!(i18n, common.back_to_menu) class="primary" />
                    {children.map(|children| children())}
                </div>
            </div>
        </Page>
    }
    .into_any()
}

#[component]
pub fn BadLink(error: LinkError) -> impl IntoView {
    let i18n = use_i18n();
    let title = match error {
        LinkError::NotFound => text!(i18n, errors.not_found),
        _ => text!(i18n, errors.bad_link),
    };
    let is_about_board = matches!(error, LinkError::Form(_) | LinkError::Board(_));
    view! {
        <DeadEnd title cause=i18n.text(move |locale| error.describe(locale))>
            {is_about_board.then(|| view! { <Link to=Address::Custom label=text!(i18n, errors.set_up) /> })}
        </DeadEnd>
    }
    .into_any()
}

/// What shows while a page waits for its game. It stays blank through a short wait.
#[component]
pub fn Waiting(title: Signal<String>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Page class="narrow" title>
            <p class="late centred">{text!(i18n, common.loading)}</p>
        </Page>
    }
    .into_any()
}
