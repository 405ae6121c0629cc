//! What a guess may lead to: a search through the numbers that it could show, the safe cells that
//! those would prove, and the next guess where they prove none.
//!
//! A line of play is followed for as long as it is likely enough to matter. Where it ends, its
//! position is weighed by its [`Prospect`].

use std::cmp::Reverse;

use super::board::{Board, distinct};
use super::guess::ROUNDING;
use super::looming;
use super::oracle::Oracle;
use super::prospect::{self, Prospect};
use crate::minesweeper::{CellId, Odds, Position};

/// The solver's steps for the looming 50/50s, and for the search on a board up to Expert's size. A
/// larger board takes longer to read, so it gets fewer, down to the least.
const LOOMING_STEPS: u64 = 20_000_000;
const STEPS: u64 = 400_000_000;
const LEAST_STEPS: u64 = 40_000_000;
const EXPERT_AREA: u64 = 480;

/// Which guesses go on to a closer look.
#[derive(Clone, Copy)]
struct Shortlist {
    /// No more than this many.
    length: usize,
    /// By what share they may trail the best.
    margin: f64,
}

/// Those whose numbers are worked out, for the guess at hand and for one that a line needs later.
const FIRST_GUESSES: Shortlist = Shortlist { length: 24, margin: 0.2 };
const LATER_GUESSES: Shortlist = Shortlist { length: 4, margin: 0.08 };

/// Each round looks further ahead, from fewer guesses: along every line that has this chance. The
/// margins are wide, since a guess that looks poor at first may lead straight to safe cells.
const ROUNDS: [(Shortlist, f64); 3] = [
    (Shortlist { length: 10, margin: 0.1 }, 0.08),
    (Shortlist { length: 5, margin: 0.045 }, 0.02),
    (Shortlist { length: 3, margin: 0.015 }, 0.005),
];

/// A line that needs a guess must be this many times as likely, since it is more work to follow.
const GUESS_WORK: f64 = 2.5;
/// Each further lead makes it this many times less likely that all come to nothing.
const FURTHER_LEAD: f64 = 1.7;

/// A cell whose risk moves by less than this has the same 50/50s looming as before.
const UNMOVED: f64 = 0.02;

/// A cell whose numbers have been worked out. The search keeps these from round to round, but not
/// their odds, which would take too much memory on a large board.
struct Trial {
    cell: CellId,
    rating: f64,
    /// The undecided cells beside a number, once it is open.
    frontier: Vec<CellId>,
    /// The cells that it proves safe, whatever it shows.
    proves: Vec<CellId>,
    outcomes: Vec<Outcome>,
    /// Its rating times the mean worth of its outcomes, as far as they have been followed.
    promise: f64,
}

/// One number of a [`Trial`].
struct Outcome {
    number: u8,
    /// Its chance, if the cell is safe.
    share: f64,
    prospect: Prospect,
    next: Next,
}

/// What is opened after an [`Outcome`].
enum Next {
    /// The line has not been followed so far.
    Unexplored,
    /// No cell would tell anything.
    Nothing,
    Cell(Box<Trial>),
}

/// A position on a line of play, with its odds and its frontier.
type Scene<'a> = (&'a Position, &'a Odds, &'a [CellId]);

pub(super) struct Foresight<'a> {
    board: &'a Board<'a>,
    odds: &'a Odds,
    doubt: f64,
    reliefs: Vec<f64>,
    oracle: Oracle,
}

impl<'a> Foresight<'a> {
    /// For a board on which every certain mine is known.
    pub fn new(board: &'a Board<'a>, odds: &'a Odds) -> Foresight<'a> {
        let reliefs = looming::reliefs(board.position, odds, &mut Oracle::new(LOOMING_STEPS));
        let steps = (STEPS * EXPERT_AREA / board.size().area() as u64).clamp(LEAST_STEPS, STEPS);
        let doubt = prospect::doubt(board.size(), odds, &frontier_of(board));
        Foresight { board, odds, doubt, reliefs, oracle: Oracle::new(steps) }
    }

    /// The chance that `cell` is safe in `odds`, with what it does for the 50/50s that loom.
    pub fn rating(&self, odds: &Odds, cell: CellId) -> f64 {
        let [first, now] = [self.odds, odds].map(|odds| odds.risk(cell).unwrap_or(1.0));
        let is_unmoved = now > 0.0 && (now - first).abs() < UNMOVED;
        (1.0 - now) * if is_unmoved { self.reliefs[cell.index()] } else { 1.0 }
    }

    /// The guess that promises most. Once the steps are spent, it goes by the last whole round.
    pub fn best(&mut self, among: impl Iterator<Item = CellId>) -> Option<CellId> {
        let (position, frontier) = (self.board.position, frontier_of(self.board));
        let candidates = self.candidates(self.odds, &frontier, among);
        let mut trials = self.trials((position, self.odds, &frontier), &candidates, FIRST_GUESSES);
        let mut best = trials.first().map_or(candidates.first()?.0, |trial| trial.cell);
        for (Shortlist { length, margin }, cutoff) in ROUNDS {
            // Guesses that promise the very same are mirror images.
            trials.dedup_by(|one, other| (one.promise - other.promise).abs() < ROUNDING);
            let least = trials.first().map_or(0.0, |trial| trial.promise * (1.0 - margin));
            trials.retain(|trial| trial.promise >= least);
            trials.truncate(length);
            if trials.len() < 2
                || trials.iter_mut().any(|trial| self.follow(position, trial, cutoff).is_none())
            {
                break;
            }
            trials.sort_by_key(|trial| self.rank(trial.cell, trial.promise));
            best = trials[0].cell;
        }
        Some(best)
    }

    /// The `cells` that are worth a look, each with a first estimate and the highest first.
    fn candidates(
        &self,
        odds: &Odds,
        frontier: &[CellId],
        cells: impl Iterator<Item = CellId>,
    ) -> Vec<(CellId, f64)> {
        let size = self.board.size();
        let mut bordering = vec![false; size.area()];
        frontier.iter().for_each(|cell| bordering[cell.index()] = true);
        let estimate =
            |it| self.rating(odds, it) * prospect::usefulness(size, odds, it, &bordering);
        let undecided = cells.filter(|&cell| odds.is_undecided(cell));
        let mut ranked = Vec::from_iter(undecided.map(|cell| (cell, estimate(cell))));
        ranked.sort_by_cached_key(|&(cell, estimate)| self.rank(cell, estimate));
        // Away from the numbers, the nearest of like cells stands for the others.
        ranked.dedup_by(|it, like| (it.1 - like.1).abs() < ROUNDING && !bordering[it.0.index()]);
        ranked
    }

    /// The highest first, and of equals the nearest to the last move.
    fn rank(&self, cell: CellId, promise: f64) -> (Reverse<u64>, usize) {
        (Reverse((promise / ROUNDING).round() as u64), self.board.distance(cell))
    }

    /// Works out the first of the `candidates`, and ranks them by their numbers alone.
    fn trials(
        &mut self,
        scene @ (_, odds, _): Scene,
        candidates: &[(CellId, f64)],
        Shortlist { length, margin }: Shortlist,
    ) -> Vec<Trial> {
        let (mut trials, mut least) = (Vec::<Trial>::new(), 0.0);
        for &(cell, estimate) in candidates {
            if estimate < least || trials.len() == length {
                break;
            } else if trials.iter().any(|trial| trial.is_as_good_as(cell, odds)) {
                continue;
            }
            let Some(trial) = self.trial(scene, cell) else { break };
            // A cell that can show only one number tells nothing, and can always wait.
            if trial.outcomes.len() > 1 {
                least = least.max(estimate * (1.0 - margin));
                trials.push(trial);
            }
        }
        trials.sort_by_key(|trial| self.rank(trial.cell, trial.promise));
        trials
    }

    /// It is `None`, here and below, if the steps run out.
    fn trial(&mut self, (position, odds, frontier): Scene, cell: CellId) -> Option<Trial> {
        let (size, answers) = (position.size(), self.oracle.likely_outcomes(position, odds, cell)?);
        let bordering = frontier.iter().copied().chain(size.neighbours(cell));
        let frontier = distinct(bordering.filter(|&it| odds.is_undecided(it)));
        let is_proved = |it: &CellId| answers.iter().all(|after| after.odds.risk(*it) == Some(0.0));
        let proves = answers.first()?.odds.safe().filter(is_proved).collect();
        let total: f64 = answers.iter().map(|answer| answer.chance).sum();
        let outcomes = Vec::from_iter(answers.iter().map(|answer| Outcome {
            number: answer.number,
            share: answer.chance / total,
            prospect: Prospect::new(size, &answer.odds, &frontier, self.doubt),
            next: Next::Unexplored,
        }));
        let rating = self.rating(odds, cell);
        let promise = rating * outcomes.iter().map(|it| it.share * it.prospect.worth).sum::<f64>();
        Some(Trial { cell, rating, frontier, proves, outcomes, promise })
    }

    /// Follows the lines from a `trial` in `position` that have at least the chance `cutoff`.
    fn follow(&mut self, position: &Position, trial: &mut Trial, cutoff: f64) -> Option<f64> {
        let mut mean = 0.0;
        for outcome in &mut trial.outcomes {
            let cutoff = cutoff / outcome.share;
            let reluctance = match outcome.prospect.leads {
                0 => GUESS_WORK,
                leads => FURTHER_LEAD.powi(leads as i32 - 1),
            };
            let mut worth = outcome.prospect.worth;
            if cutoff * reluctance <= 1.0 {
                let position = position.with_open(trial.cell, outcome.number);
                if matches!(outcome.next, Next::Unexplored) {
                    outcome.next = self.next(&position, &trial.frontier, outcome.prospect.lead)?;
                }
                if let Next::Cell(next) = &mut outcome.next {
                    worth = self.follow(&position, next, cutoff / next.rating)?;
                }
            }
            mean += outcome.share * worth;
        }
        trial.promise = trial.rating * mean;
        Some(trial.promise)
    }

    /// The `lead` if there is one, or else the guess that looks best, if any tells something.
    fn next(
        &mut self,
        position: &Position,
        frontier: &[CellId],
        lead: Option<CellId>,
    ) -> Option<Next> {
        let odds = self.oracle.solve(position).ok()?;
        let scene = (position, &odds, frontier);
        let next = match lead {
            Some(lead) => Some(self.trial(scene, lead)?),
            None => {
                let candidates = self.candidates(&odds, frontier, position.size().cells());
                self.trials(scene, &candidates, LATER_GUESSES).into_iter().next()
            }
        };
        (!self.oracle.is_spent()).then(|| next.map(Box::new).map_or(Next::Nothing, Next::Cell))
    }
}

fn frontier_of(board: &Board) -> Vec<CellId> {
    distinct(board.rules().iter().flat_map(|rule| rule.cells.iter().copied()))
}

impl Trial {
    /// Whether it is no riskier than `other`, and proves that safe whatever it shows.
    fn is_as_good_as(&self, other: CellId, odds: &Odds) -> bool {
        self.proves.contains(&other)
            && odds.risk(self.cell) <= odds.risk(other).map(|risk| risk + ROUNDING)
    }
}

#[cfg(test)]
mod tests {
    use super::super::endgame::share_of_best;
    use super::super::tally::Budget;
    use super::*;
    use crate::minesweeper::{Action, Deal, Field, Game, solve};
    use crate::testing::players::{click, play_without_flags};
    use crate::testing::rng;

    /// For each guess in a small game, where best play can be searched: the share of its wins that
    /// are kept by the search's cell, and by the safest cell.
    fn shares_kept(seed: u64) -> Vec<[f64; 2]> {
        let (field, corner) = (Field::new(6, 6, 9, Deal::Classic).unwrap(), CellId::new(0));
        let layout = field.scatter(Deal::Classic, corner, &mut rng(seed)).unwrap();
        let (mut game, mut shares) = (Game::on(layout), Vec::new());
        click(&mut game, Action::Open, corner);
        play_without_flags(&mut game, |game| {
            let position = game.position().unwrap();
            let (odds, mut board) = (solve(&position).unwrap(), Board::new(&position, &[], None));
            board.learn(odds.mines());
            if odds.safe().next().is_none() && odds.ln_layouts() < 7.0 {
                let cells = Vec::from_iter(board.unknown());
                let risk = |cell: &&CellId| (odds.risk(**cell).unwrap() / ROUNDING) as u64;
                let best = Foresight::new(&board, &odds).best(board.unknown()).unwrap();
                shares.push([best, *cells.iter().min_by_key(risk).unwrap()].map(|cell| {
                    let pocket = (&cells[..], board.left());
                    share_of_best(&board, pocket, &[], cell, &mut Budget(usize::MAX)).unwrap()
                }));
            }
        });
        shares
    }

    #[test]
    fn it_gives_away_under_a_third_of_the_wins_that_the_safest_cell_does() {
        let shares = Vec::from_iter((0..300).flat_map(shares_kept));
        let [own, safest] = [0, 1].map(|side| shares.iter().map(|it| 1.0 - it[side]).sum::<f64>());
        assert!(shares.len() > 200 && own < safest / 3.0, "{own} and {safest} of {}", shares.len());
    }
}
