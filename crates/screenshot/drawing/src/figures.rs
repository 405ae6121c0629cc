//! Flags, mines and other icons.

use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder, Transform};

use crate::canvas::{Area, outline, polygon};
use crate::{Dice, Fonts, colour::Colour, lettering::Lettering, symbol::Symbol};

const FLAGS: &str = "🚩🚩🚩🚩⚑⚑⚐🏴🏳🏁⛳📍❗⚠\u{f024}\u{f024}\u{f11d}\u{f11e}\u{e153}\u{e16e}";
const MINES: &str = "💣💣💣💣💣💣💥💥☠💀☢✹✸✱❋☀⚙🔥🌸🌼🧨\u{f1e2}\u{f1e2}\u{f0a3}\u{f069}";
const OTHERS: &str =
    "🙂😎😵⏰⏱🏆⭐❤🔊🔍🏠💡🐱🐸🍎🍄🌳💎👻🎃\u{f013}\u{f015}\u{f017}\u{f021}\u{f0c9}";

fn bar(x: f32, y: f32, width: f32, height: f32) -> Option<Path> {
    Area::new(x, y, width, height).rounded(0.0)
}

fn line(from: (f32, f32), to: (f32, f32), width: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(from.0, from.1);
    path.line_to(to.0, to.1);
    outline(&path.finish()?, width)
}

pub fn flag(dice: &mut Dice, fonts: &Fonts, lettering: &Lettering, ground: Colour) -> Symbol {
    let ink = ground.ink(dice);
    let red = Colour::RED.varied(dice, 70.0);
    let is_red_visible = ground.0[0] < 150.0 || ground.0[1] > 110.0;
    let cloth = if dice.chance(0.65) && is_red_visible { red } else { ink };
    if dice.chance(0.08) {
        return lettering.letter(dice.letter("FFFFPP!>X"), cloth);
    } else if dice.chance(0.02) {
        // A dark tick is a solver's sign for a safe cell.
        return tick(dice, Colour::WHITE.apart_from(ground, 60.0));
    } else if let Some(icon) = fonts.icon(dice, FLAGS, cloth).filter(|_| dice.chance(0.35)) {
        return icon;
    }
    let (reach, drop) = (dice.between(0.45, 0.85), dice.between(0.42, 0.68));
    let (x, thickness) = (-reach / 2.0 + dice.sometimes(0.4, 0.0, 0.2), dice.between(0.05, 0.16));
    let (tip, hem, wave) = (x + reach, drop - 0.5, dice.near_zero(0.2));
    let shape = match dice.count(0, 5) {
        0..=2 => vec![(x, -0.5), (tip, drop * dice.between(0.35, 0.9) - 0.5), (x, hem)],
        3 => vec![(x, -0.5), (tip, -0.5), (tip - 0.2, drop / 2.0 - 0.5), (tip, hem), (x, hem)],
        _ => {
            let middle = x + reach / 2.0;
            let top = [(x, -0.5), (middle, wave - 0.5), (tip, -0.45)];
            top.into_iter().chain([(tip, hem + 0.05), (middle, hem + wave), (x, hem)]).collect()
        }
    };
    let pole = dice.pick(&[cloth, ink, ink, Colour::BLACK.apart_from(ground, 40.0)]);
    let mut flag = Symbol::of(bar(x - thickness / 2.0, -0.5, thickness, 1.0), pole);
    if dice.chance(0.55) {
        let (half, height) = (dice.between(0.15, 0.45), dice.between(0.08, 0.22));
        flag = flag.and(bar(x - half, 0.5 - height, 2.0 * half, height), pole);
        let mound = [(x - half * 0.8, 0.4), (x, dice.between(0.1, 0.35)), (x + half * 0.8, 0.4)];
        flag = flag.and(polygon(&mound).filter(|_| dice.chance(0.6)), pole);
    }
    let is_hollow = dice.chance(0.08);
    let shape = polygon(&shape).and_then(|it| if is_hollow { outline(&it, 0.1) } else { Some(it) });
    let turn = Transform::from_rotate(dice.sometimes(0.25, -25.0, 25.0));
    flag.and(shape, cloth).transformed(turn.pre_scale(dice.pick(&[1.0, 1.0, -1.0]), 1.0))
}

pub fn mine(dice: &mut Dice, fonts: &Fonts, lettering: &Lettering, ground: Colour) -> Symbol {
    let dark = Colour::BLACK.varied(dice, 70.0).apart_from(ground, 45.0);
    let ink = if dice.chance(0.6) { dark } else { ground.ink(dice) };
    let choices = dice.pick(&[MINES, MINES, MINES, OTHERS]);
    if dice.chance(0.08) {
        return lettering.letter(dice.letter("****XXM@"), ink);
    } else if let Some(icon) = fonts.icon(dice, choices, ink).filter(|_| dice.chance(0.35)) {
        return icon;
    }
    let (spikes, radius) = (dice.pick(&[0, 1, 4, 6, 8, 8, 8, 8, 12]), dice.between(0.26, 0.44));
    let (thickness, start) = (dice.between(0.05, 0.2), dice.sometimes(0.3, 0.0, TAU));
    let mut mine = Symbol::default();
    for spike in 0..spikes {
        let angle = if spikes == 1 { -0.9 } else { start + TAU * spike as f32 / spikes as f32 };
        let tip = (0.52 * angle.cos(), 0.52 * angle.sin());
        mine = mine.and(line((0.0, 0.0), tip, thickness), ink);
    }
    mine = mine.and(PathBuilder::from_circle(0.0, 0.0, radius), ink);
    let (shift, size) = (dice.pick(&[-0.12, -0.12, 0.0]), dice.between(0.06, 0.15));
    let glint = PathBuilder::from_circle(shift, shift, size).filter(|_| dice.chance(0.6));
    if dice.chance(0.2) {
        mine = mine.edged(dice.between(0.06, 0.16), 0.0, ink.ink(dice));
    }
    mine.and(glint, dice.pick(&[Colour::WHITE, Colour::WHITE, ground, Colour::RED]))
}

pub fn crossed(dice: &mut Dice, under: Symbol, colour: Colour) -> Symbol {
    let width = dice.between(0.07, 0.2);
    let one = under.and(line((-0.5, -0.5), (0.5, 0.5), width), colour);
    one.and(line((0.5, -0.5), (-0.5, 0.5), width), colour)
}

pub fn tick(dice: &mut Dice, colour: Colour) -> Symbol {
    let (foot, width) = ((dice.between(-0.2, -0.05), 0.42), dice.between(0.12, 0.26));
    Symbol::of(line((-0.45, 0.05), foot, width), colour)
        .and(line(foot, (0.45, -0.45), width), colour)
}

/// An icon such as a toolbar has.
pub fn icon(dice: &mut Dice, fonts: &Fonts, colour: Colour) -> Symbol {
    fonts.icon(dice, OTHERS, colour).unwrap_or_else(|| {
        let ring = PathBuilder::from_circle(0.0, 0.0, 0.45).and_then(|it| outline(&it, 0.12));
        Symbol::of(ring, colour).and(line((0.0, 0.0), (0.0, -0.3), 0.1), colour)
    })
}

/// The mouse's arrow.
pub fn pointer() -> Symbol {
    let arrow = [(-0.3, -0.5), (0.35, 0.15), (0.05, 0.15), (0.15, 0.5), (-0.1, 0.2), (-0.3, 0.4)];
    Symbol::of(polygon(&arrow), Colour::WHITE).edged(0.1, 0.0, Colour::BLACK)
}
