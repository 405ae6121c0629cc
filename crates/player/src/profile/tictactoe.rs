//! The stored game of tic-tac-toe and the score, for each rival.

use super::values::{Profile, Section};
use crate::address::place::TablePlace;
use crate::tictactoe::{Event, Match, Rival, Tally, Variant};

impl Profile {
    /// The last game against each rival.
    pub fn matches(&self) -> Vec<Match> {
        Rival::stored().filter_map(|rival| self.stored_match(rival)).collect()
    }

    /// The last game against a rival.
    pub fn stored_match(&self, rival: Rival) -> Option<Match> {
        self.get(Section::TicTacToe.key(rival))
    }

    /// The game in progress against a rival, whoever opened it, or else a new one.
    pub fn open_match(&self, rival: Rival, computer_first: bool) -> Match {
        let stored = self.stored_match(rival).filter(|it| it.suits(computer_first));
        stored.unwrap_or_else(|| Match::new(rival, computer_first))
    }

    /// The same, for a page that may have seen the last game against this rival end.
    pub fn reopen_match(&self, rival: Rival, computer_first: bool, place: &TablePlace) -> Match {
        let ended = self.stored_match(rival).filter(|_| place.ended.contains(&rival));
        ended.unwrap_or_else(|| self.open_match(rival, computer_first))
    }

    /// Brings a game on show up to date with what other tabs have stored.
    pub fn follow_match(&self, shown: &mut Match) {
        self.follow_link(shown);
        if let Some(stored) = self.stored_match(shown.rival).filter(|it| it.supersedes(shown)) {
            *shown = stored;
        }
    }

    /// Gives an event to a game, and stores it with what it did to the score.
    ///
    /// The event goes to the game as it is stored, so two tabs play one game and count it once.
    pub fn play_match(&mut self, shown: &mut Match, event: Event) {
        if shown.rival.is_by_link() {
            shown.handle(event, &mut Tally::new(shown.rival));
            return self.note_link(shown);
        }
        self.follow_match(shown);
        let (mut tally, before) = (self.tally(shown.rival), shown.clone());
        let old_tally = tally;
        shown.handle(event, &mut tally);
        if *shown != before {
            self.put_match(shown);
        }
        if tally != old_tally {
            self.put_tally(&tally);
        }
    }

    /// The score against a rival.
    pub fn tally(&self, rival: Rival) -> Tally {
        self.get(Section::Tally.key(rival)).unwrap_or(Tally::new(rival))
    }

    /// The scores for a backup. Those of Ultimate are left out until they hold a game, so that a
    /// backup from before Ultimate is exported as it came in.
    pub(crate) fn tallies(&self) -> Vec<Tally> {
        let is_kept =
            |it: &Tally| it.rival.variant() == Variant::Plain || *it != Tally::new(it.rival);
        Rival::stored().map(|rival| self.tally(rival)).filter(is_kept).collect()
    }

    /// Whether the player has yet to get past the lesson in a game of Ultimate.
    pub fn is_new_to_ultimate(&self) -> bool {
        Rival::ULTIMATE.into_iter().all(|rival| {
            let is_taught = |game: Match| game.lesson_step().is_none() || game.can_restore();
            self.tally(rival) == Tally::new(rival)
                && !self.stored_match(rival).is_some_and(is_taught)
        })
    }

    pub(super) fn put_match(&mut self, game: &Match) {
        self.put(Section::TicTacToe.key(game.rival), game);
    }

    pub(super) fn put_tally(&mut self, tally: &Tally) {
        self.put(Section::Tally.key(tally.rival), tally);
    }

    pub(super) fn merge_tictactoe(&mut self, theirs: &Profile) {
        for game in theirs.matches() {
            let own = self.stored_match(game.rival);
            if own.is_none_or(|own| own.is_blank() && game.is_in_progress()) {
                self.put_match(&game);
            }
        }
        for rival in Rival::stored() {
            let own = self.tally(rival);
            let merged = own.merged(theirs.tally(rival));
            if merged != own {
                self.put_tally(&merged);
            }
        }
    }
}
