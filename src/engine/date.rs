//! Calendar dates, for the daily board.

use std::fmt;

/// A day of the Gregorian calendar, from 1970 to 9999, with no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date, if the calendar has it.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        let real = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        real.then_some(Date { year, month, day })
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let shaped = text.len() == 10
            && text.bytes().enumerate().all(|(at, byte)| match at {
                4 | 7 => byte == b'-',
                _ => byte.is_ascii_digit(),
            });
        if !shaped {
            return None;
        }
        Date::new(text[..4].parse().ok()?, text[5..7].parse().ok()?, text[8..].parse().ok()?)
    }

    /// The date that many days after 1970-01-01.
    pub fn from_number(number: u32) -> Option<Date> {
        // No year is longer than 366 days, so this guess is never late.
        let mut year = u16::try_from(1970 + number / 366).ok().filter(|&year| year <= 9999)?;
        while days_before(year + 1) <= number {
            year += 1;
        }
        let (mut month, mut left) = (1, number - days_before(year));
        while left >= u32::from(month_length(year, month)) {
            left -= u32::from(month_length(year, month));
            month += 1;
        }
        Date::new(year, month, left as u8 + 1)
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> u32 {
        let months = (1..self.month).map(|month| u32::from(month_length(self.year, month)));
        days_before(self.year) + months.sum::<u32>() + u32::from(self.day) - 1
    }

    /// The year, the month from 1 and the day from 1.
    pub fn parts(self) -> (u16, u8, u8) {
        (self.year, self.month, self.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn leap_days_before(year: u16) -> u32 {
    let past = u32::from(year) - 1;
    past / 4 - past / 100 + past / 400
}

fn days_before(year: u16) -> u32 {
    u32::from(year - 1970) * 365 + leap_days_before(year) - leap_days_before(1970)
}

fn month_length(year: u16, month: u8) -> u8 {
    match month {
        2 => 28 + (leap_days_before(year + 1) - leap_days_before(year)) as u8,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
