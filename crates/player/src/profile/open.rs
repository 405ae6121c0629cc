//! Which game an address opens.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::Game;

use super::values::{Profile, Section};
use crate::address::{BoardParams, DailyParams, GameParams};
use crate::attempt::Attempt;
use crate::game::assist::Assist;
use crate::game::id::GameId;
use crate::game::save::Save;
use crate::game::source::Source;
use crate::history::summary::Summary;

/// The game that one entry of the browser's history last showed. It is how Back and a reload find
/// the very game that was there, whatever other games share its address.
#[derive(Clone, Debug)]
pub struct Bookmark {
    /// The game, as it stood when it took the board, was first stored, or ended.
    pub save: Save,
    /// Whether the page has been loaded anew since.
    pub is_reload: bool,
}

impl Bookmark {
    /// Whether a review has just handed this game over, so that it need not wait, paused.
    pub fn hands_over(&self, attempt: &Attempt) -> bool {
        !self.is_reload && self.save.assists.contains(Assist::Practice) && self.save == attempt.save
    }
}

impl Profile {
    /// The game for `/minesweeper`: the one that this entry last showed, else the one that the
    /// address names, else the latest in progress on such a board, else a new one.
    pub fn open(&self, params: &GameParams, bookmark: Option<Bookmark>, seed: u64) -> Attempt {
        let new = match params.board.clone() {
            BoardParams::Dealt { level, deal, logic, rules } => {
                let deal = deal.unwrap_or_else(|| self.settings().deal_for(level));
                Save::new(
                    GameId(seed),
                    Source::dealt(level, deal, logic).under(rules),
                    Game::new(level.size()),
                    None,
                )
            }
            BoardParams::Fixed { layout, start, challenge } => Save {
                challenge,
                ..Save::new(GameId(seed), Source::Fixed, Game::on(layout), start)
            },
        };
        let fits = |save: &Save| {
            save.source == new.source
                && (new.source.is_dealt() || save.game.layout() == new.game.layout())
        };
        // A challenge is always met from a covered board, and practice is never met by chance.
        let is_same_kind = |save: &Save| {
            let is_plain = save.challenge.is_none() && !save.assists.contains(Assist::Practice);
            is_plain
                && new.challenge.is_none()
                && (new.source.is_dealt() || save.start == new.start)
        };
        let found = match bookmark.filter(|bookmark| fits(&bookmark.save)) {
            Some(Bookmark { save, .. }) => self.revisit(save, seed),
            None => {
                let mut saves = self.saves();
                saves.retain(fits);
                let named = saves.iter().position(|save| Some(save.id) == params.game);
                named
                    .or_else(|| saves.iter().position(is_same_kind))
                    .map(|at| saves.swap_remove(at))
            }
        };
        self.take_up(found.unwrap_or(new), seed)
    }

    /// The game for `/minesweeper/daily`, or the date whose board is needed for a new one. An entry
    /// keeps its day past midnight.
    pub fn open_daily(
        &self,
        params: DailyParams,
        bookmark: Option<Bookmark>,
        today: Date,
        seed: u64,
    ) -> Result<Attempt, Date> {
        let bookmarked = bookmark.map(|bookmark| bookmark.save).filter(|save| {
            save.source.date().is_some_and(|date| params.date.is_none_or(|asked| asked == date))
        });
        let date = bookmarked.as_ref().and_then(|it| it.source.date());
        let date = date.or(params.date).unwrap_or(today);
        let named = bookmarked.as_ref().map(|save| save.id).or(params.game);
        let named = named.and_then(|id| self.save(id)).filter(|it| it.source.date() == Some(date));
        let found = named.or_else(|| self.daily_save(date));
        let found = found.or_else(|| self.revisit(bookmarked?, seed));
        found.map(|save| self.take_up(save, seed)).ok_or(date)
    }

    /// The days won in a row. A game that was under way at midnight can still keep the streak.
    pub fn daily_streak(&self, summary: &Summary, today: Date) -> u32 {
        let is_open = |it: &Save| {
            it.is_daily_that_counts() && it.source.date().is_some_and(|it| it.is_eve_of(today))
        };
        summary.daily_streak(today, self.saves().iter().any(is_open))
    }

    /// Whether the streak hangs on the game of `date`: today's, or one from before midnight.
    pub fn holds_streak(&self, summary: &Summary, date: Date, today: Date) -> bool {
        date == today
            || (date.is_eve_of(today)
                && self.daily_streak(summary, today) > summary.daily_streak(today, false))
    }

    /// Stores a game that is about to be opened.
    pub fn prepare(&mut self, mut save: Save, unix_ms: u64) -> Save {
        save.touched_at = unix_ms;
        self.put_save(&save);
        save
    }

    /// A bookmarked game as it is now; `None` if it has ended or been given up elsewhere.
    fn revisit(&self, save: Save, seed: u64) -> Option<Save> {
        match self.save(save.id) {
            Some(stored) => Some(stored),
            None if save.game.status().is_over() => Some(save),
            None if save.is_begun() => None,
            // A copy of this entry may have played it since, so it gets an id of its own.
            None => Some(Save { id: GameId(seed), ..save }),
        }
    }

    pub(super) fn daily_save(&self, date: Date) -> Option<Save> {
        // Most saves are passed over on their text, without being replayed.
        let (keys, day) = (self.keys(Section::Save), date.to_string());
        let saves = keys.iter().filter_map(|key| {
            self.read::<Save>(key, &self.text(key).filter(|text| text.contains(&day))?)
        });
        saves.filter(|save| save.source.date() == Some(date)).max_by_key(Save::progress)
    }

    fn take_up(&self, mut save: Save, seed: u64) -> Attempt {
        if self.passes_as_first_try(&save) {
            save.assists |= Assist::Seen;
        }
        let mut attempt = Attempt::new(save, seed);
        attempt.stored = self.text(&Section::Save.key(attempt.save.id));
        attempt
    }
}
