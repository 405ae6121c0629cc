//! Random play on two devices that trade replays and backups: in the history, the scores and the
//! trainer, nothing is counted twice and nothing is lost.

use ninesquare_engine::minesweeper::puzzle::Lesson;
use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{Game, Status};
use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::Value;
use ninesquare_player::tictactoe::{Event, Match, Rival};
use ninesquare_player::trainer::{DrillId, IN_A_ROW, study};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::{DAY_MS, DEALT, Device, HOUR_MS, through_evf};

const LESSON: Lesson = Lesson::Numbers;

/// A device, with what a player who took notes would know of it.
struct Side {
    device: Device,
    /// Two tabs' games of tic-tac-toe.
    tabs: [Match; 2],
    /// Its games of Minesweeper, each with whether it is there as it was played.
    games: Vec<(Game, bool)>,
    /// The wins of X, the draws, and the wins of O.
    score: [u32; 3],
    /// The ending that an undo would take back.
    counted: Option<usize>,
    in_a_row: u8,
    /// The drills that were dropped here.
    dropped: Vec<DrillId>,
}

impl Side {
    fn new(seed: u64) -> Side {
        Side {
            device: Device::seeded(seed),
            tabs: [(); 2].map(|()| Match::new(Rival::Friend, false)),
            games: Vec::new(),
            score: [0; 3],
            counted: None,
            in_a_row: 0,
            dropped: Vec::new(),
        }
    }

    fn note_game(&mut self, game: &Game, is_original: bool) {
        match self.games.iter_mut().find(|(known, _)| known == game) {
            Some((_, was_original)) => *was_original |= is_original,
            None => self.games.push((game.clone(), is_original)),
        }
    }

    fn play_minesweeper(&mut self, rng: &mut Xoshiro256PlusPlus) -> Game {
        let mut tab = self.device.visit(DEALT);
        tab.advance();
        while tab.status() == Status::Playing {
            self.device.wait(rng.random_range(100..900));
            if rng.random_ratio(1, 5) { tab.lose() } else { drop(tab.advance()) }
        }
        self.note_game(tab.game(), true);
        tab.game().clone()
    }

    /// Each import has a date of its own, as in another time zone.
    fn import_replays(&mut self, games: &[Game], rng: &mut Xoshiro256PlusPlus) {
        let mut records = Vec::new();
        for _ in 0..rng.random_range(1..4) {
            let Some(game) = games.choose(rng) else { return };
            let mode = *[None, None, Some(Mode::NoGuess)].choose(rng).unwrap();
            let ended_at = 1_600_000_000_000 + rng.random_range(0..3) * HOUR_MS as u64;
            records.push(through_evf(game, mode, ended_at));
            self.note_game(game, false);
        }
        self.device.add(records);
    }

    fn play_tictactoe(&mut self, rng: &mut Xoshiro256PlusPlus) {
        for _ in 0..6 {
            let (mut profile, tab) =
                (self.device.profile(), &mut self.tabs[rng.random_range(0..2)]);
            let event = match rng.random_range(0..20) {
                0 | 1 => Event::Undo,
                2 => Event::Restart { computer_first: false },
                3 => Event::Restore,
                _ => Event::Play(rng.random_range(0..9)),
            };
            let mut before = tab.clone();
            profile.follow_match(&mut before);
            profile.play_match(tab, event);
            match (before.result(), tab.result()) {
                (None, Some(result)) => {
                    self.counted =
                        [Value::Win, Value::Draw, Value::Loss].iter().position(|&it| it == result);
                    self.score[self.counted.unwrap()] += 1;
                }
                (Some(_), None) if event == Event::Undo => self.score[self.counted.unwrap()] -= 1,
                _ => {}
            }
        }
    }

    fn train(&mut self, rng: &mut Xoshiro256PlusPlus) {
        let (mut profile, now) = (self.device.profile(), self.device.now().unix_ms);
        let is_solved = rng.random_ratio(2, 3);
        profile.change_progress(|progress| progress.count_exercise(LESSON, is_solved));
        if self.in_a_row < IN_A_ROW {
            self.in_a_row = if is_solved { self.in_a_row + 1 } else { 0 };
        }
        // Another tab may have studied the game meanwhile, so no check comes first.
        if let Some(record) = self.device.history().choose(rng) {
            profile.change_deck(|deck| deck.add(record.key.id, study::drills(record)));
            assert!(profile.deck().has_studied(record.key.id));
        }
        let Some(id) = profile.deck().due(now).choose(rng).map(|drill| drill.id) else { return };
        if rng.random_ratio(1, 3) {
            profile.change_deck(|deck| deck.remove(id));
            self.dropped.push(id);
        } else {
            profile.change_deck(|deck| deck.count(id, is_solved, 1_000, now));
            let counted = profile.deck();
            profile.change_deck(|deck| deck.count(id, !is_solved, 1_000, now));
            assert_eq!(profile.deck(), counted, "an answer in a second tab counts again");
        }
    }

    fn import_backup(&mut self, other: &Side) {
        let (own, backup) = (self.device.profile().deck(), other.device.export());
        self.device.import(&backup);
        let once = self.device.export();
        self.device.import(&backup);
        assert_eq!(self.device.export(), once, "a second import changes something");
        other.games.iter().for_each(|(game, is_original)| self.note_game(game, *is_original));
        self.score = [0, 1, 2].map(|at| self.score[at].max(other.score[at]));
        self.in_a_row = self.in_a_row.max(other.in_a_row);
        let merged = self.device.profile().deck();
        let is_kept = |id| merged.drills().iter().any(|drill| drill.id == id);
        assert!(own.drills().iter().all(|drill| is_kept(drill.id)), "a drill is lost");
    }

    fn check(&self) {
        let (history, profile) = (self.device.history(), self.device.profile());
        assert_eq!(history.len(), self.games.len(), "each game is there once");
        for record in &history {
            let noted = (record.to_save().unwrap().game, record.import.is_none());
            assert!(self.games.contains(&noted), "a game is there as a copy of itself");
        }
        let tally = profile.tally(Rival::Friend);
        assert_eq!([tally.won, tally.drawn, tally.lost], self.score);
        assert_eq!(profile.progress().in_a_row(LESSON), self.in_a_row);
        let drills = Vec::from_iter(profile.deck().drills().iter().map(|drill| drill.id));
        for (at, id) in drills.iter().enumerate() {
            assert!(!drills[..at].contains(id) && !self.dropped.contains(id), "a drill is back");
        }
        assert_eq!(profile.errors(), []);
    }
}

#[test]
fn no_order_of_play_and_imports_counts_anything_twice_or_loses_it() {
    let (mut copies, mut points, mut dropped) = (0, 0, 0);
    for seed in 0..40 {
        println!("seed {seed}");
        let (mut rng, mut games) = (testing::rng(seed), Vec::new());
        let [mut side, mut other] = [2 * seed, 2 * seed + 1].map(Side::new);
        for _ in 0..80 {
            if rng.random() {
                std::mem::swap(&mut side, &mut other);
            }
            match rng.random_range(0..20) {
                0..3 => games.push(side.play_minesweeper(&mut rng)),
                3..6 => side.import_replays(&games, &mut rng),
                6..12 => side.play_tictactoe(&mut rng),
                12..16 => side.train(&mut rng),
                16..18 => side.import_backup(&other),
                18 => side.device.flush(),
                _ => side.device.move_clock(*[-DAY_MS, 3 * DAY_MS].choose(&mut rng).unwrap()),
            }
            side.check();
            copies += usize::from(side.games.iter().any(|(_, is_original)| !is_original));
        }
        (points, dropped) = (points + side.score.iter().sum::<u32>(), dropped + side.dropped.len());
    }
    assert!(copies > 300 && points > 40 && dropped > 20, "{copies}, {points}, {dropped}");
}
