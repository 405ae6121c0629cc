//! Evenly spaced lines along one axis, fitted to a profile of edges to a fraction of a pixel.

use std::f32::consts::TAU;

const HARMONICS: usize = 8;

/// Line `n` is at `origin + n * pitch`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comb {
    pub origin: f32,
    pub pitch: f32,
}

impl Comb {
    pub fn line(self, n: f32) -> f32 {
        self.origin + n * self.pitch
    }

    /// The inverse of [`Comb::line`].
    pub fn count(self, place: f32) -> f32 {
        (place - self.origin) / self.pitch
    }

    /// The comb whose pitch, within the share `play` of this one, gathers most of the profile.
    ///
    /// Its lines are where the profile mirrors itself, which holds for thin lines, gaps and bevels
    /// alike. It also holds half-way between them, so the caller must try both.
    pub fn fit(profile: &[f32], pitch: f32, play: f32) -> Comb {
        let mean = profile.iter().sum::<f32>() / profile.len().max(1) as f32;
        let profile: Vec<f32> = profile.iter().map(|it| it - mean).collect();
        let used = ((pitch / 2.5) as usize).clamp(1, HARMONICS);
        let power = |pitch: f32| -> f32 {
            harmonics(&profile, pitch)[..used].iter().map(|(re, im)| re * re + im * im).sum()
        };
        // One step moves the far end by a sixteenth of a cell.
        let mut step = pitch * pitch / (16.0 * profile.len().max(1) as f32);
        let mut best = (pitch, power(pitch));
        let mut reach = (play * pitch / step).ceil() as i32;
        for _ in 0..5 {
            let centre = best.0;
            let tried = (-reach..=reach).filter(|&i| i != 0).map(|i| centre + i as f32 * step);
            let tried =
                tried.filter(|it| (it / pitch - 1.0).abs() <= play).map(|it| (it, power(it)));
            best = tried.fold(best, |best, it| if it.1 > best.1 { it } else { best });
            (step, reach) = (step / 2.0, 1);
        }
        let waves = harmonics(&profile, best.0);
        let mirroring = |turn: f32| -> f32 {
            let wave = |(k, &(re, im)): (usize, &(f32, f32))| {
                let (sin, cos) = (2.0 * TAU * (k + 1) as f32 * turn).sin_cos();
                (re * re - im * im) * cos + 2.0 * re * im * sin
            };
            waves[..used].iter().enumerate().map(wave).sum()
        };
        let turns = (0..100).map(|i| i as f32 / 200.0).map(|turn| (turn, mirroring(turn)));
        let turn = turns.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |it| it.0);
        Comb { origin: turn * best.0, pitch: best.0 }
    }

    /// These lines or those half-way between, whichever lie nearer to `other` at `place`, and
    /// numbered as `other` is.
    pub fn aligned_with(self, other: Comb, place: f32) -> Comb {
        let number = other.count(place).round();
        let nearest = (2.0 * self.count(other.line(number))).round() / 2.0;
        Comb { origin: self.line(nearest - number), ..self }
    }
}

/// The profile's Fourier coefficients at the first multiples of one cycle in `pitch`.
fn harmonics(profile: &[f32], pitch: f32) -> [(f32, f32); HARMONICS] {
    let angles: [_; HARMONICS] = std::array::from_fn(|k| (TAU * (k + 1) as f32 / pitch).sin_cos());
    let (sin, cos) = (angles.map(|it| it.0), angles.map(|it| it.1));
    let (mut re, mut im) = ([0.0; HARMONICS], [0.0; HARMONICS]);
    for value in profile.iter().rev() {
        for k in 0..HARMONICS {
            (re[k], im[k]) =
                (re[k] * cos[k] - im[k] * sin[k] + value, re[k] * sin[k] + im[k] * cos[k]);
        }
    }
    std::array::from_fn(|k| (re[k], im[k]))
}
