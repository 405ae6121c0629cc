//! A game of tic-tac-toe in signals, with the computer's pause and the score.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::{Advice, Opponent};
use ninesquare_player::address::Address;
use ninesquare_player::profile::Section;
use ninesquare_player::tictactoe::{Event, Match, Rival, Tally};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::browser::device::random_seed;
use crate::hooks::alarm::use_alarm;
use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::settings::{SettingsContext, use_settings};
use crate::providers::storage::{Storage, use_storage};
use crate::text::{I18n, names, use_i18n};

/// How long the computer seems to think.
const PAUSE_MS: u32 = 450;

#[derive(Clone, Copy)]
pub struct Table {
    pub shown: RwSignal<Match>,
    pub tally: Memo<Tally>,
    pub hint: RwSignal<Option<Advice>>,
    /// Whether each empty square shows where it leads.
    pub shows_outcomes: RwSignal<bool>,
    i18n: I18n,
    storage: Storage,
    settings: SettingsContext,
    navigator: Navigator,
    notices: Notices,
}

/// Takes up the game in progress against a rival, or a new one.
pub fn use_table(rival: Rival, computer_first: bool) -> Table {
    let storage = use_storage();
    let shown = RwSignal::new(storage.with(|profile| profile.open_match(rival, computer_first)));
    let tally = Memo::new(move |_| {
        storage.track(Section::Tally);
        storage.with(|profile| profile.tally(shown.read().rival))
    });
    let table = Table {
        shown,
        tally,
        hint: RwSignal::new(None),
        shows_outcomes: RwSignal::new(false),
        i18n: use_i18n(),
        storage,
        settings: use_settings(),
        navigator: use_navigator(),
        notices: use_notices(),
    };
    let computer = use_alarm();
    Effect::new(move || {
        let (shown, mut rng) = (shown.read(), Xoshiro256PlusPlus::seed_from_u64(random_seed()));
        match shown.computer_to_move().and_then(|opponent| opponent.pick(&shown.game, &mut rng)) {
            Some(square) => computer.set(PAUSE_MS, move || table.send(Event::Answer(square))),
            None => computer.clear(),
        }
    });
    Effect::new(move || {
        storage.track(Section::TicTacToe);
        let mut game = shown.get_untracked();
        storage.with(|profile| profile.follow_match(&mut game));
        table.show(game);
    });
    table
}

impl Table {
    pub fn send(self, event: Event) {
        let mut game = self.shown.get_untracked();
        let moves = game.game.moves().len();
        self.storage.with(|profile| profile.play_match(&mut game, event));
        self.storage.notify(Section::Tally);
        if let Event::Play(square) | Event::Answer(square) = event
            && game.game.moves().len() > moves
        {
            self.notices.announce(names::square(
                self.i18n.locale(),
                square.index(),
                game.game.mark(square),
            ));
        }
        self.show(game);
    }

    fn show(self, game: Match) {
        if game != *self.shown.read_untracked() {
            self.shown.set(game);
            self.hint.set(None);
        }
    }

    pub fn restart(self) {
        self.send(Event::Restart { computer_first: self.shown.get().computer_first });
    }

    /// Each computer keeps its own game in progress.
    pub fn choose_opponent(self, opponent: Opponent) {
        let computer_first = self.shown.read().computer_first;
        self.show(self.storage.with(|it| it.open_match(Rival::Computer(opponent), computer_first)));
        self.settings.update(|it| it.opponent = opponent);
        self.rename();
    }

    /// A new opener starts a new game.
    pub fn choose_opener(self, computer_first: bool) {
        self.send(Event::Restart { computer_first });
        self.settings.update(|it| it.computer_first = computer_first);
        self.rename();
    }

    pub fn restore(self) {
        self.send(Event::Restore);
        self.rename();
    }

    fn rename(self) {
        self.navigator.rename(&Address::of_match(&self.shown.get()));
    }
}
