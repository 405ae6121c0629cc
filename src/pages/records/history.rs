//! The finished games, newest first.

use leptos::prelude::*;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::list::{self, Filter};
use ninesquare_player::history::record::{Ending, Record, RecordKey};

use super::select::CategorySelect;
use crate::browser::focus::{after_render, focus_first};
use crate::browser::time;
use crate::components::button::Button;
use crate::components::inputs::Choice;
use crate::components::layout::Card;
use crate::components::link::Link;
use crate::text::{Locale, names, say, text, use_i18n};

/// How many rows show at first, and how many each press adds.
pub const PAGE: usize = 20;
const ENDINGS: [Option<Ending>; 4] =
    [None, Some(Ending::Won), Some(Ending::Lost), Some(Ending::Abandoned)];

fn ending_name(locale: Locale, ending: Option<Ending>) -> &'static str {
    match ending {
        None => say!(locale, records.all),
        Some(Ending::Won) => say!(locale, records.wins),
        Some(Ending::Lost) => say!(locale, records.losses),
        Some(Ending::Abandoned) => say!(locale, records.given_up),
    }
}

/// What tells one row from another. A loss's verdict comes late, and makes its row anew.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum RowKey {
    Game(RecordKey, Option<bool>),
    /// By its oldest game, so that an open run stays open as games and verdicts join it.
    Run(Option<RecordKey>),
}

impl RowKey {
    fn of(games: &[Record]) -> RowKey {
        match games {
            [game] => RowKey::Game(game.key, game.avoidable),
            _ => RowKey::Run(games.last().map(|game| game.key)),
        }
    }
}

#[component]
pub fn HistoryList(
    /// Those to show, and more if there are more.
    records: Memo<Vec<Record>>,
    categories: Memo<Vec<Category>>,
    filter: RwSignal<Filter>,
    shown: RwSignal<usize>,
    /// The game that the player has come back from.
    left_at: Option<RecordKey>,
) -> impl IntoView {
    let i18n = use_i18n();
    let rows = Memo::new(move |_| {
        list::rows(&records.read()).take(shown.get()).map(Vec::from).collect::<Vec<Vec<Record>>>()
    });
    let has_more = move || records.read().len() > rows.read().iter().map(Vec::len).sum();
    // The focus goes to the first of the rows that a press has added.
    let first_added = StoredValue::new(None::<usize>);
    Effect::new(move || {
        let listed = rows.read().len();
        if let Some(place) = first_added.write_value().take_if(|place| *place < listed) {
            let row = format!(".history > :nth-child({})", place + 1);
            after_render(move || _ = focus_first(&format!("{row}:is(a), {row} > summary")));
        }
    });
    let show_more = move || {
        first_added.set_value(Some(rows.read().len()));
        shown.set(rows.read().len() + PAGE);
    };
    let narrow = move |new: Filter| {
        filter.set(new);
        shown.set(PAGE);
    };
    let row = move |games: Vec<Record>| match &games[..] {
        [record] => view! { <Row record=record.clone() /> }.into_any(),
        _ => {
            let key = RowKey::of(&games);
            let find = move || rows.read().iter().find(|row| RowKey::of(row) == key).cloned();
            let games = Memo::new(move |_| find().unwrap_or_else(|| games.clone()));
            view! { <Run games left_at /> }.into_any()
        }
    };
    view! {
        <Card title=text!(i18n, records.history)>
            <div class="filters">
                <CategorySelect categories offers_all=true chosen=Signal::derive(move || filter.get().category) on_pick=move |category| narrow(Filter { category, ..filter.get() }) />
                <Choice
                    name="ending"
                    legend=text!(i18n, records.result)
                    options=&ENDINGS
                    label=ending_name
                    chosen=Signal::derive(move || filter.get().ending)
                    on_pick=move |ending| narrow(Filter { ending, ..filter.get() })
                />
            </div>
            <div class="list history">
                <For each=move || rows.get() key=|games| RowKey::of(games) children=row />
                <Show when=has_more>
                    <Button label=text!(i18n, records.more) class="more" on_press=show_more />
                </Show>
                <Show when=move || rows.read().is_empty()>
                    <p class="quiet">{text!(i18n, records.no_match)}</p>
                </Show>
            </div>
        </Card>
    }
}

/// Quick restarts in a row. Their own rows are made when it is first opened.
#[component]
fn Run(games: Memo<Vec<Record>>, left_at: Option<RecordKey>) -> impl IntoView {
    let name = use_i18n().text(move |locale| {
        let (name, games) = games.with(|it| (names::category(locale, it[0].category()), it.len()));
        say!(locale, records.restarts, name, games)
    });
    let was_open = games.read_untracked().iter().any(|record| Some(record.key) == left_at);
    let is_unfolded = RwSignal::new(was_open);
    view! {
        <details open=was_open>
            <summary on:click=move |_| is_unfolded.maybe_update(|it| !std::mem::replace(it, true))>
                <span>{name}</span>
                <small>{move || time::stamp(games.read()[0].ended_at)}</small>
            </summary>
            <Show when=move || is_unfolded.get()>
                <div class="list">
                    <For each=move || games.get() key=|record| RowKey::Game(record.key, record.avoidable) let:record>
                        <Row record />
                    </For>
                </div>
            </Show>
        </details>
    }
}

#[component]
fn Row(record: Record) -> impl IntoView {
    let Record { key, ending, score, assists, avoidable, ended_at, .. } = record;
    let label = use_i18n().text(move |locale| {
        let verdict = avoidable.map(|avoidable| match avoidable {
            true => say!(locale, records.avoidable),
            false => say!(locale, review.forced_guess),
        });
        let assisted = (!assists.is_empty()).then(|| say!(locale, common.assisted));
        let (name, result) =
            (names::record(locale, &record), names::ending(locale, ending, score.time_ms));
        let file = record.import.as_ref().map(|import| &*import.name);
        [Some(&*name), Some(&result), verdict, assisted, file]
            .into_iter()
            .flatten()
            .collect::<Vec<&str>>()
            .join(" · ")
    });
    let to = Address::Review(ReviewParams::Recorded(Some(key)));
    view! { <Link to label detail=time::stamp(ended_at) class=ending.into() action="review" /> }
}
