//! Backup files. One is refused, or merging it twice is the same as merging it once.
#![no_main]

use ninesquare_player::history::record;
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::backup::{self, Backup, MAX_BACKUP_BYTES};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::read(bytes, &mut |_| {}) else { return };
    let (mut profile, mut history) = (Profile::in_memory([]), Vec::new());
    let [once, twice] = [(); 2].map(|()| {
        profile.merge(&backup.profile);
        history.extend(backup.history.iter().cloned());
        record::arrange(&mut history);
        backup::write(&profile, &history, Vec::new(), Vec::new(), MAX_BACKUP_BYTES).remove(0)
    });
    assert_eq!(once, twice);
    assert!(Backup::read(once.as_bytes(), &mut |_| {}).is_ok());
});
