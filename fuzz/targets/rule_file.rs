//! A whole rule file, in any encoding.
#![no_main]

use ridotto_catalog::text_file;
use ridotto_fuzz::{show, try_rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = text_file::decode("rules.toml", bytes, u64::MAX).map_err(show) {
        try_rules(&text, 45);
    }
});
