//! A board of the player's own: by its size, or from a file or a text.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Deal, Game, Level};
use ninesquare_player::address::Address;
use ninesquare_player::address::place::FormPlace;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Source;
use ninesquare_player::input::form::FormError;
use ninesquare_player::input::number::Percentage;
use ninesquare_player::settings::Settings;

use crate::browser::device::random_seed;
use crate::browser::focus::{after_render, focus_first};
use crate::components::backup::FilePicker;
use crate::components::button::Button;
use crate::components::deal_choice::DealChoice;
use crate::components::fit_tiles::FitTiles;
use crate::components::icons;
use crate::components::inputs::Switch;
use crate::components::layout::{Alert, Card};
use crate::components::link::Link;
use crate::components::page::Page;
use crate::hooks::place::use_place;
use crate::providers::inbox::use_inbox;
use crate::providers::navigator::use_navigator;
use crate::providers::settings::use_settings;
use crate::text::errors::Describe;
use crate::text::{text, use_i18n};

#[component]
pub fn CustomPage() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings().get_untracked());
    let place = use_place(|| FormPlace::of(&settings));
    view! {
        <Page class="narrow" title=text!(i18n, common.custom)>
            <Card title=text!(i18n, custom.new_board)>
                <SizeForm place />
            </Card>
            <Card title=text!(i18n, common.fit)>
                <FitTiles />
            </Card>
            <Card title=text!(i18n, custom.open_board)>
                <BoardOpener place />
            </Card>
        </Page>
    }
}

/// The name of the field that is wrong.
fn culprit(error: FormError) -> &'static str {
    match error {
        FormError::Width { .. } => "width",
        FormError::Height { .. } => "height",
        FormError::Mines { .. } => "mines",
    }
}

#[component]
fn SizeForm(place: RwSignal<FormPlace>) -> impl IntoView {
    let (i18n, settings, navigator) = (use_i18n(), use_settings(), use_navigator());
    // The message follows the field that Start found wrong, and goes once that is right.
    let refused = RwSignal::new(None::<&'static str>);
    let error = Memo::new(move |_| {
        place
            .read()
            .field(settings.get().deal)
            .err()
            .filter(|&it| Some(culprit(it)) == refused.get())
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Settings { deal, logic, .. } = settings.get();
        let form = place.get();
        match form.field(deal) {
            Ok(field) => {
                let share = Percentage::read(&form.typed[2]);
                settings.update(|it| (it.custom, it.custom_share) = (field, share));
                // Start means a new board, even if a game with these numbers is in progress.
                let (level, id) = (Level::Custom(field), GameId(random_seed()));
                let save = Save::new(
                    id,
                    Source::dealt(level, deal, logic).under(settings.get().rules()),
                    Game::new(field.size()),
                    None,
                );
                navigator.go_with(&Address::of_source(&save), &save);
            }
            Err(found) => {
                refused.set(Some(culprit(found)));
                focus_first(&format!("[name={}]", culprit(found)));
                after_render(show_fields);
            }
        }
    };
    // A board that is too dense for the player's board type may still be played.
    let as_classic = move || {
        let field = error.get().and_then(|_| place.read().field(Deal::Classic).ok())?;
        let to =
            Address::of_level(Level::Custom(field), Deal::Classic).under(settings.get().rules());
        Some(view! { <Link to label=text!(i18n, custom.as_classic) /> })
    };
    view! {
        <form class="stack" on:submit=submit>
            <div class="fields">
                <NumberField name="width" label=text!(i18n, custom.width) place index=0 error />
                <NumberField name="height" label=text!(i18n, custom.height) place index=1 error />
                <NumberField name="mines" label=text!(i18n, custom.mines) place index=2 error inputmode="text" />
                <div id="form-error">
                    {move || error.get().map(|error| view! { <Alert message=error.describe(i18n.locale()) /> })}
                    {as_classic}
                </div>
            </div>
            <p class="quiet">{text!(i18n, custom.limits)}</p>
            <Switch label=text!(i18n, custom.large) checked=move || place.read().is_large on_change=move |it| place.write().is_large = it />
            <DealChoice />
            <button class="button primary">{text!(i18n, custom.start)}</button>
        </form>
    }
}

/// Scrolls to the fields and the message under them, which may be far above Start.
fn show_fields() {
    if let Ok(Some(fields)) = document().query_selector(".fields") {
        fields.scroll_into_view();
    }
}

#[component]
fn NumberField(
    name: &'static str,
    label: Signal<String>,
    place: RwSignal<FormPlace>,
    /// Which of the three numbers.
    index: usize,
    error: Memo<Option<FormError>>,
    #[prop(default = "numeric")] inputmode: &'static str,
) -> impl IntoView {
    let is_wrong = move || error.get().map(culprit) == Some(name);
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                name=name
                inputmode=inputmode
                autocomplete="off"
                value=place.read_untracked().typed[index].clone()
                aria-invalid=move || is_wrong().to_string()
                aria-describedby=move || is_wrong().then_some("form-error")
                on:input=move |event| place.write().typed[index] = event_target_value(&event)
            />
        </label>
    }
    .into_any()
}

#[component]
fn BoardOpener(place: RwSignal<FormPlace>) -> impl IntoView {
    let (i18n, inbox) = (use_i18n(), use_inbox());
    view! {
        <p class="quiet">{text!(i18n, custom.board_sources)}</p>
        <label class="field">
            <span>{text!(i18n, custom.board_text)}</span>
            <textarea
                spellcheck="false"
                placeholder="*...\n..*.\n...."
                prop:value=place.get_untracked().board_text
                on:input=move |event| place.write().board_text = event_target_value(&event)
            />
        </label>
        <div class="row">
            <Button label=text!(i18n, custom.play_text) icon=icons::PLAY on_press=move || inbox.open_text(&place.get().board_text) />
            <FilePicker label=text!(i18n, custom.open_file) on_pick=move |file| inbox.open_file(file) />
        </div>
    }
}
