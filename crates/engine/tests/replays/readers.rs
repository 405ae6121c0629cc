//! Each binary format: whole, cut and damaged.

use ninesquare_engine::minesweeper::formats::{BoardFormat, FileError, SiteLinkError};
use ninesquare_engine::minesweeper::replays::ReplayFormat::{self, Avf, Evf, Mvf, Rawvf, Rmv};
use ninesquare_engine::minesweeper::replays::{
    Contents, Damage, MAX_FILE_BYTES, Mode, ReadError, StartTime, read_file,
};
use ninesquare_engine::minesweeper::{FieldError, Status};
use ninesquare_engine::testing;
use ninesquare_engine::testing::layout;
use rand::RngExt;

use crate::files::{ROWS, START, avf, evf, mvf, old_mvf, rawvf, rmv};
use crate::replay;

fn files() -> Vec<(ReplayFormat, Option<StartTime>, Vec<u8>)> {
    let (local, utc) = (Some(StartTime::Local(START * 1000)), Some(StartTime::Utc(START * 1000)));
    let mut files = vec![
        (Avf, local, avf(52, &[3])),
        (Avf, local, avf(0, &[6, 7, 7, 0, 10])),
        (Mvf, None, old_mvf(&[b' '; 100], &[0; 22])),
        (Mvf, None, old_mvf(&[b' '; 100], b"0123456789")),
        (Mvf, None, old_mvf(b"", b"0123456789")),
        (Rawvf, local, rawvf().into()),
    ];
    files.extend([1, 2].map(|version| (Rmv, utc, rmv(version, 0))));
    files.extend([0, 1, 2, 3, 4].map(|version| (Evf, utc, evf(version, 0))));
    files.extend(b"5678\0".map(|release| (Mvf, local, mvf(release))));
    files
}

#[test]
fn every_format_and_version_gives_the_same_game() {
    let model = replay(rawvf().as_bytes());
    assert_eq!(model.game.layout(), Some(&layout(ROWS)));
    assert_eq!((model.outcome, model.time_ms), (Status::Won, 1500));
    assert_eq!([model.clicks.left, model.clicks.right, model.clicks.chord], [1, 4, 1]);
    let seen = *model.pointer.until(499).last().unwrap();
    assert_eq!((seen.at_ms(), seen.x(), seen.y()), (20, 3.3125, 3.75));
    for (format, started, file) in files() {
        let mut expected = model.clone();
        (expected.format, expected.started) = (format, started);
        assert_eq!(replay(&file), expected);
    }
}

#[test]
fn a_binary_file_that_is_cut_says_so_unless_its_game_is_whole() {
    for (format, _, file) in files().into_iter().filter(|(format, ..)| *format != Rawvf) {
        // Some formats can't be told from others by less.
        for length in 44..file.len() {
            match read_file(&file[..length]) {
                Ok(Contents::Replay(cut)) => assert_eq!(cut.outcome, Status::Won),
                read => assert_eq!(read, Err(ReadError::Replay(format, Damage::Cut)), "{length}"),
            }
        }
    }
}

#[test]
fn a_changed_byte_never_gives_a_game_that_its_moves_do_not() {
    let mut rng = testing::rng(0);
    for (_, _, file) in files() {
        for index in 0..file.len() {
            let mut changed = file.clone();
            changed[index] = rng.random();
            if let Ok(Contents::Replay(read)) = read_file(&changed) {
                assert_eq!(read.game.rewound(0).replay(read.game.moves()), Ok(read.game));
            }
        }
    }
}

#[test]
fn a_refusal_names_the_format_and_the_cause() {
    let changed = |index: usize, byte| {
        let mut file = evf(3, 0);
        file[index] = byte;
        file
    };
    let short = SiteLinkError::Length { expected: 2, found: 1 };
    for (file, error) in [
        (evf(4, 11), ReadError::Replay(Evf, Damage::Mode)),
        (rmv(2, 13), ReadError::Replay(Rmv, Damage::Mode)),
        (rmv(3, 0), ReadError::Replay(Rmv, Damage::Version)),
        (mvf(b'9'), ReadError::Replay(Mvf, Damage::Version)),
        (avf(52, &[6, 100, 7, 0, 10]), ReadError::Replay(Avf, Damage::Field(FieldError::Width))),
        (avf(52, &[6, 6, 7, 0, 10]), ReadError::Replay(Avf, Damage::Damaged)),
        (changed(6, 11), ReadError::Replay(Evf, Damage::Damaged)),
        (changed(7, 0), ReadError::Replay(Evf, Damage::Damaged)),
        (changed(7, 32), ReadError::Replay(Evf, Damage::Damaged)),
        (vec![0; MAX_FILE_BYTES + 1], ReadError::TooLarge),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), ReadError::Unknown),
        (b"\0\0\0\x18ftypmp42\0\0\0\0".into(), ReadError::Unknown),
        (Vec::new(), ReadError::Board(FileError::Empty)),
        (vec![3, 3, 0, 1, 3, 0], ReadError::Board(FileError::MbfOffBoard { mine: 1 })),
        (b"?b=33&m=g".into(), ReadError::SiteLink(short)),
        (b"?b=33&m=g2 ?b=33&m=g0".into(), ReadError::SiteLink(SiteLinkError::Several)),
        (b"3x2x1\n01H\n01H".into(), ReadError::Position),
    ] {
        assert_eq!(read_file(&file), Err(error));
    }
}

#[test]
fn a_mode_is_kept_and_tells_of_help_and_of_mines_that_moved() {
    for code in 0..=10 {
        for read in [replay(&evf(4, code)), replay(&rmv(2, code))] {
            assert_eq!(read.mode as u8, code);
            assert_eq!(
                (read.assisted, read.mode.moves_mines()),
                (matches!(code, 1 | 2), code >= 6)
            );
            assert_eq!(serde_json::to_value(read.mode).unwrap(), read.mode.key());
        }
    }
    for (code, mode) in [(2, Mode::Density), (3, Mode::KnownBoard), (4, Mode::Cheat)] {
        let mut file = mvf(b'5');
        file[82] = code;
        assert_eq!((replay(&file).mode, replay(&file).assisted), (mode, code > 2));
    }
}

/// The file with the first `old` in it replaced.
fn edited(file: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = file.windows(old.len()).position(|bytes| bytes == old).unwrap();
    [&file[..at], new, &file[at + old.len()..]].concat()
}

#[test]
fn a_loss_that_is_not_fair_had_help_only_if_metasweeper_recorded_it() {
    let is_assisted = |file: &[u8], summary: u8| {
        // The left press that begins the last chord becomes a click on the mine at the left edge.
        let click = [2, 3].map(|code| [code, 0, 5, 90, 0, 8, 0, 104]).concat();
        let mut file = edited(file, &[2, 0, 5, 90, 0, 104, 0, 104], &click);
        file[1] = summary;
        assert_eq!(replay(&file).outcome, Status::Lost);
        replay(&file).assisted
    };
    let (converted, own) = (evf(3, 0), edited(&evf(3, 0), b"Program", "元3.1.9".as_bytes()));
    assert_eq!(
        [is_assisted(&converted, 0), is_assisted(&own, 0), is_assisted(&own, 32)],
        [false, true, false]
    );
}

#[test]
fn a_converted_file_has_its_start_as_its_source_had_it() {
    let micros = format!("{START}000000");
    let started =
        |text: &str| replay(&edited(&evf(3, 0), micros.as_bytes(), text.as_bytes())).started;
    assert_eq!(started(&START.to_string()), Some(StartTime::Utc(START * 1000)));
    assert_eq!(started("3.2.2020.4:05:06:0000"), Some(StartTime::Local(START * 1000)));
}

#[test]
fn a_changed_byte_never_gives_a_faster_win_that_its_file_does_not_contradict() {
    let mut contradicted = 0;
    let text = rawvf().replace("Mines: 10", "Time: 1.50");
    let binary = files().into_iter().filter(|(format, ..)| *format != Rawvf);
    for file in binary.map(|(.., file)| file).chain([text.into()]) {
        for (index, flipped) in (0..file.len()).flat_map(|at| [1, 2, 4, 8, 64].map(|bit| (at, bit)))
        {
            let mut changed = file.clone();
            changed[index] ^= flipped;
            if let Ok(Contents::Replay(read)) = read_file(&changed)
                && read.outcome == Status::Won
                && read.time_ms < 1450
            {
                assert!(
                    read.is_time_contradicted,
                    "{} ms at {index} of {}",
                    read.time_ms, read.format
                );
                contradicted += 1;
            }
        }
    }
    assert!(contradicted > 50, "{contradicted}");
}

#[test]
fn a_wrong_score_is_no_contradiction_where_the_start_and_end_agree() {
    let wrong_score = edited(&avf(52, &[3]), b"T2,50", b"T1,61");
    assert!(!replay(&wrong_score).is_time_contradicted);
    assert!(replay(&edited(&wrong_score, b"07:5500", b"09:5500")).is_time_contradicted);
}

#[test]
fn boards_come_through_the_same_door() {
    for (file, format) in [
        (&[3, 3, 0, 2, 0, 0, 2, 2][..], BoardFormat::Mbf),
        (b"03 03 00 02 00 00 02 02", BoardFormat::Mbf),
        (b"Board:\n*..\n...\n..*", BoardFormat::Text),
        (b"?b=33&m=g2", BoardFormat::Link),
        (b"3x3x2\r\nF1H\r\n12H\r\nHH?", BoardFormat::Mine),
    ] {
        assert_eq!(read_file(file), Ok(Contents::Board(format, layout("*..\n...\n..*"))));
    }
}

#[test]
fn a_set_gives_each_of_its_files() {
    let entry =
        |file: Vec<u8>| [b"a\0", &(file.len() as u32).to_be_bytes()[..], &file, &[7; 2]].concat();
    let set = [vec![0, 0, 2], entry(evf(4, 0)), entry(evf(3, 0))].concat();
    let Ok(Contents::Set(entries)) = read_file(&set) else { panic!("no set") };
    let found: Vec<_> = entries.into_iter().map(|entry| (entry.name, entry.bytes)).collect();
    assert_eq!(found, [("a".into(), evf(4, 0)), ("a".into(), evf(3, 0))]);
    assert_eq!(read_file(&set[..set.len() - 9]), Err(ReadError::Replay(Evf, Damage::Cut)));
}
