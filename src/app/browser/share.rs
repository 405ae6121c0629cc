//! The system's share sheet, and the clipboard. Either may be missing, or may refuse.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::property;

/// Offers a link on the share sheet; `true` if the player has seen the sheet.
pub async fn sheet(link: &str) -> bool {
    let navigator = window().navigator();
    if !property(&navigator, "share").is_function() {
        return false;
    }
    let data = ShareData::new();
    data.set_url(link);
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => true,
        Err(error) => property(&error, "name") == "AbortError",
    }
}

pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    property(&navigator, "clipboard").is_object()
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
