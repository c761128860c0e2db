//! A card set, in each place where a rule file takes one.
#![no_main]

use ridotto_fuzz::{quote, try_rules};

const RULES: &str = r#"
format = 1
name = "Fuzz"
deck = { suits = ["hearts", "spades", "red cups"], ranks = ["2", "3", "Q", "A"] }
deal = { hand = 2, draw = true, trump = "chosen" }
[[seatings]]
players = 2
"#;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let set = quote(text);
    // Each place allows fewer forms than the one before, so the first refusal is the last.
    let places = [
        format!("[play]\nlead = [{set}]\nfollow = [{set}]"),
        format!("[play]\nwinner = [{set}]"),
        format!(
            "[score]\ncards.{set} = 1\nmelds = [{{ cards = {set}, at_least = 1, points = 1 }}]"
        ),
        format!("remove = {set}"),
    ];
    places.iter().all(|place| try_rules(&format!("{RULES}{place}"), 14));
});
