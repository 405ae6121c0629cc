//! The settings.

use leptos::prelude::*;
use ninesquare_player::settings::language::Language;
use ninesquare_player::settings::{CellSize, Settings, Theme};
use strum::VariantArray;

use crate::components::backup::Backup;
use crate::components::deal_choice::DealChoice;
use crate::components::inputs::{Choice, Slider, Switch};
use crate::components::layout::Card;
use crate::components::page::Page;
use crate::providers::settings::use_settings;
use crate::text::{Locale, say, text, use_i18n};

const LONG_PRESS_STEP_MS: usize = 50;

#[component]
pub fn SettingsPage() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Page class="narrow" title=text!(i18n, common.settings)>
            <Looks />
            <Controls />
            <Assists />
            <Backup />
        </Page>
    }
}

#[component]
fn Looks() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <Card title=text!(i18n, settings.looks)>
            <Choice
                name="language"
                legend=text!(i18n, settings.language)
                options=Language::VARIANTS
                label=|_, language| language.name_and_tag().0
                chosen=move || i18n.language()
                on_pick=move |language| settings.choose_language(language)
            />
            <Choice
                name="theme"
                legend=text!(i18n, settings.theme)
                options=Theme::VARIANTS
                label=theme_name
                chosen=move || settings.get().theme
                on_pick=move |theme| settings.update(|it| it.theme = theme)
            />
            <Choice
                name="cell-size"
                legend=text!(i18n, settings.cell_size)
                options=CellSize::VARIANTS
                label=cell_size_name
                chosen=move || settings.get().cell_size
                on_pick=move |size| settings.update(|it| (it.cell_size, it.zooms) = (size, Default::default()))
            />
            <Setting label=text!(i18n, settings.turn_board) field=|it| &mut it.turn_board />
        </Card>
    }
}

#[component]
fn Controls() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let (least, most) = Settings::LONG_PRESS_MS.into_inner();
    view! {
        <Card title=text!(i18n, settings.controls)>
            <DealChoice />
            <Setting label=text!(i18n, settings.questions) field=|it| &mut it.questions />
            <Setting label=text!(i18n, settings.click_chords) field=|it| &mut it.click_chords />
            <Setting label=text!(i18n, settings.letter_keys) field=|it| &mut it.letter_keys />
            <Slider
                label=text!(i18n, settings.long_press)
                min=least.into()
                max=most.into()
                step=LONG_PRESS_STEP_MS
                value=move || usize::from(settings.get().long_press_ms)
                value_text=text!(i18n, settings.milliseconds, ms = settings.get().long_press_ms)
                on_input=move |ms: usize| settings.update(|it| it.long_press_ms = ms as u16)
            />
        </Card>
    }
}

#[component]
fn Assists() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Card title=text!(i18n, settings.assists)>
            <div>
                <Setting label=text!(i18n, settings.auto_flag) field=|it| &mut it.auto_flag />
                <p class="quiet note">{text!(i18n, settings.auto_flag_note)}</p>
            </div>
            <Setting label=text!(i18n, settings.dim_done) field=|it| &mut it.dim_done />
            <Setting label=text!(i18n, settings.hide_clock) field=|it| &mut it.hide_clock />
            <Setting label=text!(i18n, settings.live_figures) field=|it| &mut it.live_figures />
            <Setting label=text!(i18n, settings.sounds) field=|it| &mut it.sounds />
            <div class="for-keys">
                <Setting label=text!(i18n, settings.pointer_keys) field=|it| &mut it.pointer_keys />
                <p class="quiet note">{text!(i18n, settings.pointer_keys_note)}</p>
            </div>
            <p class="quiet">{text!(i18n, settings.assists_note)}</p>
        </Card>
    }
}

/// A setting that is on or off.
#[component]
fn Setting(label: Signal<String>, field: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let settings = use_settings();
    let on_change = move |is_on: bool| settings.update(|it| *field(it) = is_on);
    view! { <Switch label checked=move || *field(&mut settings.get()) on_change /> }
}

fn theme_name(locale: Locale, theme: Theme) -> &'static str {
    match theme {
        Theme::Auto => say!(locale, settings.theme_auto),
        Theme::Light => say!(locale, settings.theme_light),
        Theme::Dark => say!(locale, settings.theme_dark),
        Theme::Classic => say!(locale, settings.theme_classic),
    }
}

fn cell_size_name(locale: Locale, size: CellSize) -> &'static str {
    match size {
        CellSize::Fit => say!(locale, settings.size_fit),
        CellSize::Tiny => say!(locale, settings.size_tiny),
        CellSize::Small => say!(locale, settings.size_small),
        CellSize::Medium => say!(locale, settings.size_medium),
        CellSize::Large => say!(locale, settings.size_large),
        CellSize::Huge => say!(locale, settings.size_huge),
    }
}
