//! All that shows of one cell, as plain data, and the attributes that carry it to the style sheet.

use web_sys::Element;

use crate::app::browser::set_attribute;
use crate::app::components::coaching::tone_key;
use crate::app::text::{Lang, Tone, figures, mines as t, names, percent};
use crate::engine::minesweeper::Face;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// With the language of its label. `None` only before the cell is first painted.
    pub face: Option<(Face, Lang)>,
    pub pressed: bool,
    /// Whether it is the tab stop.
    pub cursor: bool,
    pub marks: Marks,
}

/// What the coach and the scene add to a cell. Most cells have none.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub tone: Option<Tone>,
    pub label: Option<char>,
    pub risk: Option<f64>,
    /// Whether `risk` is of the board as it is.
    pub fresh: bool,
    pub start: bool,
    /// Whether the last move of a replay was here.
    pub latest: bool,
}

impl Look {
    /// Changes the attributes that differ from those of `old`.
    pub fn patch(self, old: Look, element: &Element, place: (usize, usize)) {
        let set = |name: &str, value: Option<&str>| set_attribute(element, name, value);
        let Some((face, lang)) = self.face else { return };
        if self.face != old.face {
            set("data-cell", Some(face_key(face)));
        }
        if self.pressed != old.pressed {
            set("data-pressed", self.pressed.then_some(""));
        }
        if self.cursor != old.cursor {
            set("tabindex", Some(if self.cursor { "0" } else { "-1" }));
        }
        if self.marks != old.marks {
            self.marks.patch(&set);
        }
        if self.face != old.face || self.marks != old.marks {
            let mut label =
                t::CELL.fill(lang, &[&names::place(place, lang), &names::face(face, lang)]);
            self.marks.describe(&mut label, lang);
            set("aria-label", Some(&label));
        }
    }
}

impl Marks {
    fn patch(self, set: &dyn Fn(&str, Option<&str>)) {
        let answer = self.tone.filter(|tone| matches!(tone, Tone::Safe | Tone::Mine | Tone::Guess));
        let percent = self.risk.map(|risk| percent(risk).to_string());
        set("data-tone", self.tone.map(tone_key));
        set("data-hint", answer.map(tone_key));
        set("data-label", self.label.map(String::from).as_deref());
        set("data-risk", self.risk.filter(|_| self.fresh).map(figures::chance).as_deref());
        set("data-percent", percent.as_deref());
        set("style", percent.map(|percent| format!("--risk:{percent}")).as_deref());
        set("data-start", self.start.then_some(""));
        set("data-latest", self.latest.then_some(""));
    }

    fn describe(self, label: &mut String, lang: Lang) {
        let hint = self.tone.and_then(|tone| match tone {
            Tone::Safe => Some(t::HINTED_SAFE),
            Tone::Mine => Some(t::HINTED_MINE),
            Tone::Guess => Some(t::HINTED_GUESS),
            _ => None,
        });
        for text in [hint, self.start.then_some(t::START_CELL)].into_iter().flatten() {
            label.push_str(text.get(lang));
        }
        if let Some(risk) = self.risk {
            label.push_str(&t::CELL_RISK.fill(lang, &[&percent(risk)]));
        }
    }
}

fn face_key(face: Face) -> &'static str {
    match face {
        Face::Covered => "covered",
        Face::Flag => "flag",
        Face::Question => "question",
        Face::Open(number) => &"012345678"[usize::from(number)..][..1],
        Face::Mine => "mine",
        Face::Exploded => "exploded",
        Face::WrongFlag => "wrong-flag",
    }
}
