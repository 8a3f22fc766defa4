#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| logit_lab::fuzzing::workbook(bytes));
