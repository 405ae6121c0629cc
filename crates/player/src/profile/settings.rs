//! The stored settings, and which of them are the player's own choice.

use serde::{Deserialize, Serialize};

use super::values::{Profile, Section};
use crate::settings::Settings;
use crate::storage::json::{ReadError, Stored};

/// The settings that were put back to their default, and so look untouched.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Chosen {
    names: Vec<String>,
}

impl Stored for Chosen {
    type Fields = Chosen;

    fn to_fields(&self) -> Chosen {
        self.clone()
    }

    fn from_fields(chosen: Chosen) -> Result<Chosen, ReadError> {
        Ok(chosen)
    }
}

impl Profile {
    /// The settings.
    pub fn settings(&self) -> Settings {
        self.get(Section::Settings.key("")).unwrap_or_default()
    }

    /// Stores a change that the player made.
    pub fn choose_settings(&mut self, settings: &Settings) {
        let (before, mut chosen) = (self.chosen(), self.chosen());
        let off_default = settings.differences(&Settings::default());
        let mut put_back = settings.differences(&self.settings());
        put_back.retain(|name| !off_default.contains(name) && !chosen.names.contains(name));
        chosen.names.append(&mut put_back);
        if chosen != before {
            self.put(Section::Chosen.key(""), &chosen);
        }
        self.put(Section::Settings.key(""), settings);
    }

    /// Takes from a backup each setting that the player has never set here.
    pub(super) fn merge_settings(&mut self, theirs: &Settings) {
        let own = self.settings();
        let mut kept = own.differences(&Settings::default());
        kept.extend(self.chosen().names);
        let merged = own.filled_from(theirs, &kept);
        if merged != own {
            self.put(Section::Settings.key(""), &merged);
        }
    }

    fn chosen(&self) -> Chosen {
        self.get(Section::Chosen.key("")).unwrap_or_default()
    }
}
