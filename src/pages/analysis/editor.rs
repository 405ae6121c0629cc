//! The state of the analysis board: the position, its earlier states, and what was found of it.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Diagram, Face};
use ninesquare_player::address::Address;
use ninesquare_player::review::analysis::Brush;
use ninesquare_worker::jobs::{Examine, Findings};

use crate::components::board::Look;
use crate::hooks::answer::Answer;
use crate::hooks::job::use_job;
use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::profile::use_profile;
use crate::text::explanation::{Explanation, explain_conflict, explain_hint};
use crate::text::use_i18n;

const MAX_UNDO: usize = 500;

#[derive(Clone, Copy)]
pub struct Editor {
    pub diagram: RwSignal<Diagram>,
    pub earlier: RwSignal<Vec<Diagram>>,
    pub brush: RwSignal<Brush>,
    pub shows_hint: RwSignal<bool>,
    pub shows_odds: RwSignal<bool>,
    /// The last findings stay on show for the moment that new ones take, so that the board
    /// does not flicker.
    pub found: Answer<Findings>,
    /// The hint if it is wanted, or why the position is impossible.
    pub explanation: Memo<Option<Explanation>>,
    /// Whether a pasted text left the mine total open, and the player has not set it since.
    pub lacks_total: RwSignal<bool>,
    /// Whether the position is of a game in progress on this device.
    pub is_own_game: RwSignal<bool>,
    navigator: Navigator,
}

pub fn use_editor() -> Editor {
    expect_context()
}

pub fn provide_editor(diagram: Diagram) -> Editor {
    let (i18n, profile) = (use_i18n(), use_profile());
    let (diagram, shows_hint) = (RwSignal::new(diagram), RwSignal::new(true));
    let found = use_job(move || Some(Examine(diagram.get())));
    let explanation = Memo::new(move |_| {
        let found = found.last().filter(|it| it.diagram.size() == diagram.read().size())?;
        let position = found.diagram.position();
        match &found.advice {
            Ok(hint) => {
                shows_hint.get().then(|| explain_hint(hint, position.size(), i18n.locale()))
            }
            Err(conflict) => Some(explain_conflict(conflict, position, i18n.locale())),
        }
    });
    let editor = Editor {
        diagram,
        earlier: RwSignal::default(),
        brush: RwSignal::new(Brush::Count),
        shows_hint,
        shows_odds: RwSignal::new(true),
        found,
        explanation,
        lacks_total: RwSignal::new(false),
        is_own_game: RwSignal::new(false),
        navigator: use_navigator(),
    };
    provide_context(editor);
    Effect::new(move || {
        if let Some(found) = found.get() {
            editor.is_own_game.set(profile.update(|it| it.note_analysis(&found.diagram)));
        }
    });
    editor
}

impl Editor {
    pub fn edit(self, change: impl FnOnce(&mut Diagram)) {
        let (old, mut new) = (self.diagram.get_untracked(), self.diagram.get_untracked());
        change(&mut new);
        if new != old {
            self.earlier.update(|earlier| {
                earlier.drain(..earlier.len().saturating_sub(MAX_UNDO));
                earlier.push(old);
            });
            self.show(new);
        }
    }

    pub fn paint(self, cell: CellId, brush: Brush) {
        self.edit(|diagram| diagram.set(cell, brush.paint(diagram.face(cell))));
    }

    pub fn undo(self) {
        let last = self.earlier.write().pop();
        if let Some(diagram) = last {
            self.lacks_total.set(false);
            self.show(diagram);
        }
    }

    fn show(self, diagram: Diagram) {
        self.diagram.set(diagram.clone());
        self.navigator.rename(&Address::of_position(diagram));
    }

    pub fn looks(self) -> Vec<Look> {
        let (diagram, found) = (self.diagram.read(), self.found.last());
        let found = found
            .as_deref()
            .filter(|it| it.diagram.size() == diagram.size() && self.shows_odds.get());
        let odds = found.and_then(|found| found.odds.as_ref());
        let is_stale = found.is_some_and(|found| found.diagram.position() != diagram.position());
        let look = |cell: CellId| match diagram.face(cell) {
            face @ Face::Open(_) => Look::plain(face),
            face => {
                Look { risk: odds.and_then(|odds| odds.risk(cell)), is_stale, ..Look::plain(face) }
            }
        };
        let mut looks: Vec<Look> = diagram.size().cells().map(look).collect();
        for paint in self.explanation.read().iter().flat_map(|explanation| &explanation.paints) {
            if let Some(look) = looks.get_mut(paint.cell.index()) {
                (look.tone, look.label) = (Some(paint.tone), paint.label);
            }
        }
        looks
    }
}
