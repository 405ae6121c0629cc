//! The scores of tic-tac-toe against each computer, once one has been played.

use leptos::prelude::*;
use ninesquare_player::tictactoe::{Rival, Tally};

use crate::components::layout::{Card, Fact};
use crate::providers::profile::use_profile;
use crate::text::{say, tictactoe, use_i18n};

#[component]
pub fn Tallies(title: Signal<String>, rivals: &'static [Rival]) -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    let tally = move |&rival: &Rival| {
        let value = i18n.text(move |locale| {
            let Tally { won, drawn, lost, .. } = profile.with(|it| it.tally(rival));
            say!(locale, records.tally, won, drawn, lost)
        });
        view! { <Fact name=i18n.text(move |locale| tictactoe::rival(locale, rival)) value /> }
    };
    let is_played = move || {
        rivals.iter().any(|&rival| {
            rival.is_computer() && profile.with(|it| it.tally(rival)) != Tally::new(rival)
        })
    };
    view! {
        <Show when=is_played>
            <Card title>
                <dl class="pairs">{rivals.iter().filter(|it| it.is_computer()).map(tally).collect_view()}</dl>
            </Card>
        </Show>
    }
}
