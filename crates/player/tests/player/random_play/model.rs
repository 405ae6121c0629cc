//! What a player who took notes would know of every game. It uses the engine, and no rule of the
//! player crate.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{Action, CellId, Game, Layout, Status};
use ninesquare_engine::testing::players::click;
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::history::record::Ending;

use crate::support::Device;

#[derive(Clone)]
pub struct Noted {
    pub id: GameId,
    source: Source,
    pub game: Game,
    /// Exactly the help that it has had, once a cell is open.
    help: Assists,
    /// Whether it has left the games in progress.
    pub is_gone: bool,
}

#[derive(Default)]
pub struct Model {
    games: Vec<Noted>,
    /// The games that count, oldest first.
    pub ended: Vec<GameId>,
    /// Every help that was given, with the board that it was about.
    helps: Vec<(Layout, Assist)>,
}

pub fn moves(game: &Game) -> Vec<(Action, CellId)> {
    game.moves().iter().map(|step| (step.action, step.cell)).collect()
}

impl Model {
    /// The notes on a game. One that was never seen before must have no moves.
    pub fn of(&mut self, save: &Save) -> &mut Noted {
        let at = self.games.iter().position(|it| it.id == save.id).unwrap_or_else(|| {
            assert!(!save.is_begun(), "a game has come from nowhere");
            let (id, source, game) = (save.id, save.source, save.game.clone());
            self.games.push(Noted { id, source, game, help: Assists::new(), is_gone: false });
            self.games.len() - 1
        });
        &mut self.games[at]
    }

    /// Notes a move. `after` tells where the mines were dealt, and how the game was marked.
    pub fn play(&mut self, after: &Save, noted: Noted, step: (Action, CellId), today: Date) {
        let Noted { mut game, mut help, .. } = noted;
        let was_ready = game.status() == Status::Ready;
        after.game.layout().inspect(|&layout| game.lay(layout.clone()));
        click(&mut game, step.0, step.1);
        if was_ready && game.status() != Status::Ready {
            self.check_help_at_start(after, today);
            help = after.assists;
            self.show_board(after);
        }
        let is_over = game.status().is_over();
        *self.of(after) = Noted { game, help, ..noted };
        if is_over {
            self.end(after);
        }
    }

    /// A game starts with help if its board is known, and with no kind that the board has not had.
    fn check_help_at_start(&self, save: &Save, today: Date) {
        let layout = save.game.layout();
        let helps = self.helps.iter().filter(|it| Some(&it.0) == layout);
        let mut allowed: Assists = helps.map(|it| it.1).collect();
        allowed.extend(allowed.contains(Assist::Shared).then_some(Assist::Seen));
        let mut is_known = allowed.contains(Assist::Shared) && !self.was_played_early(layout);
        for played in self.played_on(layout) {
            allowed |= Assist::Retry | Assist::Seen;
            is_known |= !played.help.contains(Assist::Early);
        }
        let mut due = Assists::new();
        due.extend((save.source == Source::Fixed).then_some(Assist::Known));
        due.extend(save.source.date().filter(|&date| date > today).map(|_| Assist::Early));
        let help = save.assists;
        assert!(help.is_superset(due) && !(is_known && help.is_empty()), "help is forgotten");
        let says_so = !help.is_disjoint(Assist::Retry | Assist::Seen | Assist::Shared);
        let was_played = self.played_on(layout).next().is_some();
        assert!(says_so || !was_played || save.source != Source::Fixed, "it passes as a first try");
        assert!(help.is_subset(allowed | due), "help is invented: {help:?}");
    }

    /// What one game shows of its board is known in every other that is under way on it.
    pub fn show_board(&mut self, shown: &Save) {
        for other in self.games.iter_mut().filter(|it| it.id != shown.id && !it.is_gone) {
            if other.game.layout() == shown.game.layout()
                && other.help.is_disjoint(Assist::Retry | Assist::Shared)
            {
                other.help |= Assist::Seen;
            }
        }
    }

    fn played_on(&self, layout: Option<&Layout>) -> impl Iterator<Item = &Noted> {
        let games = self.games.iter().filter(move |it| it.game.layout() == layout);
        games.filter(|it| it.game.status() != Status::Ready)
    }

    /// Play before its day does not use up a day's attempt.
    fn was_played_early(&self, layout: Option<&Layout>) -> bool {
        self.played_on(layout).any(|it| it.help.contains(Assist::Early))
    }

    pub fn help(&mut self, save: &Save, assist: Assist) {
        self.helps.extend(save.game.layout().map(|layout| (layout.clone(), assist)));
        let noted = self.of(save);
        if !noted.is_gone {
            noted.help |= assist;
        }
    }

    /// Notes that a day's game came to light as a later attempt, if it is one.
    pub fn read_history(&mut self, save: &Save) {
        let first = save.source.date().and_then(|date| self.first_attempt(date));
        if first.is_some_and(|id| id != save.id) && !self.of(save).is_gone {
            self.of(save).help |= Assist::Retry;
        }
    }

    fn first_attempt(&self, date: Date) -> Option<GameId> {
        let counts =
            |it: &Noted| it.source == Source::Daily(date) && !it.help.contains(Assist::Early);
        let mut ended = self.ended.iter().copied();
        ended.find(|&id| self.games.iter().any(|it| it.id == id && counts(it)))
    }

    /// Notes an undo. What follows a loss, or a game undone to its start, is a game of its own.
    pub fn undo(&mut self, before: &Save, after: &Save) {
        let noted = self.of(before).clone();
        let Some(game) = noted.game.undone().filter(|_| noted.game.status() != Status::Won) else {
            return;
        };
        let mut help = noted.help;
        let taken_back = noted.game.moves()[game.moves().len()];
        if taken_back.action == Action::Open {
            self.help(before, Assist::Undo);
            help |= Assist::Undo;
        }
        let is_erased = noted.game.status() == Status::Playing && game.status() == Status::Ready;
        if is_erased {
            self.end(before);
        }
        if is_erased || noted.game.status() == Status::Lost {
            assert!(self.games.iter().all(|it| it.id != after.id), "an id is used again");
            self.games.push(Noted { id: after.id, game, help, is_gone: false, ..noted });
        } else {
            self.of(before).game = game;
        }
    }

    /// Notes that a game was finished or given up.
    pub fn end(&mut self, save: &Save) {
        let noted = self.of(save);
        if !std::mem::replace(&mut noted.is_gone, true) && noted.game.status() != Status::Ready {
            self.ended.push(save.id);
        }
    }

    pub fn restore(&mut self, save: &Save) {
        assert!(self.of(save).is_gone, "a game in progress is restored");
        self.of(save).is_gone = false;
        self.ended.retain(|&id| id != save.id);
    }

    /// Holds all that is stored against the notes.
    pub fn check(&mut self, device: &Device) {
        let (saves, history) = (device.saves(), device.history());
        let counted = Vec::from_iter(history.iter().rev().map(|record| record.key.id));
        assert_eq!(counted, self.ended, "each game counts once, in the order of ending");
        for noted in self.games.iter().filter(|it| !it.is_gone && !it.game.moves().is_empty()) {
            assert!(saves.iter().any(|save| save.id == noted.id), "a game in progress is lost");
        }
        for save in &saves {
            assert!(!self.of(save).is_gone, "a game that has ended is still in progress");
            self.check_game(save);
        }
        let days = device.summary(Category::Daily);
        for record in &history {
            let save = record.to_save().unwrap();
            self.check_game(&save);
            assert_eq!(record.ending == Ending::Abandoned, !save.game.status().is_over());
            if let Some(date) = save.source.date() {
                assert_eq!(days.day(date).map(|day| day.id), self.first_attempt(date));
            }
        }
    }

    pub fn check_game(&mut self, save: &Save) {
        let noted = self.of(save);
        assert_eq!(moves(&save.game), moves(&noted.game), "no move is lost");
        if save.game.status() != Status::Ready {
            assert_eq!(save.assists, noted.help, "help is never forgotten or invented");
        }
    }
}
