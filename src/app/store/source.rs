//! Where a board came from, and which games are compared with each other.

use super::Flaw;
use super::json::{Json, Object, choose};
use crate::engine::Date;
use crate::engine::minesweeper::formats::decode_game;
use crate::engine::minesweeper::{CellId, Deal, Field, Game, Layout, Level, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Dealt at the first click.
    Dealt { level: Level, deal: Deal },
    /// Known beforehand: from a link, a file or a retry.
    Fixed { start: Option<CellId> },
    /// The board of a day.
    Daily { date: Date, start: CellId },
}

/// Games that share one set of records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Category {
    Dealt {
        level: Level,
        deal: Deal,
    },
    #[default]
    Fixed,
    Daily,
}

impl Category {
    pub fn of(source: &Source) -> Category {
        match *source {
            Source::Dealt { level, deal } => Category::Dealt { level, deal },
            Source::Fixed { .. } => Category::Fixed,
            Source::Daily { .. } => Category::Daily,
        }
    }

    /// Its name in stored data: `expert/no-guess`, `20x12x40/classic`, `fixed` or `daily`.
    pub fn key(self) -> String {
        match self {
            Category::Dealt { level: Level::Custom(field), deal } => {
                [&write_field(field), "/", deal.key()].concat()
            }
            Category::Dealt { level, deal } => [level.key(), "/", deal.key()].concat(),
            Category::Fixed => "fixed".into(),
            Category::Daily => "daily".into(),
        }
    }

    /// Reads a [`Category::key`].
    pub fn parse(key: &str) -> Option<Category> {
        let Some((level, deal)) = key.split_once('/') else {
            return [Category::Fixed, Category::Daily].into_iter().find(|it| it.key() == key);
        };
        let named = choose(&Level::NAMED, Level::key, level);
        let level = named.or_else(|| read_field(level).map(Level::Custom))?;
        let deal = choose(&Deal::ALL, Deal::key, deal)?;
        level.fits(deal).then_some(Category::Dealt { level, deal })
    }
}

impl Source {
    /// The safe cell that comes with the board.
    pub fn start(self) -> Option<CellId> {
        match self {
            Source::Dealt { .. } => None,
            Source::Fixed { start } => start,
            Source::Daily { start, .. } => Some(start),
        }
    }

    pub(super) fn write(self, object: &mut Object) {
        object.text("source", &Category::of(&self).key());
        if let Source::Daily { date, .. } = self {
            object.text("date", &date);
        }
        if let Some(start) = self.start() {
            object.value("start", &start.index());
        }
    }

    /// The start cell is checked with the board, by [`Source::check`].
    pub(super) fn read(json: &Json) -> Result<Source, Flaw> {
        let start = json.maybe("start", Json::number)?.map(CellId::new);
        Ok(match json.text("source", Category::parse)? {
            Category::Dealt { level, deal } => Source::Dealt { level, deal },
            Category::Fixed => Source::Fixed { start },
            Category::Daily => Source::Daily {
                date: json.text("date", Date::parse)?,
                start: start.ok_or(Flaw::Field("start"))?,
            },
        })
    }

    /// Checks that a board is of this source's kind. `mines` is `None` until they are laid.
    pub(super) fn check(self, size: Size, mines: Option<usize>) -> Result<(), Flaw> {
        let fits = match self {
            Source::Dealt { level, .. } => {
                level.size() == size
                    && level.mines().zip(mines).is_none_or(|(due, laid)| due == laid)
            }
            Source::Fixed { .. } | Source::Daily { .. } => mines.is_some(),
        };
        if !fits {
            Err(Flaw::Field("source"))
        } else if self.start().is_some_and(|start| start.index() >= size.area()) {
            Err(Flaw::Field("start"))
        } else {
            Ok(())
        }
    }

    /// Decodes a game that came from here.
    pub(super) fn decode(self, text: &str) -> Result<Game, Flaw> {
        let game = decode_game(text).map_err(Flaw::Game)?;
        self.check(game.size(), game.layout().map(Layout::mine_count)).map(|()| game)
    }
}

/// `<width>x<height>x<mines>`.
pub(super) fn write_field(field: Field) -> String {
    format!("{}x{}x{}", field.size().width(), field.size().height(), field.mines())
}

pub(super) fn read_field(text: &str) -> Option<Field> {
    let mut numbers = text.splitn(3, 'x').map(|number| number.parse().ok());
    Field::new(numbers.next()??, numbers.next()??, numbers.next()??, Deal::Classic).ok()
}
