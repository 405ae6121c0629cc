//! Addresses, and the numbers typed in the custom form.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ninesquare::fuzz::address(bytes);
    ninesquare::fuzz::form(bytes);
});
