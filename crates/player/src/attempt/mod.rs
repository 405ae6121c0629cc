//! One player at one Minesweeper board: the game, its clock, and every rule for what counts.

mod event;
mod flagging;
mod help;
mod judging;
mod moves;
mod restart;
mod state;
mod tabs;

use ninesquare_engine::minesweeper::Status;

pub use event::{Announcement, Change, Effect, Event, News, Question, Request};
pub use judging::Trial;
pub use state::{Attempt, Phase};

use crate::game::clock::Now;

impl Attempt {
    /// Takes an event, and returns the effects to carry out, in order.
    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.set_clock(now);
        self.note_if_early(now);
        let effects = match event {
            Event::Input(intent, controls) => self.input(intent, controls, now),
            Event::Dealt(layout) => self.lay(layout, now),
            Event::DealStopped => self.stop_dealing(),
            Event::Judged(trial, ruling) => self.follow_ruling(trial, ruling, now),
            Event::Pause => self.set_paused(true),
            Event::Resume => self.set_paused(false),
            Event::Tick if self.clock.is_running() => vec![Effect::Store(Change::Save)],
            Event::Tick => Vec::new(),
            Event::Request(request) => match self.question_before(request) {
                Some(question) => vec![Effect::Ask(question, request)],
                None => self.grant(request, now),
            },
            Event::Confirmed(request) => {
                self.is_warned |= request.is_help();
                self.grant(request, now)
            }
            Event::HideOdds => {
                self.shows_odds = false;
                Vec::new()
            }
            Event::Helped(assist) => self.note_help(assist),
            Event::FirstAttemptWas(id) => self.note_first_attempt(id),
            Event::Restore(save) => self.restore(save),
            Event::Elsewhere(news) => self.follow(news, now),
        };
        self.set_clock(now);
        effects
    }

    fn grant(&mut self, request: Request, now: Now) -> Vec<Effect> {
        match request {
            Request::Hint => self.hint(),
            Request::Why(cell) => self.why(cell),
            Request::Odds => {
                self.shows_odds = true;
                Vec::new()
            }
            Request::Undo => self.undo(),
            Request::FlagRound(cell) => self.flag_round(cell, now),
            Request::Share => vec![self.share()],
            Request::NewGame => self.restart(false, now),
            Request::Retry => self.restart(true, now),
        }
    }

    /// The clock runs while the game is under way and not paused.
    fn set_clock(&mut self, now: Now) {
        self.clock = match (self.game().status(), self.phase) {
            (Status::Ready, _) => Default::default(),
            (Status::Playing, Phase::Live) => self.clock.started(now.monotonic_ms),
            _ => self.clock.stopped(now.monotonic_ms),
        };
        self.save.elapsed_ms = self.clock.read(now.monotonic_ms);
    }
}
