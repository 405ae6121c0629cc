//! The kinds of deduction, as players name them.

use serde::{Deserialize, Serialize};

use super::advice::{Proof, Reason};

/// The kind of a [`Proof`]. They are ordered from easy to hard. A number is read less its known
/// mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum ProofKind {
    /// One number has all its mines, or only just enough cells.
    OneNumber,
    /// Two 1s side by side.
    OneOne,
    /// A 1 and a 2 side by side.
    OneTwo,
    /// 1-2-1 along a row or a column.
    OneTwoOne,
    /// 1-2-2-1 along a row or a column.
    OneTwoTwoOne,
    /// Any other two numbers together.
    TwoNumbers,
    /// An argument that counts the mines left.
    MineTotal,
    /// Any other argument, which follows a cell through several numbers.
    WhatIf,
}

impl ProofKind {
    /// Every kind, from easy to hard.
    pub const ALL: &[ProofKind] = &[
        ProofKind::OneNumber,
        ProofKind::OneOne,
        ProofKind::OneTwo,
        ProofKind::OneTwoOne,
        ProofKind::OneTwoTwoOne,
        ProofKind::TwoNumbers,
        ProofKind::MineTotal,
        ProofKind::WhatIf,
    ];
}

impl Proof {
    /// The skill that it takes: the kind of its hardest step.
    pub fn hardest_kind(&self) -> ProofKind {
        self.earlier.iter().map(Proof::kind).fold(self.kind(), Ord::max)
    }

    /// What a player would call its last step.
    pub fn kind(&self) -> ProofKind {
        let needs = || self.clues.iter().map(|clue| clue.need);
        match self.reason {
            Reason::Single => ProofKind::OneNumber,
            Reason::Pair { abreast: true, .. } if needs().eq([1, 1]) => ProofKind::OneOne,
            Reason::Pair { abreast: true, .. } if needs().eq([1, 2]) => ProofKind::OneTwo,
            Reason::Pair { .. } => ProofKind::TwoNumbers,
            Reason::OneTwoOne => ProofKind::OneTwoOne,
            Reason::OneTwoTwoOne => ProofKind::OneTwoTwoOne,
            _ if self.total.is_some() => ProofKind::MineTotal,
            _ => ProofKind::WhatIf,
        }
    }
}
