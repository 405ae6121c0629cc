//! A game is in the history once, by whatever way it arrives.

use ninesquare_engine::minesweeper::Game;
use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_player::history::arrivals::Arrivals;
use ninesquare_player::history::record::Record;
use ninesquare_player::storage::backup::{self, MAX_BACKUP_BYTES};

use crate::support::{DAILY, DEALT, Device, FIXED, HOUR_MS, read_backup, through_evf};

const IN_TOKYO: u64 = 1_600_000_000_000;
const IN_DENVER: u64 = IN_TOKYO + 15 * HOUR_MS as u64;

fn win(device: &Device, link: &str) -> Game {
    let mut tab = device.begin(link);
    tab.win();
    tab.game().clone()
}

#[test]
fn a_replay_imported_in_two_time_zones_is_one_game() {
    let (game, tokyo, denver) = (win(&Device::new(), DEALT), Device::new(), Device::seeded(1));
    let [in_tokyo, in_denver] = [IN_TOKYO, IN_DENVER].map(|at| through_evf(&game, None, at));
    tokyo.add(vec![in_tokyo.clone()]);
    denver.add(vec![in_denver.clone()]);
    denver.import(&tokyo.export());
    assert_eq!(denver.history(), std::slice::from_ref(&in_denver));

    // An earlier release kept both.
    let both = backup::write(
        &tokyo.profile(),
        &[in_denver, in_tokyo],
        Vec::new(),
        Vec::new(),
        MAX_BACKUP_BYTES,
    );
    let third = Device::seeded(2);
    third.import(&both[0]);
    assert_eq!(third.history().len(), 1);
}

#[test]
fn a_game_of_mine_that_comes_back_as_a_replay_is_known() {
    for link in [DEALT, DAILY, FIXED] {
        let device = Device::new();
        let game = win(&device, link);
        let own = device.history();
        let copy = through_evf(&game, own[0].mode(), IN_TOKYO);
        device.add(vec![copy.clone()]);
        assert_eq!(device.history(), own);
        let mut opened = Arrivals::new(vec![copy]);
        opened.meet(&own[0]);
        assert_eq!(opened.known_as(), Some(own[0].key));
    }
}

#[test]
fn a_game_takes_the_place_of_its_replay_on_another_device() {
    let (device, other) = (Device::new(), Device::seeded(1));
    other.add(vec![through_evf(&win(&device, DEALT), None, IN_TOKYO)]);
    let own = device.history();
    device.import(&other.export());
    other.import(&device.export());
    assert_eq!([device.history(), other.history()], [own.clone(), own]);
}

#[test]
fn a_replay_that_was_stored_without_its_mode_gets_it_from_a_new_import() {
    let (game, device) = (win(&Device::new(), DEALT), Device::new());
    for mode in [None, Some(Mode::NoGuess), None] {
        device.add(vec![through_evf(&game, mode, IN_TOKYO)]);
    }
    assert_eq!(Vec::from_iter(device.history().iter().map(Record::mode)), [Some(Mode::NoGuess)]);
}

#[test]
fn two_games_played_alike_stay_two() {
    let (device, other) = (Device::new(), Device::seeded(1));
    assert_eq!(win(&device, FIXED), win(&other, FIXED));
    device.import(&other.export());
    assert_eq!(device.history().len(), 2);
}

#[test]
fn the_parts_of_a_backup_join_in_any_order() {
    let device = Device::new();
    (0..20).for_each(|_| drop(win(&device, DEALT)));
    device.begin(DEALT);
    let parts = backup::write(&device.profile(), &device.history(), Vec::new(), Vec::new(), 2_500);
    assert!(parts.len() > 2);
    let read = parts.iter().rev().map(|part| read_backup(part).unwrap());
    let whole = read.reduce(|all, part| all.joined(part)).unwrap();
    assert_eq!((whole.history, whole.profile.saves()), (device.history(), device.saves()));
}
