//! When a replay's game was played.

use serde::{Deserialize, Serialize};

use crate::Date;

/// Places among the six figures of a date and time.
const HOURS: usize = 3;
const SECONDS: usize = 5;

/// When a game began, in milliseconds since 1970-01-01 00:00.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartTime {
    /// In UTC.
    Utc(u64),
    /// On the player's own clock, whose time zone the file does not give.
    Local(u64),
}

impl StartTime {
    const DAY_MS: u64 = 86_400_000;

    /// The milliseconds, on whichever clock.
    pub fn millis(self) -> u64 {
        let (StartTime::Utc(millis) | StartTime::Local(millis)) = self;
        millis
    }

    /// Programs write 0 for a time that they don't know.
    pub(super) fn utc(millis: u64) -> Option<StartTime> {
        Date::from_number(u32::try_from(millis / StartTime::DAY_MS).ok()?)?;
        (millis > 0).then_some(StartTime::Utc(millis))
    }

    pub(super) fn local([year, month, day, hour, minute, second]: [u16; 6]) -> Option<StartTime> {
        let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?)?;
        let seconds = (u64::from(hour) * 60 + u64::from(minute)) * 60 + u64::from(second);
        let millis = u64::from(date.number()) * StartTime::DAY_MS + seconds * 1000;
        (hour < 24 && minute < 60 && second < 60).then_some(StartTime::Local(millis))
    }

    /// Reads `17.4.2018.19:45:57`, `2018-04-17T19:45:57` with or without seconds, AM or PM and a
    /// zone, or Unix time in seconds, milliseconds or microseconds.
    pub(super) fn parse(text: &str) -> Option<StartTime> {
        if let Ok(unix) = text.parse::<u64>() {
            return StartTime::utc(match text.len() {
                ..=11 => unix * 1000,
                12..=14 => unix,
                _ => unix / 1000,
            });
        }
        let (mut parts, mut rest) = ([0; 6], text);
        for (place, part) in parts.iter_mut().enumerate() {
            if place == SECONDS && text.contains(':') && !rest.starts_with(':') {
                break;
            }
            let digits = rest.trim_start_matches(|mark| !is_digit(mark));
            rest = digits.trim_start_matches(is_digit);
            *part = digits[..digits.len() - rest.len()].parse().ok()?;
        }
        // With slashes the day may come first or second, so such a date is left unknown.
        if parts[0] <= 31 && !text.contains('/') {
            parts.swap(0, 2);
        }
        let rest = rest.trim_start_matches(['.', ',', ':']).trim_start_matches(is_digit);
        let rest = rest.trim().to_ascii_lowercase();
        let half = [("am", 0), ("pm", 12)].into_iter().find(|(name, _)| rest.starts_with(name));
        if let Some((_, hours)) = half {
            parts[HOURS] = parts[HOURS] % 12 + hours;
        }
        let local = StartTime::local(parts)?;
        // A zone's name may follow its offset, in brackets.
        let zone = rest[half.map_or(0, |(name, _)| name.len())..].split('(').next()?;
        match minutes_ahead(zone.trim()) {
            Some(minutes) => StartTime::utc(local.millis().checked_add_signed(-minutes * 60_000)?),
            None => Some(local),
        }
    }
}

fn is_digit(mark: char) -> bool {
    mark.is_ascii_digit()
}

/// How far a zone is ahead of UTC, from `z`, `utc`, `+02:00`, `-0530` or `gmt+8`.
fn minutes_ahead(zone: &str) -> Option<i64> {
    let named = ["z", "utc", "gmt"].iter().find_map(|name| zone.strip_prefix(name));
    if named == Some("") {
        return Some(0);
    }
    let (sign, offset) = match named.unwrap_or(zone).trim_start().split_at_checked(1)? {
        ("+", offset) => (1, offset),
        ("-", offset) => (-1, offset),
        _ => return None,
    };
    let joined = || offset.split_at_checked(2).filter(|_| offset.len() == 4);
    let (hours, minutes) = offset.split_once(':').or_else(joined).unwrap_or((offset, "0"));
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    (hours < 24 && minutes < 60).then(|| sign * (i64::from(hours) * 60 + i64::from(minutes)))
}
