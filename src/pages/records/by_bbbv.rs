//! The best time for each 3BV, with the gaps that are still to fill.

use leptos::prelude::*;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::history::summary::Best;

use crate::components::link::use_href;
use crate::text::figures::{self, hundredths};
use crate::text::{say, text, use_i18n};

const COLUMNS: u32 = 5;
/// A longer table leaves out the rows that are all gaps.
const MOST_ROWS: u32 = 60;

#[component]
pub fn BestByBbbv(bests: Vec<(u32, Best)>) -> impl IntoView {
    view! {
        <details class="folded">
            <summary>{text!(use_i18n(), logbook.by_bbbv)}</summary>
            <Table bests />
        </details>
    }
    .into_any()
}

#[component]
fn Table(bests: Vec<(u32, Best)>) -> impl IntoView {
    let i18n = use_i18n();
    let mut rows: Vec<u32> = bests.iter().map(|best| best.0 / COLUMNS).collect();
    rows.dedup();
    if let [first, .., last] = rows[..]
        && last - first < MOST_ROWS
    {
        rows = (first..=last).collect();
    }
    let link = |&(bbbv, Best { value, key, .. }): &(u32, Best)| {
        let label = i18n.text(move |locale| {
            say!(locale, logbook.at_bbbv, bbbv, time = figures::time(locale, value))
        });
        let href = use_href(Address::Review(ReviewParams::Recorded(Some(key))));
        view! { <a href=href aria-label=label>{hundredths(value / 10)}</a> }.into_any()
    };
    let cell = |bbbv: u32| {
        let best = bests.binary_search_by_key(&bbbv, |best| best.0).map(|place| &bests[place]);
        view! { <td>{best.map_or_else(|_| "–".into_any(), link)}</td> }
    };
    let row = |row: u32| {
        let first = row * COLUMNS;
        view! { <tr><th scope="row">{first.to_string()}</th>{(first..first + COLUMNS).map(cell).collect_view()}</tr> }
    };
    let steps = (0..COLUMNS).map(|step| view! { <th scope="col">{format!("+{step}")}</th> });
    let rows = rows.into_iter().map(row).collect_view();
    view! {
        <table class="by-bbbv">
            <thead>
                <tr><th scope="col">{text!(i18n, figures.bbbv)}</th>{steps.collect_view()}</tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}
