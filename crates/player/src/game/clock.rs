//! The time, which comes in as numbers, and a stopwatch over it.

use ninesquare_engine::Date;

/// One moment, by each of the browser's clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Now {
    /// For timing a game. It never goes back, and starts anew with each page.
    pub monotonic_ms: f64,
    /// Milliseconds since 1970. The player can set it, so it never decides what is newer.
    pub unix_ms: u64,
    /// The local date; `None` if it is outside the years that [`Date`] knows.
    pub today: Option<Date>,
}

/// Time played. It is worked out from when it last started, never by counting ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    banked_ms: u32,
    running_since: Option<f64>,
}

impl Clock {
    /// A clock that stands at this time.
    pub fn stopped_at(banked_ms: u32) -> Clock {
        Clock { banked_ms, running_since: None }
    }

    /// Whether it is running.
    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// The milliseconds played by `now`.
    pub fn read(self, now: f64) -> u32 {
        self.banked_ms.saturating_add(self.running_since.map_or(0, |since| (now - since) as u32))
    }

    /// The clock, running from `now` unless it runs already.
    pub fn started(self, now: f64) -> Clock {
        Clock { running_since: self.running_since.or(Some(now)), ..self }
    }

    /// The clock, less some milliseconds that it has just run.
    pub fn less(self, waited_ms: f64) -> Clock {
        Clock { running_since: self.running_since.map(|since| since + waited_ms), ..self }
    }

    /// The clock, stopped at `now`.
    pub fn stopped(self, now: f64) -> Clock {
        Clock::stopped_at(self.read(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_does_not_count_and_there_is_no_stop_at_999() {
        let paused = Clock::default().started(500.0).started(900.0).stopped(2_000.0);
        assert_eq!(paused.read(62_000.0), 1_500);
        assert_eq!(paused.started(62_000.0).read(1_062_000.0), 1_001_500);
    }
}
