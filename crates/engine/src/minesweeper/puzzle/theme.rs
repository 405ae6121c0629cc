//! The themes that puzzles are sorted into.

use serde::{Deserialize, Serialize};

use crate::minesweeper::{Logic, ProofKind};

/// What a puzzle needs. Under a theme, no weaker level of logic proves any cell safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    /// One number that has all its mines.
    OneNumber,
    /// 1-1, 1-2, 1-2-1 or 1-2-2-1.
    Patterns,
    /// Two numbers in any other shape.
    TwoNumbers,
    /// The mines that are left: without them, no cell is provably safe.
    MineTotal,
    /// Three or more numbers at once.
    WhatIf,
}

impl Theme {
    /// Every theme, from easy to hard.
    pub const ALL: &[Theme] =
        &[Theme::OneNumber, Theme::Patterns, Theme::TwoNumbers, Theme::MineTotal, Theme::WhatIf];

    /// The theme that trains a kind of deduction.
    pub fn of(kind: ProofKind) -> Theme {
        match kind {
            ProofKind::OneNumber => Theme::OneNumber,
            ProofKind::OneOne
            | ProofKind::OneTwo
            | ProofKind::OneTwoOne
            | ProofKind::OneTwoTwoOne => Theme::Patterns,
            ProofKind::TwoNumbers => Theme::TwoNumbers,
            ProofKind::MineTotal => Theme::MineTotal,
            ProofKind::WhatIf => Theme::WhatIf,
        }
    }

    /// Its name in links.
    pub fn key(self) -> &'static str {
        match self {
            Theme::OneNumber => "one-number",
            Theme::Patterns => "patterns",
            Theme::TwoNumbers => "two-numbers",
            Theme::MineTotal => "mine-total",
            Theme::WhatIf => "what-if",
        }
    }

    /// The level of logic that its puzzles need.
    pub fn logic(self) -> Logic {
        match self {
            Theme::OneNumber => Logic::Simple,
            Theme::Patterns | Theme::TwoNumbers => Logic::Patterns,
            Theme::MineTotal | Theme::WhatIf => Logic::Deep,
        }
    }
}

/// One of the named patterns of [`Theme::Patterns`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    /// 1-1.
    OneOne,
    /// 1-2.
    OneTwo,
    /// 1-2-1.
    OneTwoOne,
    /// 1-2-2-1.
    OneTwoTwoOne,
}

impl Pattern {
    /// Every pattern, from easy to hard.
    pub const ALL: &[Pattern] =
        &[Pattern::OneOne, Pattern::OneTwo, Pattern::OneTwoOne, Pattern::OneTwoTwoOne];

    /// The pattern that a kind of deduction is, if it is one.
    pub fn of(kind: ProofKind) -> Option<Pattern> {
        Pattern::ALL.iter().copied().find(|pattern| pattern.kind() == kind)
    }

    /// Its kind of deduction.
    pub fn kind(self) -> ProofKind {
        match self {
            Pattern::OneOne => ProofKind::OneOne,
            Pattern::OneTwo => ProofKind::OneTwo,
            Pattern::OneTwoOne => ProofKind::OneTwoOne,
            Pattern::OneTwoTwoOne => ProofKind::OneTwoTwoOne,
        }
    }

    /// Its name in links.
    pub fn key(self) -> &'static str {
        match self {
            Pattern::OneOne => "1-1",
            Pattern::OneTwo => "1-2",
            Pattern::OneTwoOne => "1-2-1",
            Pattern::OneTwoTwoOne => "1-2-2-1",
        }
    }
}
