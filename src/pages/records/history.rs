//! The finished games, newest first.

use leptos::prelude::*;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::record::Record;

use crate::browser::focus::{after_render, focus_first};
use crate::browser::time;
use crate::components::button::Button;
use crate::components::layout::Card;
use crate::components::link::Link;
use crate::text::{names, td_string, text, use_i18n};

/// How many games show at first, and how many each press adds.
pub const PAGE: usize = 20;

#[component]
pub fn HistoryList(
    /// Those to show, and one more if there is one.
    records: Memo<Vec<Record>>,
    shown: RwSignal<usize>,
) -> impl IntoView {
    let i18n = use_i18n();
    let listed = Memo::new(move |_| {
        records.read().iter().take(shown.get_untracked()).cloned().collect::<Vec<Record>>()
    });
    // The focus goes to the first of the games that a press has added.
    let first_added = StoredValue::new(None::<usize>);
    Effect::new(move || {
        listed.read();
        if let Some(place) = first_added.write_value().take() {
            after_render(move || {
                _ = focus_first(&format!(".history > a:nth-of-type({})", place + 1))
            });
        }
    });
    let show_more = move || {
        first_added.set_value(Some(listed.read().len()));
        shown.set(listed.read().len() + PAGE);
    };
    view! {
        <Card title=text!(i18n, records.history)>
            <div class="list history">
                <For each=move || listed.get() key=|record| (record.key, record.avoidable) let:record>
                    <Row record />
                </For>
                <Show when=move || { records.read().len() > listed.read().len() }>
                    <Button label=text!(i18n, records.more) class="more" on_press=show_more />
                </Show>
            </div>
        </Card>
    }
}

#[component]
fn Row(record: Record) -> impl IntoView {
    let Record { key, source, ending, score, assists, avoidable, ended_at, .. } = record;
    let label = use_i18n().text(move |locale| {
        let verdict = avoidable.map(|avoidable| match avoidable {
            true => td_string!(locale, records.avoidable),
            false => td_string!(locale, records.unlucky),
        });
        let assisted = (!assists.is_empty()).then(|| td_string!(locale, common.assisted));
        let (name, result) =
            (names::game(locale, source, assists), names::ending(locale, ending, score.time_ms));
        [Some(&*name), Some(&result), verdict, assisted]
            .into_iter()
            .flatten()
            .collect::<Vec<&str>>()
            .join(" · ")
    });
    let to = Address::Review(ReviewParams::Recorded(Some(key)));
    view! { <Link to label detail=time::stamp(ended_at) class=ending.into() action="review" /> }
}
