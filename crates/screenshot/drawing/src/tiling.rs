//! The families of tiles: how a skin tells covered cells from open ones.

use crate::tile::{Edge, Finish, Tile};
use crate::{Dice, colour::Colour};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// Raised buttons on ruled ground.
    Bevelled,
    /// Flat tiles with gaps.
    Spaced,
    /// Shaded tiles with dark lines.
    Glossy,
    /// Flat colours in a table.
    Ruled,
    /// No lines: every second cell is lighter.
    Chequered,
    /// Covered cells run together.
    Seamless,
    /// Characters, as in a terminal.
    Text,
}

pub struct Tiling {
    pub family: Family,
    /// What shows between tiles.
    pub ground: Colour,
    pub covered: Tile,
    pub open: Tile,
}

impl Tiling {
    pub fn any(dice: &mut Dice) -> Tiling {
        use Family::*;
        let common =
            dice.pick(&[Bevelled, Bevelled, Bevelled, Spaced, Spaced, Spaced, Glossy, Ruled]);
        let rare = dice.pick(&[Chequered, Chequered, Seamless, Text, Text]);
        let family = if dice.chance(0.76) { common } else { rare };
        let pale = Colour::grey(dice.between(175.0, 250.0)).varied(dice, 20.0);
        let base = if dice.chance(0.45) { pale } else { Colour::any(dice) };
        let shade = base.shade(dice.between(18.0, 70.0) * dice.pick(&[-1.0, -1.0, 1.0]));
        let other = Colour::any(dice).apart_from(base, 25.0);
        let (mut open, mut covered) = (Tile::flat(base), Tile::flat(dice.pick(&[shade, other])));
        let mut ground = Colour::any(dice).apart_from(covered.colour, 20.0);
        let line = base.shade(-dice.scale(12.0, 130.0));
        match family {
            Bevelled => {
                if dice.chance(0.6) {
                    covered.colour = base.lighter(dice.near_zero(25.0));
                }
                covered.edge = Edge::raised(dice);
                covered.rim = dice.chance(0.2).then_some(line);
                let sunken = Edge::Bevel(dice.between(0.02, 0.1), -dice.between(15.0, 70.0));
                open.edge = if dice.chance(0.8) { Edge::lines(dice, line) } else { sunken };
                open.edge = if dice.chance(0.06) { Edge::None } else { open.edge };
                covered.gap = dice.sometimes(0.2, 0.02, 0.12);
                open.gap = covered.gap;
            }
            Spaced | Glossy => {
                covered.gap = dice.scale(0.025, if family == Glossy { 0.1 } else { 0.22 });
                covered.radius = dice.sometimes(0.65, 0.04, 0.25) + dice.sometimes(0.05, 0.2, 0.5);
                let (border, lip) = (covered.colour.shade(-45.0), dice.between(0.06, 0.16));
                let edges = [Edge::Border(dice.between(0.02, 0.08), border), Edge::Lip(lip)];
                covered.edge = if dice.chance(0.35) { dice.pick(&edges) } else { Edge::None };
                (open.gap, open.radius) = (covered.gap, covered.radius);
                open.rim = dice.chance(0.2).then_some(line);
                ground = dice.pick(&[ground, ground, line, base.shade(20.0), base]);
                if family == Glossy {
                    ground = ground.mix(Colour::BLACK, dice.between(0.3, 1.0));
                    covered.finish = Finish::any(dice);
                    covered.edge = if dice.chance(0.4) { Edge::raised(dice) } else { covered.edge };
                    open.edge = dice.pick(&[Edge::None, Edge::Bevel(0.06, -25.0)]);
                }
            }
            Ruled => {
                let line = dice.pick(&[line, ground]);
                open.edge = Edge::lines(dice, line);
                covered.edge = open.edge;
            }
            Chequered => {
                covered.chequer = dice.scale(4.0, 22.0);
                open.chequer = dice.scale(5.0, 22.0) * dice.pick(&[1.0, 1.0, -1.0]);
            }
            Seamless => {
                (ground, covered.gap) = (base, dice.between(0.02, 0.14));
                covered.radius = dice.between(0.0, 0.25);
                (open.gap, open.radius) = (covered.gap, covered.radius);
                open.chequer = dice.sometimes(0.6, 3.0, 10.0);
                open.edge = if dice.chance(0.3) { Edge::lines(dice, line) } else { Edge::None };
            }
            Text => {
                ground = dice.pick(&[Colour::BLACK, Colour::grey(35.0), Colour::WHITE, base]);
                open.colour = ground;
                covered.colour = if dice.chance(0.8) { ground } else { ground.shade(60.0) };
                if dice.chance(0.25) {
                    let line = ground.ink(dice);
                    open.edge = Edge::lines(dice, line);
                    covered.edge = open.edge;
                }
            }
        }
        if !matches!(family, Seamless | Text) && dice.chance(0.14) {
            covered.finish = Finish::any(dice);
            if dice.chance(0.4) {
                open.finish =
                    dice.pick(&[Finish::Gradient(12.0, (0.0, 1.0)), Finish::Speckles(14.0)]);
            }
        }
        Tiling { family, ground, covered, open }
    }
}
