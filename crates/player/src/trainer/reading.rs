//! The figures of "Your reading". One that rests on too few cases is withheld.

use ninesquare_engine::minesweeper::{ProofKind, Reading};

/// The fewest cases for a figure.
pub const ENOUGH: u32 = 5;

/// What can be said of one kind of deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// How often it was there to find.
    pub chances: u32,
    /// How often it was missed.
    pub missed: u32,
    /// How long it takes, if it was found often enough to tell.
    pub mean_ms: Option<u64>,
}

/// The figures for `kind`, if it was there often enough.
pub fn figures(reading: &Reading, kind: ProofKind) -> Option<Figures> {
    let skill = reading.skill(kind);
    let mean_ms = skill.mean_ms().filter(|_| skill.found >= ENOUGH);
    (skill.chances >= ENOUGH).then_some(Figures {
        chances: skill.chances,
        missed: skill.missed,
        mean_ms,
    })
}

/// The kind that is missed in the largest share of its chances; of equals, the slowest.
pub fn weakest(reading: &Reading) -> Option<ProofKind> {
    let rank = |&kind: &ProofKind| {
        let Figures { chances, missed, mean_ms } = figures(reading, kind)?;
        Some((u64::from(missed) * 1_000 / u64::from(chances), mean_ms, kind))
    };
    ProofKind::ALL.iter().filter_map(rank).max().map(|(.., kind)| kind)
}
