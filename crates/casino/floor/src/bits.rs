//! Choosing from a list by way of a bit for each item.
//!
//! A test that often goes either way is slow as a branch, since the processor guesses wrong. Made
//! for 64 items and read afterwards, it costs one wrong guess for them all.

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize % 64);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// A bit for each wanted item among 64 at most. `is_wanted` should have no branches of its own.
#[inline(always)]
pub fn bits<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> u64 {
    items.iter().rev().fold(0, |bits, item| bits << 1 | u64::from(is_wanted(item)))
}

/// Hands each wanted item to `take`, in order.
#[inline(always)]
pub(crate) fn sift<T>(items: &[T], is_wanted: impl Fn(&T) -> bool, mut take: impl FnMut(&T)) {
    for chunk in items.chunks(64) {
        ones(bits(chunk, &is_wanted)).for_each(|place| take(&chunk[place]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sifting_takes_what_a_filter_does() {
        let is_wanted = |number: &u32| number % 7 < 3 || number % 64 == 63;
        for count in [0, 1, 63, 64, 65, 200] {
            let (numbers, mut taken): (Vec<u32>, _) = ((0..count).collect(), Vec::new());
            sift(&numbers, is_wanted, |&number| taken.push(number));
            assert_eq!(taken, numbers.into_iter().filter(is_wanted).collect::<Vec<_>>());
        }
    }
}
