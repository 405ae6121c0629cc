//! Running an attempt against what is stored.

use ninesquare_engine::minesweeper::Status;

use super::values::{Profile, Section};
use crate::attempt::{Attempt, Change, Effect, Event, News};
use crate::game::assist::Assist;
use crate::game::clock::Now;
use crate::history::record::{Ending, Record};
use crate::storage::json::Stored;

impl Profile {
    /// Gives an event to an attempt, and carries out each [`Effect::Store`]. All the effects are
    /// returned, for the page to do the rest.
    ///
    /// The attempt first catches up with other tabs, so it never writes over their moves. An event
    /// that was meant for a game that has since left the board is dropped.
    pub fn play(&mut self, attempt: &mut Attempt, event: Event, now: Now) -> Vec<Effect> {
        let id = attempt.save.id;
        let helped_board =
            matches!(event, Event::Helped(_)).then(|| attempt.game().layout().cloned());
        let shared = (event == Event::Helped(Assist::Shared)).then(|| attempt.save.clone());
        let mut effects = match event {
            Event::Elsewhere(_) => Vec::new(),
            _ => self.catch_up(attempt, now),
        };
        let event = match event {
            // An offer may be out of date: another tab can restore the game first, or settle it.
            Event::Restore(offer) if attempt.save.id == id => {
                self.given_up(offer.id).map(Event::Restore)
            }
            _ if attempt.save.id == id => Some(event),
            // The game has left the board, but help is knowledge of its mines, and stays.
            Event::Helped(assist) => {
                self.note_help(id, assist);
                (helped_board == Some(attempt.game().layout().cloned())).then_some(event)
            }
            _ => None,
        };
        if let Some(event) = event {
            effects.extend(self.run_and_note_board(attempt, event, now));
        }
        if let Some(shared) = shared.filter(|save| save.game.layout().is_some()) {
            self.note_shown(&shared);
        }
        effects
    }

    /// A game learns whether its board was seen, and its first opening move shows it to the others.
    fn run_and_note_board(&mut self, attempt: &mut Attempt, event: Event, now: Now) -> Vec<Effect> {
        let mut effects = Vec::new();
        if !matches!(event, Event::Elsewhere(_)) && self.passes_as_first_try(&attempt.save) {
            effects = self.run(attempt, Event::Helped(Assist::Seen), now);
        }
        // A board that is dealt at this click is new, so no other game is on it.
        let is_covered =
            attempt.game().status() == Status::Ready && attempt.game().layout().is_some();
        let may_uncover = is_covered && matches!(event, Event::Input(..) | Event::Judged(..));
        effects.extend(self.run(attempt, event, now));
        if may_uncover && attempt.game().status() != Status::Ready {
            self.note_shown(&attempt.save);
        }
        effects
    }

    /// Tells an attempt what other tabs have done with its game.
    pub fn catch_up(&mut self, attempt: &mut Attempt, now: Now) -> Vec<Effect> {
        let Some(news) = self.news(attempt) else { return Vec::new() };
        let is_gone = news == News::Gone;
        let mut effects = self.run(attempt, Event::Elsewhere(news), now);
        attempt.stored = self.text(&Section::Save.key(attempt.save.id));
        // The other tab may have begun the day's next attempt already.
        if is_gone {
            effects.extend(self.catch_up(attempt, now));
        }
        effects
    }

    fn news(&self, attempt: &Attempt) -> Option<News> {
        let (save, key) = (&attempt.save, Section::Save.key(attempt.save.id));
        match self.text(&key) {
            _ if save.game.status().is_over() => None,
            // A day has one attempt at a time, whichever tab began it.
            None if attempt.stored.is_none() => {
                self.daily_save(save.source.date()?).map(News::Played)
            }
            None => {
                let ending = self.outbox().iter().find_map(|record| ending_of(attempt, record));
                Some(ending.unwrap_or(News::Gone))
            }
            text if text == attempt.stored => None,
            Some(text) => self.read(&key, &text).map(News::Played),
        }
    }

    fn run(&mut self, attempt: &mut Attempt, event: Event, now: Now) -> Vec<Effect> {
        let was_unlaid = attempt.game().layout().is_none();
        let effects = attempt.handle(event, now);
        if was_unlaid && attempt.game().layout().is_some() {
            self.note_dealt(attempt.save.source);
        }
        for effect in &effects {
            match effect {
                Effect::Store(Change::Save) => {
                    self.last_touched.update(|last| now.unix_ms.max(last.saturating_add(1)));
                    attempt.save.touched_at = self.last_touched.get();
                    attempt.stored = self.put_save(&attempt.save);
                }
                Effect::Store(Change::File(save)) => self.file(save, now.unix_ms),
                Effect::Store(Change::GiveUp(save)) => self.give_up(save.clone(), now.unix_ms),
                Effect::Store(Change::Restore(id)) => self.remove(&Section::GivenUp.key(id)),
                Effect::Store(Change::Rename { old, new }) => self.carry_pencil_over(*old, *new),
                Effect::Store(Change::Settle) => self.settle(),
                _ => {}
            }
        }
        effects
    }
}

/// How an attempt's game was won or lost, if that is what another tab has just written at `key`.
pub fn news_of_ending(attempt: &Attempt, key: &str, text: &str) -> Option<News> {
    (Section::of(key)? == Section::Outbox).then_some(())?;
    ending_of(attempt, &Record::from_json(text).ok()?)
}

fn ending_of(attempt: &Attempt, record: &Record) -> Option<News> {
    (record.key.id == attempt.save.id && record.ending != Ending::Abandoned).then_some(())?;
    let mut save = record.to_save().ok()?;
    save.challenge = attempt.save.challenge;
    Some(News::Played(save))
}
