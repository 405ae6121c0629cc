//! Reading the player's files, and handing them ours.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, HtmlAnchorElement, Url};

use super::timers::later;

/// How long a download has to get going before its bytes are freed.
const DOWNLOAD_MS: u32 = 60_000;

/// The start of a file: at most `limit` bytes.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let part = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    let buffer = JsFuture::from(part.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

pub fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    later(DOWNLOAD_MS, Box::new(move || drop(Url::revoke_object_url(&url))));
    Some(())
}

pub fn first(files: Option<FileList>) -> Option<File> {
    files?.get(0)
}
