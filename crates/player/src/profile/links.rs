//! The stored games of tic-tac-toe by link.

use super::values::{Profile, Section};
use crate::correspondence::Standing;
use crate::game::id::GameId;
use crate::tictactoe::{Game, LinkGame, LinkGames, Match};

impl Profile {
    pub(crate) fn link_games(&self) -> LinkGames {
        self.get(Section::Links.key("")).unwrap_or_default()
    }

    pub(crate) fn change_link_games(&mut self, change: impl FnOnce(&mut LinkGames)) {
        self.change(Section::Links, change);
    }

    fn link_game(&self, id: GameId, game: &Game) -> Option<LinkGame> {
        self.link_games().find(id, game).cloned()
    }

    /// The game in a link, or all that is known of it here if the link is an old one. The player
    /// has the side that they had, or else the side to move. A link with no id gets one.
    pub fn open_link(&mut self, game: Game, id: Option<GameId>, seed: u64) -> Match {
        let known = id.and_then(|id| self.link_game(id, &game));
        let own_mark = known.as_ref().map(LinkGame::own_mark);
        let own_mark = own_mark.or_else(|| self.link_games().own_mark(id?)).unwrap_or(game.turn());
        let game = known.filter(|it| it.goes_past(&game)).map_or(game, |it| it.game);
        let shown = Match::by_link(game, id.unwrap_or(GameId(seed)), own_mark, seed);
        // Without an id, each reload would pass for another game.
        if id.is_some() {
            self.note_link(&shown);
        }
        shown
    }

    /// A game for two at this device, to go on by link: the side to move is the friend's.
    pub fn go_on_by_link(&mut self, game: Game, seed: u64) -> Match {
        let own_mark = game.turn().other();
        let is_unsent_twin = |it: &&LinkGame| it.game == game && it.standing() == Standing::ToSend;
        let id =
            self.link_games().games.iter().find(is_unsent_twin).map_or(GameId(seed), |it| it.id);
        let by_link = Match::by_link(game, id, own_mark, seed);
        self.note_link(&by_link);
        by_link
    }

    /// What a game needs next, if it is played by link.
    pub fn link_standing(&self, shown: &Match) -> Option<Standing> {
        Some(self.as_link_game(shown)?.standing())
    }

    /// Takes note that the link to a game has left the device.
    pub fn note_link_sent(&mut self, sent: &Match) {
        self.change_link_games(|games| {
            let stored = sent.link_id().and_then(|id| games.find(id, &sent.game));
            if let Some(stored) = stored.filter(|it| it.game == sent.game) {
                stored.correspondence.note_sent(stored.steps().made);
            }
        });
    }

    /// Takes on the moves that another tab has heard of.
    pub(super) fn follow_link(&self, shown: &mut Match) {
        let stored = shown.link_id().and_then(|id| self.link_game(id, &shown.game));
        if let Some(stored) = stored.filter(|it| it.goes_past(&shown.game)) {
            shown.game = stored.game;
        }
    }

    fn as_link_game(&self, shown: &Match) -> Option<LinkGame> {
        let mut game = LinkGame::new(shown.link_id()?, shown.game.clone(), shown.own_mark());
        let known = self.link_game(game.id, &game.game);
        if let Some(known) = known.filter(|it| it.own_mark() == game.own_mark()) {
            game.correspondence = known.correspondence;
            if known.game != game.game {
                game.correspondence.note_change(game.steps());
            }
        }
        Some(game)
    }

    pub(super) fn note_link(&mut self, shown: &Match) {
        let Some(game) = self.as_link_game(shown) else { return };
        let known = self.link_game(game.id, &game.game);
        if known.map_or(!game.game.moves().is_empty(), |known| known != game) {
            self.change_link_games(|games| games.put(game));
        }
    }
}
