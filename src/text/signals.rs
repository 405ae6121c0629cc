//! Text that follows the language in use.

use leptos::prelude::*;
use ninesquare_player::settings::language::Language;

use super::locale::{Key, Locale};

/// The language in use.
#[derive(Clone, Copy)]
pub struct I18n(pub Signal<Locale>);

pub fn use_i18n() -> I18n {
    expect_context()
}

impl I18n {
    pub fn locale(self) -> Locale {
        self.0.get()
    }

    pub fn language(self) -> Language {
        self.locale().language()
    }

    /// A message that has no placeholder.
    #[inline(never)]
    pub fn label(self, key: Key) -> Signal<String> {
        self.text(move |locale| locale.words(key))
    }

    /// Text that follows the language, and any signal that `words` reads.
    pub fn text<T: Into<String>>(
        self,
        words: impl Fn(Locale) -> T + Send + Sync + 'static,
    ) -> Signal<String> {
        self.boxed_text(Box::new(move |locale| words(locale).into()))
    }

    /// Not generic, so that hundreds of messages share one copy of its code.
    fn boxed_text(self, words: Box<dyn Fn(Locale) -> String + Send + Sync>) -> Signal<String> {
        Signal::derive(move || words(self.locale()))
    }
}

/// As [`say!`](super::say), but a `Signal<String>`: `text!(i18n, daily.streak, days = streak.get())`.
macro_rules! text {
    ($i18n:expr, $file:ident.$key:ident) => {
        $i18n.label($crate::text::keys::$file::$key)
    };
    ($i18n:expr, $($message:tt)+) => {
        $i18n.text(move |locale| $crate::text::say!(locale, $($message)+))
    };
}
pub(crate) use text;
