//! Handing a file to the player.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::future::TimeoutFuture;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// How long a download has to get going before its bytes are freed.
const DOWNLOAD_MS: u32 = 60_000;

pub fn download(name: &str, file: Blob) {
    let url = ObjectUrl::from(file);
    html::a().href(url.to_string()).download(name.to_owned()).build().click();
    spawn_local(async move {
        TimeoutFuture::new(DOWNLOAD_MS).await;
        drop(url);
    });
}
