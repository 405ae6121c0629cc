//! Mine hunt's rules, and what its computers see.

use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::hunt::{Hunt, HuntSize, Opponent};
use ninesquare_engine::minesweeper::{CellId, Face};
use ninesquare_engine::testing::{layout, rng};

fn hunt(rows: &str, picks: &[u16]) -> Hunt {
    let mut hunt = Hunt::on(layout(rows)).unwrap();
    assert!(picks.iter().all(|&index| hunt.pick(CellId::new(index))));
    hunt
}

#[test]
fn a_mine_scores_and_keeps_the_turn_and_numbers_count_it() {
    let mut hunt = hunt("*.*.*\n.....\n.....", &[0]);
    assert_eq!((hunt.turn(), hunt.score(Side::First), hunt.needed()), (Side::First, 1, 2));
    assert!(hunt.pick(CellId::new(10)));
    assert_eq!((hunt.turn(), hunt.face(CellId::new(6))), (Side::Second, Face::Open(2)));
    assert!([0, 6, 15].into_iter().all(|index| !hunt.pick(CellId::new(index))));
}

#[test]
fn play_goes_on_with_every_safe_cell_open_until_one_side_has_most_mines() {
    let mut hunt = hunt("***\n...\n...", &[8, 0]);
    assert_eq!((hunt.winner(), hunt.face(CellId::new(1))), (None, Face::Covered));
    assert!(hunt.pick(CellId::new(1)) && !hunt.pick(CellId::new(2)));
    assert_eq!(hunt.winner(), Some(Side::Second));
}

#[test]
fn an_even_number_of_mines_is_no_game() {
    assert_eq!(Hunt::on(layout("*.\n.*")), None);
}

#[test]
fn a_miss_leaves_the_mines_that_were_certain() {
    let left = hunt("*.*.*\n.....\n.....", &[10, 0, 1]).mines_left();
    assert_eq!(left, [vec![], vec![], vec![CellId::new(2), CellId::new(4)]]);
}

#[test]
fn medium_takes_what_two_numbers_prove_and_hard_every_certain_mine() {
    // The second row reads 1 2 1 in its middle, and no one number is full.
    let wall = hunt(".*.*..*\n.......\n.......", &[14]);
    for seed in 0..20 {
        let cell = Opponent::Medium.pick(&wall.view(), &mut rng(seed)).unwrap();
        assert!(wall.layout().is_mine(cell));
    }
    let (mut rng, mut taken) = (rng(1), 0);
    for opponent in [Opponent::Easy, Opponent::Medium, Opponent::Hard].repeat(4) {
        let mut hunt = Hunt::deal(HuntSize::Small, &mut rng);
        while hunt.winner().is_none() {
            let (view, certain) = (hunt.view(), hunt.view().certain_mines());
            assert!(certain.iter().all(|&cell| hunt.layout().is_mine(cell)));
            let cell = opponent.pick(&view, &mut rng).unwrap();
            if opponent == Opponent::Hard && !certain.is_empty() {
                assert!(certain.contains(&cell));
                taken += 1;
            }
            assert!(hunt.pick(cell));
        }
    }
    assert!(taken > 0);
}
