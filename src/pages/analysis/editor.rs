//! The state of the analysis board: the position, its earlier states, and what was found of it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Cut, Density, Face, Finding, Sketch};
use ninesquare_player::address::{Address, AnalysisParams};
use ninesquare_player::pencil::Pencil;
use ninesquare_player::review::analysis::Brush;
use ninesquare_screenshot::{Doubt, Reading};
use ninesquare_worker::jobs::{Examine, Findings, Scan};

use super::questions::{Questions, use_questions};
use crate::components::board::Look;
use crate::hooks::answer::Answer;
use crate::hooks::job::use_job;
use crate::providers::navigator::{Navigator, use_navigator};
use crate::providers::profile::use_profile;
use crate::text::explanation::{Explanation, explain_finding};
use crate::text::use_i18n;

const MAX_UNDO: usize = 500;

thread_local! {
    /// The last position that had a picture, for Back. A picture may hold anything that was on the
    /// player's screen, so it is never stored.
    static LAST_READ: RefCell<Option<(Sketch, Screenshot)>> = const { RefCell::new(None) };
}

/// A picture, and the address at which the page can show it.
pub struct PictureFile {
    pub blob: Blob,
    pub url: ObjectUrl,
}

/// The picture that the position was read from.
#[derive(Clone)]
pub struct Screenshot {
    pub file: Rc<PictureFile>,
    pub scan: Rc<Scan>,
}

/// What Undo goes back to.
pub struct Earlier {
    sketch: Sketch,
    screenshot: Option<Screenshot>,
    /// The pencil marks, if the change took them away.
    pencil: Option<Pencil>,
}

/// What the player is asked about a screenshot.
#[derive(Clone, PartialEq)]
pub enum Question {
    Grid,
    Cells(Doubt),
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub sketch: RwSignal<Sketch>,
    /// It has the sketch's size.
    pub screenshot: RwSignal<Option<Screenshot>, LocalStorage>,
    pub earlier: RwSignal<Vec<Earlier>, LocalStorage>,
    /// How many positions have come by a paste, a picture or a new board.
    pub arrivals: RwSignal<u32>,
    /// The hint waits until there is none.
    pub question: Memo<Option<Question>>,
    pub density: RwSignal<Density>,
    pub brush: RwSignal<Brush>,
    pub shows_hint: RwSignal<bool>,
    pub shows_odds: RwSignal<bool>,
    /// The last findings stay on show for the moment that new ones take, so that the board
    /// does not flicker.
    pub found: Answer<Findings>,
    pub questions: Questions,
    /// The answer to a question, the hint if it is wanted, or why the position is impossible.
    pub explanation: Memo<Option<Explanation>>,
    /// Whether the position is of a game in progress on this device.
    pub is_own_game: RwSignal<bool>,
    navigator: Navigator,
}

pub fn use_editor() -> Editor {
    expect_context()
}

pub fn provide_editor(sketch: Sketch, density: Density) -> Editor {
    let (i18n, profile) = (use_i18n(), use_profile());
    let screenshot = LAST_READ.with_borrow(Clone::clone).filter(|it| it.0 == sketch).map(|it| it.1);
    let (sketch, density) = (RwSignal::new(sketch), RwSignal::new(density));
    let (shows_hint, screenshot) = (RwSignal::new(true), RwSignal::new_local(screenshot));
    let question = next_question(sketch, screenshot);
    let found = use_job(move || Some(Examine { sketch: sketch.get(), density: density.get() }));
    let questions = use_questions(sketch, density);
    let explanation = Memo::new(move |_| {
        if let Some(answer) = questions.answer.get() {
            return Some(answer);
        }
        let found = found.last().filter(|it| it.sketch.size() == sketch.read().size())?;
        let finding = &found.examination.finding;
        let is_wanted = shows_hint.get() || matches!(finding, Finding::Impossible { .. });
        (is_wanted && question.read().is_none())
            .then(|| explain_finding(finding, &found.sketch, i18n.locale()))
    });
    let editor = Editor {
        sketch,
        screenshot,
        question,
        earlier: RwSignal::new_local(Vec::new()),
        arrivals: RwSignal::new(0),
        density,
        brush: RwSignal::new(Brush::Count),
        shows_hint,
        shows_odds: RwSignal::new(true),
        found,
        questions,
        explanation,
        is_own_game: RwSignal::new(false),
        navigator: use_navigator(),
    };
    provide_context(editor);
    Effect::new(move || {
        if let Some(found) = found.get() {
            editor.is_own_game.set(profile.update(|it| it.note_analysis(&found.sketch)));
        }
    });
    editor
}

fn next_question(
    sketch: RwSignal<Sketch>,
    screenshot: RwSignal<Option<Screenshot>, LocalStorage>,
) -> Memo<Option<Question>> {
    Memo::new(move |_| {
        let scan = screenshot.get()?.scan;
        if scan.reading.is_grid_doubtful() {
            return Some(Question::Grid);
        }
        // The player may have answered on the board itself.
        let is_unread = |&cell: &CellId| sketch.read().face(cell) == Face::Question;
        let mut doubts = scan.reading.doubts().into_iter();
        doubts.find(|it| it.cells.iter().any(is_unread)).map(Question::Cells)
    })
}

impl Editor {
    /// Changes the position. Its picture and its marks stay, unless the size changes.
    pub fn edit(self, change: impl FnOnce(&mut Sketch)) {
        let (old, mut new) = (self.sketch.get_untracked(), self.sketch.get_untracked());
        change(&mut new);
        if new.size() != old.size() {
            self.set_up(new, None);
        } else if new != old {
            self.replace(new, self.screenshot.get_untracked(), None);
        }
    }

    /// Puts another position on the board, with no pencil marks.
    pub fn set_up(self, sketch: Sketch, screenshot: Option<Screenshot>) {
        self.replace(sketch, screenshot, Some(self.questions.pencil.get_untracked()));
        self.questions.set_pencil(Pencil::default());
        *self.arrivals.write() += 1;
    }

    /// Makes a change that Undo takes back, with the `pencil` marks that it takes away.
    fn replace(self, sketch: Sketch, screenshot: Option<Screenshot>, pencil: Option<Pencil>) {
        self.earlier.update(|earlier| {
            let (sketch, screenshot) =
                (self.sketch.get_untracked(), self.screenshot.get_untracked());
            earlier.drain(..earlier.len().saturating_sub(MAX_UNDO));
            earlier.push(Earlier { sketch, screenshot, pencil });
        });
        self.show(sketch, screenshot);
    }

    /// Takes the player's word on the picture.
    pub fn revise(self, change: impl FnOnce(&mut Reading)) {
        let Some(mut screenshot) = self.screenshot.get_untracked() else { return };
        let mut sketch = self.sketch.get_untracked();
        Rc::make_mut(&mut screenshot.scan).reading.revise(&mut sketch, change);
        self.replace(sketch, Some(screenshot), None);
    }

    pub fn paint(self, cell: CellId, brush: Brush) {
        self.edit(|sketch| sketch.set(cell, brush.paint(sketch.face(cell))));
    }

    pub fn undo(self) {
        let last = self.earlier.write().pop();
        if let Some(Earlier { sketch, screenshot, pencil }) = last {
            self.show(sketch, screenshot);
            pencil.into_iter().for_each(|marks| self.questions.set_pencil(marks));
        }
    }

    /// After an answer about a cell or the pencil marks, the hint comes back.
    pub fn switch_hint(self) {
        self.shows_hint.set(self.questions.give_way() || !self.shows_hint.get_untracked());
    }

    pub fn set_density(self, density: Density) {
        self.density.set(density);
        self.navigator.rename(&self.address());
    }

    fn show(self, sketch: Sketch, screenshot: Option<Screenshot>) {
        self.questions.ask_about(None);
        LAST_READ.set(screenshot.clone().map(|screenshot| (sketch.clone(), screenshot)));
        self.sketch.set(sketch);
        self.screenshot.set(screenshot);
        self.navigator.rename(&self.address());
    }

    pub fn address(self) -> Address {
        let (position, density) = (Some(self.sketch.get_untracked()), self.density.get_untracked());
        Address::Analysis(AnalysisParams { position, density, is_shared: false })
    }

    /// Whether no cell is open.
    pub fn is_blank(self) -> bool {
        self.sketch.with(|it| it.size().cells().all(|cell| it.number(cell).is_none()))
    }

    /// Whether the risks on show are estimates.
    pub fn is_estimate(self) -> bool {
        self.found.last().is_some_and(|it| it.examination.is_estimate)
    }

    /// If no layout fits, the walls beyond which more cells would meet the numbers.
    pub fn may_go_on(self) -> Option<Cut> {
        match self.found.last()?.examination.finding {
            Finding::Impossible { may_go_on, .. } => Some(may_go_on),
            _ => None,
        }
    }

    pub fn looks(self) -> Vec<Look> {
        let (sketch, found) = (self.sketch.read(), self.found.last());
        let found = found
            .as_deref()
            .filter(|it| it.sketch.size() == sketch.size() && self.shows_odds.get());
        let risks = found.and_then(|found| found.examination.risks.as_ref());
        let is_stale = self.found.get().is_none();
        let look = |cell: CellId| match sketch.face(cell) {
            face @ (Face::Open(_) | Face::Question) => Look::plain(face),
            face => {
                let risk = risks.and_then(|risks| risks[cell.index()]);
                Look { risk, is_stale, ..Look::plain(face) }
            }
        };
        let mut looks: Vec<Look> = sketch.size().cells().map(look).collect();
        for paint in self.explanation.read().iter().flat_map(|explanation| &explanation.paints) {
            if let Some(look) = looks.get_mut(paint.cell.index()) {
                (look.tone, look.label) = (Some(paint.tone), paint.label);
            }
        }
        Look::add_pencil(&mut looks, &self.questions.pencil.read());
        looks
    }
}
