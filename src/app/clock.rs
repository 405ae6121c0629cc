//! A stopwatch over a monotonic time source.

/// Time played. It is worked out from when it last started, never by counting ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    banked_ms: u32,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(banked_ms: u32) -> Clock {
        Clock { banked_ms, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(self, now: f64) -> u32 {
        self.banked_ms.saturating_add(self.running_since.map_or(0, |since| (now - since) as u32))
    }

    pub fn started(self, now: f64) -> Clock {
        Clock { running_since: self.running_since.or(Some(now)), ..self }
    }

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
