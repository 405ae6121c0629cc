//! The value that `postMessage` carries, either way.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

/// Postcard bytes, and any files that go with them. A file crosses without being read or copied.
#[derive(Clone, Default)]
pub struct Message {
    /// A job or a reply.
    pub bytes: Vec<u8>,
    /// Its files.
    pub files: Vec<Blob>,
}

impl From<&Message> for JsValue {
    fn from(message: &Message) -> JsValue {
        let parts = Array::of1(&Uint8Array::from(&message.bytes[..]));
        message.files.iter().for_each(|file| _ = parts.push(file));
        parts.into()
    }
}

impl From<JsValue> for Message {
    fn from(value: JsValue) -> Message {
        let mut parts = value.dyn_into::<Array>().unwrap_or_default().into_iter();
        let bytes = parts.next().and_then(|it| it.dyn_ref().map(Uint8Array::to_vec));
        let files = parts.filter_map(|file| file.dyn_into().ok()).collect();
        Message { bytes: bytes.unwrap_or_default(), files }
    }
}
