//! The addresses of games, boards and positions.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{Deal, Diagram, Level, Logic, Rules, Sketch, Status};

use super::analysis::AnalysisParams;
use super::pages::Address;
use super::params::{BoardParams, DailyParams, GameParams, ReviewParams, SinglePlayerParams};
use super::tictactoe::{LinkParams, UltimateParams};
use crate::game::id::GameId;
use crate::game::save::{Challenge, Save};
use crate::game::source::Source;
use crate::game::start;
use crate::tictactoe::{Game, Match, Rival};

impl Address {
    /// A level on a deal.
    pub fn of_level(level: Level, deal: Deal) -> Address {
        Address::of_deal(level, deal, None)
    }

    /// The same, with the logic that a no-guess board must need.
    pub fn of_deal(level: Level, deal: Deal, logic: Option<Logic>) -> Address {
        let logic = logic.filter(|_| deal == Deal::NoGuess);
        Address::of_params(BoardParams::Dealt {
            level,
            deal: Some(deal),
            logic,
            rules: Rules::Standard,
        })
    }

    /// The same under other rules, if it is of a board that is dealt.
    pub fn under(mut self, other: Rules) -> Address {
        if let Address::Minesweeper(GameParams {
            board: BoardParams::Dealt { rules, .. }, ..
        }) = &mut self
        {
            *rules = other;
        }
        self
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
            (Source::Dealt { level, deal, logic, rules }, _) => {
                Address::of_deal(level, deal, logic).under(rules)
            }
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
        let challenge = Challenge { time_ms: save.game.time_ms(), assists: save.help_to_tell() };
        Address::of_layout(save, (save.game.status() == Status::Won).then_some(challenge))
    }

    fn of_layout(save: &Save, challenge: Option<Challenge>) -> Option<Address> {
        let layout = save.game.layout()?.clone();
        let start = save.start.or_else(|| start::first_safe_cell(&save.game));
        Some(Address::of_params(BoardParams::Fixed { layout, start, challenge }))
    }

    /// The review of a game, held whole in the link.
    pub fn of_replay(save: &Save) -> Address {
        Address::Review(ReviewParams::Replay {
            game: save.game.clone(),
            safe_start: start::began_safely(&save.game, save.start),
            assists: save.help_to_tell(),
            rules: save.source.rules(),
            mines_moved: save.mines_moved,
        })
    }

    /// The analysis of a position.
    pub fn of_position(diagram: Diagram) -> Address {
        Address::of_sketch(Sketch::from(&diagram))
    }

    /// The same for one that may be only a part of its board.
    pub fn of_sketch(sketch: Sketch) -> Address {
        Address::Analysis(AnalysisParams { position: Some(sketch), ..AnalysisParams::default() })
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
            Rival::ByLink(_) => Address::of_moves(&game.game, game.link_id()),
        }
    }

    /// A game of tic-tac-toe, for someone elsewhere to make the next move.
    pub fn of_moves(game: &Game, id: Option<GameId>) -> Address {
        match game.clone() {
            Game::Plain(game) => Address::PlainByLink(LinkParams { game, id }),
            Game::Ultimate(game) => Address::UltimateByLink(LinkParams { game, id }),
        }
    }
}
