//! The levels, the limits of a custom board, and the plain random deals.

use std::collections::HashMap;

use ninesquare_engine::minesweeper::{Deal, Field, FieldError, Level, Size, SizeError};

use ninesquare_engine::testing::rng;

#[test]
fn the_levels_have_their_sizes_and_mines() {
    let shape = |level: Level| (level.size().width(), level.size().height(), level.mines());
    let expected = [(9, 9, Some(10)), (16, 16, Some(40)), (30, 16, Some(99)), (40, 18, None)];
    assert_eq!(Level::NAMED.map(shape), expected);
}

#[test]
fn a_side_out_of_range_is_named() {
    for bad in [0, 1, 101, 258, usize::MAX] {
        assert_eq!(Field::new(bad, 5, 1, Deal::Classic), Err(FieldError::Width));
        assert_eq!(Field::new(5, bad, 1, Deal::Classic), Err(FieldError::Height));
    }
    assert_eq!(Size::new(0, 1), Err(SizeError::Width));
    assert_eq!(Size::new(1, 101), Err(SizeError::Height));
    assert!(Field::new(2, 2, 3, Deal::Classic).is_ok());
    assert!(Field::new(100, 100, 9_999, Deal::Classic).is_ok());
}

#[test]
fn five_by_five_gives_a_game_from_any_click_or_the_allowed_range() {
    for (deal, max) in [(Deal::Classic, 24), (Deal::Opening, 16), (Deal::NoGuess, 16)] {
        for mines in [0, 16, 17, 24, 25, 99] {
            let field = Field::new(5, 5, mines, deal);
            if mines == 0 || mines > max {
                assert_eq!(field, Err(FieldError::Mines { max }));
                continue;
            }
            let field = field.unwrap();
            for start in field.size().cells() {
                assert_eq!(field.scatter(deal, start, &mut rng(1)).unwrap().mine_count(), mines);
            }
        }
    }
}

#[test]
fn an_opening_that_cannot_fit_is_refused() {
    assert_eq!(Field::new(3, 3, 1, Deal::Opening), Err(FieldError::Mines { max: 0 }));
    let field = Field::new(3, 3, 1, Deal::Classic).unwrap();
    assert_eq!(field.scatter(Deal::Opening, field.size().centre(), &mut rng(1)), None);
}

#[test]
fn the_first_click_is_safe_and_an_opening_is_a_zero() {
    let mut rng = rng(2);
    for level in Level::NAMED {
        for start in level.size().cells().step_by(7) {
            let mut number = |deal| {
                let field = level.field(deal, start, &mut rng);
                let layout = field.scatter(deal, start, &mut rng).unwrap();
                assert_eq!(layout.mines().count(), level.mines().unwrap_or(field.mines()));
                layout.number(start)
            };
            assert!(number(Deal::Classic).is_some());
            assert_eq!(number(Deal::Opening), Some(0));
        }
    }
}

#[test]
fn every_layout_is_equally_likely() {
    const EACH: usize = 200;
    // From a corner of 4 × 3, three mines go in 11 cells or in 8.
    for (deal, layouts) in [(Deal::Classic, 165), (Deal::Opening, 56)] {
        let field = Field::new(4, 3, 3, deal).unwrap();
        let (start, mut rng, mut counts) = (field.size().at(0, 0).unwrap(), rng(3), HashMap::new());
        for _ in 0..layouts * EACH {
            *counts.entry(field.scatter(deal, start, &mut rng).unwrap()).or_insert(0_usize) += 1;
        }
        assert_eq!(counts.len(), layouts);
        let squares: usize = counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum();
        let (chi_squared, freedom) = (squares as f64 / EACH as f64, (layouts - 1) as f64);
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{deal:?}: {chi_squared}");
    }
}

#[test]
fn wide_has_the_mean_and_spread_of_a_12_percent_toss_for_each_cell() {
    const GAMES: usize = 4_000;
    let (start, mut rng) = (Level::Wide.size().centre(), rng(4));
    for (deal, cells) in [(Deal::Classic, 719.0), (Deal::Opening, 711.0)] {
        let totals: Vec<f64> =
            (0..GAMES).map(|_| Level::Wide.field(deal, start, &mut rng).mines() as f64).collect();
        let mean = totals.iter().sum::<f64>() / GAMES as f64;
        let variance =
            totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>() / GAMES as f64;
        // Four standard errors each.
        assert!((mean - cells * 0.12).abs() < 0.55, "{deal:?}: mean {mean}");
        assert!((variance - cells * 0.12 * 0.88).abs() < 6.8, "{deal:?}: variance {variance}");
    }
}
