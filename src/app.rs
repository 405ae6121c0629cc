//! The providers, and the map of the site.

use leptos::prelude::*;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;
use ninesquare_player::address::LinkError;
use ninesquare_player::tictactoe::Game;

use crate::browser::{address, crash, reload};
use crate::components::menu::Menu;
use crate::components::overlays::Overlays;
use crate::pages::analysis::AnalysisPage;
use crate::pages::custom::CustomPage;
use crate::pages::daily::DailyPage;
use crate::pages::dead_end::BadLink;
use crate::pages::help::HelpPage;
use crate::pages::minesweeper::GamePage;
use crate::pages::records::RecordsPage;
use crate::pages::review::ReviewPage;
use crate::pages::settings::SettingsPage;
use crate::pages::tictactoe::{ByLinkPage, SinglePlayerPage, TwoPlayerPage, UltimatePage};
use crate::pages::trainer::{LearnPage, PuzzlesPage, ReadingPage};
use crate::pages::visit::visit;
use crate::providers::Providers;

/// Starts the app in the page's body.
pub fn mount() {
    crash::report_panics();
    address::tidy();
    reload::keep_state();
    mount_to_body(App);
    if let Some(screen) = document().get_element_by_id("loading") {
        screen.remove();
    }
}

#[component]
fn App() -> impl IntoView {
    let base = address::base().trim_end_matches('/').to_owned();
    view! {
        <Router base>
            <Providers>
                <Routes fallback=|| view! { <BadLink error=LinkError::NotFound /> }>
                    <Route path=path!("/") view=visit(|()| Menu()) />
                    <Route path=path!("/minesweeper") view=visit(|params| view! { <GamePage params /> }) />
                    <Route path=path!("/minesweeper/custom") view=visit(|()| CustomPage()) />
                    <Route path=path!("/minesweeper/learn") view=visit(|params| view! { <LearnPage params /> }) />
                    <Route path=path!("/minesweeper/puzzles") view=visit(|params| view! { <PuzzlesPage params /> }) />
                    <Route path=path!("/minesweeper/reading") view=visit(|()| ReadingPage()) />
                    <Route path=path!("/minesweeper/daily") view=visit(|params| view! { <DailyPage params /> }) />
                    <Route path=path!("/minesweeper/review") view=visit(|params| view! { <ReviewPage params /> }) />
                    <Route path=path!("/minesweeper/analysis") view=visit(|params| view! { <AnalysisPage params /> }) />
                    <Route path=path!("/tic-tac-toe/single") view=visit(|params| view! { <SinglePlayerPage params /> }) />
                    <Route path=path!("/tic-tac-toe/two-player") view=visit(|()| TwoPlayerPage()) />
                    <Route path=path!("/tic-tac-toe/link") view=visit(|game| view! { <ByLinkPage game=Game::Plain(game) /> }) />
                    <Route path=path!("/tic-tac-toe/ultimate") view=visit(|params| view! { <UltimatePage params /> }) />
                    <Route path=path!("/tic-tac-toe/ultimate/link") view=visit(|game| view! { <ByLinkPage game=Game::Ultimate(game) /> }) />
                    <Route path=path!("/records") view=visit(|()| RecordsPage()) />
                    <Route path=path!("/settings") view=visit(|()| SettingsPage()) />
                    <Route path=path!("/help") view=visit(|()| HelpPage()) />
                </Routes>
                <Overlays />
            </Providers>
        </Router>
    }
}
