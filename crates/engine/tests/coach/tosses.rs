//! A 50/50 that nothing settles is forced, whatever its shape.

use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Field, Game, Quality, Start, analyse, solve,
};
use ninesquare_engine::testing;
use ninesquare_engine::testing::players::play_without_flags;

use super::click;
use super::worlds::Worlds;

fn quality_of(before: &Game, cell: CellId) -> Quality {
    let mut game = before.clone();
    click(&mut game, Action::Open, cell);
    analyse(&game, Start::Protected).assessments.last().unwrap().quality
}

/// The quality of opening `C` in rows of `*` for a mine, `.` for a covered cell and `o` for an
/// open one. `C` is a mine, and a 50/50 while some cell is safe.
fn quality_in(rows: &str) -> Quality {
    let mut game = testing::game(&rows.replace('C', "*").replace(' ', "\n"));
    let marks = Vec::from_iter(game.size().cells().zip(rows.replace(' ', "").chars()));
    for &(cell, _) in marks.iter().filter(|(_, mark)| *mark == 'o') {
        click(&mut game, Action::Open, cell);
    }
    let (cell, _) = *marks.iter().find(|(_, mark)| *mark == 'C').unwrap();
    let odds = solve(&game.position().unwrap()).unwrap();
    assert!(odds.safe().next().is_some() && (odds.risk(cell).unwrap() - 0.5).abs() < 1e-9);
    quality_of(&game, cell)
}

#[test]
fn a_50_50_of_a_rare_shape_is_forced() {
    // Two mines trade places, among other undecided cells.
    assert_eq!(quality_in("ooo*oo *ooo*o oooooo *o*o*o C.oo.o .**..."), Quality::Toss);
    // The safe cell may show several numbers, but none that changes this risk.
    assert!(quality_in("oo*o** ooooo. o*ooo. ooooo* C.o*.. *.oo*.").is_forced());
    // Which mines could move depends on cells that are still undecided.
    assert_eq!(quality_in("ooo*oo ooo.oo *ooooo oo*o** *.oo.* .*..C."), Quality::ForcedGuess);
}

#[test]
fn a_guess_whose_risk_no_safe_cell_can_change_is_forced() {
    let (field, start) = (Field::new(5, 5, 7, Deal::Classic).unwrap(), CellId::new(0));
    let (mut even, mut needless) = (0, 0);
    for seed in 0..100 {
        let mut game =
            Game::on(field.scatter(Deal::Classic, start, &mut testing::rng(seed)).unwrap());
        click(&mut game, Action::Open, start);
        play_without_flags(&mut game, |game| {
            if game.position().unwrap().covered().count() > 12 {
                return;
            }
            let worlds = Worlds::of(game);
            for &cell in worlds.covered.iter().filter(|_| worlds.lowest() == 0.0) {
                let risk = worlds.risk(&[cell]);
                if risk == 0.0 || risk == 1.0 {
                    continue;
                } else if quality_of(game, cell).is_forced() {
                    assert!(worlds.is_never_shown_mined(cell), "seed {seed}, {cell:?}");
                    even += usize::from(risk == 0.5);
                } else {
                    assert!(!worlds.keeps_its_risk(cell), "seed {seed}, {cell:?}");
                    needless += 1;
                }
            }
        });
    }
    assert!(even > 50 && needless > 50, "{even} and {needless}");
}
