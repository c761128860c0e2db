//! What nobody may guess: ids, invites, tokens and deals.

use crate::locks::lock;
use chacha20::ChaCha20Rng;
use rand::{Rng, RngExt, SeedableRng};
use ridotto_chance::{Key, Stream};
use ridotto_turns::Match;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest as _, Sha256};
use std::sync::Mutex;

/// Ids, invites and tokens have 128 bits, written in hexadecimal.
const WORD_BYTES: usize = 16;

/// Three streams from one seed, which is never stored or shown.
pub(crate) struct Secrets {
    words: Mutex<ChaCha20Rng>,
    deals: Mutex<ChaCha20Rng>,
    bots: Mutex<ChaCha20Rng>,
}

impl Secrets {
    pub(crate) fn new(seed: [u8; 32]) -> Self {
        let mut root = ChaCha20Rng::from_seed(seed);
        let [words, deals, bots] = [(); 3].map(|()| Mutex::new(ChaCha20Rng::from_rng(&mut root)));
        Self { words, deals, bots }
    }

    pub(crate) fn word(&self) -> String {
        hex(&lock(&self.words).random::<[u8; WORD_BYTES]>())
    }

    pub(crate) fn deal(&self, table: &dyn Match) -> Value {
        let mut dice = lock(&self.deals);
        table.shuffle(&mut |bound| dice.random_range(..bound))
    }

    pub(crate) fn bot_luck(&self) -> Stream {
        Key::new(lock(&self.bots).next_u64()).stream()
    }
}

pub(crate) fn could_be_id(text: &str) -> bool {
    text.len() == 2 * WORD_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Enough of a match's id to follow it through the logs, and too little to watch it.
pub(crate) fn for_logs(id: &str) -> &str {
    id.get(..8).unwrap_or(id)
}

/// A token's or an invite's SHA-256. Comparing two tells nothing of either, however long it takes.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest(String);

impl Digest {
    pub(crate) fn of(secret: &str) -> Self {
        Self(hex(&Sha256::digest(secret)))
    }
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}
