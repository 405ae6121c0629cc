//! The open games of Mine hunt, races and games by link. A menu with none never needs this code.

use super::values::Profile;
use crate::address::{Address, HuntParams, RaceParams};
use crate::correspondence::Standing;
use crate::game::id::GameId;
use crate::hunt::{self, Match, Rivalry, Slot};
use crate::race::{Score, Series};
use crate::tictactoe::{LinkGame, LinkGames};

/// One of them.
#[derive(Clone, Debug, PartialEq)]
pub enum ForTwo {
    /// Mine hunt on a dealt board.
    Hunt(hunt::Rival),
    /// A series of races.
    Race {
        /// Which.
        key: GameId,
        /// The friend's name, which may be empty.
        friend: String,
        /// For the player.
        score: Score,
        /// What it needs next.
        standing: Standing,
    },
    /// Tic-tac-toe by link.
    TicTacToe(LinkGame),
}

impl ForTwo {
    /// Where it is continued.
    pub fn address(&self) -> Address {
        match self {
            ForTwo::Hunt(rival) => Address::Hunt(HuntParams { rival: Some(*rival), layout: None }),
            ForTwo::Race { key, .. } => Address::Race(RaceParams::Series(Some(*key))),
            ForTwo::TicTacToe(it) => Address::of_moves(&it.game, Some(it.id)),
        }
    }

    /// What it needs next, if it is played by link.
    pub fn standing(&self) -> Option<Standing> {
        match self {
            ForTwo::Hunt(_) => None,
            ForTwo::Race { standing, .. } => Some(*standing),
            ForTwo::TicTacToe(game) => Some(game.standing()),
        }
    }
}

impl Profile {
    /// Races, games by link and Mine hunt. Those that wait for a friend come last.
    pub fn games_for_two(&self) -> Vec<ForTwo> {
        let all = self.all_series();
        let is_listed = |series: &&Series| {
            let is_superseded = all.iter().any(|other| series.is_superseded_by(other));
            !series.correspondence.is_discarded && !series.is_blank() && !is_superseded
        };
        let races = all.iter().filter(is_listed).map(|series| ForTwo::Race {
            key: series.key(),
            friend: series.friend_name().into(),
            score: series.score(),
            standing: series.standing(),
        });
        let links = self.link_games().games.into_iter().filter(LinkGame::is_listed);
        let is_open = |it: &Rivalry| it.game(Slot::Dealt).is_some_and(Match::is_in_progress);
        let hunts = self.rivalries().into_iter().filter(is_open).map(|it| ForTwo::Hunt(it.rival));
        let games = races.chain(links.map(ForTwo::TicTacToe)).chain(hunts);
        let (waiting, due): (Vec<_>, _) =
            games.partition(|it| it.standing() == Some(Standing::Waiting));
        [due, waiting].concat()
    }

    /// Takes a game off the list. One by link comes back with the friend's next link.
    pub fn discard_for_two(&mut self, game: &ForTwo) {
        match game {
            ForTwo::Hunt(rival) => self.change_rivalry(*rival, Rivalry::discard),
            ForTwo::Race { key, .. } => {
                self.change_series(*key, |series| series.correspondence.is_discarded = true);
            }
            ForTwo::TicTacToe(game) => self.change_link_games(|games| {
                if let Some(stored) = games.find(game.id, &game.game) {
                    stored.correspondence.is_discarded = true;
                }
            }),
        }
    }

    pub(crate) fn merge_for_two(
        &mut self,
        hunts: Vec<Rivalry>,
        races: Vec<Series>,
        links: LinkGames,
    ) {
        for rivalry in hunts {
            self.change_rivalry(rivalry.rival, |own| own.merge(&rivalry));
        }
        races.into_iter().for_each(|series| self.merge_series(series));
        self.change_link_games(|own| own.merge(links));
    }
}
