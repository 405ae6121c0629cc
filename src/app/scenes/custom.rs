//! A board of the player's own: by its size, or from a file or a text.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Event, HtmlTextAreaElement};

use crate::app::browser::focus;
use crate::app::components::backup::FilePicker;
use crate::app::components::coaching::alert;
use crate::app::components::controls::{Button, Switch, card, group, paragraph, views};
use crate::app::components::{icons, menu::deal_choice, page::page};
use crate::app::exchange::{open_board, open_board_file};
use crate::app::input::form::{FormError, read_field};
use crate::app::live::{dynamic, nothing};
use crate::app::navigation::go;
use crate::app::routes::Route;
use crate::app::state::{app, change_settings, settings};
use crate::app::tag::tag;
use crate::app::text::{Text, common, settings as t};
use crate::engine::minesweeper::{Deal, Level};

const FIELDS: [(&str, Text); 3] = [("width", t::WIDTH), ("height", t::HEIGHT), ("mines", t::MINES)];

pub fn scene() -> AnyView {
    page("narrow", common::CUSTOM.into(), vec![card(t::NEW_BOARD, vec![form()]), opener()])
}

/// The place in [`FIELDS`] of the one that is wrong.
fn culprit(error: FormError) -> usize {
    match error {
        FormError::Width { .. } => 0,
        FormError::Height { .. } => 1,
        FormError::Mines { .. } => 2,
    }
}

fn form() -> AnyView {
    let last = settings().custom;
    let typed = RwSignal::new(
        [last.size().width(), last.size().height(), last.mines()].map(|it| it.to_string()),
    );
    let read = move |large: bool, deal: Deal| {
        read_field(typed.read().each_ref().map(String::as_str), large, deal)
    };
    let large = RwSignal::new(read(false, Deal::Classic).is_err());
    let error = RwSignal::new(None::<FormError>);
    let input = |place: usize| {
        let (name, label) = FIELDS[place];
        let input = tag("input", "")
            .set("type", "text")
            .set("name", name)
            .set("inputmode", if name == "mines" { "text" } else { "numeric" })
            .set("autocomplete", "off")
            .set("value", &typed.read()[place])
            .live("aria-invalid", move || (error.get().map(culprit) == Some(place)).to_string())
            .on("input", move |event: Event| typed.write()[place] = event_target_value(&event));
        tag("label", "field").child(tag("span", "").text(label)).child(input).into_any()
    };
    let submit = move |event: Event| {
        event.prevent_default();
        let deal = settings().deal;
        match read(large.get(), deal) {
            Ok(field) => {
                change_settings(|settings| settings.custom = field);
                go(&Route::Dealt { level: Level::Custom(field), deal: Some(deal) });
            }
            Err(found) => {
                error.set(Some(found));
                focus(&format!("[name={}]", FIELDS[culprit(found)].0));
            }
        }
    };
    let parts = views![
        group("fields", (0..FIELDS.len()).map(input).collect()),
        paragraph("quiet", t::LIMITS),
        view! { <Switch label=t::LARGE on=move || large.get() set=move |on| large.set(on) /> },
        deal_choice(),
        dynamic(move || error
            .get()
            .map_or_else(nothing, |it| alert(it.describe(app().lang.get()).into()))),
        tag("button", "button primary").text(t::START),
    ];
    tag("form", "stack").on("submit", submit).children(parts).into_any()
}

fn opener() -> AnyView {
    let text =
        tag("textarea", "").set("spellcheck", "false").set("placeholder", "*...\n..*.\n....");
    let typed = SendWrapper::new(text.element::<HtmlTextAreaElement>());
    let play = move || open_board(typed.value().as_bytes());
    card(
        t::OPEN_BOARD,
        views![
            paragraph("quiet", t::BOARD_SOURCES),
            tag("label", "field").child(tag("span", "").text(t::BOARD_TEXT)).child(text),
            group(
                "row",
                views![
                    view! { <Button label=t::PLAY_TEXT icon=icons::PLAY press=play /> },
                    view! { <FilePicker label=t::OPEN_FILE take=open_board_file /> },
                ]
            ),
        ],
    )
}
