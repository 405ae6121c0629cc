//! A game of either tic-tac-toe in signals, with its score and its hint.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::{Advice, hint, ultimate};
use ninesquare_player::address::Address;
use ninesquare_player::profile::{Profile, Section};
use ninesquare_player::tictactoe::{Event, Game, Match, Rival, Tally, Variant};
use ninesquare_worker::jobs::UltimateHint;

use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::settings::{SettingsContext, use_settings};
use crate::providers::storage::{Storage, use_storage};
use crate::providers::worker::{JobSlot, WorkerError, use_job_slot};
use crate::text::{I18n, tictactoe, use_i18n};

#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    Plain(Advice),
    /// The worker is on it.
    Thinking,
    Ultimate(ultimate::Suggestion),
}

#[derive(Clone, Copy)]
pub struct Table {
    pub shown: RwSignal<Match>,
    pub tally: Memo<Tally>,
    pub hint: RwSignal<Option<Hint>>,
    /// Whether each empty square shows where it leads.
    pub shows_outcomes: RwSignal<bool>,
    /// Why the computer has not moved, or the review has not come.
    pub failure: RwSignal<Option<WorkerError>>,
    /// Fires when the player asks for another try at that.
    pub retry: Trigger,
    is_newcomer: bool,
    hint_job: JobSlot,
    i18n: I18n,
    storage: Storage,
    settings: SettingsContext,
    navigator: Navigator,
    notices: Notices,
}

/// Shows a game, and follows what other tabs do to it.
pub fn use_table(game: Match) -> Table {
    let storage = use_storage();
    let is_newcomer =
        game.rival.variant() == Variant::Ultimate && storage.with(Profile::is_new_to_ultimate);
    let shown = RwSignal::new(game);
    let tally = Memo::new(move |_| {
        storage.track(Section::Tally);
        storage.with(|profile| profile.tally(shown.read().rival))
    });
    let table = Table {
        shown,
        tally,
        hint: RwSignal::new(None),
        shows_outcomes: RwSignal::new(false),
        failure: RwSignal::new(None),
        retry: Trigger::new(),
        is_newcomer,
        hint_job: use_job_slot(),
        i18n: use_i18n(),
        storage,
        settings: use_settings(),
        navigator: use_navigator(),
        notices: use_notices(),
    };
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
        let made = game.game.moves().len();
        self.storage.with(|profile| profile.play_match(&mut game, event));
        self.storage.notify(Section::Tally);
        if matches!(event, Event::Play(_) | Event::Answer(_))
            && game.game.moves().len() > made
            && let Some(words) = tictactoe::last_move(self.i18n.locale(), &game.game)
        {
            self.notices.announce(words);
        }
        self.show(game);
    }

    fn show(self, game: Match) {
        if game != *self.shown.read_untracked() {
            self.shown.set(game);
            self.hint_job.cancel();
            self.hint.set(None);
            self.failure.set(None);
        }
    }

    /// The step of Ultimate's lesson, for a newcomer.
    pub fn lesson_step(self) -> Option<usize> {
        self.shown.read().lesson_step().filter(|_| self.is_newcomer)
    }

    pub fn ask_hint(self) {
        match self.shown.get().game {
            _ if self.hint.get().is_some() => {}
            Game::Plain(game) => self.hint.set(hint(&game).map(Hint::Plain)),
            Game::Ultimate(game) => {
                self.hint.set(Some(Hint::Thinking));
                self.hint_job.start(UltimateHint(game), move |answer| {
                    let advice = answer.inspect_err(|&error| self.notices.report(error));
                    self.hint.set(advice.ok().flatten().map(Hint::Ultimate));
                });
            }
        }
    }

    pub fn restart(self) {
        self.send(Event::Restart { computer_first: self.shown.get().computer_first });
    }

    /// Each rival keeps its own game in progress.
    pub fn choose_rival(self, rival: Rival) {
        // Two players have no opener to carry over.
        let computer_first = match self.shown.get() {
            shown if shown.rival.is_computer() => shown.computer_first,
            _ => self.settings.get().computer_first,
        };
        self.show(self.storage.with(|profile| profile.open_match(rival, computer_first)));
        self.settings.update(|settings| match rival {
            Rival::Computer(opponent) => settings.opponent = opponent,
            Rival::UltimateComputer(opponent) => settings.ultimate_opponent = opponent,
            _ => {}
        });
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

    /// Makes the address that of the game on show.
    pub fn rename(self) {
        self.navigator.rename(&Address::of_match(&self.shown.get_untracked()));
    }
}
