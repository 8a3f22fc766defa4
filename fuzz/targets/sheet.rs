#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| logit_lab::fuzzing::sheet(text));
