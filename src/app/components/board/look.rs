//! All that shows of one cell, as plain data, and the attributes that carry it to the style sheet.

use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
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
            SHARED.with(|it| set_shared(element, &it[FACES.len()], &it[face_place(face)]));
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
            let mut label = names::cell(place, face, lang);
            self.marks.describe(&mut label, lang);
            SHARED.with(|it| set_shared(element, &it[FACES.len() + 1], &label.into()));
        }
    }
}

impl Marks {
    fn patch(self, set: &dyn Fn(&str, Option<&str>)) {
        let answer = self.tone.filter(|tone| tone.is_answer());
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

/// The values of `data-cell`.
const FACES: [&str; 15] = [
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "covered",
    "flag",
    "question",
    "mine",
    "exploded",
    "wrong-flag",
];

fn face_place(face: Face) -> usize {
    match face {
        Face::Open(number) => number.into(),
        Face::Covered => 9,
        Face::Flag => 10,
        Face::Question => 11,
        Face::Mine => 12,
        Face::Exploded => 13,
        Face::WrongFlag => 14,
    }
}

thread_local! {
    /// The faces and then two attribute names. Handing a string to JavaScript costs as much as
    /// setting the attribute, so those that a flood needs hundreds of times cross over once.
    static SHARED: Vec<JsValue> = FACES.iter().chain(&["data-cell", "aria-label"]).map(|&text| text.into()).collect();
}

#[wasm_bindgen]
extern "C" {
    type Attributed;
    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set(element: &Attributed, name: &JsValue, value: &JsValue);
}

fn set_shared(element: &Element, name: &JsValue, value: &JsValue) {
    element.unchecked_ref::<Attributed>().set(name, value);
}
