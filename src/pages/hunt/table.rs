//! The stored game in signals, with the computer's picks and the review.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::hunt::{Hunt, HuntSize};
use ninesquare_engine::minesweeper::{CellId, Layout};
use ninesquare_player::address::place::HuntPlace;
use ninesquare_player::address::{Address, HuntParams};
use ninesquare_player::game::id::GameId;
use ninesquare_player::hunt::{Event, Match, Rival, Rivalry, Slot};
use ninesquare_worker::jobs::{HuntPick, HuntReview};

use crate::browser::device::random_seed;
use crate::hooks::answer::Answer;
use crate::hooks::job::use_job;
use crate::hooks::place::use_place;
use crate::hooks::task::{Task, use_task};
use crate::hooks::undo::use_restore;
use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::providers::settings::{SettingsContext, use_settings};
use crate::providers::worker::use_workers;
use crate::text::say;

/// From one of the computer's picks to the next. Its thinking is part of it.
const PAUSE_MS: u32 = 650;
/// A window with a shorter side has no room for 16 cells that a thumb can hit.
const ROOMY_PX: f64 = 600.0;

#[derive(Clone, Copy)]
pub struct Table {
    pub rival: RwSignal<Rival>,
    pub rivalry: Memo<Rivalry>,
    pub game: Memo<Match>,
    /// The computer's pick.
    pub computer: Task,
    /// The certain mines that each pick of a finished game left.
    pub review: Answer<Vec<Vec<CellId>>>,
    place: RwSignal<HuntPlace>,
    fixed: StoredValue<Option<Hunt>>,
    slot: Slot,
    profile: ProfileSignal,
    settings: SettingsContext,
    navigator: Navigator,
}

fn board_for_window() -> HuntSize {
    let sides = [window().inner_width(), window().inner_height()];
    let is_small =
        sides.into_iter().flatten().any(|px| px.as_f64().is_some_and(|px| px < ROOMY_PX));
    if is_small { HuntSize::Small } else { HuntSize::Full }
}

/// Makes sure that there is a game against a rival, and returns it.
fn open(
    profile: ProfileSignal,
    rival: Rival,
    fixed: StoredValue<Option<Hunt>>,
    last: Option<GameId>,
) -> Match {
    let (fixed, size) = (fixed.get_value(), board_for_window());
    profile.update(|profile| {
        profile.change_rivalry(rival, |it| it.open(fixed.as_ref(), last, size, random_seed()))
    })
}

pub fn use_table(rival: Rival, layout: Option<Layout>) -> Table {
    let (profile, place) = (use_profile(), use_place(HuntPlace::default));
    let fixed = StoredValue::new(layout.and_then(Hunt::on));
    let slot = if fixed.read_value().is_some() { Slot::Fixed } else { Slot::Dealt };
    let first = open(profile, rival, fixed, place.get_untracked().game(rival));
    let rival = RwSignal::new(rival);
    let rivalry = Memo::new(move |_| profile.with(|profile| profile.rivalry(rival.get())));
    let game = Memo::new(move |last: Option<&Match>| {
        rivalry.read().game(slot).or(last).unwrap_or(&first).clone()
    });
    Effect::new(move || place.write().follow(rival.get(), game.read().id));
    let review = use_job(move || {
        let Match { hunt, .. } = Some(game.get()).filter(Match::is_over)?;
        let picks = hunt.picks().iter().map(|pick| pick.cell).collect();
        Some(HuntReview { layout: hunt.layout().clone(), picks })
    });
    let (settings, navigator, computer) = (use_settings(), use_navigator(), use_task());
    let table = Table {
        rival,
        rivalry,
        game,
        computer,
        review,
        place,
        fixed,
        slot,
        profile,
        settings,
        navigator,
    };
    use_restore(
        |locale| say!(locale, tictactoe.game_left),
        move || rivalry.read().given_up(slot).cloned(),
        move |_| table.send(Event::Restore),
    );
    use_computer(table);
    table
}

/// Picks whenever the computer is to move. Any change to the game drops a pick that is on its way.
fn use_computer(table: Table) {
    let workers = use_workers();
    workers.warm_up();
    let answer = async move || {
        let Rival::Computer(opponent) = table.rival.get_untracked() else { return Ok(()) };
        let (pause, view) = (TimeoutFuture::new(PAUSE_MS), table.game.get_untracked().hunt.view());
        let cell = workers.run(&HuntPick { view, opponent, seed: random_seed() }).await?;
        pause.await;
        cell.into_iter().for_each(|cell| table.send(Event::Answer(cell)));
        Ok(())
    };
    Effect::new(move || match table.game.get().awaits_computer() {
        true => table.computer.run(answer),
        false => table.computer.cancel(),
    });
}

impl Table {
    pub fn send(self, event: Event) {
        let rival = self.rival.get_untracked();
        self.profile.update(|it| it.change_rivalry(rival, |it| it.handle(self.slot, event)));
    }

    /// The stored game may have been discarded in another tab.
    pub fn restart(self) {
        open(
            self.profile,
            self.rival.get_untracked(),
            self.fixed,
            Some(self.game.get_untracked().id),
        );
        self.send(Event::Restart(board_for_window(), random_seed()));
    }

    /// Each rival keeps its own game.
    pub fn choose_rival(self, rival: Rival) {
        open(self.profile, rival, self.fixed, self.place.get_untracked().game(rival));
        self.rival.set(rival);
        if let Rival::Computer(opponent) = rival {
            self.settings.update(|settings| settings.hunt_opponent = opponent);
        }
        let layout = self.fixed.get_value().map(|hunt| hunt.layout().clone());
        self.navigator.rename(&Address::Hunt(HuntParams { rival: Some(rival), layout }));
    }

    /// How many picks of a finished game are on show, if not all.
    pub fn viewed(self) -> Option<usize> {
        let game = self.game.get();
        self.place.read().viewed.filter(|&count| game.is_over() && count < game.hunt.picks().len())
    }

    pub fn view(self, pick_count: usize) {
        self.place.write().viewed = Some(pick_count);
    }

    /// The certain mines that the last pick on show left.
    pub fn mines_left(self) -> Vec<CellId> {
        let left = || self.review.get()?.get(self.viewed()?.checked_sub(1)?).cloned();
        left().unwrap_or_default()
    }
}
