//! No-guess deals: always solvable, fair, repeatable and bounded.

mod daily;
mod logic;
mod referee;

use std::collections::HashMap;

use ninesquare_engine::minesweeper::{
    CellId, Deal, DealError, Field, Layout, Level, Size, deal_no_guess, deal_no_guess_at_once,
};
use ninesquare_engine::testing;
use rand::RngExt;

/// Checked as for a Classic deal, so that the dealer itself meets the fields with no room.
fn field(width: usize, height: usize, mines: usize) -> Field {
    Field::new(width, height, mines, Deal::Classic).unwrap()
}

fn deal(field: Field, start: CellId, seed: u64) -> Result<Layout, DealError> {
    deal_no_guess(field, start, seed, &mut |_| {})
}

/// A corner, the middle of an edge and the centre.
fn starts(size: Size) -> [CellId; 3] {
    [size.cell(size.area() - 1).unwrap(), size.at(size.width() / 2, 0).unwrap(), size.centre()]
}

fn assert_sound(layout: &Layout, field: Field, start: CellId) {
    assert_eq!((layout.size(), layout.mine_count()), (field.size(), field.mines()));
    assert!(referee::clears(layout, start), "needs a guess from {start:?}: {layout:?}");
}

fn referee_clears_each_level(boards_for_each_start: u64) {
    let dense = [field(30, 16, 130), field(30, 16, 170), field(30, 24, 200)].map(Level::Custom);
    let rng = &mut testing::rng(1);
    for level in Level::NAMED.into_iter().chain(dense) {
        for start in starts(level.size()) {
            for seed in 0..boards_for_each_start {
                let field = level.field(Deal::NoGuess, start, rng);
                assert_sound(&deal(field, start, seed).unwrap(), field, start);
            }
        }
    }
}

#[test]
fn the_referee_tells_logic_from_luck() {
    let clears = |rows| {
        let layout = testing::layout(rows);
        referee::clears(&layout, layout.size().cell(0).unwrap())
    };
    assert!(clears("....\n....\n...*"));
    assert!(!clears("...*\n...."), "a coin toss");
    assert!(clears("..*.\n..*."), "only the mine total opens the last column");
    assert!(!clears(".*..\n....\n...."), "no opening");
}

#[test]
fn dealt_boards_need_no_guess() {
    referee_clears_each_level(10);
}

#[test]
#[ignore = "the long run; `dealt_boards_need_no_guess` is its sample"]
fn twenty_thousand_dealt_boards_need_no_guess() {
    referee_clears_each_level(1000);
}

#[test]
fn boards_of_any_shape_and_density_need_no_guess() {
    let (rng, mut dealt) = (&mut testing::rng(3), 0);
    for seed in 0..100 {
        let (long, short) = (rng.random_range(5..=100), rng.random_range(5..=10));
        let (width, height) = if rng.random() { (long, short) } else { (short, long) };
        let field = field(width, height, width * height * rng.random_range(5..36) / 100);
        let start = field.size().cell(rng.random_range(0..width * height)).unwrap();
        if let Ok(layout) = deal(field, start, seed) {
            assert_sound(&layout, field, start);
            dealt += 1;
        }
    }
    assert!(dealt >= 95, "only {dealt} boards were dealt");
}

#[test]
fn the_largest_board_needs_no_guess() {
    let field = field(100, 100, 2062);
    assert_sound(&deal(field, field.size().centre(), 1).unwrap(), field, field.size().centre());
}

/// Every layout of `field` that the referee clears from `start`.
fn solvable_layouts(field: Field, start: CellId) -> Vec<Layout> {
    let size = field.size();
    let free = Vec::from_iter(size.cells().filter(|&cell| size.distance(cell, start) > 1));
    let sets = (0..1_u32 << free.len()).filter(|set| set.count_ones() as usize == field.mines());
    let layout = |set: u32| {
        Layout::new(size, (0..free.len()).filter(|at| set >> at & 1 == 1).map(|at| free[at]))
    };
    sets.map(layout).filter(|layout| referee::clears(layout, start)).collect()
}

/// Checks that seeds deal each of `layouts`, and no other, equally often.
fn assert_uniform(layouts: Vec<Layout>, deal: impl Fn(u64) -> Layout) {
    const EACH: usize = 20;
    let mut dealt: HashMap<_, usize> = layouts.into_iter().map(|one| (one, 0)).collect();
    for seed in 0..EACH * dealt.len() {
        *dealt.get_mut(&deal(seed as u64)).expect("only listed layouts are dealt") += 1;
    }
    assert!(dealt.values().all(|&times| times > 0), "a listed layout is never dealt");
    // Pearson's statistic, within four standard deviations of its mean.
    let squares: usize = dealt.values().map(|times| times.abs_diff(EACH).pow(2)).sum();
    let (statistic, freedom) = (squares as f64 / EACH as f64, dealt.len() as f64 - 1.0);
    println!("{} layouts, chi-squared {statistic}", dealt.len());
    assert!((statistic - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{statistic}");
}

#[test]
fn every_solvable_layout_is_equally_likely() {
    for (field, start) in [(field(5, 4, 4), 0), (field(4, 5, 4), 1), (field(5, 5, 5), 12)] {
        let start = field.size().cell(start).unwrap();
        assert_uniform(solvable_layouts(field, start), |seed| deal(field, start, seed).unwrap());
    }
}

#[test]
fn repaired_boards_are_hardly_more_clumped_than_random_ones() {
    fn touching(layout: Layout) -> usize {
        let near = layout.mines().flat_map(|mine| layout.size().neighbours(mine));
        near.filter(|&cell| layout.is_mine(cell)).count()
    }
    let (field, rng) = (field(30, 16, 170), &mut testing::rng(2));
    let start = field.size().centre();
    let dealt: usize = (0..200).map(|seed| touching(deal(field, start, seed).unwrap())).sum();
    let scatter = |_| touching(field.scatter(Deal::Opening, start, rng).unwrap());
    let random: usize = (0..200).map(scatter).sum();
    assert!(dealt.abs_diff(random) * 100 < random * 7, "{dealt} against {random}");
}

#[test]
fn a_seed_gives_the_same_board_and_another_seed_another() {
    for field in [field(30, 16, 99), field(30, 16, 170)] {
        let [one, again, other] = [1, 1, 2].map(|seed| deal(field, field.size().centre(), seed));
        assert!(one.is_ok() && one == again && one != other);
    }
}

#[test]
fn tiny_fields_get_a_board_exactly_when_there_is_one() {
    for (width, height) in [(2, 2), (2, 3), (3, 3), (4, 2), (4, 3), (4, 4)] {
        for mines in 1..width * height {
            let field = field(width, height, mines);
            for start in starts(field.size()) {
                match deal(field, start, 1) {
                    Ok(layout) => assert_sound(&layout, field, start),
                    Err(_) => assert_eq!(solvable_layouts(field, start), [], "{field:?}"),
                }
            }
        }
    }
}

#[test]
fn extreme_fields_give_a_board_or_the_reason_for_none() {
    for (side, mines) in [(5, 16), (100, 1), (100, 9991)] {
        let field = field(side, side, mines);
        let centre = field.size().centre();
        assert_eq!(deal(field, centre, 1).unwrap().mine_count(), mines);
    }
    let small = Size::new(5, 5).unwrap();
    assert_eq!(deal(field(5, 5, 17), small.centre(), 1), Err(DealError::NoRoom));
    assert_eq!(deal(field(5, 5, 24), small.cell(0).unwrap(), 1), Err(DealError::NoRoom));
    assert_eq!(deal(field(2, 2, 1), small.centre(), 1), Err(DealError::OffBoard));
    assert_eq!(deal(field(2, 9, 1), small.cell(0).unwrap(), 1), Err(DealError::GaveUp));
}

#[test]
fn a_standard_level_is_dealt_at_once_and_to_the_same_board() {
    for field in [field(9, 9, 10), field(16, 16, 40), field(30, 16, 99), field(40, 18, 86)] {
        for seed in 0..200 {
            let start = CellId::new(seed as u16 % 81);
            let dealt = deal_no_guess(field, start, seed, &mut |_| {}).unwrap();
            assert_eq!(deal_no_guess_at_once(field, start, seed), Some(dealt));
        }
    }
    for hard in [field(2, 4, 1), field(30, 16, 170), field(100, 100, 2_000)] {
        assert_eq!(deal_no_guess_at_once(hard, CellId::new(0), 1), None);
    }
}
