//! The stored series of races.

use std::cmp::Reverse;

use super::values::{Profile, Section};
use crate::attempt::{Attempt, Effect, Event};
use crate::game::assist::Assist;
use crate::game::clock::Now;
use crate::game::id::GameId;
use crate::race::{Course, Letter, Series};

impl Profile {
    /// Every series, the last changed first.
    pub fn all_series(&self) -> Vec<Series> {
        let mut all: Vec<Series> = self.all(Section::Race);
        all.sort_by_key(|series| (Reverse(series.touched_at), series.key()));
        all
    }

    /// The series with this key.
    pub fn series(&self, key: GameId) -> Option<Series> {
        self.get(Section::Race.key(key))
    }

    /// Changes a series as it is stored now.
    pub fn change_series(&mut self, key: GameId, change: impl FnOnce(&mut Series)) {
        let Some(old) = self.series(key) else { return };
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            self.put_series(&new);
        }
    }

    pub(crate) fn merge_series(&mut self, theirs: Series) {
        match self.series(theirs.key()) {
            Some(own) => self.change_series(own.key(), |own| own.merge(theirs)),
            None => self.put_series(&theirs),
        }
    }

    fn put_series(&mut self, series: &Series) {
        self.put(Section::Race.key(series.key()), series);
    }

    /// Stores a series as the latest. A new one gets the name that the player last gave.
    fn touch_series(&mut self, mut series: Series, unix_ms: u64) -> GameId {
        let all = self.all_series();
        if let Some(latest) = all.first().filter(|_| all.iter().all(|it| it.key() != series.key()))
        {
            series.set_name(latest.name());
        }
        series.touched_at =
            unix_ms.max(all.first().map_or(0, |it| it.touched_at.saturating_add(1)));
        self.put_series(&series);
        series.key()
    }

    /// Begins a series with a challenge on a fresh board, and returns its key.
    pub fn begin_series(&mut self, course: Course, seed: u64, unix_ms: u64) -> GameId {
        for blank in self.all_series().iter().filter(|it| it.is_blank()) {
            self.remove(&Section::Race.key(blank.key()));
        }
        let mut series = Series::new(GameId(seed));
        series.begin_challenge(course, GameId(!seed));
        self.touch_series(series, unix_ms)
    }

    /// Takes in a link, and returns the key of its series. `None` if it is between the host and
    /// another guest.
    pub fn open_letter(&mut self, letter: &Letter, seed: u64, unix_ms: u64) -> Option<GameId> {
        let known = self.all_series();
        let series = Series::receiving(letter, &known, seed)?;
        Some(if known.contains(&series) {
            series.key()
        } else {
            self.touch_series(series, unix_ms)
        })
    }

    /// Gives an event to the game of a series, and stores it. If another tab has gone on with the
    /// game, the attempt catches up instead.
    pub fn play_race(
        &mut self,
        key: GameId,
        attempt: &mut Attempt,
        event: Event,
        now: Now,
    ) -> Vec<Effect> {
        let Some(mut series) = self.series(key) else { return Vec::new() };
        let Some(stored) = series.playing.clone().filter(|it| it.id == attempt.save.id) else {
            return Vec::new();
        };
        if stored.progress() != attempt.save.progress() {
            *attempt = Attempt::new(stored, key.0);
            return vec![Effect::Replaced];
        }
        if stored.elapsed_ms > attempt.save.elapsed_ms {
            *attempt = Attempt::new(stored.clone(), key.0);
        }
        attempt.save.assists |= stored.assists;
        if self.passes_as_first_try(&attempt.save) {
            attempt.save.assists |= Assist::Seen;
        }
        let effects = attempt.handle(event, now);
        if effects.iter().any(|effect| matches!(effect, Effect::Store(_))) {
            series.note_game(&attempt.save);
            if series.playing.is_none() {
                self.remember_board_of(&attempt.save);
                self.touch_series(series, now.unix_ms);
            } else {
                self.put_series(&series);
            }
        }
        effects
    }
}
