//! The analysis board.

use ninesquare_engine::minesweeper::{CellId, Diagram, Face, Sketch};
use ninesquare_engine::testing;
use ninesquare_player::address::{Address, LinkError};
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
    playing_on(".....\n.....\n.*.*.\n*....")
}

/// A profile with a game on this layout, whose first cell is open.
fn playing_on(layout: &str) -> Profile {
    let game = testing::game(layout);
    let save = Save { assists: Assists::new(), ..Save::new(GameId(1), Source::Fixed, game, None) };
    let (mut profile, mut attempt) = (Profile::in_memory([]), Attempt::new(save, 0));
    let dig = Event::Input(Intent::Dig(CellId::new(0)), Default::default());
    profile.play(&mut attempt, dig, Now::default());
    profile
}

fn sketch(link: &str) -> Sketch {
    link.parse().unwrap()
}

#[test]
fn only_a_picture_of_the_game_in_progress_is_help() {
    for (link, is_help) in [
        ("5x4x3-0000011211cccccccccc", true),
        ("5x4-0000011211cccccccccc", true),
        ("5x4x9-0000011211cfcccccccc", true),
        ("5x4x3-0000011211cc7ccccccc", true),
        ("5x4x3-cccc011211cccccccccc", true),
        ("4x5x3-01cc01cc02cc01cc01cc", true),
        ("5x4x3-0000011111cccccccccc", false),
        ("5x4x3-ccccc1cccccccccccccc", false),
        ("5x4x3-cccccccccccccccccccc", false),
    ] {
        let mut profile = playing();
        assert_eq!(profile.note_analysis(&sketch(link)), is_help, "{link}");
        assert_eq!(profile.saves()[0].assists.contains(Assist::Odds), is_help, "{link}");
    }
}

#[test]
fn a_telling_part_of_the_game_in_progress_is_help() {
    // Its second row shows 112232111211.
    let layout = "............\n............\n.*.***..*.*.\n*...........";
    for (link, is_help) in [
        ("9x2-223211121ccccccccc", true),
        ("2x9-2c2c3c2c1c1c1c2c1c", true),
        ("9x2-223211122ccccccccc", false),
        ("4x2-2232cccc", false),
    ] {
        assert_eq!(playing_on(layout).note_analysis(&sketch(link)), is_help, "{link}");
    }
}

#[test]
fn a_link_holds_the_sides_and_the_density_and_refuses_bad_ones() {
    let read =
        |query: &str| format!("minesweeper/analysis?position=2x1-1c{query}").parse::<Address>();
    let link = read("&density=35&cut=LT").unwrap().to_link(None);
    assert_eq!(link, "minesweeper/analysis?position=2x1-1c&cut=tl&density=35");
    for (query, refused) in
        [("&cut=up", "cut"), ("&density=0", "density"), ("&density=51", "density")]
    {
        assert!(matches!(read(query), Err(LinkError::Choice { name, .. }) if name == refused));
    }
}

#[test]
fn a_game_that_was_given_up_and_analysed_can_not_be_restored() {
    let mut profile = playing();
    let save = profile.saves().remove(0);
    profile.discard(save.id, 0);
    profile.note_analysis(&sketch("3x2x1-01c01c"));
    assert!(profile.restorable(&save).is_some());
    profile.note_analysis(&Sketch::from(&Diagram::of(&save.game).unwrap()));
    assert_eq!(profile.restorable(&save), None);
}

#[test]
fn counting_goes_through_every_number_and_back_to_covered() {
    let faces = std::iter::successors(Some(Face::Covered), |&face| Some(Brush::Count.paint(face)));
    assert!(faces.skip(1).take(10).eq((0..=8).map(Face::Open).chain([Face::Covered])));
    let flag = Brush::Face(Face::Flag);
    assert_eq!([Face::Open(1), Face::Flag].map(|it| flag.paint(it)), [Face::Flag, Face::Covered]);
}
