//! The state of the analysis board: the position, its earlier states, and what was found of it.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Diagram, Face};
use ninesquare_player::address::Address;
use ninesquare_player::analysis::Brush;
use ninesquare_worker::explanation::Explanation;
use ninesquare_worker::jobs::{Examine, Findings};

use crate::components::board::Look;
use crate::hooks::throttle::{Throttle, use_throttle};
use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::storage::use_storage;
use crate::providers::worker::{WorkerError, use_job_slot};
use crate::text::use_i18n;

const MAX_UNDO: usize = 500;

#[derive(Clone, Copy)]
pub struct Editor {
    pub diagram: RwSignal<Diagram>,
    pub earlier: RwSignal<Vec<Diagram>>,
    pub brush: RwSignal<Brush>,
    pub shows_hint: RwSignal<bool>,
    pub shows_odds: RwSignal<bool>,
    /// The last findings, and their position. They stay for the moment that new ones take, so that
    /// the board does not flicker.
    pub found: RwSignal<Option<(Diagram, Findings)>>,
    /// The hint if it is wanted, or why the position is impossible.
    pub explanation: Memo<Option<Explanation>>,
    pub error: RwSignal<Option<WorkerError>>,
    /// Whether a pasted text left the mine total open, and the player has not set it since.
    pub lacks_total: RwSignal<bool>,
    /// Whether the position is of a game in progress on this device.
    pub is_own_game: RwSignal<bool>,
    navigator: Navigator,
    throttle: Throttle,
}

pub fn use_editor() -> Editor {
    expect_context()
}

pub fn provide_editor(diagram: Diagram) -> Editor {
    let (i18n, storage, job) = (use_i18n(), use_storage(), use_job_slot());
    let (diagram, shows_hint) = (RwSignal::new(diagram), RwSignal::new(true));
    let found = RwSignal::new(None::<(Diagram, Findings)>);
    let explanation = Memo::new(move |_| {
        let found = found.read();
        let (_, findings) = found.as_ref().filter(|it| it.0.size() == diagram.read().size())?;
        let is_due = shows_hint.get() || !findings.is_possible;
        is_due.then(|| findings.explanations[i18n.language() as usize].clone())
    });
    let editor = Editor {
        diagram,
        earlier: RwSignal::default(),
        brush: RwSignal::new(Brush::Count),
        shows_hint,
        shows_odds: RwSignal::new(true),
        found,
        explanation,
        error: RwSignal::new(None),
        lacks_total: RwSignal::new(false),
        is_own_game: RwSignal::new(false),
        navigator: use_navigator(),
        throttle: use_throttle(),
    };
    provide_context(editor);
    Effect::new(move || {
        let asked = diagram.get();
        job.start(Examine(asked.clone()), move |answer| {
            editor.error.set(answer.as_ref().err().copied());
            editor.is_own_game.set(answer.is_ok() && storage.with(|it| it.note_analysis(&asked)));
            found.set(answer.ok().map(|findings| (asked, findings)));
        });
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
        self.throttle.run(move || self.navigator.rename(&Address::of_position(diagram)));
    }

    pub fn looks(self) -> Vec<Look> {
        let (diagram, found) = (self.diagram.read(), self.found.read());
        let found =
            found.as_ref().filter(|it| it.0.size() == diagram.size() && self.shows_odds.get());
        let odds = found.and_then(|(_, findings)| findings.odds.as_ref());
        let is_stale = found.is_some_and(|(of, _)| of.position() != diagram.position());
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
