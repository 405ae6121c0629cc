//! The pages, and the one place where an address is built.

use std::str::FromStr;

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{Deal, Diagram, Level, Logic, Status};
use ninesquare_engine::tictactoe::{self, ultimate};
use strum::{EnumDiscriminants, VariantArray};

use super::analysis::AnalysisParams;
use super::params::{
    BoardParams, DailyParams, GameParams, Params, ReviewParams, SinglePlayerParams,
};
use super::query::{LinkError, Query, QueryBuilder};
use super::tictactoe::UltimateParams;
use super::trainer::{LearnParams, PuzzleParams};
use crate::assist::Assist;
use crate::language::Language;
use crate::save::{Challenge, Save};
use crate::source::Source;
use crate::start;
use crate::tictactoe::{Game, Match, Rival};

/// A page and its parameters.
#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(Page), derive(VariantArray), doc = "A page, whatever its parameters.")]
pub enum Address {
    /// The start menu.
    Menu,
    /// A game of Minesweeper.
    Minesweeper(GameParams),
    /// The form for a board of the player's own.
    Custom,
    /// A day's board.
    Daily(DailyParams),
    /// The review of a game.
    Review(ReviewParams),
    /// The course, or one of its lessons.
    Learn(LearnParams),
    /// Puzzles.
    Puzzles(PuzzleParams),
    /// How well the player reads a board.
    Reading,
    /// The analysis board.
    Analysis(AnalysisParams),
    /// Tic-tac-toe against the computer.
    SinglePlayer(SinglePlayerParams),
    /// Tic-tac-toe for two at one device.
    TwoPlayer,
    /// Tic-tac-toe by link.
    PlainByLink(tictactoe::Game),
    /// Ultimate, against the computer or for two at one device.
    Ultimate(UltimateParams),
    /// Ultimate by link.
    UltimateByLink(ultimate::Game),
    /// The records and the history.
    Records,
    /// The settings.
    Settings,
    /// The rules and the controls.
    Help,
}

impl Page {
    /// Its path, with no slash at either end.
    pub fn path(self) -> &'static str {
        match self {
            Page::Menu => "",
            Page::Minesweeper => "minesweeper",
            Page::Custom => "minesweeper/custom",
            Page::Daily => "minesweeper/daily",
            Page::Review => "minesweeper/review",
            Page::Learn => "minesweeper/learn",
            Page::Puzzles => "minesweeper/puzzles",
            Page::Reading => "minesweeper/reading",
            Page::Analysis => "minesweeper/analysis",
            Page::SinglePlayer => "tic-tac-toe/single",
            Page::TwoPlayer => "tic-tac-toe/two-player",
            Page::PlainByLink => "tic-tac-toe/link",
            Page::Ultimate => "tic-tac-toe/ultimate",
            Page::UltimateByLink => "tic-tac-toe/ultimate/link",
            Page::Records => "records",
            Page::Settings => "settings",
            Page::Help => "help",
        }
    }
}

impl Address {
    /// The address as text, with `lang` if a language is given.
    pub fn to_link(&self, language: Option<Language>) -> String {
        let mut query = QueryBuilder::default();
        match self {
            Address::Minesweeper(params) => params.write(&mut query),
            Address::Daily(params) => params.write(&mut query),
            Address::Review(params) => params.write(&mut query),
            Address::Learn(params) => params.write(&mut query),
            Address::Puzzles(params) => params.write(&mut query),
            Address::Analysis(params) => params.write(&mut query),
            Address::SinglePlayer(params) => params.write(&mut query),
            Address::PlainByLink(game) => game.write(&mut query),
            Address::Ultimate(params) => params.write(&mut query),
            Address::UltimateByLink(game) => game.write(&mut query),
            Address::Menu
            | Address::Custom
            | Address::Reading
            | Address::TwoPlayer
            | Address::Records
            | Address::Settings
            | Address::Help => {}
        }
        query.add("lang", language.map(<&str>::from));
        let link = Page::from(self).path().to_owned() + &query.finish();
        match self {
            Address::Review(ReviewParams::Replay { game, .. }) => link + "#" + &encode_game(game),
            _ => link,
        }
    }

    /// A level on a deal.
    pub fn of_level(level: Level, deal: Deal) -> Address {
        Address::of_deal(level, deal, None)
    }

    /// The same, with the logic that a no-guess board must need.
    pub fn of_deal(level: Level, deal: Deal, logic: Option<Logic>) -> Address {
        let logic = logic.filter(|_| deal == Deal::NoGuess);
        Address::of_params(BoardParams::Dealt { level, deal: Some(deal), logic })
    }

    /// A board, whichever game is played on it.
    pub fn of_params(board: BoardParams) -> Address {
        Address::Minesweeper(GameParams { board, game: None })
    }

    /// The board of a day.
    pub fn of_day(date: Date) -> Address {
        Address::Daily(DailyParams { date: Some(date), game: None })
    }

    /// Where games like this one are played.
    pub fn of_source(save: &Save) -> Address {
        match (save.source, save.game.layout()) {
            (Source::Dealt { level, deal, logic }, _) => Address::of_deal(level, deal, logic),
            (Source::Daily(date), _) => Address::of_day(date),
            (Source::Fixed, Some(layout)) => {
                let Save { start, challenge, .. } = *save;
                Address::of_params(BoardParams::Fixed { layout: layout.clone(), start, challenge })
            }
            (Source::Fixed, None) => Address::Custom,
        }
    }

    /// Where this very game is continued.
    pub fn of_save(save: &Save) -> Address {
        let mut address = Address::of_source(save);
        if let Address::Minesweeper(GameParams { game, .. })
        | Address::Daily(DailyParams { game, .. }) = &mut address
        {
            *game = Some(save.id);
        }
        address
    }

    /// A game's board for someone else, from a cell that is known to be safe.
    pub fn of_board(save: &Save) -> Option<Address> {
        Address::of_layout(save, None)
    }

    /// The same, with the time to beat if the game was won.
    pub fn of_challenge(save: &Save) -> Option<Address> {
        let challenge =
            Challenge { time_ms: save.game.time_ms(), assists: save.assists - Assist::Known };
        Address::of_layout(save, (save.game.status() == Status::Won).then_some(challenge))
    }

    fn of_layout(save: &Save, challenge: Option<Challenge>) -> Option<Address> {
        let layout = save.game.layout()?.clone();
        let start = save.start.or_else(|| start::first_safe_cell(&save.game));
        Some(Address::of_params(BoardParams::Fixed { layout, start, challenge }))
    }

    /// The review of a game, held whole in the link. That its board came from a link is no help
    /// worth telling: so does the board of whoever takes up its challenge.
    pub fn of_replay(save: &Save) -> Address {
        Address::Review(ReviewParams::Replay {
            game: save.game.clone(),
            safe_start: start::began_safely(&save.game, save.start),
            assists: save.assists - Assist::Known,
        })
    }

    /// The analysis of a position.
    pub fn of_position(diagram: Diagram) -> Address {
        Address::Analysis(AnalysisParams { position: Some(diagram) })
    }

    /// Where a game of tic-tac-toe is played.
    pub fn of_match(game: &Match) -> Address {
        match game.rival {
            Rival::Friend => Address::TwoPlayer,
            Rival::Computer(opponent) => Address::SinglePlayer(SinglePlayerParams {
                opponent: Some(opponent),
                computer_first: Some(game.computer_first),
            }),
            Rival::UltimateComputer(_) | Rival::UltimateFriend => {
                let computer_first = game.rival.is_computer().then_some(game.computer_first);
                Address::Ultimate(UltimateParams { rival: Some(game.rival), computer_first })
            }
            Rival::ByLink(_) => Address::of_moves(&game.game),
        }
    }

    /// A game of tic-tac-toe, for someone elsewhere to make the next move.
    pub fn of_moves(game: &Game) -> Address {
        match game.clone() {
            Game::Plain(game) => Address::PlainByLink(game),
            Game::Ultimate(game) => Address::UltimateByLink(game),
        }
    }
}

/// Reads what follows the base path.
impl FromStr for Address {
    type Err = LinkError;

    fn from_str(link: &str) -> Result<Address, LinkError> {
        let (rest, fragment) = link.split_once('#').unwrap_or((link, ""));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let query = Query::new(query, fragment)?;
        let path = path.trim_end_matches("index.html").trim_matches('/');
        let page = Page::VARIANTS.iter().find(|page| page.path() == path);
        Ok(match page.ok_or(LinkError::NotFound)? {
            Page::Menu => Address::Menu,
            Page::Minesweeper => Address::Minesweeper(Params::read(query)?),
            Page::Custom => Address::Custom,
            Page::Daily => Address::Daily(Params::read(query)?),
            Page::Review => Address::Review(Params::read(query)?),
            Page::Learn => Address::Learn(Params::read(query)?),
            Page::Puzzles => Address::Puzzles(Params::read(query)?),
            Page::Reading => Address::Reading,
            Page::Analysis => Address::Analysis(Params::read(query)?),
            Page::SinglePlayer => Address::SinglePlayer(Params::read(query)?),
            Page::TwoPlayer => Address::TwoPlayer,
            Page::PlainByLink => Address::PlainByLink(Params::read(query)?),
            Page::Ultimate => Address::Ultimate(Params::read(query)?),
            Page::UltimateByLink => Address::UltimateByLink(Params::read(query)?),
            Page::Records => Address::Records,
            Page::Settings => Address::Settings,
            Page::Help => Address::Help,
        })
    }
}
