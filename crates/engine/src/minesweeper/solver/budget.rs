//! Limits on work. They count steps, never time, so every machine gives the same answer.

/// Why a count stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// No layout fits.
    Impossible,
    /// The steps or the memory ran out.
    TooHard,
}

/// The steps that are left. A step is about a nanosecond of native work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget(pub u64);

impl Budget {
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.0 = self.0.checked_sub(steps).ok_or(Stop::TooHard)?;
        Ok(())
    }
}
