//! The language in use, and text that follows it.
//!
//! `leptos_i18n` compiles the words and fills them in. Its context is not used: the language here
//! is derived from the link, the settings and the browser, and is never set or kept in a cookie.

use leptos::prelude::*;
pub use leptos_i18n::td_string;
use ninesquare_player::language::Language;

use crate::lasting::lasting_memo;

include!(concat!(env!("OUT_DIR"), "/mod.rs"));
pub use i18n::Locale;

/// The language in use.
#[derive(Clone, Copy)]
pub struct I18n(pub Memo<Language>);

pub fn use_i18n() -> I18n {
    expect_context()
}

impl I18n {
    /// The language, for the effect or memo that is running.
    pub fn language(self) -> Language {
        lasting_memo(self.0).get()
    }

    pub fn locale(self) -> Locale {
        match self.language() {
            Language::En => Locale::en,
            Language::Zh => Locale::zh,
        }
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

/// The message with a key of `locales/`, as a `Signal<String>`: `text!(i18n, menu.more, games = n)`.
macro_rules! text {
    ($i18n:expr, $($key:tt)+) => {
        $i18n.text(move |locale| $crate::text::td_string!(locale, $($key)+))
    };
}
pub(crate) use text;
