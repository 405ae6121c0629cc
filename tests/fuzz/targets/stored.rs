//! Settings, saves, tallies, records and summaries, as storage may hand them back.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ninesquare::fuzz::stored(bytes));
