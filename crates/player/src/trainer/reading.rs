//! The figures of "Your strengths". One that rests on too few cases is withheld.

use ninesquare_engine::minesweeper::{ProofKind, Reading, Skill};

/// The fewest cases for a figure.
pub const ENOUGH: u32 = 5;
/// So many misses of one kind show a weakness. One fewer will do for a kind that seldom comes up,
/// if its share of misses is surely this high.
const ENOUGH_MISSES: u32 = 3;
const TELLING_SHARE: f64 = 0.05;
/// Even one will do, if its share is surely this many times the player's share in all other kinds.
const TELLING_RATIO: f64 = 8.0;

/// What can be said of one kind of deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// How often it was there to find.
    pub chances: u32,
    /// How often it was missed.
    pub missed: u32,
    /// How often it was found only after a pause.
    pub slow: u32,
    /// How long it takes, if it was found often enough to tell.
    pub mean_ms: Option<u64>,
}

/// The figures for `kind`, if it was there often enough.
pub fn figures(reading: &Reading, kind: ProofKind) -> Option<Figures> {
    let skill = reading.skill(kind);
    let mean_ms = skill.mean_ms().filter(|_| skill.found >= ENOUGH);
    (skill.chances >= ENOUGH || is_weak(reading, kind)).then_some(Figures {
        chances: skill.chances,
        missed: skill.missed,
        slow: skill.slow,
        mean_ms,
    })
}

/// The weakest kind, if the misses show one, and its figures. Each miss weighs as much as the share
/// of misses, so neither a few slips in a common kind nor a few in a rare one outweigh a habit.
pub fn weakest(reading: &Reading) -> Option<(ProofKind, Figures)> {
    let weight = |kind: &ProofKind| {
        let skill = reading.skill(*kind);
        f64::from(skill.missed) * share_between(skill.missed, skill.chances).0
    };
    let weak = ProofKind::ALL.iter().copied().filter(|&kind| is_weak(reading, kind));
    let kind = weak.max_by(|one, other| weight(one).total_cmp(&weight(other)))?;
    Some((kind, figures(reading, kind)?))
}

fn is_weak(reading: &Reading, kind: ProofKind) -> bool {
    let Skill { missed, chances, .. } = reading.skill(kind);
    let others = ProofKind::ALL.iter().filter(|&&it| it != kind).map(|&it| reading.skill(it));
    let total = |count: fn(Skill) -> u32| others.clone().map(count).fold(0, u32::saturating_add);
    let (least, _) = share_between(missed, chances);
    let (_, usual) = share_between(total(|it| it.missed), total(|it| it.chances));
    missed >= ENOUGH_MISSES - u32::from(least >= TELLING_SHARE) || least >= TELLING_RATIO * usual
}

/// Wilson's interval for the share of misses, at two standard deviations.
fn share_between(missed: u32, chances: u32) -> (f64, f64) {
    let (missed, chances) = (f64::from(missed), f64::from(chances.max(missed).max(1)));
    let spread = 2.0 * (missed * (chances - missed) / chances + 1.0).sqrt();
    ((missed + 2.0 - spread) / (chances + 4.0), (missed + 2.0 + spread) / (chances + 4.0))
}
