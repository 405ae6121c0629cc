//! Reading and writing the parameters of an address.

use std::fmt::{Display, Write};

use crate::app::text::Lang;

/// The first value of parameter `name`, decoded.
pub fn value(query: &str, name: &str) -> Option<String> {
    let mut pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.find(|(key, _)| *key == name).map(|(_, value)| decode(value))
}

/// The language that an address asks for.
pub fn language(query: &str) -> Option<Lang> {
    Lang::from_tag(&value(query, "lang")?)
}

/// A `%` that starts no escape stands for itself, so a hand-typed `mines=12%` works.
fn decode(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, tail @ ..] = rest {
        let hex = |at: usize| char::from(*tail.get(at)?).to_digit(16);
        let (byte, used) = match (first, hex(0), hex(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            (b'+', ..) => (b' ', 0),
            _ => (*first, 0),
        };
        bytes.push(byte);
        rest = &tail[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Builds a query from values that need no escaping.
#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn add(&mut self, name: &str, value: Option<&impl Display>) {
        if let Some(value) = value {
            self.push(name, value);
        }
    }

    fn push(&mut self, name: &str, value: &dyn Display) {
        let lead = if self.0.is_empty() { '?' } else { '&' };
        let _ = write!(self.0, "{lead}{name}={value}");
    }

    pub fn finish(self) -> String {
        self.0
    }
}
