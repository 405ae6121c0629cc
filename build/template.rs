//! One message. `{{ mines }}` prints a value, and `{{ mines: is | are }}` the word that agrees with it.

use std::collections::BTreeSet;

pub struct Template(Vec<Part>);

enum Part {
    Words(String),
    Value(String),
    Forms(String, Vec<String>),
}

impl Template {
    pub fn parse(text: &str, form_count: usize) -> Result<Template, String> {
        let words = |words: &str| match words.contains(['{', '}', '\0']) {
            true => Err("has a stray brace".to_owned()),
            false => Ok(Part::Words(words.into())),
        };
        let mut pieces = text.split("{{");
        let mut parts = vec![words(pieces.next().unwrap_or_default())?];
        for piece in pieces {
            let (slot, rest) = piece.split_once("}}").ok_or("has a placeholder with no end")?;
            parts.push(match slot.split_once(':') {
                None => Part::Value(slot.trim().into()),
                Some((name, forms)) if forms.split('|').count() == form_count => Part::Forms(
                    name.trim().into(),
                    forms.split('|').map(|it| it.trim().into()).collect(),
                ),
                Some(_) => {
                    return Err(format!("needs {form_count} forms of each word that agrees"));
                }
            });
            parts.push(words(rest)?);
        }
        Ok(Template(parts))
    }

    /// Every placeholder that it uses.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| match part {
            Part::Words(_) => None,
            Part::Value(name) | Part::Forms(name, _) => Some(name.as_str()),
        })
    }

    /// Those whose values it prints.
    pub fn printed(&self) -> BTreeSet<&String> {
        self.0
            .iter()
            .filter_map(|it| if let Part::Value(name) = it { Some(name) } else { None })
            .collect()
    }

    /// As the app reads it: `{a}` and `{a|is|are}`, where the letter is a place among `names`.
    pub fn compile(&self, names: &[String]) -> String {
        let letter = |name: &String| {
            char::from(b'a' + names.iter().take_while(|&it| it != name).count() as u8)
        };
        let text = |part: &Part| match part {
            Part::Words(words) => words.clone(),
            Part::Value(name) => format!("{{{}}}", letter(name)),
            Part::Forms(name, forms) => format!("{{{}|{}}}", letter(name), forms.join("|")),
        };
        self.0.iter().map(text).collect()
    }
}
