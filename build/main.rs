//! Compiles the words in `locales/`: one text for each language, which the app can fetch by itself,
//! and a name in Rust for each message, so that a wrong key or placeholder fails the build.

mod language;
mod template;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use language::{Key, Language};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = std::env::var("OUT_DIR")?;
    let (out, languages) = (Path::new(&out), Language::read_all(Path::new("locales"))?);
    let placeholders = placeholders(&languages)?;
    let mut arms = String::new();
    for language in &languages {
        let code = &language.code;
        std::fs::write(out.join(format!("{code}.txt")), language.compile(&placeholders))?;
        let (first, rest) = code.split_at(1);
        let variant = first.to_uppercase() + rest;
        let words = format!("include_str!(concat!(env!(\"OUT_DIR\"), \"/{code}.txt\"))");
        writeln!(
            arms,
            "Language::{variant} => from_part!(words_{code}, &'static str, {words}).await,"
        )?;
    }
    std::fs::write(out.join("fetch.rs"), format!("match language {{ {arms} }}"))?;
    std::fs::write(out.join("keys.rs"), keys(&placeholders)?)?;
    Ok(())
}

/// The placeholders of each message. Every language must have each message, and print all that the
/// English one prints. A placeholder that the code does not give fails there.
fn placeholders(languages: &[Language]) -> Result<BTreeMap<Key, Vec<String>>, String> {
    let english = languages.iter().find(|it| it.code == "en").ok_or("locales/en is missing")?;
    let mut all = BTreeMap::<Key, Vec<String>>::new();
    for key in languages.iter().flat_map(|language| language.messages.keys()) {
        let mut names = Vec::new();
        for Language { code, messages, .. } in languages {
            let place = format!("`{}` of locales/{code}/{}.toml", key.1, key.0);
            let template = messages.get(key).ok_or(format!("{place} is missing"))?;
            if english
                .messages
                .get(key)
                .is_some_and(|it| !it.printed().is_subset(&template.printed()))
            {
                return Err(format!("{place} lacks a placeholder"));
            }
            names.extend(template.names().map(String::from));
        }
        names.sort();
        names.dedup();
        all.insert(key.clone(), names);
    }
    Ok(all)
}

/// A module for each file. A message is a constant, or a struct with a field for each placeholder.
fn keys(placeholders: &BTreeMap<Key, Vec<String>>) -> Result<String, std::fmt::Error> {
    let mut files = BTreeMap::<&str, String>::new();
    for (number, ((file, key), names)) in placeholders.iter().enumerate() {
        let code = files.entry(file).or_default();
        if names.is_empty() {
            writeln!(code, "pub const r#{key}: Key = Key({number});")?;
            continue;
        }
        let fields: String =
            names.iter().map(|name| format!("pub {name}: &'a dyn Value,")).collect();
        let values: String = names.iter().map(|name| format!("self.{name},")).collect();
        writeln!(
            code,
            "pub struct r#{key}<'a> {{ {fields} }}
            impl r#{key}<'_> {{
                #[inline(always)]
                pub fn fill(self, locale: Locale) -> String {{ locale.fill(Key({number}), &[{values}]) }}
            }}"
        )?;
    }
    Ok(files
        .iter()
        .map(|(file, code)| format!("pub mod {file} {{ use super::*; {code} }}"))
        .collect())
}
