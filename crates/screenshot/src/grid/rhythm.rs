//! How well a short profile of edges repeats at each pitch.

/// The least pitch that is tried, in pixels, and the ratio of each to the last.
const LEAST: f32 = 8.0;
const RATIO: f32 = 1.02;
/// The number of pitches: they reach 32 pixels.
pub const PITCHES: usize = 71;
const LONGEST_LAG: usize = 66;

/// The pitch at this place in the list.
pub fn pitch(place: usize) -> f32 {
    LEAST * RATIO.powi(place as i32)
}

/// A score up to 1 for each pitch, or `None` where there are hardly any edges.
pub fn rhythm(profile: &[f32]) -> Option<[f32; PITCHES]> {
    let echoes = echoes(profile)?;
    let echo = |lag: f32| {
        let whole = lag as usize;
        echoes[whole] + (echoes[whole + 1] - echoes[whole]) * (lag - whole as f32)
    };
    Some(std::array::from_fn(|place| {
        let pitch = pitch(place);
        let count = ((echoes.len() as f32 - 1.01) / pitch).min(3.0) as usize;
        let mean = |short: f32| {
            (1..=count).map(|it| echo((it as f32 - short) * pitch)).sum::<f32>()
                / count.max(1) as f32
        };
        // What repeats at a half or a third of this pitch also repeats at the whole of it.
        let (halves, thirds) = (mean(0.5), mean(1.0 / 3.0).min(mean(2.0 / 3.0)));
        mean(0.0) - 0.7 * halves.max(thirds).max(0.0)
    }))
}

/// The correlation of the profile with itself at each lag.
fn echoes(profile: &[f32]) -> Option<Vec<f32>> {
    // Smoothing lets thin lines at a fractional pitch overlap, and the root keeps one strong line
    // from drowning the others.
    let smooth = profile.windows(3).map(|it| (it[0] + 2.0 * it[1] + it[2] + 0.04).sqrt());
    let smooth: Vec<f32> = smooth.collect();
    let detail = (0..smooth.len()).map(|i| {
        let near = &smooth[i.saturating_sub(10)..smooth.len().min(i + 11)];
        smooth[i] - near.iter().sum::<f32>() / near.len() as f32
    });
    let detail: Vec<f32> = detail.collect();
    let product = |lag: usize| {
        let sum: f32 = detail.iter().zip(&detail[lag..]).map(|(a, b)| a * b).sum();
        sum / (detail.len() - lag / 2) as f32
    };
    let power = (detail.len() >= 16).then(|| product(0)).filter(|&power| power > 4e-4)?;
    let lags = 0..=LONGEST_LAG.min(detail.len() * 7 / 10);
    Some(lags.map(|lag| product(lag) / (power + 1e-3)).collect())
}
