//! The providers, and the map of the site.

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use ninesquare_player::address::{LinkError, Page};
use ninesquare_player::settings::language::Language;

use crate::browser::{address, crash, reload};
use crate::components::menu::Menu;
use crate::components::overlays::Overlays;
use crate::pages::dead_end::bad_link;
use crate::pages::routing::{at, lazy, visit};
use crate::pages::{
    analysis, custom, daily, for_two, help, hunt, minesweeper, race, records, review, settings,
    tictactoe, trainer,
};
use crate::providers::Providers;
use crate::text::Locale;

/// Starts the app in the page's body, in the language that the loading screen is in.
pub fn mount() {
    crash::report_panics();
    address::tidy();
    reload::keep_state();
    let tag = document().document_element().and_then(|page| page.get_attribute("lang"));
    let language = tag.as_deref().and_then(Language::from_tag).unwrap_or_default();
    let screen = document().get_element_by_id("loading");
    wasm_bindgen_futures::spawn_local(async move {
        match Locale::load(language).await {
            Ok(locale) => {
                mount_to_body(move || view! { <App locale /> });
                screen.iter().for_each(|screen| screen.remove());
            }
            Err(_) => screen.iter().for_each(|screen| screen.set_class_name("failed")),
        }
    });
}

/// A `lazy!` page is fetched when it is needed, as part of the file that it names.
#[component]
fn App(locale: Locale) -> impl IntoView {
    let base = address::base().trim_end_matches('/').to_owned();
    view! {
        <Providers locale>
            <Router base=base.clone()>
                <FlatRoutes fallback=|| bad_link(LinkError::NotFound)>
                    <Route path=at(Page::Menu) view=visit!(Menu) />
                    <Route path=at(Page::Minesweeper) view=visit!(minesweeper::GamePage, params) />
                    <Route path=at(Page::Daily) view=visit!(daily::DailyPage, params) />
                    <Route path=at(Page::Custom) view=lazy!(records, custom::CustomPage) />
                    <Route path=at(Page::Training) view=lazy!(study, trainer::TrainingPage) />
                    <Route path=at(Page::Learn) view=lazy!(study, trainer::LearnPage, params) />
                    <Route path=at(Page::Puzzles) view=lazy!(study, trainer::PuzzlesPage, params) />
                    <Route path=at(Page::Reading) view=lazy!(study, trainer::ReadingPage) />
                    <Route path=at(Page::Review) view=lazy!(study, review::ReviewPage, params) />
                    <Route path=at(Page::Analysis) view=lazy!(study, analysis::AnalysisPage, params) />
                    <Route path=at(Page::ForTwo) view=lazy!(duels, for_two::ForTwoPage) />
                    <Route path=at(Page::Hunt) view=lazy!(duels, hunt::HuntPage, params) />
                    <Route path=at(Page::Race) view=lazy!(duels, race::RacePage, params) />
                    <Route path=at(Page::SinglePlayer) view=lazy!(duels, tictactoe::SinglePlayerPage, params) />
                    <Route path=at(Page::TwoPlayer) view=lazy!(duels, tictactoe::TwoPlayerPage) />
                    <Route path=at(Page::PlainByLink) view=lazy!(duels, tictactoe::PlainByLinkPage, params) />
                    <Route path=at(Page::Ultimate) view=lazy!(duels, tictactoe::UltimatePage, params) />
                    <Route path=at(Page::UltimateByLink) view=lazy!(duels, tictactoe::UltimateByLinkPage, params) />
                    <Route path=at(Page::Records) view=lazy!(records, records::RecordsPage, filter) />
                    <Route path=at(Page::Settings) view=lazy!(records, settings::SettingsPage) />
                    <Route path=at(Page::Help) view=lazy!(records, help::HelpPage) />
                </FlatRoutes>
            </Router>
            <Overlays />
        </Providers>
    }
}
