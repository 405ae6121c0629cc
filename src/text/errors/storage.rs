//! Backups and stored values.

use ninesquare_player::storage::backup::{BackupError, MAX_BACKUP_BYTES};
use ninesquare_player::storage::error::{DataError, Part, StorageError};
use ninesquare_player::storage::json::ReadError;

use super::describe::Describe;
use crate::text::locale::{Locale, say};

impl Describe for ReadError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            ReadError::Malformed => say!(locale, data.malformed).into(),
            ReadError::Field(name) => say!(locale, data.bad_field, name),
            ReadError::Newer => say!(locale, data.newer).into(),
            ReadError::Game(error) => error.describe(locale),
        }
    }
}

impl Describe for BackupError {
    fn describe(&self, locale: Locale) -> String {
        let cause = match self {
            BackupError::TooLarge => {
                say!(locale, data.too_large, mb = MAX_BACKUP_BYTES >> 20)
            }
            BackupError::Unreadable => say!(locale, common.unreadable).into(),
            BackupError::Empty => say!(locale, errors.empty).into(),
            BackupError::Unknown => say!(locale, data.not_a_backup).into(),
            BackupError::UnmarkedUtf16 => say!(locale, errors.unmarked_utf16).into(),
            BackupError::CutShort => say!(locale, data.cut_short).into(),
            BackupError::Syntax => say!(locale, data.not_json).into(),
            BackupError::File(error) => {
                say!(locale, data.bad_file, cause = error.describe(locale))
            }
            BackupError::Item { list, number, error } => {
                say!(locale, data.bad_item, number, list, cause = error.describe(locale))
            }
            &BackupError::Storage(error) => {
                DataError { error, part: Part::History }.describe(locale)
            }
        };
        say!(locale, data.not_imported, cause)
    }
}

impl Describe for DataError {
    fn describe(&self, locale: Locale) -> String {
        let part = match self.part {
            Part::Settings => say!(locale, data.part_settings),
            Part::Games => say!(locale, data.part_games),
            Part::History => say!(locale, data.part_history),
            Part::Scores => say!(locale, data.part_scores),
            Part::Training => say!(locale, data.part_training),
        };
        match self.error {
            StorageError::Blocked => say!(locale, data.blocked, part),
            StorageError::Full => say!(locale, data.full, part),
            StorageError::Damaged => say!(locale, data.damaged, part),
            StorageError::Newer => say!(locale, data.stored_newer, part),
            StorageError::Disconnected => say!(locale, data.disconnected, part),
        }
    }
}
