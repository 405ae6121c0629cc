//! Making a move, laying the mines at the first one, and the pause.

use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Layout, Move, Rules, Status, deal_no_guess_at_once,
};
use rand::Rng;

use super::event::{Announcement, Change, Effect, Request};
use super::state::{Attempt, Phase};
use crate::game::clock::Now;
use crate::game::source::Source;
use crate::input::{Controls, Intent};

impl Attempt {
    pub(super) fn input(&mut self, intent: Intent, controls: Controls, now: Now) -> Vec<Effect> {
        if !self.takes_moves() {
            return Vec::new();
        }
        let (action, cell) = intent.action(self.game(), controls);
        let opens = !self.game().targets(action, cell).is_empty();
        if opens && self.game().layout().is_none() {
            self.deal(cell, now)
        } else if opens && self.save.source.rules() == Rules::NoLuck {
            self.ask_for_ruling(action, cell, now)
        } else {
            self.apply(action, cell, now)
        }
    }

    fn deal(&mut self, start: CellId, now: Now) -> Vec<Effect> {
        let Source::Dealt { level, deal, logic, .. } = self.save.source else { return Vec::new() };
        let field = level.field(deal, start, &mut self.rng);
        self.phase = Phase::Dealing(start);
        if deal == Deal::NoGuess {
            let seed = self.rng.next_u64();
            return match logic.is_none().then(|| deal_no_guess_at_once(field, start, seed)) {
                Some(Some(layout)) => self.lay(layout, now),
                _ => vec![Effect::Deal { field, start, logic, seed }],
            };
        }
        match field.scatter(deal, start, &mut self.rng) {
            Some(layout) => self.lay(layout, now),
            None => self.stop_dealing(),
        }
    }

    pub(super) fn lay(&mut self, layout: Layout, now: Now) -> Vec<Effect> {
        let Phase::Dealing(start) = self.phase else { return Vec::new() };
        self.phase = Phase::Live;
        self.save.game.lay(layout);
        self.save.start = Some(start);
        self.apply(Action::Open, start, now)
    }

    pub(super) fn stop_dealing(&mut self) -> Vec<Effect> {
        if let Phase::Dealing(_) = self.phase {
            self.phase = Phase::Live;
        }
        Vec::new()
    }

    pub(super) fn apply(&mut self, action: Action, cell: CellId, now: Now) -> Vec<Effect> {
        let opens = !self.game().targets(action, cell).is_empty();
        let at_ms = self.clock.read(now.monotonic_ms);
        let changed = self.save.game.apply(Move { action, cell, at_ms });
        let is_over = self.game().status().is_over();

        let mut effects = Vec::new();
        // The history keeps its order, so a game that was given up goes in before this one can.
        if opens && (!std::mem::replace(&mut self.has_opened, true) || is_over) {
            effects.push(Effect::Store(Change::Settle));
        }
        if !changed.is_empty() {
            effects.push(Effect::BoardChanged);
        }
        if is_over {
            effects.push(Effect::Store(Change::File(self.save.clone())));
            return effects;
        }
        effects.push(Effect::Store(Change::Save));
        effects.push(Effect::Announce(match changed[..] {
            [] => Announcement::NoChange,
            [cell] => Announcement::Cell(self.game().face(cell)),
            _ => Announcement::Opened(changed.len()),
        }));
        // Odds that were switched on before the first click only now begin to tell something.
        if let Some(question) = self.question_before(Request::Odds).filter(|_| self.shows_odds) {
            self.shows_odds = false;
            effects.push(Effect::Ask(question, Request::Odds));
        }
        effects
    }

    /// Only a game under way can be paused.
    pub(super) fn set_paused(&mut self, paused: bool) -> Vec<Effect> {
        let (phase, announcement) = match paused {
            true => (Phase::Paused, Announcement::Paused),
            false => (Phase::Live, Announcement::Resumed),
        };
        if self.game().status() != Status::Playing || self.phase == phase {
            return Vec::new();
        }
        self.phase = phase;
        vec![Effect::Store(Change::Save), Effect::Announce(announcement)]
    }
}
