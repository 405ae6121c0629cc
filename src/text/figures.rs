//! Numbers as text. They go through whole numbers, so that none is rounded the wrong way.

use super::locale::{Locale, say};

pub fn hundredths(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// A time to the hundredth, cut as a stopwatch cuts it.
pub fn time(locale: Locale, ms: u32) -> String {
    say!(locale, figures.seconds, seconds = hundredths(ms / 10))
}

pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".into())
}

/// A chance to six decimals, which reads 0 or 1 only when it is exactly that.
pub fn chance(chance: f64) -> String {
    const SCALE: u32 = 1_000_000;
    let rounded = (chance * f64::from(SCALE) + 0.5) as u32;
    let parts = if chance > 0.0 && chance < 1.0 { rounded.clamp(1, SCALE - 1) } else { rounded };
    format!("{}.{:06}", parts / SCALE, parts % SCALE)
}

/// A chance as a whole percentage, which reads 0 or 100 only when the chance is exactly that.
pub fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0 + 0.5) as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certain_cell_reads_as_zero_or_one() {
        let chances = [0.0, 1e-12, 0.25, 1.0 - 1e-12, 1.0].map(chance);
        assert_eq!(chances, ["0.000000", "0.000001", "0.250000", "0.999999", "1.000000"]);
    }

    #[test]
    fn a_time_is_never_rounded_up_past_the_timer() {
        assert_eq!(time(Locale::of(Default::default()), 9_999), "9.99 s");
    }
}
