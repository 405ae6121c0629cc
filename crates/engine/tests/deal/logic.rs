//! Boards dealt to a level of logic need just that level.

use ninesquare_engine::minesweeper::{
    CellId, Deal, DealError, Field, Layout, Level, Logic, LogicError, deal_with_logic,
};
use ninesquare_engine::testing;

use crate::{assert_uniform, field, referee, solvable_layouts, starts};

fn deal(field: Field, start: CellId, logic: Logic, seed: u64) -> Result<Layout, LogicError> {
    deal_with_logic(field, start, logic, seed, &mut |_| {})
}

fn referee_agrees(levels: &[Level], boards_of_each_logic: usize) {
    let rng = &mut testing::rng(1);
    for logic in Logic::ALL {
        for (seed, level) in levels.iter().cycle().take(boards_of_each_logic).enumerate() {
            let start = starts(level.size())[seed % 3];
            let field = level.field(Deal::NoGuess, start, rng);
            let layout = deal(field, start, logic, seed as u64).unwrap();
            assert_eq!(layout.mine_count(), field.mines());
            assert_eq!(referee::level(&layout, start), Some(logic), "{level:?}, seed {seed}");
        }
    }
}

#[test]
fn standard_boards_need_just_their_level() {
    referee_agrees(&Level::NAMED, 24);
}

#[test]
#[ignore = "the long run; `standard_boards_need_just_their_level` is its sample"]
fn a_thousand_boards_of_each_logic_need_just_their_level() {
    referee_agrees(&Level::NAMED, 1000);
}

#[test]
fn repaired_boards_need_just_their_level() {
    referee_agrees(&[Level::Custom(field(12, 12, 54))], 4);
}

#[test]
fn a_tiny_field_gets_a_level_exactly_when_it_has_such_a_layout() {
    for (width, height, mines) in [(2, 5, 2), (3, 3, 3), (4, 2, 2), (4, 3, 2), (4, 3, 7)] {
        let (field, start) = (field(width, height, mines), CellId::new(0));
        let level = |layout: &Layout| referee::level(layout, start);
        let levels = Vec::from_iter(solvable_layouts(field, start).iter().flat_map(level));
        for logic in Logic::ALL {
            let dealt = deal(field, start, logic, 1).ok().and_then(|layout| level(&layout));
            assert_eq!(dealt, levels.contains(&logic).then_some(logic), "{field:?}");
        }
    }
}

#[test]
fn the_level_of_any_layout_is_the_referees() {
    let (field, rng) = (field(8, 8, 11), &mut testing::rng(2));
    let start = field.size().centre();
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..1000 {
        let layout = field.scatter(Deal::Opening, start, rng).unwrap();
        assert_eq!(Logic::of(&layout, start), referee::level(&layout, start), "{layout:?}");
        seen.insert(Logic::of(&layout, start));
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn cells_that_only_the_mine_total_opens_make_a_board_deep() {
    let layout = testing::layout("..*.\n..*.");
    assert_eq!(Logic::of(&layout, CellId::new(0)), Some(Logic::Deep));
    assert_eq!(Logic::of(&layout, CellId::new(2)), None, "a mine");
    assert_eq!(Logic::of(&layout, CellId::new(8)), None, "off the board");
}

#[test]
fn every_layout_of_a_level_is_equally_likely() {
    let (field, start) = (field(5, 4, 4), CellId::new(0));
    for logic in Logic::ALL {
        let mut layouts = solvable_layouts(field, start);
        layouts.retain(|layout| referee::level(layout, start) == Some(logic));
        assert_uniform(layouts, |seed| deal(field, start, logic, seed).unwrap());
    }
}

#[test]
fn a_level_that_cannot_be_dealt_is_an_error() {
    let centre = CellId::new(12);
    let none = deal(field(5, 5, 1), centre, Logic::Deep, 1);
    assert_eq!(none, Err(LogicError::NotFound(Logic::Deep)));
    let crowded = deal(field(5, 5, 17), centre, Logic::Simple, 1);
    assert_eq!(crowded, Err(LogicError::Deal(DealError::NoRoom)));
}

#[test]
fn a_level_is_read_from_its_name() {
    for logic in Logic::ALL {
        assert_eq!(format!(" {logic} ").to_uppercase().parse(), Ok(logic));
    }
    assert!("any".parse::<Logic>().is_err());
}
