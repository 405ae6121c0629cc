//! The system's share sheet, and the clipboard. Either may be missing, or may refuse.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

use super::device::property;

/// What became of a link that was offered on the share sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Sent,
    Cancelled,
    /// There is no sheet, or nothing on it to share with.
    Missing,
}

pub async fn offer(link: &str) -> Sheet {
    let navigator = window().navigator();
    if !property(&navigator, "share").is_function() {
        return Sheet::Missing;
    }
    let data = ShareData::new();
    data.set_url(link);
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => Sheet::Sent,
        Err(error) if error.dyn_ref().is_some_and(is_cancellation) => Sheet::Cancelled,
        Err(_) => Sheet::Missing,
    }
}

/// The standard gives one name to a player who cancels and to a sheet with no target, so only the
/// message tells them apart.
fn is_cancellation(error: &DomException) -> bool {
    let message = error.message().to_ascii_lowercase();
    let has_no_target = ["target", "failed", "error"].iter().any(|word| message.contains(word));
    // The other error is that of a second press while the sheet is still open.
    (error.name() == "AbortError" && !has_no_target) || error.name() == "InvalidStateError"
}

/// Copies a text, and tells whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    property(&navigator, "clipboard").is_object()
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
