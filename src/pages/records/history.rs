//! The finished games, in the order that is asked for.

use leptos::prelude::*;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::history::filter::{Figure, Filter};
use ninesquare_player::history::list;
use ninesquare_player::history::record::{Record, RecordKey};

use super::filters::Sorting;
use crate::browser::focus::{after_render, focus_first, is_lost, rescue};
use crate::browser::time;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::layout::Card;
use crate::components::link::Link;
use crate::text::{figures, names, say, text, use_i18n};

/// How many rows show at first, and how many each press adds.
pub const PAGE: usize = 20;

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
    filter: RwSignal<Filter>,
    shown: RwSignal<usize>,
    /// The game that the player has come back from.
    left_at: Option<RecordKey>,
    on_delete: Callback<Vec<RecordKey>>,
) -> impl IntoView {
    let i18n = use_i18n();
    let rows = Memo::new(move |_| {
        // Games make a run only where they stand as they were played.
        match filter.get() == Filter::default() {
            true => Vec::from_iter(list::rows(&records.read()).take(shown.get()).map(Vec::from)),
            false => records.read().chunks(1).take(shown.get()).map(Vec::from).collect(),
        }
    });
    let has_more = move || records.read().len() > rows.read().iter().map(Vec::len).sum();
    // The focus goes to the first of the rows that a press has added.
    let first_added = StoredValue::new(None::<usize>);
    Effect::new(move || {
        let listed = rows.read().len();
        if let Some(place) = first_added.write_value().take_if(|place| *place < listed) {
            after_render(move || _ = focus_row(place));
        }
    });
    let show_more = move || {
        first_added.set_value(Some(rows.read().len()));
        shown.set(rows.read().len() + PAGE);
    };
    let on_delete = keeping_the_focus(rows, on_delete);
    let row = move |games: Vec<Record>| match &games[..] {
        [record] => view! { <Row record=record.clone() filter on_delete /> }.into_any(),
        _ => {
            let key = RowKey::of(&games);
            let find = move || rows.read().iter().find(|row| RowKey::of(row) == key).cloned();
            let games = Memo::new(move |_| find().unwrap_or_else(|| games.clone()));
            view! { <Run games left_at filter on_delete /> }.into_any()
        }
    };
    view! {
        <Card title=text!(i18n, records.history)>
            <Sorting filter />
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

fn focus_row(place: usize) -> bool {
    let row = format!(".history > :nth-child({})", place + 1);
    focus_first(&format!("{row} > a, {row} > summary"))
}

/// Deletes a game, and once its row has gone, gives the focus to the game that takes its place.
fn keeping_the_focus(
    rows: Memo<Vec<Vec<Record>>>,
    on_delete: Callback<Vec<RecordKey>>,
) -> Callback<RecordKey> {
    let deleted = StoredValue::new(None::<RecordKey>);
    Effect::new(move |before: Option<Vec<(usize, RecordKey)>>| {
        let now = rows.with(|rows| {
            let places = rows.iter().enumerate();
            Vec::from_iter(
                places.flat_map(|(row, games)| games.iter().map(move |it| (row, it.key))),
            )
        });
        let gone = deleted.write_value().take_if(|key| now.iter().all(|it| it.1 != *key));
        if let Some(place) = before.iter().flatten().position(|it| Some(it.1) == gone) {
            let heir = now.get(place).or(now.last()).copied();
            // A game in a folded run can't take the focus, but the run can.
            let focus = |(row, key): (usize, RecordKey)| {
                focus_first(&format!(".history [href*=\"{key}\"]")) || focus_row(row)
            };
            after_render(move || {
                if is_lost() && !heir.is_some_and(focus) {
                    rescue();
                }
            });
        }
        now
    });
    Callback::new(move |key| {
        deleted.set_value(Some(key));
        on_delete.run(vec![key]);
    })
}

/// Quick restarts in a row. Their own rows are made when it is first opened.
#[component]
fn Run(
    games: Memo<Vec<Record>>,
    left_at: Option<RecordKey>,
    filter: RwSignal<Filter>,
    on_delete: Callback<RecordKey>,
) -> impl IntoView {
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
                        <Row record filter on_delete />
                    </For>
                </div>
            </Show>
        </details>
    }
}

#[component]
fn Row(record: Record, filter: RwSignal<Filter>, on_delete: Callback<RecordKey>) -> impl IntoView {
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
        let figure = filter.get().sort.and_then(|figure| {
            let value = figure.of(score)?;
            let (name, value) = match figure {
                Figure::Time => return None,
                Figure::Bbbv => (say!(locale, figures.bbbv), value.to_string()),
                Figure::Speed => (say!(locale, figures.speed), figures::hundredths(value)),
                Figure::Efficiency => (say!(locale, figures.efficiency), format!("{value}%")),
                Figure::Clicks => (say!(locale, figures.clicks), value.to_string()),
            };
            Some(format!("{name} {value}"))
        });
        [Some(&*name), Some(&result), figure.as_deref(), verdict, assisted, file]
            .into_iter()
            .flatten()
            .collect::<Vec<&str>>()
            .join(" · ")
    });
    let to = Address::Review(ReviewParams::Recorded(Some(key)));
    let delete = move || on_delete.run(key);
    view! {
        <div class="entry">
            <Link to label detail=time::stamp(ended_at) class=ending.into() action="review" />
            <Button label=text!(use_i18n(), logbook.delete_game) icon=icons::ERASE class="bare" action="delete" on_press=delete />
        </div>
    }
    .into_any()
}
