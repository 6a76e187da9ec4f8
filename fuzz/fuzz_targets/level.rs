#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    walker_fuzz::targets::level(bytes);
});
