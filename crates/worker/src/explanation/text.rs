//! A sentence or a phrase in both languages.

use ninesquare_player::language::Language;

/// In English and then in Chinese. `{0}` stands for a phrase, and `{0:is/are}` agrees with it.
#[derive(Clone, Copy)]
pub(super) struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn with_number(self, language: Language, number: usize) -> String {
        self.get(language).replace("{0}", &number.to_string())
    }

    pub fn get(self, language: Language) -> &'static str {
        match language {
            Language::En => self.0,
            Language::Zh => self.1,
        }
    }
}
