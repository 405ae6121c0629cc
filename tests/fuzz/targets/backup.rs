//! Backup files.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ninesquare::fuzz::backup(bytes));
