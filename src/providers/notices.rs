//! The ways to tell the player something, from anywhere.

use std::sync::Arc;

use leptos::prelude::*;
use ninesquare_player::storage::error::DataError;

use crate::hooks::alarm::{Alarm, use_alarm};
use crate::shared::Shared;
use crate::text::Locale;
use crate::text::errors::Describe;

const TOAST_MS: u32 = 3_500;
/// An announcement waits for its move to be painted.
const SPEECH_DELAY_MS: u32 = 120;

/// A message that follows the language, and can outlive the page that raised it.
pub type Message = Arc<dyn Fn(Locale) -> String + Send + Sync>;

/// A message that has no placeholder.
pub type Words = fn(Locale) -> &'static str;

/// What has happened, with the one thing that the player can do about it.
#[derive(Clone, Copy)]
pub struct Offer {
    pub message: Words,
    pub label: Words,
    /// The `data-action` of its button.
    pub action: &'static str,
    pub accept: Callback<()>,
    /// Whether it is made now. Putting it away sets this to false.
    pub stands: RwSignal<bool>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    /// The last one that stands is shown.
    pub offers: Shared<Vec<Offer>>,
    /// It stays until it is dismissed, or the player moves on.
    pub error: Shared<Option<Message>>,
    pub toast: Shared<Option<Message>>,
    /// The errors of storage that the player has seen and put away.
    pub dismissed: Shared<Vec<DataError>>,
    /// For screen readers alone.
    pub spoken: Shared<String>,
    toast_alarm: Alarm,
    speech_alarm: Alarm,
}

pub fn use_notices() -> Notices {
    expect_context()
}

pub(super) fn provide() {
    provide_context(Notices {
        offers: Shared::default(),
        error: Shared::new(None),
        toast: Shared::new(None),
        dismissed: Shared::default(),
        spoken: Shared::default(),
        toast_alarm: use_alarm(),
        speech_alarm: use_alarm(),
    });
}

impl Notices {
    /// Keeps an offer ready for as long as the component is mounted.
    pub fn prepare(self, offer: Offer) {
        self.offers.write().push(offer);
        on_cleanup(move || {
            _ = self.offers.try_update(|all| all.retain(|it| it.stands != offer.stands))
        });
    }

    pub fn show_error<T: Into<String>>(self, words: impl Fn(Locale) -> T + Send + Sync + 'static) {
        self.error.set(Some(Arc::new(move |locale| words(locale).into())));
    }

    pub fn report(self, error: impl Describe + Send + Sync + 'static) {
        self.show_error(move |locale| error.describe(locale));
    }

    pub fn clear_error(self) {
        self.error.maybe_update(|error| error.take().is_some());
    }

    pub fn show_toast<T: Into<String>>(self, words: impl Fn(Locale) -> T + Send + Sync + 'static) {
        self.toast.set(Some(Arc::new(move |locale| words(locale).into())));
        self.toast_alarm.set(TOAST_MS, move || self.toast.set(None));
    }

    pub fn announce(self, mut words: String) {
        self.speech_alarm.set(SPEECH_DELAY_MS, move || {
            // A live region stays silent if its text is the same as before.
            if *self.spoken.read() == words {
                words.push('\u{A0}');
            }
            self.spoken.set(words);
        });
    }
}
