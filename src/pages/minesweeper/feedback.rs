//! What the page adds to a move: its sound, the hit mine, and the green cells of earlier hints.

use crate::text::explanation::Tone;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Face, Game, Status};

use crate::components::board::{Look, Viewport};
use crate::hooks::coach::Coach;
use crate::hooks::sounds::{Sounds, use_sounds};
use crate::providers::settings::{SettingsContext, use_settings};

#[derive(Clone, Copy)]
pub struct Feedback {
    /// The cells that a hint has shown to be safe.
    proven: RwSignal<Vec<CellId>>,
    coach: Coach,
    viewport: Viewport,
    settings: SettingsContext,
    sounds: Sounds,
}

pub fn use_feedback(coach: Coach, viewport: Viewport) -> Feedback {
    Feedback {
        proven: RwSignal::default(),
        coach,
        viewport,
        settings: use_settings(),
        sounds: use_sounds(),
    }
}

impl Feedback {
    /// Runs after a move, while the coach still has what it said before it.
    pub fn after_move(self, game: &Game) {
        if let Some(hint) =
            self.coach.explanation.read().as_ref().filter(|_| self.coach.is_helping())
        {
            let safe = hint.paints.iter().filter(|paint| paint.tone == Tone::Safe);
            self.proven.write().extend(safe.map(|paint| paint.cell));
        }
        if self.settings.get().sounds {
            self.sounds.play(game);
        }
        // A chord can reach past the edge of the view.
        let hit = || game.size().cells().filter(|&cell| game.face(cell) == Face::Exploded);
        if game.status() == Status::Lost && !hit().any(|cell| self.viewport.shows(cell)) {
            hit().take(1).for_each(|cell| self.viewport.reveal_soon(cell));
        }
    }

    /// Another game has taken the board.
    pub fn forget(self) {
        self.proven.set(Vec::new());
    }

    /// The cells of a game. A hint's green ones stay so until each is opened, but give way while
    /// the coach speaks of other green cells.
    pub fn looks(self, game: &Game) -> Vec<Look> {
        let mut looks = self.coach.looks(game);
        let gives_way =
            || game.status().is_over() || looks.iter().any(|look| look.tone == Some(Tone::Safe));
        let proven = self.proven.read();
        if proven.is_empty() || gives_way() {
            return looks;
        }
        for cell in proven.iter() {
            let look = &mut looks[cell.index()];
            look.tone = look.tone.or((!look.is_open()).then_some(Tone::Safe));
        }
        looks
    }
}
