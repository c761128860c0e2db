//! The one place where users' bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read, Seek};

/// The detector passes quickly over ASCII and slowly over all that follows it.
const BYTES_TO_JUDGE_BY: usize = 1 << 18;
/// The detector takes its prior from a country's domain. This one's is Windows-1252.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// The bytes as UTF-8 with no byte-order mark, from UTF-8, marked UTF-16 or Windows-1252.
pub fn decoded(mut bytes: impl Read + Seek) -> io::Result<impl Read> {
    let (mut detector, mut judged) = (EncodingDetector::new(Iso2022JpDetection::Deny), 0);
    let mut piece = vec![0; 1 << 16];
    bytes.rewind()?;
    while judged < BYTES_TO_JUDGE_BY {
        let length = bytes.read(&mut piece)?;
        judged += if detector.feed(&piece[..length], length == 0) { length } else { 0 };
        if length == 0 {
            break;
        }
    }
    bytes.rewind()?;
    let encoding = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder.encoding(Some(encoding)).bom_override(true).strip_bom(true).build(bytes))
}

/// What to tell someone whose file decodes to text with a NUL in it.
pub const NOT_TEXT: (&str, &str) = (
    "this is not a text file, or is UTF-16 with no byte-order mark",
    "save it as plain text in UTF-8",
);

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: &[u8]) -> String {
        io::read_to_string(decoded(io::Cursor::new(bytes)).unwrap()).unwrap()
    }

    #[test]
    fn the_usual_encodings_give_the_same_text() {
        let marked = || "\u{feff}Café,€5\n".encode_utf16();
        for bytes in [
            "Café,€5\n".into(),
            "\u{feff}Café,€5\n".into(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
            b"Caf\xe9,\x805\n".to_vec(),
        ] {
            assert_eq!(text(&bytes), "Café,€5\n");
        }
    }

    #[test]
    fn windows_1252_is_known_by_any_one_sign_however_late_it_shows() {
        for sample in
            ["£1,234", "¥500", "1\u{a0}234", "Tür", "Año", "café", "Île", "Sør", "5¢", "½"]
        {
            let whole = format!("{}\nA,{sample}", "a".repeat(300_000));
            // These letters have the same numbers in Windows-1252 as in Unicode.
            let bytes: Vec<u8> = whole.chars().map(|letter| letter as u8).collect();
            assert!(text(&bytes) == whole, "{sample}");
        }
    }
}
