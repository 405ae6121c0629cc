//! Calendar dates, for the daily board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The Julian day number of 1970-01-01.
const EPOCH: i32 = time::OffsetDateTime::UNIX_EPOCH.date().to_julian_day();

/// A day of the Gregorian calendar, from 1970 to 9999, with no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

/// A text that is no [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date must be a real one from 1970 on, written YYYY-MM-DD")]
pub struct DateError;

impl Date {
    /// The date, if the calendar has it.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        let date = time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
        (1970..=9999).contains(&year).then_some(Date(date))
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.split('-');
        let (year, month, day) = (parts.next()?, parts.next()?, parts.next()?);
        let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)?;
        (date.to_string() == text).then_some(date)
    }

    /// The date that many days after 1970-01-01.
    pub fn from_number(number: u32) -> Option<Date> {
        time::Date::from_julian_day(EPOCH.checked_add_unsigned(number)?).ok().map(Date)
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> u32 {
        self.0.to_julian_day().abs_diff(EPOCH)
    }

    /// Whether it is the day before `day`.
    pub fn is_eve_of(self, day: Date) -> bool {
        self.number() + 1 == day.number()
    }

    /// The year, the month from 1 and the day from 1.
    pub fn parts(self) -> (u16, u8, u8) {
        let (year, month, day) = self.0.to_calendar_date();
        (year as u16, month.into(), day)
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Date, DateError> {
        Date::parse(text).ok_or(DateError)
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Date, DateError> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}
