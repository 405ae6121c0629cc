//! The attempt in a signal. Events go in, and the effects that come out are carried out here.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::no_luck::Ruling;
use ninesquare_engine::minesweeper::{Face, Game, Logic, Status};
use ninesquare_player::address::Address;
use ninesquare_player::attempt::{Announcement, Attempt, Effect, Event, Question, Request, Trial};
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::source::Category;
use ninesquare_player::pencil::Pencil;
use ninesquare_player::profile::news_of_ending;
use ninesquare_worker::jobs::DealNoGuess;

use super::dealing::{Dealer, use_dealer};
use super::feedback::{Feedback, use_feedback};
use crate::browser::focus::{after_render, focus_first};
use crate::browser::time;
use crate::components::board::{Viewport, use_viewport};
use crate::components::flag_switch::use_flag_mode;
use crate::hooks::alarm::use_alarm;
use crate::hooks::clock::use_clock;
use crate::hooks::coach::{Coach, use_coach};
use crate::hooks::listener::use_listener;
use crate::hooks::summary::use_summary;
use crate::parts::fetch_extras;
use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::providers::sharing::{Copied, Sharing, use_sharing};
use crate::providers::worker::use_workers;
use crate::storage::own_key;
use crate::text::{I18n, Locale, names, say, use_i18n};

/// The rest of the code loads this long after the board, so that it never slows the first paint.
pub const WARM_UP_MS: u32 = 100;

/// [`Trial::judge`], which only a game under No luck fetches.
pub type Judge = fn(Trial, &Game) -> Ruling;

#[derive(Clone, Copy)]
pub struct Play {
    pub attempt: RwSignal<Attempt>,
    pub status: Memo<Status>,
    /// The game on the board.
    pub id: Memo<GameId>,
    pub viewport: Viewport,
    pub coach: Coach,
    pub feedback: Feedback,
    pub dealer: Dealer,
    /// Whether a tap flags and a long press digs.
    pub is_flagging: RwSignal<bool>,
    /// The pencil marks of the game under way.
    pub pencil: RwSignal<Pencil>,
    /// What the player is being asked, and the request that waits for the answer.
    pub question: RwSignal<Option<(Question, Request)>>,
    /// The game of the last bookmark: its id, whether it was begun and over, and its help.
    bookmarked: StoredValue<Option<(GameId, bool, bool, Assists)>>,
    judge: Option<Judge>,
    i18n: I18n,
    profile: ProfileSignal,
    navigator: Navigator,
    notices: Notices,
    sharing: Sharing,
}

pub fn use_play() -> Play {
    expect_context()
}

/// Starts to play an attempt, for as long as the component is mounted.
pub fn provide_play(attempt: Attempt, judge: Option<Judge>) -> Play {
    let viewport = use_viewport(attempt.game().size());
    let latest = attempt.game().moves().last().map(|step| step.cell);
    latest.or(attempt.save().start).inspect(|&cell| viewport.begin_at(cell));
    let (rules, attempt) = (attempt.save().source.rules(), RwSignal::new(attempt));
    let coach =
        use_coach(viewport.size, rules, Memo::new(move |_| attempt.read().position_for_odds()));
    let play = Play {
        attempt,
        status: Memo::new(move |_| attempt.read().game().status()),
        id: Memo::new(move |_| attempt.read().save().id),
        viewport,
        coach,
        feedback: use_feedback(coach, viewport),
        dealer: use_dealer(rules),
        is_flagging: use_flag_mode(),
        pencil: RwSignal::default(),
        question: RwSignal::new(None),
        bookmarked: StoredValue::new(None),
        judge,
        i18n: use_i18n(),
        profile: use_profile(),
        navigator: use_navigator(),
        notices: use_notices(),
        sharing: use_sharing(),
    };
    provide_context(play);
    play.count_help();
    play.look_at_board();
    play.follow_window();
    play.follow_first_attempt();
    let workers = use_workers();
    use_alarm().set(WARM_UP_MS, move || {
        fetch_extras();
        workers.warm_up();
    });
    play
}

impl Play {
    pub fn send(self, event: Event) {
        let effects =
            self.profile.update(|it| it.play(&mut self.attempt.write(), event, time::now()));
        untrack(|| self.carry_out(effects));
    }

    pub fn request(self, request: Request) {
        self.send(Event::Request(request));
    }

    /// What to run once the mines have left the page, which may be after the game has.
    pub fn on_mines_given(self) -> Box<dyn FnOnce()> {
        let id = self.id.get_untracked();
        Box::new(move || match self.id.try_get_untracked() == Some(id) {
            true => self.send(Event::Helped(Assist::Shared)),
            false => self.profile.update(|profile| profile.note_help(id, Assist::Shared)),
        })
    }

    /// Help counts once it is on show.
    fn count_help(self) {
        let coach = self.coach;
        leptos::prelude::Effect::new(move || {
            if coach.has_helped() {
                self.send(Event::Helped(Assist::Hint));
            }
            if coach.odds.get().is_some_and(|odds| odds.is_ok()) {
                self.send(Event::Helped(Assist::Odds));
            }
        });
    }

    /// A day's board may have been played on another device, whose backup was imported.
    fn follow_first_attempt(self) {
        let Some(date) = self.attempt.read_untracked().save().source.date() else { return };
        let summary = use_summary(Category::Daily);
        leptos::prelude::Effect::new(move || {
            if let Some(day) = summary.read().as_ref().and_then(|summary| summary.day(date)) {
                self.send(Event::FirstAttemptWas(day.id));
            }
        });
    }

    /// Pauses when the player looks away or leaves, and follows other tabs.
    fn follow_window(self) {
        use_clock(self.attempt, Callback::new(move |event| self.send(event)));
        use_listener(window(), ev::storage, move |event| {
            let ending = event.key().zip(event.new_value()).and_then(|(key, text)| {
                news_of_ending(&self.attempt.read(), own_key(&key)?, &text)
            });
            match ending {
                Some(news) => self.send(Event::Elsewhere(news)),
                None => self.carry_out(
                    self.profile.update(|it| it.catch_up(&mut self.attempt.write(), time::now())),
                ),
            }
        });
        on_cleanup(move || {
            // The page is going, so only what is stored matters.
            self.profile.update(|it| {
                it.play(&mut self.attempt.write_untracked(), Event::Pause, time::now())
            });
        });
    }

    fn carry_out(self, effects: Vec<Effect>) {
        if effects.iter().any(|effect| matches!(effect, Effect::Store(_) | Effect::Replaced)) {
            self.set_bookmark();
        }
        for effect in effects {
            match effect {
                Effect::Store(_) => {}
                Effect::BoardChanged => {
                    self.feedback.after_move(self.attempt.read().game());
                    self.look_at_board();
                }
                Effect::Replaced => {
                    self.dealer.stop();
                    self.question.set(None);
                    self.feedback.forget();
                    self.look_at_board();
                    self.viewport.keep_focus();
                }
                Effect::Deal { field, start, logic, seed } => {
                    self.deal(DealNoGuess { field, start, seed }, logic)
                }
                Effect::Judge(trial) => self.judge(trial),
                Effect::Unjudged => {
                    self.notices.show_toast(|locale| say!(locale, no_luck.too_hard))
                }
                Effect::Ask(question, request) => self.question.set(Some((question, request))),
                Effect::Hint => self.coach.hint(self.attempt.read().game()),
                Effect::Why(cell) => self.coach.ask_about(self.attempt.read().game(), cell),
                Effect::PointOut(cell) => self.coach.point_out(cell),
                Effect::Share { address, spoils } => self.share(&address, spoils),
                Effect::Announce(announcement) => self.announce(announcement),
            }
        }
    }

    /// A browser limits how often an entry may change, so a plain move leaves the bookmark alone.
    fn set_bookmark(self) {
        let attempt = self.attempt.read();
        let save = attempt.save();
        let state = Some((save.id, save.is_begun(), save.game.status().is_over(), save.assists));
        if std::mem::replace(&mut *self.bookmarked.write_value(), state) != state {
            self.navigator.set_state(save);
        }
    }

    fn look_at_board(self) {
        let attempt = self.attempt.read_untracked();
        self.coach.look_at(attempt.game(), attempt.save().start);
    }

    fn deal(self, job: DealNoGuess, logic: Option<Logic>) {
        self.dealer.deal(job, logic, move |layout| {
            self.send(layout.map_or(Event::DealStopped, Event::Dealt));
            // A board that arrives in a hidden tab must not start its clock there.
            if document().hidden() {
                self.send(Event::Pause);
            }
        });
    }

    /// It is done at once, so the next click finds this one made.
    fn judge(self, trial: Trial) {
        let Some(judge) = self.judge else { return };
        let ruling = judge(trial, self.attempt.read().game());
        self.send(Event::Judged(trial, ruling));
    }

    fn share(self, address: &Address, spoils: bool) {
        let copied: Copied = match address {
            Address::Review(_) => |locale| say!(locale, sharing.replay_copied),
            _ if spoils => |locale| say!(locale, sharing.copied_mid_game),
            _ => |locale| say!(locale, sharing.link_copied),
        };
        self.sharing.share(
            address,
            copied,
            if spoils { self.on_mines_given() } else { Box::new(|| {}) },
        );
    }

    fn announce(self, announcement: Announcement) {
        let mines_left = self.attempt.read().mines_left();
        self.notices.announce(words(self.i18n.locale(), announcement, mines_left));
        match announcement {
            Announcement::Paused => after_render(|| _ = focus_first(".curtain button")),
            Announcement::Resumed => self.viewport.keep_focus(),
            Announcement::NewGame => {
                self.is_flagging.set(false);
                self.notices.clear_error();
            }
            _ => {}
        }
    }
}

fn words(locale: Locale, announcement: Announcement, mines_left: Option<isize>) -> String {
    match (announcement, mines_left) {
        (Announcement::Cell(Face::Flag), Some(left)) => {
            say!(locale, minesweeper.flagged, left)
        }
        (Announcement::Cell(face @ Face::Open(_)), _) => {
            say!(locale, minesweeper.opened_one, face = names::face(locale, face))
        }
        (Announcement::Cell(face), _) => names::face(locale, face).into(),
        (Announcement::Opened(cells), _) => say!(locale, minesweeper.opened, cells),
        (Announcement::NoChange, _) => say!(locale, minesweeper.no_change).into(),
        (Announcement::Undone, _) => say!(locale, minesweeper.undone).into(),
        (Announcement::Paused, _) => say!(locale, minesweeper.paused).into(),
        (Announcement::Resumed, _) => say!(locale, minesweeper.resumed).into(),
        (Announcement::NewGame, _) => say!(locale, minesweeper.new_game).into(),
        (Announcement::Restored, _) => say!(locale, minesweeper.restored).into(),
    }
}
