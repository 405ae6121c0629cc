//! What surrounds every page: the title, the way back, the language switch and the notices.

use leptos::prelude::*;
use leptos_meta::Title;
use ninesquare_player::address::Address;
use ninesquare_player::input::keys::Key;
use ninesquare_player::settings::language::Language;

use strum::VariantArray;

use super::backup_offer::BackupOffer;
use super::button::Button;
use super::dialog::Dialog;
use super::icons;
use super::key_list::KeyList;
use super::later::later;
use super::link::Link;
use super::notices::NoticeBar;
use crate::browser::focus::{BOARD, after_render, focus_first};
use crate::providers::navigator::use_navigator;
use crate::providers::settings::use_settings;
use crate::text::{text, use_i18n};

/// Where the focus goes on a new page: the first of these that it has.
const FIRST_FOCUS: [&str; 3] = [".curtain button", BOARD, "h1"];

#[component]
pub fn Page(
    /// Its layout: `narrow`, `wide`, `play`, or the page's own.
    class: &'static str,
    #[prop(into)] title: Signal<String>,
    /// The window's title, if it is not made from the page's.
    #[prop(optional)]
    window_title: Option<Signal<String>>,
    /// Whether the header leads back to the menu.
    #[prop(default = true)]
    has_back: bool,
    /// Buttons for the header.
    #[prop(optional, into)]
    tools: Option<ViewFn>,
    children: Children,
) -> impl IntoView {
    let i18n = use_i18n();
    let window_title = window_title.unwrap_or(text!(i18n, common.page, page = title.get()));
    let shows_keys = RwSignal::new(false);
    // A page that has just loaded leaves the focus to the browser.
    if !use_navigator().is_first_visit() {
        Effect::new(|| after_render(|| _ = FIRST_FOCUS.into_iter().any(focus_first)));
    }
    let back = move || {
        view! { <Link to=Address::Menu label=text!(i18n, common.menu) icon=icons::BACK action="menu" class="back" /> }
    };
    view! {
        <Title text=move || window_title.get() />
        <div class=["page ", class].concat()>
            <header class:with-tools=tools.is_some()>
                {has_back.then(back)}
                <h1 tabindex="-1">{title}</h1>
                <div class="row">
                    {tools.as_ref().map(ViewFn::run)}
                    <Button
                        label=text!(i18n, common.keys)
                        icon=icons::KEYS
                        class="bare for-keys"
                        key=Key::List
                        on_press=move || shows_keys.set(true)
                    />
                    <LanguageSwitch />
                </div>
            </header>
            <NoticeBar />
            <main>{children()}</main>
        </div>
        <BackupOffer />
        <Show when=move || shows_keys.get()>
            <Dialog title=text!(i18n, common.keys) on_close=move || shows_keys.set(false)>
                {later!(=> view! { <KeyList /> })}
            </Dialog>
        </Show>
    }
    .into_any()
}

#[component]
fn LanguageSwitch() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let other = move || {
        let mut after = Language::VARIANTS.iter().cycle().skip_while(|&&it| it != i18n.language());
        after.nth(1).copied().unwrap_or_default()
    };
    view! {
        <button
            type="button"
            class="button language"
            lang=move || other().name_and_tag().1
            on:click=move |_| settings.choose_language(other())
        >
            {move || other().name_and_tag().0}
        </button>
    }
}
