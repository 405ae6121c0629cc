//! The text of a pointer's path.
#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ninesquare_engine::minesweeper::replays::Pointer;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = URL_SAFE_NO_PAD.encode(bytes);
    if let Ok(pointer) = text.parse::<Pointer>() {
        assert_eq!(pointer.to_string(), text);
    }
});
