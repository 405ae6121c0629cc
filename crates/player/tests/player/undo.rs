//! A change to the profile can be taken back, until something is built on it.

use crate::support::Device;

#[test]
fn a_discarded_game_comes_back_as_it_was_until_it_is_settled() {
    let device = Device::new();
    let id = device.begin("minesweeper?level=expert").save().id;
    let (mut profile, before) = (device.profile(), device.profile().texts());
    let undo = profile.undoable(|profile| profile.discard(id, 1));
    assert!(profile.saves().is_empty());
    profile.undo(&undo);
    assert_eq!((profile.saves().len(), profile.pending().len()), (1, 0));
    assert_eq!(profile.texts(), before);

    let undo = profile.undoable(|profile| profile.discard(id, 2));
    profile.settle();
    profile.undo(&undo);
    assert_eq!((profile.saves().len(), profile.pending().len()), (0, 1));
}
