//! An error in the player's language. Its `Display` is for developers.

use crate::text::locale::Locale;

pub trait Describe {
    /// One or two sentences that name the cause.
    fn describe(&self, locale: Locale) -> String;
}
