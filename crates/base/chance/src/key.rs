//! Names for streams, so that no draw in one can disturb another.

use crate::Stream;

/// A path from a seed to one stream, such as seed, run, purpose, entity.
///
/// It is also a stable 64-bit hash of that path, though not a cryptographic one.
///
/// ```
/// # use ridotto_chance::Key;
/// let door = Key::new(1).number(0).name("arrivals").name("main");
/// assert_eq!(door.stream().bits(), door.stream().bits());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    /// The root of every stream that `seed` decides.
    pub fn new(seed: u64) -> Self {
        Self(0).number(seed)
    }

    /// The child with this number.
    #[must_use]
    pub fn number(self, number: u64) -> Self {
        Self(scramble(scramble(self.0) ^ number))
    }

    /// The child with this name.
    #[must_use]
    pub fn name(self, name: &str) -> Self {
        // The length comes first, so that "ab" then "c" differs from "a" then "bc".
        name.as_bytes().chunks(8).fold(self.number(name.len() as u64), |key, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            key.number(u64::from_le_bytes(word))
        })
    }

    /// The stream at this path, from its start.
    pub fn stream(self) -> Stream {
        Stream::new(self.0)
    }

    /// The hash of the path.
    pub fn hash(self) -> u64 {
        self.0
    }
}

/// One step of SplitMix64 (Steele, Lea and Flood): a bijection that spreads every bit.
fn scramble(word: u64) -> u64 {
    let mut word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn the_mixer_gives_the_published_first_output_of_splitmix64() {
        assert_eq!(scramble(0), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn nearby_paths_never_share_a_stream() {
        let keys = (0..200).flat_map(|seed| (0..200).map(move |run| Key::new(seed).number(run)));
        assert_eq!(keys.map(Key::hash).collect::<HashSet<_>>().len(), 40_000);
        assert_ne!(Key::new(1).name("ab").name("c"), Key::new(1).name("a").name("bc"));
    }
}
