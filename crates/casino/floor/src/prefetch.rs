//! A hint to the processor. A large floor does not fit its cache, and a miss can cost 150 ns.

/// Bytes in a line of the cache, on most processors.
const LINE: usize = 64;

/// Starts to bring a value into the cache, without waiting for it. It changes no result.
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    // A value that starts late in one line ends in one more.
    for line in 0..size_of_val(value).div_ceil(LINE) + 1 {
        let offset = (line * LINE).min(size_of_val(value).saturating_sub(1));
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(offset));
    }
}
