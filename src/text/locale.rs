//! The words of one language, which `build/` compiles from `locales/`.

use std::fmt::Display;
use std::sync::OnceLock;

use ninesquare_player::settings::language::Language;
use strum::VariantArray;

use crate::parts::{PartError, from_part};

/// A name for each message: `keys::common::menu` is `menu` in `common.toml`. The compiler tells of
/// one that is never used.
#[expect(
    non_upper_case_globals,
    non_camel_case_types,
    clippy::module_inception,
    reason = "they are spelt as in the files"
)]
pub mod keys {
    use super::{Key, Locale, Value};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// Which message.
#[derive(Clone, Copy)]
pub struct Key(u16);

/// What fills a placeholder.
pub trait Value {
    fn text(&self) -> String;

    /// How many things it stands for, if its text is not that number.
    fn count(&self) -> Option<usize> {
        None
    }
}

impl<T: Display> Value for T {
    fn text(&self) -> String {
        self.to_string()
    }
}

struct Catalog {
    language: Language,
    /// For each count up to 199, a digit that says which form of a word agrees with it.
    forms: &'static [u8],
    messages: Vec<&'static str>,
}

/// A language whose words have been fetched.
#[derive(Clone, Copy)]
pub struct Locale(&'static Catalog);

impl PartialEq for Locale {
    fn eq(&self, other: &Locale) -> bool {
        self.language() == other.language()
    }
}

impl Locale {
    pub async fn load(language: Language) -> Result<Locale, PartError> {
        static CATALOGS: [OnceLock<Catalog>; Language::VARIANTS.len()] =
            [const { OnceLock::new() }; _];
        let mut texts = include!(concat!(env!("OUT_DIR"), "/fetch.rs"))?.split('\0');
        Ok(Locale(CATALOGS[language as usize].get_or_init(|| {
            let forms = texts.next().unwrap_or_default().as_bytes();
            Catalog { language, forms, messages: texts.collect() }
        })))
    }

    pub fn language(self) -> Language {
        self.0.language
    }

    /// A message that has no placeholder.
    pub fn words(self, key: Key) -> &'static str {
        self.0.messages[usize::from(key.0)]
    }

    /// Values are never searched for placeholders, so a player's own text stays as it is.
    #[inline(never)]
    fn fill(self, key: Key, values: &[&dyn Value]) -> String {
        let mut pieces = self.words(key).split(['{', '}']);
        let mut text = String::with_capacity(64) + pieces.next().unwrap_or_default();
        while let Some((slot, words)) = pieces.next().zip(pieces.next()) {
            let value = values[usize::from(slot.as_bytes()[0] - b'a')];
            match slot.get(2..) {
                None => text += &value.text(),
                Some(forms) => text += forms.split('|').nth(self.form(value)).unwrap_or_default(),
            }
            text += words;
        }
        text
    }

    fn form(self, value: &dyn Value) -> usize {
        let count = value.count().or_else(|| value.text().parse().ok()).unwrap_or(0);
        usize::from(self.0.forms[if count < 100 { count } else { 100 + count % 100 }] - b'0')
    }
}

/// A message of `locales/`: `say!(locale, common.menu)` is a `&str`, and one with placeholders, such
/// as `say!(locale, daily.streak, days = 3)`, is a `String`. `days` alone stands for `days = days`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($locale:expr, $file:ident.$key:ident) => {
        $locale.words($crate::text::keys::$file::$key)
    };
    ($locale:expr, $file:ident.$key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::keys::$file::$key { $($name: &$crate::text::say!(@value $name $($value)?)),+ }
            .fill($locale)
    };
}
pub(crate) use say;

#[cfg(test)]
impl Locale {
    pub fn of(language: Language) -> Locale {
        futures_util::FutureExt::now_or_never(Locale::load(language)).unwrap().unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_agrees_with_its_count_and_a_value_stays_text() {
        let shape = |mines: usize| {
            say!(Locale::of(Language::En), names.shape, width = "{b}", height = 2, mines)
        };
        assert_eq!(
            [1, 2, 201].map(shape),
            ["{b} × 2, 1 mine", "{b} × 2, 2 mines", "{b} × 2, 201 mines"]
        );
    }
}
