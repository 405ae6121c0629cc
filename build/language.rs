//! One folder of `locales/`.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

use crate::template::Template;

/// A file's name, and a key in it.
pub type Key = (String, String);

pub struct Language {
    /// The folder's name, such as `en`.
    pub code: String,
    pub messages: BTreeMap<Key, Template>,
    /// Which form of a word goes with each count up to 199. Higher counts repeat the last hundred.
    forms: Vec<usize>,
}

impl Language {
    pub fn read_all(locales: &Path) -> Result<Vec<Language>, Box<dyn Error>> {
        let mut languages = Vec::new();
        for folder in locales.read_dir()? {
            let folder = folder?;
            if folder.file_type()?.is_dir() {
                let code = folder.file_name().to_string_lossy().into_owned();
                languages.push(Language::read(code, &folder.path())?);
            }
        }
        languages.sort_by(|one, other| one.code.cmp(&other.code));
        Ok(languages)
    }

    fn read(code: String, folder: &Path) -> Result<Language, Box<dyn Error>> {
        let (forms, mut messages) = (forms(&code)?, BTreeMap::new());
        let form_count = forms.iter().max().map_or(0, |last| last + 1);
        for file in folder.read_dir()? {
            let path = file?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(name) = name.strip_suffix(".toml") else { continue };
            let fault = |cause: String| format!("{}: {cause}", path.display());
            let table: BTreeMap<String, String> = toml::from_str(&std::fs::read_to_string(&path)?)
                .map_err(|error| fault(error.to_string()))?;
            for (key, text) in table {
                let template = Template::parse(&text, form_count)
                    .map_err(|cause| fault(format!("`{key}` {cause}")))?;
                messages.insert((name.to_owned(), key), template);
            }
        }
        Ok(Language { code, messages, forms })
    }

    /// The forms as digits, and then each message in the order of its key, with a zero byte between.
    pub fn compile(&self, placeholders: &BTreeMap<Key, Vec<String>>) -> String {
        let forms = self.forms.iter().map(usize::to_string).collect();
        let messages = placeholders.iter().map(|(key, names)| self.messages[key].compile(names));
        [forms].into_iter().chain(messages).collect::<Vec<String>>().join("\0")
    }
}

/// The forms are in Unicode's order: zero, one, two, few, many, other, as far as the language has
/// them. One with no plurals may still tell one thing from several.
fn forms(code: &str) -> Result<Vec<usize>, Box<dyn Error>> {
    use PluralCategory::{FEW, MANY, ONE, OTHER, TWO, ZERO};
    let language: unic_langid::LanguageIdentifier = code.parse()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL)?;
    let of_counts =
        (0..200_usize).map(|count| rules.select(count)).collect::<Result<Vec<_>, _>>()?;
    let mut used = vec![ZERO, ONE, TWO, FEW, MANY, OTHER];
    used.retain(|category| of_counts.contains(category));
    let form = |(count, category)| match used.len() {
        1 => usize::from(count != 1),
        _ => used.iter().position(|it| it == category).unwrap_or_default(),
    };
    Ok(of_counts.iter().enumerate().map(form).collect())
}
