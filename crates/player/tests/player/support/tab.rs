//! A Minesweeper page, less its views: it opens an address, and keeps its entry's bookmark.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{CellId, Deal, Field, Game, Layout, Status};
use ninesquare_engine::testing;
use ninesquare_player::address::Address;
use ninesquare_player::attempt::{Attempt, Effect, Event, Request};
use ninesquare_player::game::assist::Assists;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Category;
use ninesquare_player::input::{Controls, Intent};
use ninesquare_player::profile::{Bookmark, Profile};

use super::Device;

pub const DEALT: &str = "minesweeper?width=6&height=5&mines=8&deal=classic";
pub const DAILY: &str = "minesweeper/daily";
/// Three by three, with mines in cells 0 and 8.
pub const FIXED: &str = "minesweeper?board=3x3-AQE&start=1";

/// How long the judgement of a move under No luck takes.
const JUDGING_MS: i64 = 250;

pub struct Tab {
    pub device: Device,
    pub profile: Profile,
    pub attempt: Attempt,
    address: Address,
    bookmark: Save,
}

/// A small board stands in for the day's, which takes a search to find.
fn board_of(date: Date) -> (Layout, CellId) {
    let (field, start) = (Field::new(6, 5, 8, Deal::Classic).unwrap(), CellId::new(0));
    (field.scatter(Deal::Classic, start, &mut testing::rng(date.number().into())).unwrap(), start)
}

impl Device {
    /// Follows a link, in a new tab.
    pub fn visit(&self, link: &str) -> Tab {
        self.load(link.parse().unwrap(), None)
    }

    /// Opens an address as the player would get it: written out, and read again.
    pub fn follow(&self, address: &Address) -> Tab {
        self.visit(&address.to_link(None))
    }

    /// Follows a link, and makes the first move.
    pub fn begin(&self, link: &str) -> Tab {
        let mut tab = self.visit(link);
        tab.advance();
        assert_eq!(tab.status(), Status::Playing);
        tab
    }

    pub fn load(&self, address: Address, bookmark: Option<Bookmark>) -> Tab {
        let (profile, seed) = (self.profile(), self.seed());
        let attempt = match &address {
            Address::Minesweeper(params) => profile.open(params, bookmark, seed),
            Address::Daily(params) => profile
                .open_daily(*params, bookmark, self.today(), seed)
                .unwrap_or_else(|date| Attempt::daily(date, board_of(date), self.now(), seed)),
            other => panic!("{other:?} has no board"),
        };
        let bookmark = attempt.save().clone();
        let mut tab = Tab { device: self.clone(), profile, attempt, address, bookmark };
        tab.read_history();
        tab
    }
}

impl Tab {
    pub fn save(&self) -> &Save {
        self.attempt.save()
    }

    pub fn game(&self) -> &Game {
        self.attempt.game()
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    pub fn assists(&self) -> Assists {
        self.save().assists
    }

    pub fn reloaded(&self) -> Tab {
        self.load_again(true)
    }

    /// The page, after another one and Back.
    pub fn revisited(&self) -> Tab {
        self.load_again(false)
    }

    fn load_again(&self, is_reload: bool) -> Tab {
        let bookmark = Bookmark { save: self.bookmark.clone(), is_reload };
        self.device.load(self.address.clone(), Some(bookmark))
    }

    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.profile.play(&mut self.attempt, event, self.device.now());
        self.keep_bookmark(&effects);
        match effects.last() {
            Some(&Effect::Judge(trial)) => {
                self.device.wait(JUDGING_MS);
                self.send(Event::Judged(trial, trial.judge(self.game())))
            }
            _ => effects,
        }
    }

    /// What a page does when it hears that storage has changed.
    pub fn catch_up(&mut self) {
        let effects = self.profile.catch_up(&mut self.attempt, self.device.now());
        self.keep_bookmark(&effects);
    }

    fn keep_bookmark(&mut self, effects: &[Effect]) {
        let is_first_stored = self.save().is_begun() && !self.bookmark.is_begun();
        if effects.contains(&Effect::Replaced) || is_first_stored || self.status().is_over() {
            self.bookmark = self.save().clone();
        }
    }

    /// What the daily page does when it has read the history.
    pub fn read_history(&mut self) {
        let day = |date| self.device.summary(Category::Daily).day(date);
        if let Some(day) = self.save().source.date().and_then(day) {
            self.send(Event::FirstAttemptWas(day.id));
        }
    }

    pub fn request(&mut self, request: Request) -> Vec<Effect> {
        self.send(Event::Request(request))
    }

    pub fn confirm(&mut self, request: Request) -> Vec<Effect> {
        self.send(Event::Confirmed(request))
    }

    pub fn restorable(&mut self) -> Option<Save> {
        self.profile.restorable(self.attempt.save())
    }

    pub fn restore(&mut self) {
        let save = self.restorable().expect("a game to restore");
        self.send(Event::Restore(save));
    }

    fn input(&mut self, intent: Intent) -> Vec<Effect> {
        self.send(Event::Resume);
        self.send(Event::Input(intent, Controls::default()))
    }

    pub fn dig(&mut self, index: u16) -> Vec<Effect> {
        self.input(Intent::Dig(CellId::new(index)))
    }

    /// A covered cell with a mine, or without. Before the deal any cell will do.
    pub fn covered(&self, mine: bool) -> Option<CellId> {
        let game = self.game();
        let fits = |&cell: &CellId| game.layout().is_none_or(|it| it.is_mine(cell) == mine);
        game.size().cells().filter(fits).find(|&cell| game.face(cell).can_open())
    }

    /// Opens a safe cell.
    pub fn advance(&mut self) -> Vec<Effect> {
        self.input(Intent::Dig(self.covered(false).unwrap()))
    }

    pub fn flag(&mut self) {
        self.input(Intent::Mark(self.covered(true).unwrap()));
    }

    pub fn lose(&mut self) {
        self.input(Intent::Dig(self.covered(true).unwrap()));
        assert_eq!(self.status(), Status::Lost);
    }

    pub fn win(&mut self) {
        for _ in self.game().size().cells() {
            if !self.status().is_over() {
                self.device.wait(100);
                self.advance();
            }
        }
        assert_eq!(self.status(), Status::Won);
    }
}
