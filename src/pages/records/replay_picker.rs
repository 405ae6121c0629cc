//! The way in for other programs' replays.

use leptos::html;
use leptos::prelude::*;
use web_sys::File;

use crate::components::button::Button;
use crate::components::icons;
use crate::components::layout::Card;
use crate::providers::replays::{ReplayImport, use_replay_import};
use crate::text::{text, use_i18n};

#[component]
pub fn ReplayPicker() -> impl IntoView {
    let (i18n, replays, input) = (use_i18n(), use_replay_import(), NodeRef::<html::Input>::new());
    let take = StoredValue::new(ReplayImport::add as fn(_, _));
    let ask = move |then: fn(ReplayImport, Vec<File>)| {
        take.set_value(then);
        input.get().inspect(|input| input.click());
    };
    view! {
        <Card title=text!(i18n, replays.title)>
            <p class="quiet">{text!(i18n, replays.about)}</p>
            <div class="row">
                <Button label=text!(i18n, replays.import) icon=icons::OPEN on_press=move || ask(ReplayImport::add) />
                <Button label=text!(i18n, replays.open) icon=icons::PLAY on_press=move || ask(ReplayImport::open) />
            </div>
            <input
                node_ref=input
                type="file"
                multiple
                hidden
                on:change:target=move |event| {
                    if let Some(files) = event.target().files().filter(|files| files.length() > 0) {
                        take.get_value()(replays, (0..files.length()).filter_map(|at| files.get(at)).collect());
                    }
                    // Or picking the same files again would fire no event.
                    event.target().set_value("");
                }
            />
        </Card>
    }
}
