//! What the player asks of the position: about one cell, or what follows from pencil marks.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Density, Rules, Sketch};
use ninesquare_player::address::place::AnalysisPlace;
use ninesquare_player::pencil::Pencil;
use ninesquare_worker::jobs::{Follow, Inquire};

use crate::hooks::answer::Work;
use crate::hooks::job::use_job;
use crate::hooks::place::use_place;
use crate::text::explanation::{Explanation, explain_cell, explain_consequences};
use crate::text::use_i18n;

#[derive(Clone, Copy)]
pub struct Questions {
    pub pencil: Memo<Pencil>,
    /// Whether a cell that could be either is shown in its second layout.
    pub is_flipped: RwSignal<bool>,
    /// The answer about a cell, or else what follows from the marks.
    pub answer: Memo<Option<Explanation>>,
    pub works: [Work; 2],
    asked: RwSignal<Option<CellId>>,
    /// Whether the marks are followed through. Hint stops that until they change.
    is_following: RwSignal<bool>,
    place: RwSignal<AnalysisPlace>,
}

pub fn use_questions(sketch: RwSignal<Sketch>, density: RwSignal<Density>) -> Questions {
    let (i18n, place) = (use_i18n(), use_place(AnalysisPlace::default));
    let (asked, is_flipped) = (RwSignal::new(None), RwSignal::new(false));
    let is_following = RwSignal::new(true);
    let pencil = Memo::new(move |_| place.read().pencil.clone());
    let inquired = use_job(move || {
        Some(Inquire {
            cell: asked.get()?,
            sketch: sketch.get(),
            density: density.get(),
            rules: Rules::Standard,
        })
    });
    let followed = use_job(move || {
        let supposed =
            Some(pencil.get().0).filter(|marks| !marks.is_empty() && is_following.get())?;
        Some(Follow { sketch: sketch.get(), supposed })
    });
    let answer = Memo::new(move |_| {
        let (sketch, locale) = (sketch.read(), i18n.locale());
        let Some(cell) = asked.get() else {
            return Some(explain_consequences((*followed.get()?).as_ref()?, &sketch, locale));
        };
        let answer = explain_cell((*inquired.get()?).as_ref()?, cell, &sketch, locale);
        Some(if is_flipped.get() { answer.flipped() } else { answer })
    });
    let works = [inquired.work, followed.work];
    Questions { pencil, is_flipped, answer, works, asked, is_following, place }
}

impl Questions {
    pub fn ask_about(self, cell: Option<CellId>) {
        self.asked.set(cell);
        self.is_flipped.set(false);
    }

    /// Whether the player has asked about a cell, or supposed anything.
    pub fn is_asking(self) -> bool {
        self.asked.read().is_some() || (self.is_following.get() && !self.pencil.read().0.is_empty())
    }

    /// Drops the question about a cell or the marks, and tells whether there was one.
    pub fn give_way(self) -> bool {
        let was_asking = untrack(|| self.is_asking());
        self.ask_about(None);
        self.is_following.set(false);
        was_asking
    }

    pub fn set_pencil(self, pencil: Pencil) {
        self.ask_about(None);
        self.is_following.set(true);
        self.place.write().pencil = pencil;
    }
}
