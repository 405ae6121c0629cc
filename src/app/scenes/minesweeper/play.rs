//! What a player can do to a game, and how each change is saved and recorded.

use leptos::prelude::*;
use web_sys::{Event, StorageEvent};

use super::dealing::Dealing;
use crate::app::browser::events::{Keeper, listen};
use crate::app::browser::{focus_soon, jobs, spawn, time, timers::later};
use crate::app::coach::Coach;
use crate::app::components::board::Viewer;
use crate::app::input::Intent;
use crate::app::session::{Phase, Session};
use crate::app::state::{announce, app, settings};
use crate::app::store::{Bests, Record, Source, history, local, new_id};
use crate::app::text::{mines as t, names};
use crate::engine::minesweeper::{Action, CellId, Face, Game, Status};
use crate::worker::messages::{Played, Reply, Request};

/// The worker loads this long after the board, so that it never slows the first paint.
const WARM_UP_MS: u32 = 100;
/// A finished game is in the outbox at once. The database waits until the board is painted.
const FILING_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Play {
    pub session: RwSignal<Session>,
    pub viewer: Viewer,
    pub coach: Coach,
    pub dealing: Dealing,
    /// The records that the finished game set.
    pub bests: RwSignal<Bests>,
    /// Fires when a game has reached the history.
    pub filed: Trigger,
}

impl Play {
    pub fn new(session: Session) -> Play {
        let viewer = Viewer::new(session.game().size());
        let latest = session.game().moves().last().map(|step| step.cell);
        latest.or(session.start).into_iter().for_each(|cell| viewer.begin_at(cell));
        let session = RwSignal::new(session);
        let (coach, dealing) = (Coach::new(session), Dealing::new());
        let play = Play {
            session,
            viewer,
            coach,
            dealing,
            bests: RwSignal::default(),
            filed: Trigger::new(),
        };
        listen(&document(), "visibilitychange", move |_: Event| {
            if document().hidden() {
                play.pause(true);
            }
        });
        listen(&window(), "pagehide", move |_: Event| play.pause(true));
        listen(&window(), "storage", move |event: StorageEvent| play.follow_other_tab(&event));
        on_cleanup(move || untrack(|| play.pause(true)));
        Keeper::new().after(WARM_UP_MS, jobs::warm_up);
        coach.judge();
        play
    }

    pub fn act(self, intent: Intent) {
        let session = self.session.read();
        let game = session.game();
        let (action, cell) = intent.action(game, settings().click_chords, settings().questions);
        let deals = game.layout().is_none() && !game.targets(action, cell).is_empty();
        let takes_moves = session.takes_moves();
        drop(session);
        if takes_moves && deals {
            self.deal(cell);
        } else if takes_moves {
            self.apply(action, cell);
        }
    }

    pub(super) fn apply(self, action: Action, cell: CellId) {
        let changed = {
            let mut session = self.session.write();
            session.save.assisted |= self.coach.risks.read().on;
            session.play(action, cell, time::now())
        };
        if !changed.is_empty() {
            self.coach.board_changed();
        }
        if self.session.read().game().status().is_over() {
            self.file();
        } else {
            announce(summary(&self.session.read(), &changed));
            self.store();
        }
    }

    pub fn pause(self, paused: bool) {
        let session = self.session.read();
        if session.game().status() != Status::Playing || (session.phase == Phase::Paused) == paused
        {
            return;
        }
        drop(session);
        self.session.write().set_paused(paused, time::now());
        announce(if paused { t::PAUSED } else { t::RESUMED }.now());
        if paused {
            self.store();
            focus_soon(&[".curtain button"]);
        } else {
            self.viewer.keep_focus();
        }
    }

    /// Starts again: on a new board, or with `same` on this one. A fixed board is always the same.
    pub fn restart(self, same: bool) {
        let counts = |it: &Session| {
            matches!(it.save.source, Source::Daily { .. })
                && !it.save.assisted
                && it.game().status() == Status::Playing
        };
        if self.session.with(counts) {
            super::daily::ask_to_give_up(self);
        } else {
            self.start_over(same);
        }
    }

    pub(super) fn start_over(self, same: bool) {
        self.dealing.stop();
        app().error.set(None);
        let old = self.session.get();
        match old.game().status() {
            Status::Playing => self.file(),
            _ => local::remove_save(old.save.id),
        }
        let dealt = matches!(old.save.source, Source::Dealt { .. });
        let kept = old.game().layout().filter(|_| same || !dealt);
        let seen = kept.is_some() && (old.save.assisted || old.game().status() != Status::Ready);
        let game = kept.cloned().map_or_else(|| Game::new(old.game().size()), Game::on);
        let mut session = super::begin(old.save.source, game, seen);
        session.start = kept.and(old.start);
        self.viewer.flagging.set(false);
        // Or the next game would be assisted before the player had asked for anything.
        if !seen && self.coach.risks.read().on {
            self.coach.switch_risks();
        }
        self.replace(session);
        announce(t::NEW_GAME.now());
    }

    fn replace(self, session: Session) {
        self.session.set(session);
        self.bests.set(Bests::default());
        self.coach.board_changed();
        self.viewer.keep_focus();
    }

    pub fn undo(self) {
        let mut session = self.session.get();
        let before = session.game().status();
        if !session.undo(time::now()) {
            return;
        }
        // A game that is undone to its start would otherwise leave no trace.
        let erased = before == Status::Playing && session.game().status() == Status::Ready;
        if erased {
            self.assist();
            self.file();
        }
        // What is in the history stays there, so what follows is another game.
        if erased || before.is_over() {
            session.save.id = new_id();
        }
        self.replace(session);
        self.store();
        announce(t::UNDONE.now());
    }

    /// Marks a game that is not over as assisted. The scene may have ended by then.
    pub fn assist(self) {
        let open = |session: &Session| {
            session.game().layout().is_some() && !session.game().status().is_over()
        };
        if self.session.try_with_untracked(open) == Some(true) {
            self.session.write().save.assisted = true;
            self.store();
        }
    }

    fn store(self) {
        let mut session = self.session.write_untracked();
        session.save.touched_at = time::unix_ms();
        session.save.elapsed_ms = session.clock().read(time::now());
        // A day's board can be opened again, so help before its first move must be remembered too.
        let helped = session.save.assisted && matches!(session.save.source, Source::Daily { .. });
        if session.game().moves().is_empty() && !helped {
            local::remove_save(session.save.id);
        } else {
            local::put_save(&session.save);
        }
    }

    /// Moves the game from the saves to the history.
    fn file(self) {
        let Some(record) = Record::of(&self.session.read().save, time::unix_ms()) else { return };
        let (id, key) = (record.id, record.key());
        let lost =
            Some(&record.game).filter(|game| game.status() == Status::Lost).and_then(Played::of);
        let added = history::add(record);
        local::remove_save(id);
        let is_shown = move || self.session.try_with_untracked(|it| it.save.id == id) == Some(true);
        let filing = async move {
            let bests = added.await;
            if is_shown() {
                self.bests.set(bests);
            }
            self.filed.notify();
        };
        later(FILING_MS, Box::new(|| spawn(filing)));
        // The history wants the verdict even if the player has moved on.
        let Some(played) = lost else { return };
        let careless = self.session.read().ignored_start().is_some();
        let take = move |reply: Option<Reply>| {
            if let Some(Reply::Judged(_, Some(avoidable))) = reply {
                spawn(history::set_avoidable(key.clone(), avoidable || careless));
            }
            if is_shown() {
                self.coach.take_verdict(reply);
            }
        };
        jobs::ask(&Request::Verdict(played), take).detach();
    }

    /// Another tab has played this game on. A paused copy catches up; any other goes its own way,
    /// on a board that is now known.
    fn follow_other_tab(self, event: &StorageEvent) {
        let (id, paused) = self.session.with(|it| (it.save.id, it.phase == Phase::Paused));
        if !event.key().is_some_and(|key| key.ends_with(&local::save_key(id))) {
            return;
        }
        match local::saves().into_iter().find(|save| save.id == id && paused) {
            Some(save) => {
                let mut session = Session::new(save);
                session.set_paused(true, time::now());
                self.replace(session);
            }
            None => self.session.update(|session| {
                session.save.id = new_id();
                session.save.assisted = true;
            }),
        }
    }
}

/// What a move did, for a screen reader.
fn summary(session: &Session, changed: &[CellId]) -> String {
    let lang = app().lang.get();
    match (changed, changed.first().map(|&cell| session.game().face(cell)), session.mines_left()) {
        (_, None, _) => t::NO_CHANGE.now(),
        ([_], Some(Face::Flag), Some(left)) => t::FLAGGED.with(&[&left]),
        ([_], Some(face @ Face::Open(_)), _) => t::OPENED_ONE.with(&[&names::face(face, lang)]),
        ([_], Some(face), _) => names::face(face, lang).into(),
        _ => t::OPENED.with(&[&changed.len()]),
    }
}
