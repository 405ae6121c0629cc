//! What joins a route to its page: the path, the typed parameters, and fetching the page's code.

use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos_router::{PartialPathMatch, PathSegment, PossibleRouteMatch};
use ninesquare_player::address::{LinkError, Page};

use super::dead_end::{Waiting, bad_link};
use crate::failure::Failure;
use crate::hooks::answer::use_answer;
use crate::parts::PartError;
use crate::providers::navigator::{Visit, use_navigator};
use crate::providers::notices::use_notices;
use crate::text::{text, use_i18n};

/// Builds a page for a visit, unless its parameters are wrong.
pub type Build = fn(&Visit) -> Result<AnyView, LinkError>;
/// Fetches the code that does so, and the styles that it needs.
pub type Fetch = fn() -> LocalBoxFuture<'static, Result<(Build, &'static str), PartError>>;

/// The styles that only later pages use. `index.html` has the rest.
pub static LATER_STYLES: &str = concat!(
    include_str!("../../style/tictactoe.css"),
    include_str!("../../style/ultimate.css"),
    include_str!("../../style/duels.css"),
    include_str!("../../style/trainer.css"),
    include_str!("../../style/plot.css"),
    include_str!("../../style/review.css"),
    include_str!("../../style/analysis.css"),
);

/// The path of a page, with or without a slash at its end.
#[derive(Clone, Debug)]
pub struct PagePath(Page);

pub fn at(page: Page) -> PagePath {
    PagePath(page)
}

impl PossibleRouteMatch for PagePath {
    fn optional(&self) -> bool {
        false
    }

    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        (Page::at(path) == Some(self.0)).then(|| PartialPathMatch::new("", Vec::new(), path))
    }

    fn generate_path(&self, path: &mut Vec<PathSegment>) {
        path.push(PathSegment::Static(self.0.path().into()));
    }
}

/// The [`Build`] of a component. With `params`, it gets those of the address in that prop.
macro_rules! build {
    ($page:path) => {
        |_| Ok($page().into_any())
    };
    ($page:path, $params:ident) => {
        |visit| {
            let props = leptos::component::component_props_builder(&$page).$params(visit.params()?);
            Ok($page(props.build()).into_any())
        }
    };
}

/// The view of a route whose page is in the first download.
macro_rules! visit {
    ($($page:tt)+) => {
        $crate::pages::routing::route_view($crate::pages::routing::Code::Here($crate::pages::routing::build!($($page)+)))
    };
}

/// The view of a route whose page is in the named part.
macro_rules! lazy {
    ($part:ident, $($page:tt)+) => {{
        use $crate::pages::routing::{Build, Code, LATER_STYLES, build, route_view};
        route_view(Code::Elsewhere(|| {
            Box::pin($crate::parts::from_part!($part, (Build, &'static str), (build!($($page)+), LATER_STYLES)))
        }))
    }};
}
pub(crate) use {build, lazy, visit};

/// Where a page's code is.
#[derive(Clone, Copy)]
pub enum Code {
    Here(Build),
    Elsewhere(Fetch),
}

pub fn route_view(code: Code) -> impl Fn() -> AnyView + Copy + Send {
    move || match code {
        Code::Here(build) => view! { <Visits page=build /> }.into_any(),
        Code::Elsewhere(fetch) => view! { <Lazy fetch /> }.into_any(),
    }
}

#[component]
fn Lazy(fetch: Fetch) -> impl IntoView {
    let code = use_answer(|| Some(()), async move |(), _| fetch().await.or(Err(Failure::Page)));
    let title = text!(use_i18n(), common.name);
    view! {
        <Show when=move || code.get().is_some() fallback=move || view! { <Waiting title work=code.work /> }>
            {untrack(|| code.get()).map(|code| view! { <style>{code.1}</style> <Visits page=code.0 /> })}
        </Show>
    }
}

/// Builds the page afresh for each visit to its path. The router would keep it while only the
/// query changes, but here another query is another game.
#[component]
fn Visits(page: Build) -> impl IntoView {
    let (navigator, notices) = (use_navigator(), use_notices());
    let own_visit = Memo::new(move |last: Option<&Visit>| match (last, navigator.visit.get()) {
        // The router is about to replace this route.
        (Some(last), next) if next.page != last.page => last.clone(),
        (_, next) => next,
    });
    let show = move |visit: Visit| {
        notices.clear_error();
        untrack(|| page(&visit)).unwrap_or_else(bad_link)
    };
    view! { <For each=move || [own_visit.get()] key=|visit| visit.number children=show /> }
}
