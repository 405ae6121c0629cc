//! Hints and answers about cells against the reference, and pencil marks against the solver.

use ninesquare_engine::minesweeper::{
    CellAnswer, CellId, Density, Diagram, Fit, Layout, Position, Sketch, follow, hint, inquire,
    solve,
};
use ninesquare_engine::testing::{
    self,
    players::{scattered, seen},
};
use serde::Deserialize;

use super::checker::check;

#[derive(Deserialize)]
struct Reference {
    id: String,
    mines: usize,
    rows: Vec<String>,
    probabilities: Vec<f64>,
}

/// Each covered cell with its risk.
type Risks = Vec<(CellId, f64)>;

/// Each position, with its name and its risks.
fn reference() -> Vec<(String, Position, Risks)> {
    let sample = include_str!("../../../../tests/fixtures/positions.jsonl").to_owned();
    let read = |line: &str| {
        let known: Reference = serde_json::from_str(line).unwrap();
        let (position, _) = seen(&known.rows.join("\n"), known.mines);
        let risks = position.covered().zip(known.probabilities).collect();
        (known.id, position, risks)
    };
    testing::reference("positions.jsonl").unwrap_or(sample).lines().map(read).collect()
}

fn sketch(position: &Position) -> Sketch {
    Sketch::from(&Diagram::with_flags(position, &[]))
}

fn fits(layout: &Layout, position: &Position) -> bool {
    let agrees = |cell| position.number(cell).is_none_or(|it| layout.number(cell) == Some(it));
    layout.mine_count() == position.mines() && position.size().cells().all(agrees)
}

#[test]
fn the_first_hint_names_a_safe_cell_wherever_the_reference_has_one() {
    let (mut all, mut with_safe_cell) = (0, 0);
    for (id, position, risks) in reference() {
        let (hint, has_safe_cell) =
            (hint(&position, &[], None), risks.iter().any(|it| it.1 == 0.0));
        assert_eq!(!hint.safe().is_empty(), has_safe_cell, "{id}");
        assert!(hint.safe().iter().all(|&cell| risks.contains(&(cell, 0.0))), "{id}");
        assert_eq!(
            hint.guess().is_some(),
            !has_safe_cell && risks.iter().any(|it| it.1 < 1.0),
            "{id}"
        );
        (all, with_safe_cell) = (all + 1, with_safe_cell + usize::from(has_safe_cell));
    }
    println!("{with_safe_cell} of {all} positions have a safe cell");
}

/// Asks about one covered cell in `stride`.
fn answers_agree(stride: usize) {
    let cells = reference();
    let cells = cells
        .iter()
        .flat_map(|(id, position, risks)| risks.iter().map(move |it| (id, position, it)));
    let mut counts = [0; 3];
    for (id, position, &(cell, wanted)) in cells.step_by(stride) {
        match inquire(&sketch(position), Density::default(), cell) {
            Some(CellAnswer::Safe(proof)) if wanted == 0.0 && proof.safe.contains(&cell) => {
                counts[0] += 1
            }
            Some(CellAnswer::Mine(proof)) if wanted == 1.0 && proof.mines.contains(&cell) => {
                counts[1] += 1
            }
            Some(CellAnswer::Either { risk, layouts: Some([with, without]) }) => {
                assert!((risk - wanted).abs() < 1e-9, "{id}, {cell:?}");
                assert!(with.is_mine(cell) && !without.is_mine(cell), "{id}, {cell:?}");
                assert!(fits(&with, position) && fits(&without, position), "{id}, {cell:?}");
                counts[2] += 1;
            }
            other => panic!("{id}, {cell:?}: {other:?} for a risk of {wanted}"),
        }
    }
    println!("safe, mine, either: {counts:?}");
    assert!(!counts.contains(&0));
}

#[test]
fn answers_about_cells_agree_with_the_reference() {
    answers_agree(23);
}

#[test]
#[ignore = "the long run; the test before it is its sample"]
fn every_answer_about_a_cell_agrees_with_the_reference() {
    answers_agree(1);
}

#[test]
fn the_proof_of_any_cell_holds_and_a_supposition_breaks_just_if_it_is_false() {
    let (mut with_steps, mut numbers_broken) = (0, 0);
    for seed in 0..30 {
        let position = scattered(seed).position().unwrap();
        let (odds, sketch) = (solve(&position).unwrap(), sketch(&position));
        for cell in position.covered() {
            if !odds.is_undecided(cell) {
                let answer = inquire(&sketch, Density::default(), cell);
                let Some(CellAnswer::Safe(proof) | CellAnswer::Mine(proof)) = answer else {
                    panic!()
                };
                check(&position, &[], &proof);
                with_steps += usize::from(!proof.earlier.is_empty());
            }
            for is_mine in [false, true] {
                let found = follow(&sketch, &[(cell, is_mine)]).unwrap();
                let is_false = odds.risk(cell) == Some(f64::from(u8::from(!is_mine)));
                assert_eq!(found.outcome != Fit::Fits, is_false, "seed {seed}, {cell:?}");
                assert!(found.known.iter().all(|&mine| odds.risk(mine) == Some(1.0)));
                if !is_false {
                    assert!(found.mines.iter().all(|&it| odds.risk(it) > Some(0.0)));
                    assert!(found.safe.iter().all(|&it| odds.risk(it) < Some(1.0)));
                }
                numbers_broken +=
                    usize::from(matches!(found.outcome, Fit::TooMany(_) | Fit::TooFew(_)));
            }
        }
    }
    assert!(with_steps > 5 && numbers_broken > 50, "{with_steps}, {numbers_broken}");
}

#[test]
fn a_flag_on_the_cell_counts_for_nothing_and_an_open_cell_has_no_answer() {
    let answer =
        |link: &str, cell| inquire(&link.parse().unwrap(), Density::default(), CellId::new(cell));
    assert!(matches!(answer("3x1x1-1fc", 1), Some(CellAnswer::Mine(_))));
    assert_eq!(
        [answer("3x1x1-1fc", 0), answer("3x1x1-1fc", 9), answer("3x1x1-2cc", 1)],
        [None, None, None]
    );
}

#[test]
fn with_no_total_only_the_numbers_decide() {
    let (mut part, cell): (Sketch, _) = ("3x1-1cc".parse().unwrap(), CellId::new(1));
    assert!(matches!(inquire(&part, Density::default(), cell), Some(CellAnswer::Mine(_))));
    assert!(matches!(follow(&part, &[(cell, false)]).unwrap().outcome, Fit::TooFew(_)));
    part.cut = "l".parse().unwrap();
    let answer = inquire(&part, Density::default(), cell);
    assert!(matches!(answer, Some(CellAnswer::Either { risk: 0.5, layouts: Some(_) })));
    assert_eq!(follow(&part, &[(cell, false)]).unwrap().mines, [CellId::new(0)]);
}
