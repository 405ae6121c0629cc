//! All that shows of one cell, as plain data, and the attributes that carry it to the style sheet.

use std::cell::RefCell;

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

/// A cell's element, and how it was last painted.
#[derive(Clone)]
pub struct Painted {
    pub element: Element,
    look: Look,
    /// The start of its label, kept in JavaScript for the reason given at [`SHARED`].
    lead: JsValue,
}

impl Painted {
    pub fn new(element: Element) -> Painted {
        Painted { element, look: Look::default(), lead: JsValue::UNDEFINED }
    }

    /// Changes the attributes that differ.
    pub fn show(&mut self, new: Look, place: (usize, usize)) {
        if new == self.look {
            return;
        }
        let (old, element) = (std::mem::replace(&mut self.look, new), &self.element);
        let set = |name: &str, value: Option<&str>| set_attribute(element, name, value);
        let Some((face, lang)) = new.face else { return };
        if new.face != old.face {
            SHARED.with(|it| set_shared(element, &it[FACES.len()], &it[face_place(face)]));
        }
        if new.pressed != old.pressed {
            set("data-pressed", new.pressed.then_some(""));
        }
        if new.cursor != old.cursor {
            set("tabindex", Some(if new.cursor { "0" } else { "-1" }));
        }
        if new.marks != old.marks {
            new.marks.patch(&set);
        }
        if old.face.is_none_or(|(_, spoken)| spoken != lang) {
            self.lead = names::cell_lead(place, lang).into();
        }
        if new.face != old.face || new.marks != old.marks {
            let mut label = &self.lead + face_name(face, lang);
            if new.marks != Marks::default() {
                label = label + JsValue::from(new.marks.describe(lang));
            }
            SHARED.with(|it| set_shared(element, &it[FACES.len() + 1], &label));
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

    fn describe(self, lang: Lang) -> String {
        let mut label = String::new();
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
        label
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
    /// The name of each face in each language, once it has been needed.
    static NAMES: RefCell<[[Option<JsValue>; FACES.len()]; 2]> = RefCell::default();
}

fn face_name(face: Face, lang: Lang) -> JsValue {
    NAMES.with_borrow_mut(|known| {
        let name = &mut known[lang as usize][face_place(face)];
        name.get_or_insert_with(|| names::face(face, lang).into()).clone()
    })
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
