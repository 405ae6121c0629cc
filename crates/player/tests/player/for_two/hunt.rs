//! What is kept of Mine hunt.

use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::hunt::{Hunt, HuntSize, Opponent};
use ninesquare_engine::testing::layout;
use ninesquare_player::game::id::GameId;
use ninesquare_player::hunt::{Event, Match, Rival, Slot};

use crate::support::Device;

const HARD: Rival = Rival::Computer(Opponent::Hard);

fn open(device: &Device, rival: Rival, last_showed: Option<GameId>) -> Match {
    let seed = device.seed();
    device.profile().change_rivalry(rival, |it| it.open(None, last_showed, HuntSize::Small, seed))
}

fn send(device: &Device, rival: Rival, event: Event) -> Match {
    device.profile().change_rivalry(rival, |it| it.handle(Slot::Dealt, event));
    device.profile().rivalry(rival).game(Slot::Dealt).unwrap().clone()
}

/// The winner picks only mines, and the loser only safe cells.
fn finish(device: &Device, rival: Rival, wins: bool) -> Match {
    let mut game = open(device, rival, None);
    while !game.is_over() {
        let wants_mine = (game.hunt.turn() == game.own_side()) == wins;
        let view = game.hunt.view();
        let cell = view.free_cells().find(|&it| game.hunt.layout().is_mine(it) == wants_mine);
        let event = if game.awaits_computer() { Event::Answer } else { Event::Pick };
        game = send(device, rival, event(cell.unwrap()));
    }
    game
}

#[test]
fn a_game_counts_once_and_its_loser_opens_the_next() {
    let device = Device::new();
    assert_eq!(open(&device, HARD, None).computer, Some(Side::Second));
    let won = finish(&device, HARD, true);
    let late = won.hunt.view().free_cells().next().unwrap();
    assert_eq!(send(&device, HARD, Event::Pick(late)), won);
    assert_eq!(open(&device, HARD, Some(won.id)), won);
    let next = open(&device, HARD, None);
    assert!(next.awaits_computer() && send(&device, HARD, Event::Pick(late)) == next);
    finish(&device, HARD, false);
    assert!(!open(&device, HARD, None).awaits_computer());
    device.import(&device.export());
    let scores = [HARD, Rival::Friend].map(|it| device.profile().rivalry(it));
    assert_eq!(scores.map(|it| (it.won, it.lost)), [(1, 1), (0, 0)]);
}

#[test]
fn a_game_outlasts_a_fixed_board_and_a_restart() {
    let (device, fixed) = (Device::new(), Hunt::on(layout("*.\n..")));
    open(&device, HARD, None);
    let begun = send(&device, HARD, Event::Pick(CellId::new(0)));
    device.profile().change_rivalry(HARD, |it| it.open(fixed.as_ref(), None, HuntSize::Full, 1));
    assert_eq!(open(&device, HARD, None), begun);
    assert_ne!(send(&device, HARD, Event::Restart(HuntSize::Small, 2)), begun);
    assert_eq!(send(&device, HARD, Event::Restore), begun);
}
