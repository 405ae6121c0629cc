use ninesquare_engine::minesweeper::puzzle::Lesson;
use ninesquare_engine::minesweeper::{CellId, Focus, ProofKind};
use ninesquare_player::game::id::GameId;
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::backup::{self, Backup, BackupError, MAX_BACKUP_BYTES};
use ninesquare_player::storage::error::{DataError, Part, StorageError};
use ninesquare_player::storage::json::ReadError;
use ninesquare_player::trainer::Rating;

use crate::drills::{DAY, ID, add_one};
use crate::puzzle;

const PROGRESS: &str = include_str!("../../../../tests/fixtures/formats/progress-v1.json");
const DRILLS: &str = include_str!("../../../../tests/fixtures/formats/drills-v1.json");
const OLD_BACKUP: &str = include_str!("../../../../tests/fixtures/formats/backup-v1.json");

fn stored(progress: &str, drills: &str) -> Profile {
    Profile::in_memory(
        [("progress", progress), ("drills", drills)].map(|(key, text)| (key.into(), text.into())),
    )
}

fn trained() -> Profile {
    let mut profile = Profile::in_memory([]);
    profile.change_progress(|progress| {
        progress.rush = 17;
        (0..3).for_each(|_| progress.count_exercise(Lesson::Numbers, true));
        progress.count_exercise(Lesson::OneTwoOne, true);
        progress.rating = Rating { points: 1200, puzzles: 1 };
        progress.count_puzzle(&puzzle("4x1x1-1c1c"), true, 1_900);
    });
    profile.change_deck(add_one);
    profile.change_deck(|deck| deck.count(ID, true, 0, DAY));
    profile
}

fn export(profile: &mut Profile) -> String {
    backup::write(profile, &[], Vec::new(), Vec::new(), MAX_BACKUP_BYTES).remove(0)
}

fn import(profile: &mut Profile, file: &str) -> Result<(), BackupError> {
    profile.merge(&Backup::read(file.as_bytes(), &mut |_| {})?.profile);
    Ok(())
}

#[test]
fn the_first_format_opens_whole() {
    let (old, new) = (stored(PROGRESS, DRILLS), trained());
    assert_eq!((old.progress(), old.deck()), (new.progress(), new.deck()));
    assert_eq!(old.progress().rating.points, 1200);
    assert_eq!(old.progress().reading.skill(ProofKind::OneNumber).mean_ms(), Some(1_900));
}

#[test]
fn a_drill_with_a_focus_and_pencil_marks_open_whole() {
    let drills = include_str!("../../../../tests/fixtures/formats/drills-v1-focus.json");
    // It is shown mirrored.
    let focus = Focus { played: CellId::new(0), decided: CellId::new(1) };
    assert_eq!(stored(PROGRESS, drills).deck().drills()[0].focus(), Some(focus));

    let text = include_str!("../../../../tests/fixtures/formats/pencil-v1.json");
    let mut profile = Profile::in_memory([("pencil".into(), text.into())]);
    let mut pencil = profile.pencil(GameId(1));
    assert_eq!([3, 4, 5].map(|at| pencil.mark(CellId::new(at))), [Some(true), Some(false), None]);
    [3, 4, 5].into_iter().for_each(|at| pencil.cycle(CellId::new(at)));
    assert_eq!([3, 4, 5].map(|at| pencil.mark(CellId::new(at))), [Some(false), None, Some(true)]);
    profile.set_pencil(GameId(2), pencil.clone());
    assert!(profile.pencil(GameId(2)) == pencil && profile.pencil(GameId(1)) != pencil);
}

#[test]
fn a_backup_carries_it_all_and_a_second_import_changes_nothing() {
    let (mut from, mut to) = (trained(), Profile::in_memory([]));
    for _ in 0..2 {
        import(&mut to, &export(&mut from)).unwrap();
        assert_eq!((to.progress(), to.deck()), (from.progress(), from.deck()));
    }
}

#[test]
fn an_older_backup_undoes_nothing() {
    let mut profile = trained();
    let file = export(&mut profile);
    profile.change_progress(|progress| progress.rating = progress.rating.after(1000, false));
    profile.change_deck(|deck| deck.remove(ID));
    let before = (profile.progress(), profile.deck());
    for file in [&file, OLD_BACKUP] {
        import(&mut profile, file).unwrap();
        assert_eq!((profile.progress(), profile.deck()), before);
    }
}

#[test]
fn a_player_who_never_trained_exports_as_before() {
    let mut profile = Profile::in_memory([]);
    import(&mut profile, OLD_BACKUP).unwrap();
    let file = export(&mut profile);
    assert!(!file.contains("progress") && !file.contains("drills"));
}

#[test]
fn damage_is_named_and_left_untouched() {
    let damaged = DRILLS.replace(r#""ready":1"#, r#""ready":255"#);
    let mut profile = stored(PROGRESS, &damaged);
    assert_eq!(profile.deck().drills(), []);
    assert_eq!(
        profile.errors(),
        [DataError { error: StorageError::Damaged, part: Part::Training }]
    );
    profile.change_deck(add_one);
    assert!(profile.texts().iter().any(|(_, text)| *text == damaged));

    let file = export(&mut trained()).replace(r#""rush":17"#, r#""rush":-1"#);
    let error = BackupError::Item {
        list: "progress".into(),
        number: 1,
        error: ReadError::Field("rush".into()),
    };
    assert_eq!(import(&mut profile, &file), Err(error));
}
