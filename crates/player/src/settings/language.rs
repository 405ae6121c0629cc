//! The languages that the app speaks.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A language. Its text is the value of the `lang` link parameter.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Language {
    /// What it calls itself, and its tag for a page's `lang`.
    pub fn name_and_tag(self) -> (&'static str, &'static str) {
        match self {
            Language::En => ("English", "en"),
            Language::Zh => ("中文", "zh-Hans"),
        }
    }

    /// The language of a tag such as `zh-TW` or `en_GB`, in any case.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let code = tag.trim_ascii().split(['-', '_']).next()?;
        Language::VARIANTS.iter().copied().find(|it| code.eq_ignore_ascii_case(it.into()))
    }
}
