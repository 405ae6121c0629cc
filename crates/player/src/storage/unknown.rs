//! The fields that a later release has added to a stored value. They are carried along untouched.

use serde_json::{Map, Value};

type Object = Map<String, Value>;

/// The fields of one value, at any depth of objects, that this release does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnknownFields(Object);

impl UnknownFields {
    /// Those of `stored` that are missing from `understood`, which is how this release writes it.
    pub fn of(stored: &str, understood: &str) -> UnknownFields {
        if stored == understood {
            return UnknownFields::default();
        }
        UnknownFields(without(object(stored), &object(understood)))
    }

    /// A value's text, with each of these fields that it lacks.
    pub fn added_to(&self, text: String) -> String {
        if self.0.is_empty() {
            return text;
        }
        let mut fields = object(&text);
        fill(&mut fields, &self.0);
        Value::Object(fields).to_string()
    }
}

fn object(text: &str) -> Object {
    if let Ok(Value::Object(fields)) = serde_json::from_str(text) { fields } else { Object::new() }
}

fn without(mut all: Object, known: &Object) -> Object {
    all.retain(|name, value| match (value, known.get(name)) {
        (Value::Object(inner), Some(Value::Object(known))) => {
            *inner = without(std::mem::take(inner), known);
            !inner.is_empty()
        }
        (_, known) => known.is_none(),
    });
    all
}

fn fill(fields: &mut Object, unknown: &Object) {
    for (name, value) in unknown {
        match (fields.get_mut(name), value) {
            (Some(Value::Object(inner)), Value::Object(unknown)) => fill(inner, unknown),
            (Some(_), _) => {}
            (None, _) => _ = fields.insert(name.clone(), value.clone()),
        }
    }
}
