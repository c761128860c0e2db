//! Turns bytes in UTF-8, UTF-16 or Windows-1252 into UTF-8 lines that each end in `\n`.

use crate::limits;
use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::cell::Cell;
use std::io::{self, ErrorKind, Read};

const CHUNK: u64 = 1 << 16;

pub(super) struct Text<'a, R> {
    source: R,
    /// `None` until the first bytes have been seen.
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    ready: Vec<u8>,
    taken: usize,
    previous: u8,
    is_over: bool,
    /// The bytes handed over since the caller last finished a row and zeroed this.
    row_bytes: &'a Cell<usize>,
}

enum Encoding {
    /// UTF-8, and Windows-1252 wherever that fails: the first accent may come a million rows in.
    Bytes,
    Utf16(Decoder),
}

impl<'a, R: Read> Text<'a, R> {
    pub(super) fn new(source: R, row_bytes: &'a Cell<usize>) -> Self {
        let (encoding, undecoded, ready, taken, is_over) = Default::default();
        Self { source, encoding, undecoded, ready, taken, previous: b'\n', is_over, row_bytes }
    }

    fn refill(&mut self) -> io::Result<()> {
        self.is_over = (&mut self.source).take(CHUNK).read_to_end(&mut self.undecoded)? == 0;
        let text = self.decode();
        self.ready.clear();
        self.taken = 0;
        for byte in text.bytes() {
            match (self.previous, byte) {
                (b'\r', b'\n') => {}
                (_, b'\r') => self.ready.push(b'\n'),
                _ => self.ready.push(byte),
            }
            self.previous = byte;
        }
        if self.is_over && !matches!(self.previous, b'\r' | b'\n') {
            self.ready.push(b'\n');
        }
        Ok(())
    }

    fn decode(&mut self) -> String {
        let bytes = std::mem::take(&mut self.undecoded);
        let mut text = String::new();
        match self.encoding.get_or_insert_with(|| encoding_of(&bytes)) {
            Encoding::Utf16(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                let _all_taken = decoder.decode_to_string(&bytes, &mut text, self.is_over);
            }
            Encoding::Bytes => {
                let mut pieces = bytes.utf8_chunks().peekable();
                while let Some(piece) = pieces.next() {
                    text += piece.valid();
                    if pieces.peek().is_none() && !self.is_over {
                        // The rest of this letter may be in the next chunk.
                        self.undecoded = piece.invalid().to_vec();
                    } else {
                        text += &WINDOWS_1252.decode_without_bom_handling(piece.invalid()).0;
                    }
                }
            }
        }
        // Files that were joined together have a byte-order mark at each seam.
        if text.contains('\u{feff}') { text.replace('\u{feff}', "") } else { text }
    }
}

fn encoding_of(start: &[u8]) -> Encoding {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16(UTF_16LE.new_decoder()),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16(UTF_16BE.new_decoder()),
        _ => Encoding::Bytes,
    }
}

impl<R: Read> Read for Text<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_bytes.get() > limits::ROW_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        while self.taken == self.ready.len() && !self.is_over {
            self.refill()?;
        }
        let count = (&self.ready[self.taken..]).read(buffer)?;
        self.taken += count;
        self.row_bytes.set(self.row_bytes.get() + count);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> String {
        io::read_to_string(Text::new(bytes, &Cell::new(0))).unwrap()
    }

    #[test]
    fn a_letter_or_a_line_ending_may_straddle_two_chunks() {
        for padding in CHUNK as usize - 6..=CHUNK as usize {
            let start = "a".repeat(padding);
            assert_eq!(decoded(format!("{start}€\r\nb").as_bytes()), format!("{start}€\nb\n"));
        }
    }

    #[test]
    fn windows_1252_is_noticed_however_late_it_shows() {
        let bytes = [&[b'a'; 200_000][..], b"\x80 caf\xe9"].concat();
        assert!(decoded(&bytes).ends_with("a€ café\n"));
    }
}
