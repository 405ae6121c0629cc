//! A game of tic-tac-toe as a scene holds it: whose turn it is, the computer's pause, and the score.

use leptos::prelude::*;

use crate::app::browser::{events::Keeper, rng};
use crate::app::navigation::rename;
use crate::app::routes::Route;
use crate::app::state::{announce, app, change_settings};
use crate::app::store::{NoughtsSave, Tally, local};
use crate::app::text::names;
use crate::engine::tictactoe::{self, Advice, Game, Mark, Opponent, Square, Status, Value};

/// How long the computer seems to think.
const PAUSE_MS: u32 = 450;

#[derive(Clone, Copy)]
pub struct Table {
    pub save: RwSignal<NoughtsSave>,
    pub tally: RwSignal<Tally>,
    pub advice: RwSignal<Option<Advice>>,
    /// Whether each empty square shows where it leads.
    pub outcomes: RwSignal<bool>,
    computer: Keeper,
}

fn begin(opponent: Option<Opponent>, computer_first: bool) -> NoughtsSave {
    NoughtsSave { opponent, computer_first, game: Game::new(), counted: false }
}

/// The game in progress against `opponent`, whoever opened it, or else a new one.
fn resume(opponent: Option<Opponent>, computer_first: bool) -> NoughtsSave {
    let stored = local::load_noughts(opponent).filter(|save| {
        save.is_in_progress()
            || (save.game.status() == Status::Playing && save.computer_first == computer_first)
    });
    stored.unwrap_or_else(|| begin(opponent, computer_first))
}

impl Table {
    pub fn new(opponent: Option<Opponent>, computer_first: bool) -> Table {
        let table = Table {
            save: RwSignal::new(resume(opponent, computer_first)),
            tally: RwSignal::new(local::tally(opponent)),
            advice: RwSignal::new(None),
            outcomes: RwSignal::new(false),
            computer: Keeper::new(),
        };
        table.prompt_computer();
        table
    }

    pub fn game(self) -> Game {
        self.save.read().game.clone()
    }

    /// The mark of the player, or of the first of two.
    pub fn own_mark(self) -> Mark {
        if self.save.read().computer_first { Mark::O } else { Mark::X }
    }

    pub fn is_computers_turn(self) -> bool {
        self.save.read().opponent.is_some() && self.game().turn() != self.own_mark()
    }

    pub fn takes_move(self) -> bool {
        self.game().status() == Status::Playing && !self.is_computers_turn()
    }

    pub fn play(self, square: Square) {
        if self.takes_move() {
            self.place(square);
        }
    }

    fn place(self, square: Square) {
        let mut save = self.save.get();
        if !save.game.play(square) {
            return;
        }
        announce(names::square(&save.game, square, app().lang.get()));
        let result = match save.game.status() {
            Status::Playing => None,
            Status::Draw => Some(Value::Draw),
            Status::Won(mark) => {
                Some(if mark == self.own_mark() { Value::Win } else { Value::Loss })
            }
        };
        // A game counts once, however often its end is undone.
        if let Some(value) = result.filter(|_| !save.counted) {
            save.counted = true;
            local::count_result(save.opponent, value);
        }
        self.replace(save);
    }

    fn replace(self, save: NoughtsSave) {
        local::put_noughts(&save);
        self.tally.set(local::tally(save.opponent));
        self.save.set(save);
        self.advice.set(None);
        self.prompt_computer();
    }

    fn prompt_computer(self) {
        self.computer.clear();
        if let Some(opponent) = self.save.read().opponent.filter(|_| self.is_computers_turn())
            && let Some(square) = opponent.pick(&self.game(), &mut rng())
        {
            self.computer.after(PAUSE_MS, move || self.place(square));
        }
    }

    pub fn restart(self) {
        let NoughtsSave { opponent, computer_first, .. } = self.save.get();
        self.replace(begin(opponent, computer_first));
    }

    /// A new opener starts a new game. Each computer keeps its own game in progress.
    pub fn choose(self, opponent: Opponent, computer_first: bool) {
        let same = self.save.read().opponent == Some(opponent);
        self.replace(if same { begin } else { resume }(Some(opponent), computer_first));
        change_settings(|it| (it.opponent, it.computer_first) = (opponent, computer_first));
        rename(&Route::of_noughts(Some(opponent), self.save.read().computer_first));
    }

    pub fn can_undo(self) -> bool {
        let save = self.save.read();
        save.game.moves().len() > usize::from(save.computer_first)
    }

    /// Takes back a player's move, and the computer's answer to it.
    pub fn undo(self) {
        let mut save = self.save.get();
        while save.game.undo() && save.opponent.is_some() && save.game.turn() != self.own_mark() {}
        self.replace(save);
    }

    pub fn hint(self) {
        self.advice.set(tictactoe::hint(&self.game()));
    }

    pub fn reset_tally(self) {
        local::reset_two_player_tally();
        self.tally.set(local::tally(None));
    }
}
