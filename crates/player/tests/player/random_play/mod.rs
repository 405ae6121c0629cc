//! Random actions in two tabs, under a clock that jumps: no move is lost, each game is counted
//! exactly once, and help is never forgotten or invented.

mod model;

use ninesquare_engine::minesweeper::{Action, Status};
use ninesquare_engine::testing;
use ninesquare_player::address::Address;
use ninesquare_player::attempt::{Attempt, Effect, Event, Phase, Request};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::save::Save;
use ninesquare_player::input::{Controls, Intent};
use ninesquare_player::profile::Profile;
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::{DAILY, DAY_MS, DEALT, Device, FIXED, HOUR_MS, Tab};
use model::Model;

const LINKS: [&str; 6] = [DEALT, DEALT, DAILY, DAILY, "minesweeper/daily?date=2026-12-26", FIXED];

struct Run {
    device: Device,
    model: Model,
    rng: Xoshiro256PlusPlus,
    /// The last offer to restore a game that any tab made. It may be out of date.
    offer: Option<Save>,
}

impl Run {
    fn step(&mut self, tab: &mut Tab) {
        self.device.wait(self.rng.random_range(0..900));
        // A tab may act before it has heard of the other's changes.
        if self.rng.random() {
            tab.catch_up();
        }
        match self.rng.random_range(0..100) {
            0..42 => self.click(tab),
            42..49 => self.undo(tab),
            49..54 => self.help(tab),
            54..62 => self.restart(tab),
            62..69 => self.restore(tab),
            69..73 => self.ask_in_vain(tab),
            73..76 => {
                drop(tab.send([Event::Pause, Event::Tick].choose(&mut self.rng).unwrap().clone()))
            }
            76..90 => self.navigate(tab),
            90 => self.discard(),
            91..95 => self.device.flush(),
            95..97 => self.device.wait(12 * HOUR_MS),
            _ => self
                .device
                .move_clock(*[-HOUR_MS, -2 * DAY_MS, 2 * DAY_MS].choose(&mut self.rng).unwrap()),
        }
        self.offer = tab.restorable().or(self.offer.take());
        self.model.check(&self.device);
    }

    /// The attempt as the tab's next event will find it; `None` if its game has left the board, and
    /// the event will be dropped.
    fn caught_up(&mut self, tab: &Tab) -> Option<Attempt> {
        let mut attempt = tab.attempt.clone();
        Profile::in_memory(tab.profile.texts()).catch_up(&mut attempt, self.device.now());
        self.model.check_game(attempt.save());
        (attempt.save().id == tab.save().id).then_some(attempt)
    }

    fn click(&mut self, tab: &mut Tab) {
        tab.send(Event::Resume);
        tab.catch_up();
        tab.read_history();
        self.model.read_history(tab.save());
        let (action, mine) = match self.rng.random_range(0..12) {
            0..2 => (Action::Flag, true),
            2 => (Action::Open, true),
            _ => (Action::Open, false),
        };
        // Now and then a burst of moves, so that games are won too.
        for _ in 0..*[1, 1, 1, 1, 1, 30].choose(&mut self.rng).unwrap() {
            let Some(cell) = tab.covered(mine).filter(|_| tab.attempt.takes_moves()) else {
                return;
            };
            let noted = self.model.of(tab.save()).clone();
            let intent =
                if action == Action::Flag { Intent::Mark(cell) } else { Intent::Dig(cell) };
            let was_ready = tab.status() == Status::Ready;
            tab.send(Event::Input(intent, Controls::default()));
            self.model.play(tab.save(), noted, (action, cell), self.device.today());
            if was_ready && action == Action::Open {
                assert_eq!(tab.restorable(), None, "a first move settles what was given up");
            } else if action == Action::Flag {
                return;
            }
        }
    }

    fn undo(&mut self, tab: &mut Tab) {
        let before = self.caught_up(tab).filter(|it| it.phase() == Phase::Live);
        tab.confirm(Request::Undo);
        before.inspect(|before| self.model.undo(before.save(), tab.save()));
    }

    fn help(&mut self, tab: &mut Tab) {
        let assist = *[Assist::Hint, Assist::Odds, Assist::Shared].choose(&mut self.rng).unwrap();
        let shown = tab.save().clone();
        let can_tell = |save: &Save| match save.game.status() {
            Status::Ready => assist == Assist::Shared && save.game.layout().is_some(),
            status => status == Status::Playing,
        };
        if !can_tell(&shown) {
            return;
        }
        tab.send(Event::Helped(assist));
        self.model.help(&shown, assist);
        if tab.game().layout() == shown.game.layout() && !tab.status().is_over() {
            self.model.help(tab.save(), assist);
        }
        if assist == Assist::Shared {
            self.model.show_board(&shown);
        }
    }

    /// A share that is cancelled, a hint that fails, and odds that never show.
    fn ask_in_vain(&mut self, tab: &mut Tab) {
        let request =
            *[Request::Share, Request::Hint, Request::Odds].choose(&mut self.rng).unwrap();
        tab.request(request);
        tab.confirm(request);
        tab.send(Event::HideOdds);
    }

    fn restart(&mut self, tab: &mut Tab) {
        let before = self.caught_up(tab);
        tab.confirm(if self.rng.random() { Request::Retry } else { Request::NewGame });
        let Some(before) = before else { return };
        self.model.end(before.save());
        if before.game().status() == Status::Playing {
            assert_eq!(tab.restorable().map(|save| save.id), Some(before.save().id));
        }
    }

    fn restore(&mut self, tab: &mut Tab) {
        let offer = self.offer.clone().filter(|offer| offer.source == tab.save().source);
        let (Some(offer), Some(before)) = (offer, self.caught_up(tab)) else { return };
        let is_due =
            before.game().status() == Status::Ready && tab.restorable().as_ref() == Some(&offer);
        let effects = tab.send(Event::Restore(offer.clone()));
        let is_restored = effects.contains(&Effect::Replaced)
            && tab.save().id == offer.id
            && before.save().id != offer.id;
        assert!(is_restored || !is_due, "a game on offer is not restored");
        if is_restored {
            self.model.end(before.save());
            self.model.restore(&offer);
        }
    }

    fn discard(&mut self) {
        let saves = self.device.saves();
        let under_way = saves.iter().find(|save| save.game.status() == Status::Playing);
        if let Some(save) = under_way {
            self.device.profile().discard(save.id, self.device.now().unix_ms);
            self.model.end(save);
        }
    }

    fn navigate(&mut self, tab: &mut Tab) {
        let shown = tab.save().clone();
        let is_in_progress = shown.is_begun() && self.device.profile().save(shown.id).is_some();
        let choice = self.rng.random_range(0..5);
        *tab = match (choice, self.device.saves().choose(&mut self.rng)) {
            (0, _) => tab.reloaded(),
            (1, _) => tab.revisited(),
            (2, Some(save)) => self.device.follow(&Address::of_save(save)),
            _ => self.device.visit(LINKS.choose(&mut self.rng).unwrap()),
        };
        if choice < 2 && is_in_progress {
            assert_eq!(tab.save().id, shown.id, "a page comes back with its game");
        }
        self.model.read_history(tab.save());
        self.model.check_game(tab.save());
    }
}

#[test]
fn no_order_of_actions_costs_a_move_or_a_game_or_changes_its_help() {
    let mut ended = 0;
    for seed in 0..300 {
        println!("seed {seed}");
        let (device, rng) = (Device::seeded(seed), testing::rng(!seed));
        let mut tabs = [(); 2].map(|()| device.visit(LINKS[seed as usize % LINKS.len()]));
        let mut run = Run { device, model: Model::default(), rng, offer: None };
        for _ in 0..100 {
            let tab = &mut tabs[usize::from(run.rng.random_ratio(1, 3))];
            run.step(tab);
        }
        ended += run.model.ended.len();
    }
    assert!(ended > 1_000, "only {ended} games ended");
}
