//! Calendar dates.

use ninesquare_engine::Date;

#[test]
fn known_dates_have_their_day_numbers() {
    let known = [
        ("1970-01-01", 0),
        ("2000-02-29", 11_016),
        ("2038-01-19", 24_855),
        ("9999-12-31", 2_932_896),
    ];
    for (text, number) in known {
        assert_eq!(Date::parse(text).map(Date::number), Some(number));
        assert_eq!(Date::from_number(number).unwrap().to_string(), text);
    }
}

#[test]
fn each_day_of_a_400_year_cycle_follows_the_one_before() {
    let mut date = Date::new(1970, 1, 1).unwrap();
    for number in 0..146_097 {
        assert_eq!((date.number(), Date::from_number(number)), (number, Some(date)));
        let (year, month, day) = date.parts();
        let next = [(year, month, day + 1), (year, month + 1, 1), (year + 1, 1, 1)];
        date = next.into_iter().find_map(|(year, month, day)| Date::new(year, month, day)).unwrap();
    }
    assert_eq!(date.parts(), (2370, 1, 1));
}

#[test]
fn a_day_that_the_calendar_lacks_is_refused() {
    let lacking = ["2025-02-29", "2100-02-29", "2025-04-31", "2025-13-01", "2025-00-10"];
    for text in lacking.into_iter().chain(["2025-01-00", "1969-12-31"]) {
        assert_eq!(Date::parse(text), None, "{text}");
    }
    for number in [2_932_897, 2_938_979, u32::MAX] {
        assert_eq!(Date::from_number(number), None);
    }
}

#[test]
fn only_the_form_yyyy_mm_dd_is_read() {
    for text in ["", "2025-1-1", "2025/01/01", "+025-01-01", "2025-01-01 ", "202年1-01", "today"] {
        assert_eq!(Date::parse(text), None, "{text}");
    }
}
