//! Mine hunt, races and games by link.

mod hunt;
mod links;
mod race;

use ninesquare_player::correspondence::Standing;
use ninesquare_player::hunt::Rival;
use ninesquare_player::profile::ForTwo;

use crate::support::{Device, fixture};

fn standings(device: &Device) -> Vec<Option<Standing>> {
    device.profile().games_for_two().iter().map(ForTwo::standing).collect()
}

#[test]
fn a_backup_of_version_one_brings_back_every_game_for_two() {
    let device = Device::new();
    device.import(&fixture("backup-v1-for-two.json"));
    let once = device.export();
    assert_eq!(standings(&device), [Some(Standing::YourTurn), Some(Standing::ToSend), None]);
    let (profile, other) = (device.profile(), Device::new());
    let series = &profile.all_series()[0];
    assert_eq!((series.friend_name(), series.score().won), ("小明", 1));
    assert_eq!(profile.rivalry(Rival::Friend).won, 1);
    device.import(&once);
    other.import(&once);
    assert_eq!((device.export(), other.export()), (once.clone(), once));
}
