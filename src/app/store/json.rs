//! Versioned JSON objects.
//!
//! In the browser the parser is the browser's own, which adds nothing to the download. Native tests
//! use serde_json behind the same six calls.

use std::fmt::{Display, Write};

use super::Flaw;

/// The version of every object that is written.
const VERSION: u64 = 1;
/// Whole numbers are exact in JSON below 2^53.
const EXACT: f64 = 9_007_199_254_740_992.0;

/// A JSON value. A field that is missing reads as null.
#[cfg(target_arch = "wasm32")]
pub struct Json(pub wasm_bindgen::JsValue);

#[cfg(target_arch = "wasm32")]
impl Json {
    pub fn parse(text: &str) -> Option<Json> {
        js_sys::JSON::parse(text).ok().map(Json)
    }

    pub fn get(&self, name: &str) -> Json {
        Json(js_sys::Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }

    pub fn as_text(&self) -> Option<String> {
        self.0.as_string()
    }

    pub fn as_list(&self) -> Option<Vec<Json>> {
        let list: &js_sys::Array = wasm_bindgen::JsCast::dyn_ref(&self.0)?;
        Some(list.iter().map(Json).collect())
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null() || self.0.is_undefined()
    }

    /// The value as JSON text.
    pub fn write(&self) -> String {
        js_sys::JSON::stringify(&self.0).ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

/// A JSON value. A field that is missing reads as null.
#[cfg(not(target_arch = "wasm32"))]
pub struct Json(pub serde_json::Value);

#[cfg(not(target_arch = "wasm32"))]
impl Json {
    pub fn parse(text: &str) -> Option<Json> {
        serde_json::from_str(text).ok().map(Json)
    }

    pub fn get(&self, name: &str) -> Json {
        Json(self.0[name].clone())
    }

    pub fn as_text(&self) -> Option<String> {
        self.0.as_str().map(String::from)
    }

    pub fn as_list(&self) -> Option<Vec<Json>> {
        Some(self.0.as_array()?.iter().cloned().map(Json).collect())
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// The value as JSON text.
    pub fn write(&self) -> String {
        self.0.to_string()
    }
}

impl Json {
    /// Passes an object of a version that this build reads.
    pub fn current(&self) -> Result<&Json, Flaw> {
        match self.number("version")? {
            VERSION => Ok(self),
            0 => Err(Flaw::Field("version")),
            _ => Err(Flaw::Newer),
        }
    }

    pub fn number<T: TryFrom<u64>>(&self, name: &'static str) -> Result<T, Flaw> {
        let is_whole = |number: &f64| *number < EXACT && *number as u64 as f64 == *number;
        let number = self.get(name).0.as_f64().filter(is_whole);
        number.and_then(|number| T::try_from(number as u64).ok()).ok_or(Flaw::Field(name))
    }

    pub fn flag(&self, name: &'static str) -> Result<bool, Flaw> {
        self.get(name).0.as_bool().ok_or(Flaw::Field(name))
    }

    /// A text field, as `read` understands it.
    pub fn text<T>(&self, name: &'static str, read: fn(&str) -> Option<T>) -> Result<T, Flaw> {
        self.get(name).as_text().and_then(|text| read(&text)).ok_or(Flaw::Field(name))
    }

    /// A field that `read` reads, unless it is null.
    pub fn maybe<T>(
        &self,
        name: &'static str,
        read: fn(&Json, &'static str) -> Result<T, Flaw>,
    ) -> Result<Option<T>, Flaw> {
        if self.get(name).is_null() { Ok(None) } else { read(self, name).map(Some) }
    }
}

/// How one kind of stored object is read.
pub type Read<T> = fn(&Json) -> Result<T, Flaw>;

/// Reads an object from its text.
pub fn read<T>(text: &str, read: Read<T>) -> Result<T, Flaw> {
    read(Json::parse(text).ok_or(Flaw::Field("version"))?.current()?)
}

/// The choice whose key is `text`.
pub fn choose<T: Copy>(choices: &[T], key: fn(T) -> &'static str, text: &str) -> Option<T> {
    choices.iter().copied().find(|&choice| key(choice) == text)
}

/// An object being written. It opens with its version.
pub struct Object(String);

impl Object {
    pub fn new() -> Object {
        Object(format!("{{\"version\":{VERSION}"))
    }

    /// Adds a number, a flag or finished JSON.
    pub fn value(&mut self, name: &str, value: &dyn Display) -> &mut Object {
        let _ = write!(self.0, ",\"{name}\":{value}");
        self
    }

    /// Adds a text that needs no escapes: a key, a date or base64url.
    pub fn text(&mut self, name: &str, text: &dyn Display) -> &mut Object {
        self.value(name, &format_args!("\"{text}\""))
    }

    pub fn finish(&mut self) -> String {
        std::mem::take(&mut self.0) + "}"
    }
}
