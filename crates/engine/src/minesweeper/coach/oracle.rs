//! Many calls to the solver under one budget, and what opening a cell might show.

use crate::minesweeper::solver::Solver;
use crate::minesweeper::{CellId, Odds, Position, SolveError};

/// The steps of a first try, which is enough for nearly every position from play.
const FIRST_TRY: u64 = 100_000;

/// The share of a cell's numbers that a search may leave out.
const NEGLIGIBLE: f64 = 0.003;

pub(super) struct Oracle {
    solver: Solver,
    steps: u64,
}

/// One number that a cell might show.
pub(super) struct OracleAnswer {
    pub number: u8,
    /// The chance that the cell is safe and shows it.
    pub chance: f64,
    pub position: Position,
    pub odds: Odds,
}

impl Oracle {
    /// An oracle that spends at most this many of the solver's steps in all.
    pub fn new(steps: u64) -> Oracle {
        Oracle { solver: Solver::default(), steps }
    }

    pub fn solve(&mut self, position: &Position) -> Result<Odds, SolveError> {
        self.suppose(position, &[])
    }

    /// The odds if each of some undecided cells is a mine or not, as `supposed` says.
    ///
    /// Each try is paid for in full, so it starts small and grows. With no steps left, the solver
    /// still makes its cheap deductions.
    pub fn suppose(
        &mut self,
        position: &Position,
        supposed: &[(CellId, bool)],
    ) -> Result<Odds, SolveError> {
        let mut steps = FIRST_TRY;
        loop {
            steps = steps.min(self.steps).min(Solver::FULL_BUDGET);
            self.steps -= steps;
            match self.solver.solve(position, supposed, steps) {
                Err(SolveError::TooHard { .. })
                    if self.steps > steps && steps < Solver::FULL_BUDGET =>
                {
                    steps *= 6
                }
                answer => return answer,
            }
        }
    }

    pub fn is_spent(&self) -> bool {
        self.steps == 0
    }

    /// Adds to the budget.
    pub fn grant(&mut self, steps: u64) {
        self.steps += steps;
    }

    /// Runs `work` with no more than `steps` of the budget.
    pub fn capped<T>(&mut self, steps: u64, work: impl FnOnce(&mut Oracle) -> T) -> T {
        let held = self.steps.saturating_sub(steps);
        self.steps -= held;
        let result = work(self);
        self.steps += held;
        result
    }

    /// Every number that the covered `cell` might show. `None` if one is too hard to count.
    pub fn outcomes(
        &mut self,
        position: &Position,
        odds: &Odds,
        cell: CellId,
    ) -> Option<Vec<OracleAnswer>> {
        self.outcomes_until(position, odds, cell, f64::INFINITY)
    }

    /// The same without the highest numbers, if together they are [`NEGLIGIBLE`].
    pub fn likely_outcomes(
        &mut self,
        position: &Position,
        odds: &Odds,
        cell: CellId,
    ) -> Option<Vec<OracleAnswer>> {
        self.outcomes_until(position, odds, cell, (1.0 - NEGLIGIBLE) * (1.0 - odds.risk(cell)?))
    }

    /// From the lowest number up, until their chances add up to `enough`.
    fn outcomes_until(
        &mut self,
        position: &Position,
        odds: &Odds,
        cell: CellId,
        mut enough: f64,
    ) -> Option<Vec<OracleAnswer>> {
        if self.is_spent() {
            return None;
        }
        let risks = position.size().neighbours(cell).filter_map(|near| odds.risk(near));
        let least = risks.clone().filter(|&risk| risk == 1.0).count() as u8;
        let most = risks.filter(|&risk| risk > 0.0).count() as u8;
        let mut outcomes = Vec::new();
        for number in least..=most {
            let position = position.with_open(cell, number);
            match self.solve(&position) {
                Ok(after) => {
                    let chance = (after.ln_layouts() - odds.ln_layouts()).exp();
                    outcomes.push(OracleAnswer { number, chance, position, odds: after });
                    enough -= chance;
                    if enough <= 0.0 && outcomes.len() > 1 {
                        break;
                    }
                }
                Err(SolveError::Impossible) => {}
                Err(SolveError::TooHard { .. }) => return None,
            }
        }
        Some(outcomes)
    }

    /// The chance that any of `targets` is a mine. For a chord, that is also the chance that any of
    /// its `flags` is wrong. It is exactly 1 only if that is certain.
    pub fn joint_risk(
        &mut self,
        position: &Position,
        odds: &Odds,
        targets: &[CellId],
        flags: &[CellId],
    ) -> Option<f64> {
        let unlike = |cells: &[CellId], sure: f64| -> Vec<(CellId, f64)> {
            let risks = cells.iter().filter_map(|&cell| Some((cell, odds.risk(cell)?)));
            risks.filter(|&(_, risk)| risk != sure).collect()
        };
        match (&unlike(targets, 0.0)[..], &unlike(flags, 1.0)[..]) {
            ([], _) => Some(0.0),
            (&[(_, risk)], _) => Some(risk),
            (_, &[(_, right)]) => Some(1.0 - right),
            (&[(first, _), ..], _) => {
                let mut survival = 0.0;
                for after in self.outcomes(position, odds, first)? {
                    let risk = self.joint_risk(&after.position, &after.odds, targets, flags)?;
                    survival += after.chance * (1.0 - risk);
                }
                Some(1.0 - survival)
            }
        }
    }
}
