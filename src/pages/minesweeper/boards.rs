//! The ways to other boards: another level, board type, level of logic or rule.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Deal, Field, Level, Logic, Rules};
use ninesquare_player::address::Address;
use ninesquare_player::attempt::Request;
use ninesquare_player::game::source::Source;
use ninesquare_player::settings::Settings;
use ninesquare_player::settings::screen::with_fewer_mines;

use super::play::use_play;
use crate::components::button::Button;
use crate::components::deal_choice::{DEALS, LOGICS};
use crate::components::link::Link;
use crate::providers::settings::use_settings;
use crate::text::{names, say, text, use_i18n};

/// A board that is dealt.
#[derive(Clone, Copy, PartialEq)]
pub struct Dealt {
    pub level: Level,
    deal: Deal,
    logic: Option<Logic>,
    rules: Rules,
}

impl Dealt {
    pub fn of(source: Source) -> Option<Dealt> {
        let Source::Dealt { level, deal, logic, rules } = source else { return None };
        Some(Dealt { level, deal, logic, rules })
    }
}

/// All of them, in rows.
#[component]
pub fn OtherBoards(shown: Dealt) -> impl IntoView {
    let i18n = use_i18n();
    let level = move |level: Level| {
        let label = i18n.text(move |locale| names::level(locale, level));
        view! { <WayTo board=Dealt { level, ..shown } shown label /> }
    };
    let logic = move |logic: Option<Logic>| {
        let label = i18n.text(move |locale| names::logic(locale, logic));
        view! { <WayTo board=Dealt { logic, ..shown } shown label /> }
    };
    let logics = move || {
        view! { <Ways name=text!(i18n, logic.legend)>{LOGICS.into_iter().map(logic).collect_view()}</Ways> }
    };
    view! {
        <div class="levels">
            <Ways name=text!(i18n, common.level)>
                {Level::NAMED.into_iter().map(level).collect_view()} <Link to=Address::Custom label=text!(i18n, common.custom) />
            </Ways>
            <BoardTypes shown />
            {(shown.deal == Deal::NoGuess).then(logics)}
            <Ways name=text!(i18n, no_luck.legend)>
                <WayTo board=Dealt { rules: Rules::Standard, ..shown } shown label=text!(i18n, no_luck.standard) />
                <WayTo board=Dealt { rules: Rules::NoLuck, ..shown } shown label=text!(i18n, no_luck.name) />
            </Ways>
        </div>
    }
    .into_any()
}

/// The board types that this level has room for.
#[component]
pub fn BoardTypes(shown: Dealt) -> impl IntoView {
    let (i18n, logic) = (use_i18n(), use_settings().get_untracked().logic);
    let way = move |deal: Deal| {
        let board = if deal == shown.deal { shown } else { Dealt { deal, logic, ..shown } };
        view! { <WayTo board shown label=i18n.text(move |locale| names::deal(locale, deal)) /> }
    };
    let deals = DEALS.into_iter().filter(move |&deal| shown.level.fits(deal));
    view! { <Ways name=text!(i18n, common.deal)>{deals.map(way).collect_view()}</Ways> }.into_any()
}

/// What the board promises, in a sentence. No luck overrules any board type.
#[component]
pub fn Promise(shown: Dealt) -> impl IntoView {
    let words = use_i18n().text(move |locale| match shown.rules {
        Rules::NoLuck => say!(locale, no_luck.rule),
        Rules::Standard => names::promise(locale, shown.deal, shown.logic),
    });
    view! { <p class="quiet" class:usual=shown.rules == Rules::Standard>{words}</p> }
}

#[component]
fn Ways(name: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="ways" role="group" aria-label=name>
            <p aria-hidden="true">{name}</p>
            {children()}
        </div>
    }
    .into_any()
}

/// The lit one starts a new game. A board type or a level of logic that is picked is remembered.
#[component]
fn WayTo(board: Dealt, shown: Dealt, label: Signal<String>) -> impl IntoView {
    let (play, settings, Dealt { level, deal, logic, rules }) = (use_play(), use_settings(), board);
    let choose = move |settings: &mut Settings| (settings.deal, settings.logic) = (deal, logic);
    let remember = move |_| {
        if level == shown.level {
            settings.update(choose);
        }
    };
    if board == shown {
        view! { <Button label class="current" on_press=move || play.request(Request::NewGame) attr:aria-current="true" /> }.into_any()
    } else {
        view! { <Link to=Address::of_deal(level, deal, logic).under(rules) label on:click=remember /> }
            .into_any()
    }
}

/// Where the player's own board type has no room, that is said, with the nearest board that has.
#[component]
pub fn TooDense(shown: Dealt) -> impl IntoView {
    let (i18n, wanted) = (use_i18n(), use_settings().get_untracked().deal);
    let Level::Custom(field) = shown.level else { return None };
    let fewer = move |field: Field| {
        let label = text!(i18n, minesweeper.fewer_mines, mines = field.mines());
        view! { <Link to=Address::of_level(Level::Custom(field), wanted).under(shown.rules) label /> }
    };
    let cause = text!(
        i18n,
        minesweeper.too_dense,
        wanted = names::deal(i18n.locale(), wanted),
        dealt = names::deal(i18n.locale(), shown.deal)
    );
    (!shown.level.fits(wanted)).then(|| {
        view! {
            <div class="row centred">
                <p class="quiet">{cause}</p>
                {with_fewer_mines(field).map(fewer)}
            </div>
        }
    })
}
