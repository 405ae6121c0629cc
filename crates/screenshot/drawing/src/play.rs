//! The positions that are drawn.

use ninesquare_engine::minesweeper::{Action, CellId, Face, Game, Layout, Move, Size};

use crate::Dice;

/// A game played without fault for a while, and now and then lost.
pub fn played(dice: &mut Dice, size: Size) -> Vec<Face> {
    let cells: Vec<CellId> = size.cells().collect();
    let (start, density) = (dice.pick(&cells), dice.between(0.11, 0.24));
    let mines = size.cells().filter(|&cell| size.distance(cell, start) > 1 && dice.chance(density));
    let layout = Layout::new(size, mines);
    let mut game = Game::on(layout.clone());
    let step = |action, cell| Move { action, cell, at_ms: 0 };
    game.apply(step(Action::Open, start));
    let (flagging, has_questions) = (dice.pick(&[0.0, 0.5, 1.0, 1.0]), dice.chance(0.15));
    for _ in 0..(size.area() as f32 * dice.scale(0.1, 4.0)) as usize {
        let cell = dice.pick(&cells);
        if !size.neighbours(cell).any(|it| matches!(game.face(it), Face::Open(_))) {
            continue;
        } else if has_questions && dice.chance(0.08) {
            game.apply(step(Action::Question, cell));
        } else if !layout.is_mine(cell) {
            game.apply(step(Action::Open, cell));
        } else if dice.chance(flagging) {
            game.apply(step(Action::Flag, cell));
        }
    }
    if dice.chance(0.25) {
        game.apply(step(Action::Flag, dice.pick(&cells)));
        if let Some(mine) = layout.mines().find(|&cell| game.face(cell) == Face::Covered) {
            game.apply(step(Action::Open, mine));
        }
    }
    size.cells().map(|cell| game.face(cell)).collect()
}

/// A game in which rare faces are common. It breaks the rules, so it only serves to train.
pub fn enriched(dice: &mut Dice, size: Size) -> Vec<Face> {
    let rare =
        [Face::Flag, Face::Mine, Face::Mine, Face::Exploded, Face::WrongFlag, Face::Question];
    let mut faces = played(dice, size);
    for face in &mut faces {
        match face {
            Face::Open(number @ 1..) if dice.chance(0.8) => *number = dice.count(1, 8) as u8,
            Face::Covered if dice.chance(0.3) => *face = dice.pick(&rare),
            _ => {}
        }
    }
    faces
}
