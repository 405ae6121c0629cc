//! Clicks, and the figures that derive from them.

use ninesquare_engine::minesweeper::Action::{Chord, Flag, Open, Unmark};
use ninesquare_engine::minesweeper::ClickUse::{Effective, Uncounted, UnneededFlag, Wasted};
use ninesquare_engine::minesweeper::{Score, Statistics, click_uses, zini};
use ninesquare_engine::testing::{game, layout};

use crate::play;

#[test]
fn each_click_has_its_use() {
    let mut game = game("*..*\n....\n...*");
    let script = [
        (Flag, 0, 0, Uncounted),
        (Unmark, 0, 0, Uncounted),
        (Chord, 1, 1, Uncounted),
        (Flag, 0, 0, Effective),
        (Open, 0, 0, Wasted),
        (Open, 1, 0, Effective),
        (Flag, 3, 0, UnneededFlag),
        (Unmark, 3, 0, Wasted),
        (Flag, 3, 0, Wasted),
        (Flag, 3, 1, Wasted),
        (Chord, 1, 0, Effective),
        (Chord, 1, 0, Wasted),
        (Open, 3, 2, Wasted),
    ];
    for (action, column, row, _) in script {
        play(&mut game, action, column, row);
    }
    assert_eq!(click_uses(&game), script.map(|(.., usage)| usage));
    let figures = Statistics::of(&game);
    assert_eq!([figures.clicks.left, figures.clicks.right, figures.clicks.chord], [3, 5, 2]);
    assert_eq!((Score::of(&game).clicks, figures.score.solved), (10, 2));
    let ratios = [figures.ioe(), figures.correctness(), figures.throughput(), figures.stnb()];
    assert_eq!(ratios, [Some(0.2), Some(0.4), Some(0.5), None]);
}

#[test]
fn stnb_is_the_levels_factor_for_one_point_of_3bv_in_one_second() {
    let mut game = game(&format!("********\n**......{}", "\n........".repeat(6)));
    play(&mut game, Open, 0, 2);
    assert_eq!(Statistics::of(&game).stnb(), None);
    play(&mut game, Open, 7, 7);
    assert_eq!(Statistics::of(&game).stnb(), Some(36.0));
}

#[test]
fn zini_chords_only_where_that_pays() {
    assert_eq!(zini(&layout("*..\n...\n...")), 1);
    assert_eq!(zini(&layout("*.*\n***")), 1);
    // An edge, the flag, its chord, and chords on two more edges, for a 3BV of 8.
    assert_eq!(zini(&layout("...\n.*.\n...")), 5);
}
