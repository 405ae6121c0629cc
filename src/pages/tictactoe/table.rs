//! A game of either tic-tac-toe in signals, with its score and its hint.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::{Advice, hint, ultimate};
use ninesquare_player::address::Address;
use ninesquare_player::address::place::TablePlace;
use ninesquare_player::correspondence::Standing;
use ninesquare_player::profile::Profile;
use ninesquare_player::tictactoe::{Event, Game, Match, Rival, Tally, Variant};
use ninesquare_worker::jobs::UltimateHint;

use crate::hooks::answer::Answer;
use crate::hooks::job::use_job;
use crate::hooks::place::use_place;
use crate::hooks::task::{Task, use_task};
use crate::hooks::undo::use_restore;
use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::providers::settings::{SettingsContext, use_settings};
use crate::text::{I18n, say, tictactoe, use_i18n};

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
    place: RwSignal<TablePlace>,
    pub tally: Memo<Tally>,
    /// What a game by link needs next.
    pub standing: Memo<Option<Standing>>,
    /// Whether a hint has been asked for in the position on show.
    wants_hint: RwSignal<bool>,
    pub suggestion: Answer<Option<ultimate::Suggestion>>,
    /// Whether each empty square shows where it leads.
    pub shows_outcomes: RwSignal<bool>,
    /// The computer's move.
    pub computer: Task,
    is_newcomer: bool,
    i18n: I18n,
    profile: ProfileSignal,
    settings: SettingsContext,
    navigator: Navigator,
    notices: Notices,
}

/// Shows a game, and follows what other tabs do to it.
pub fn use_table(open: impl FnOnce(&mut Profile, &TablePlace) -> Match) -> Table {
    let (profile, place) = (use_profile(), use_place(TablePlace::default));
    let game = profile.update(|profile| open(profile, &place.read_untracked()));
    let is_newcomer =
        game.rival.variant() == Variant::Ultimate && profile.with(Profile::is_new_to_ultimate);
    let shown = RwSignal::new(game);
    let tally = Memo::new(move |_| profile.with(|profile| profile.tally(shown.read().rival)));
    let wants_hint = RwSignal::new(false);
    let suggestion = use_job(move || {
        wants_hint.get().then(|| shown.read().game.ultimate().cloned())?.map(UltimateHint)
    });
    let table = Table {
        shown,
        place,
        tally,
        standing: Memo::new(move |_| profile.with(|profile| profile.link_standing(&shown.read()))),
        wants_hint,
        suggestion,
        shows_outcomes: RwSignal::new(false),
        computer: use_task(),
        is_newcomer,
        i18n: use_i18n(),
        profile,
        settings: use_settings(),
        navigator: use_navigator(),
        notices: use_notices(),
    };
    Effect::new(move || {
        let mut game = shown.get();
        profile.with(|profile| profile.follow_match(&mut game));
        table.show(game);
    });
    Effect::new(move || place.write().follow(&shown.read()));
    use_restore(
        |locale| say!(locale, tictactoe.game_left),
        move || shown.with(|it| it.given_up().cloned()),
        move |_| table.restore(),
    );
    table
}

impl Table {
    pub fn send(self, event: Event) {
        let mut game = self.shown.get_untracked();
        let move_count = game.game.moves().len();
        self.profile.update(|profile| profile.play_match(&mut game, event));
        if matches!(event, Event::Play(_) | Event::Answer(_))
            && game.game.moves().len() > move_count
            && let Some(words) = tictactoe::last_move(self.i18n.locale(), &game.game)
        {
            self.notices.announce(words);
        }
        self.show(game);
    }

    fn show(self, game: Match) {
        if game != *self.shown.read_untracked() {
            self.shown.set(game);
            self.wants_hint.set(false);
            self.view(None);
        }
    }

    /// How many moves of a finished game are on show, if not all.
    pub fn viewed(self) -> Option<usize> {
        self.place.read().viewed.filter(|_| self.shown.read().result().is_some())
    }

    pub fn view(self, move_count: Option<usize>) {
        self.place.write().viewed = move_count;
    }

    /// The step of Ultimate's lesson, for a newcomer.
    pub fn lesson_step(self) -> Option<usize> {
        self.shown.read().lesson_step().filter(|_| self.is_newcomer)
    }

    pub fn ask_hint(self) {
        self.wants_hint.set(true);
        if self.suggestion.work.failure.get().is_some() {
            self.suggestion.work.retry.run(());
        }
    }

    pub fn hint(self) -> Option<Hint> {
        match &self.shown.read().game {
            _ if !self.wants_hint.get() => None,
            Game::Plain(game) => hint(game).map(Hint::Plain),
            Game::Ultimate(_) if self.suggestion.work.is_pending.get() => Some(Hint::Thinking),
            Game::Ultimate(_) => self.suggestion.get()?.map(Hint::Ultimate),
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
            _ => self.settings.get().computer_opens(rival.variant()),
        };
        let place = self.place.get();
        self.show(self.profile.with(|it| it.reopen_match(rival, computer_first, &place)));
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
        let variant = self.shown.read().rival.variant();
        self.settings.update(|it| it.set_computer_opens(variant, computer_first));
        self.rename();
    }

    fn restore(self) {
        self.send(Event::Restore);
        self.rename();
    }

    /// Makes the address that of the game on show.
    pub fn rename(self) {
        self.navigator.rename(&Address::of_match(&self.shown.get_untracked()));
    }
}
