//! Handing a link or a text to someone else.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_player::address::Address;

use super::navigator::{Navigator, use_navigator};
use super::notices::{Notices, use_notices};
use crate::browser::share::{self, Sheet};
use crate::shared::Shared;
use crate::text::Locale;

/// What to say once something has been copied.
pub type Copied = fn(Locale) -> &'static str;

#[derive(Clone, Copy)]
pub struct Sharing {
    /// A text that the browser would not copy, to show for copying by hand.
    pub uncopied: Shared<Option<String>>,
    navigator: Navigator,
    notices: Notices,
}

pub fn use_sharing() -> Sharing {
    expect_context()
}

pub(super) fn provide() {
    let uncopied = Shared::new(None);
    provide_context(Sharing { uncopied, navigator: use_navigator(), notices: use_notices() });
}

impl Sharing {
    /// Hands a link to the system's share sheet, or else to the clipboard. `on_given` runs unless
    /// the player cancels, and the page may have gone by then.
    pub fn share(self, address: &Address, copied: Copied, on_given: Box<dyn FnOnce()>) {
        let link = self.navigator.link(address);
        spawn_local(async move {
            match share::offer(&link).await {
                Sheet::Sent => untrack(on_given),
                Sheet::Cancelled => {}
                Sheet::Missing => {
                    self.copy(link, copied);
                    untrack(on_given);
                }
            }
        });
    }

    /// Copies a text, or else shows it.
    pub fn copy(self, text: String, copied: Copied) {
        spawn_local(async move {
            if share::copy(&text).await {
                self.notices.show_toast(copied);
            } else {
                self.uncopied.set(Some(text));
            }
        });
    }
}
