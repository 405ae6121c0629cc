//! Messages in two languages, and the coach's sentences. The worker writes those, so that they are
//! no part of the first download.

mod hint;

use std::fmt::{Display, Write};

pub use hint::{Paint, Piece, Telling, Tone, tell_hint, tell_verdict};

/// A language that the app speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Zh];

    /// The language of a tag such as `zh-TW` or `en_GB`, in any case.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let language = tag.trim_ascii().split(['-', '_']).next()?;
        Lang::ALL.into_iter().find(|lang| language.eq_ignore_ascii_case(lang.code()))
    }

    /// The value of the `lang` link parameter.
    pub fn code(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Zh => "zh",
        }
    }
}

/// One message, in English and then in Chinese. A missing language does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.0,
            Lang::Zh => self.1,
        }
    }

    /// The message with `{0}` to `{9}` replaced. Values are never searched for placeholders.
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut parts = self.get(lang).split('{');
        let mut filled = String::with_capacity(self.get(lang).len() + 16);
        filled.push_str(parts.next().unwrap_or_default());
        for part in parts {
            let slot = part.bytes().next().map(|digit| digit.wrapping_sub(b'0'));
            if let Some(value) = slot.and_then(|slot| values.get(usize::from(slot))) {
                let _ = write!(filled, "{value}");
            }
            filled.push_str(part.get(2..).unwrap_or_default());
        }
        filled
    }
}

/// A chance as a whole percentage, which reads 0 or 100 only when the chance is exactly that.
pub fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0 + 0.5) as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
