//! Handing a file to the player.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// How long a download has to get going before its bytes are freed.
const DOWNLOAD_MS: u32 = 60_000;

pub fn download(name: &str, file: Blob) {
    let url = ObjectUrl::from(file);
    if let Ok(link) =
        document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    {
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
    spawn_local(async move {
        TimeoutFuture::new(DOWNLOAD_MS).await;
        drop(url);
    });
}
