//! Colours, and the choice of those that can be told apart.

use crate::Dice;

/// Red, green and blue, from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub const BLACK: Colour = Colour::grey(0.0);
    pub const WHITE: Colour = Colour::grey(255.0);
    pub const RED: Colour = Colour([235.0, 20.0, 15.0]);

    pub const fn grey(level: f32) -> Colour {
        Colour([level; 3])
    }

    /// A grey, a muted colour or a loud one.
    pub fn any(dice: &mut Dice) -> Colour {
        let loud = Colour([(); 3].map(|()| dice.between(0.0, 255.0)));
        let grey = Colour::grey(dice.between(-15.0, 285.0).clamp(0.0, 255.0));
        grey.mix(loud, dice.pick(&[0.0, 0.0, 0.1, 0.25, 0.6, 1.0]))
    }

    /// A colour that can be read on this one.
    pub fn ink(self, dice: &mut Dice) -> Colour {
        Colour::any(dice).apart_from(self, dice.between(50.0, 150.0))
    }

    /// This colour, lightened or darkened until its brightness is `gap` from that of `ground`.
    pub fn apart_from(self, ground: Colour, gap: f32) -> Colour {
        let pole = if ground.brightness() > 120.0 { Colour::BLACK } else { Colour::WHITE };
        let mut steps = (0..10).map(|step| self.mix(pole, step as f32 / 10.0));
        steps.find(|it| (it.brightness() - ground.brightness()).abs() >= gap).unwrap_or(pole)
    }

    /// A shade of this colour, lighter or darker by `step`, whichever there is room for.
    pub fn shade(self, step: f32) -> Colour {
        let fits = (0.0..=255.0).contains(&(self.brightness() + step));
        self.lighter(if fits { step } else { -step })
    }

    pub fn lighter(self, step: f32) -> Colour {
        Colour(self.0.map(|level| (level + step).clamp(0.0, 255.0)))
    }

    pub fn varied(self, dice: &mut Dice, reach: f32) -> Colour {
        Colour(self.0.map(|level| (level + dice.near_zero(reach)).clamp(0.0, 255.0)))
    }

    pub fn mix(self, other: Colour, share: f32) -> Colour {
        Colour([0, 1, 2].map(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }

    pub fn brightness(self) -> f32 {
        0.3 * self.0[0] + 0.59 * self.0[1] + 0.11 * self.0[2]
    }

    pub fn with_opacity(self, opacity: f32) -> tiny_skia::Color {
        let [red, green, blue] = self.0.map(|level| level as u8);
        tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    }
}
