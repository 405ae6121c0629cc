//! Pages that have nothing to show: not yet, or not at all.

use leptos::prelude::*;
use ninesquare_player::address::{Address, LinkError};

use crate::components::later::later;
use crate::components::layout::{Alert, LiveRegion};
use crate::components::link::Link;
use crate::components::page::Page;
use crate::components::work::WorkReport;
use crate::hooks::alarm::use_alarm;
use crate::hooks::answer::Work;
use crate::text::errors::Describe;
use crate::text::{text, use_i18n};

const PATIENCE_MS: u32 = 150;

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

/// The page of an address that can't be opened.
pub fn bad_link(error: LinkError) -> AnyView {
    let error = StoredValue::new(error);
    later!(error: StoredValue<LinkError> => view! { <BadLink error=error.get_value() /> })
}

#[component]
fn BadLink(error: LinkError) -> impl IntoView {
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

/// What shows while a page waits for its code or its game, or if that fails. It stays blank through
/// a short wait.
#[component]
pub fn Waiting(title: Signal<String>, #[prop(optional)] work: Option<Work>) -> impl IntoView {
    let (waiting, is_late) = (text!(use_i18n(), common.loading), RwSignal::new(false));
    use_alarm().set(PATIENCE_MS, move || is_late.set(true));
    view! {
        <Show when=move || is_late.get()>
            <Page class="narrow waiting" title>
                <LiveRegion class="centred">
                    <Show when=move || work.is_none_or(|work| work.is_pending.get())>
                        <p>{waiting}</p>
                    </Show>
                </LiveRegion>
                {work.map(|work| view! { <WorkReport work /> })}
            </Page>
        </Show>
    }
    .into_any()
}
