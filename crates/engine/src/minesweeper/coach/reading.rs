//! How well a player reads the board, by kind of deduction.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::blame::Focus;
use super::kind::ProofKind;
use crate::minesweeper::Diagram;

/// A longer think counts as this long, so that one interruption can't swamp a mean.
const MAX_THINK_MS: u32 = 30_000;

/// The counts for each kind of deduction. Those of many games add up with `+=`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading(BTreeMap<ProofKind, Skill>);

/// The counts for one kind of deduction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    /// How often it was there to find: the moves at which it was found or missed.
    pub chances: u32,
    /// The needless guesses and blunders that it would have spared.
    pub missed: u32,
    /// The moves that took it, and nothing easier.
    pub found: u32,
    /// The time before those moves.
    pub found_ms: u64,
    /// Those of them that came after a pause.
    #[serde(default)]
    pub slow: u32,
}

impl Skill {
    /// How long it takes on average, if it was ever found.
    pub fn mean_ms(&self) -> Option<u64> {
        self.found_ms.checked_div(u64::from(self.found))
    }
}

impl Reading {
    /// The counts for `kind`; all 0 if it never came up.
    pub fn skill(&self, kind: ProofKind) -> Skill {
        self.0.get(&kind).copied().unwrap_or_default()
    }

    /// Counts one move or puzzle that took `ms`, with the deductions that it found and missed.
    pub fn count(&mut self, found: Option<ProofKind>, missed: Option<ProofKind>, ms: u32) {
        if let Some(kind) = found {
            let skill = self.0.entry(kind).or_default();
            skill.chances += 1;
            skill.found += 1;
            skill.found_ms += u64::from(ms.min(MAX_THINK_MS));
        }
        if let Some(kind) = missed {
            let skill = self.0.entry(kind).or_default();
            skill.chances += u32::from(found != missed);
            skill.missed += 1;
        }
    }

    /// Notes that a deduction which was counted as found came after a pause.
    pub(super) fn count_slow(&mut self, kind: ProofKind) {
        self.0.entry(kind).or_default().slow += 1;
    }
}

impl AddAssign<&Reading> for Reading {
    fn add_assign(&mut self, other: &Reading) {
        for (&kind, more) in &other.0 {
            let skill = self.0.entry(kind).or_default();
            // The counts may come from a file, and be any size.
            skill.chances = skill.chances.saturating_add(more.chances);
            skill.missed = skill.missed.saturating_add(more.missed);
            skill.found = skill.found.saturating_add(more.found);
            skill.slow = skill.slow.saturating_add(more.slow);
            skill.found_ms = skill.found_ms.saturating_add(more.found_ms);
        }
    }
}

/// A moment that is worth a drill: the player missed a deduction, or was slow to see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lapse {
    /// The place of the move in the game's moves.
    pub index: u32,
    /// What went wrong.
    pub cause: LapseCause,
    /// The hardest step of the deduction that the move is about.
    pub kind: ProofKind,
    /// Where the move and that deduction are.
    pub focus: Focus,
    /// The board before the move, with only the flags that are provably right.
    pub diagram: Diagram,
}

/// Why a moment is worth a drill, from the gravest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LapseCause {
    /// A blunder or a needless guess lost the game.
    Loss,
    /// A needless guess got through.
    NeedlessGuess,
    /// The player paused.
    Pause,
}
