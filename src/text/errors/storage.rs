//! Backups and stored values.

use ninesquare_player::backup::{BackupError, MAX_BACKUP_BYTES};
use ninesquare_player::json::ReadError;
use ninesquare_player::storage_error::{DataError, Part, StorageError};

use super::describe::Describe;
use crate::text::locale::{Locale, td_string};

impl Describe for ReadError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            ReadError::Malformed => td_string!(locale, data.malformed).into(),
            ReadError::Field(name) => td_string!(locale, data.bad_field, name),
            ReadError::Newer => td_string!(locale, data.newer).into(),
            ReadError::Game(error) => error.describe(locale),
        }
    }
}

impl Describe for BackupError {
    fn describe(&self, locale: Locale) -> String {
        let cause = match self {
            BackupError::TooLarge => {
                td_string!(locale, data.too_large, mb = MAX_BACKUP_BYTES >> 20)
            }
            BackupError::Unreadable => td_string!(locale, common.unreadable).into(),
            BackupError::Empty => td_string!(locale, errors.empty).into(),
            BackupError::Unknown => td_string!(locale, data.not_a_backup).into(),
            BackupError::UnmarkedUtf16 => td_string!(locale, errors.unmarked_utf16).into(),
            BackupError::CutShort => td_string!(locale, data.cut_short).into(),
            BackupError::Syntax => td_string!(locale, data.not_json).into(),
            BackupError::File(error) => {
                td_string!(locale, data.bad_file, cause = error.describe(locale))
            }
            BackupError::Item { list, number, error } => {
                td_string!(locale, data.bad_item, number, list, cause = error.describe(locale))
            }
            &BackupError::Storage(error) => {
                DataError { error, part: Part::History }.describe(locale)
            }
        };
        td_string!(locale, data.not_imported, cause)
    }
}

impl Describe for DataError {
    fn describe(&self, locale: Locale) -> String {
        let part = match self.part {
            Part::Settings => td_string!(locale, data.part_settings),
            Part::Games => td_string!(locale, data.part_games),
            Part::History => td_string!(locale, data.part_history),
            Part::Scores => td_string!(locale, data.part_scores),
            Part::Training => td_string!(locale, data.part_training),
        };
        match self.error {
            StorageError::Blocked => td_string!(locale, data.blocked, part),
            StorageError::Full => td_string!(locale, data.full, part),
            StorageError::Damaged => td_string!(locale, data.damaged, part),
            StorageError::Newer => td_string!(locale, data.stored_newer, part),
        }
    }
}
