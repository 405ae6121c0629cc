//! The analysis board.

use ninesquare_engine::minesweeper::{CellId, Diagram, Face};
use ninesquare_engine::testing;
use ninesquare_player::attempt::{Attempt, Event};
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::clock::Now;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Source;
use ninesquare_player::input::Intent;
use ninesquare_player::profile::Profile;
use ninesquare_player::review::analysis::Brush;

/// A profile whose game in progress shows `5x4x3-0000011211cccccccccc`.
fn playing() -> Profile {
    let game = testing::game(".....\n.....\n.*.*.\n*....");
    let save = Save { assists: Assists::new(), ..Save::new(GameId(1), Source::Fixed, game, None) };
    let (mut profile, mut attempt) = (Profile::in_memory([]), Attempt::new(save, 0));
    let dig = Event::Input(Intent::Dig(CellId::new(0)), Default::default());
    profile.play(&mut attempt, dig, Now::default());
    profile
}

fn diagram(link: &str) -> Diagram {
    link.parse().unwrap()
}

#[test]
fn only_a_picture_of_the_game_in_progress_is_help() {
    for (link, is_help) in [
        ("5x4x3-0000011211cccccccccc", true),
        ("5x4x9-0000011211cfcccccccc", true),
        ("5x4x3-0000011211cc7ccccccc", true),
        ("5x4x3-cccc011211cccccccccc", true),
        ("4x5x3-01cc01cc02cc01cc01cc", true),
        ("5x4x3-0000011111cccccccccc", false),
        ("5x4x3-ccccc1cccccccccccccc", false),
        ("5x4x3-cccccccccccccccccccc", false),
    ] {
        let mut profile = playing();
        assert_eq!(profile.note_analysis(&diagram(link)), is_help, "{link}");
        assert_eq!(profile.saves()[0].assists.contains(Assist::Odds), is_help, "{link}");
    }
}

#[test]
fn a_game_that_was_given_up_and_analysed_can_not_be_restored() {
    let mut profile = playing();
    let save = profile.saves().remove(0);
    profile.discard(save.id, 0);
    profile.note_analysis(&diagram("3x2x1-01c01c"));
    assert!(profile.restorable(&save).is_some());
    profile.note_analysis(&Diagram::of(&save.game).unwrap());
    assert_eq!(profile.restorable(&save), None);
}

#[test]
fn counting_goes_through_every_number_and_back_to_covered() {
    let faces = std::iter::successors(Some(Face::Covered), |&face| Some(Brush::Count.paint(face)));
    assert!(faces.skip(1).take(10).eq((0..=8).map(Face::Open).chain([Face::Covered])));
    let flag = Brush::Face(Face::Flag);
    assert_eq!([Face::Open(1), Face::Flag].map(|it| flag.paint(it)), [Face::Flag, Face::Covered]);
}
