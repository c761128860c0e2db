//! Says why text is not TOML, once for each slip.

use crate::TextFault;
use toml::de::{DeTable, Error};

/// Past this size only the first slip is sought, since a wrong file has one on every line.
const MOST_BYTES_SEARCHED: usize = 200_000;

/// The slips in `text`, of which the parser met `first`.
pub(crate) fn slips(text: &str, first: Error) -> Vec<TextFault> {
    if let Some(fault) = another_format(text) {
        return vec![fault];
    }
    let mut errors = vec![first];
    if text.len() <= MOST_BYTES_SEARCHED {
        errors.extend(DeTable::parse_recoverable(text).1);
    }
    let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_of = |at: usize| breaks.partition_point(|&line_end| line_end < at);
    let line_of_error = |error: &Error| line_of(error.span().map_or(0, |span| span.start));
    // One slip often trips the parser several times on its line.
    errors.sort_by_key(line_of_error);
    errors.dedup_by_key(|error| line_of_error(error));

    // After an open bracket, the parser faults every line to the end of the file.
    let open = unclosed_bracket(text);
    errors.retain(|error| open.is_none_or(|at| line_of_error(error) <= line_of(at)));
    let open = open.filter(|&at| errors.last().map(line_of_error) != Some(line_of(at)));

    let lines: Vec<&str> = text.split('\n').collect();
    let explained = errors.iter().map(|error| explain(error, lines[line_of_error(error)]));
    let unclosed = |at| {
        TextFault::new(at..at + 1, "this bracket is never closed", "close it after its last value")
    };
    explained.chain(open.map(unclosed)).collect()
}

/// The one fault of a file that was never meant as TOML.
fn another_format(text: &str) -> Option<TextFault> {
    let is_row = |line: &str| line.contains([',', ';', '\t']);
    let (cause, remedy) = if text.trim_start().starts_with('{') {
        ("this is JSON, and not TOML", "give a TOML file; a match's record is for `ridotto replay`")
    } else if !text.contains('=') && text.lines().filter(|line| is_row(line)).nth(1).is_some() {
        let remedy = "give a TOML file; `ridotto fit` takes records after the scenario";
        ("this is a table of records, and not TOML", remedy)
    } else {
        return None;
    };
    Some(TextFault::new(0..0, cause, remedy))
}

fn explain(error: &Error, line: &str) -> TextFault {
    let (span, message) = (error.span().unwrap_or(0..0), error.message());
    if message.contains("recursion") {
        return nested_too_deep(span);
    }
    let has_decimal_comma = !line.contains(['[', '{', '"'])
        && line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b',');
    let remedy = if message.contains("duplicate") {
        "keep one of the two, and remove or rename the other"
    } else if line.starts_with("```") {
        "remove this line, which is Markdown's"
    } else if line.contains(['“', '”', '‘', '’']) {
        "replace the curly quotes with straight ones"
    } else if line.contains('\u{a0}') {
        "replace the no-break spaces on this line with ordinary ones"
    } else if has_decimal_comma {
        "write numbers with a decimal point and no thousands commas, as in 1250.5"
    } else if message.contains("mantissa") {
        "put a digit on each side of the decimal point, as in 0.9"
    } else if message.contains("must be quoted") {
        r#"put text in quotes, like "8h", and write money as a bare number, like 500"#
    } else {
        "write `key = value`, with text in straight quotes and every bracket closed"
    };
    TextFault::new(span, format!("this is not valid TOML: {message}"), remedy)
}

pub(crate) fn nested_too_deep(span: crate::Span) -> TextFault {
    TextFault::new(
        span,
        "lists and tables are nested past the limit",
        "use fewer brackets and dots",
    )
}

/// Where the first bracket is that has no partner, leaving aside comments and quoted text.
fn unclosed_bracket(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut open = Vec::new();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'[' | b'{' => open.push(at),
            b']' | b'}' => match open.pop() {
                Some(start) if (bytes[start] == b'[') != (byte == b']') => return Some(start),
                _ => {}
            },
            b'#' => at += bytes[at..].iter().take_while(|&&next| next != b'\n').count(),
            b'"' | b'\'' => at += quoted_length(&bytes[at..]) - 1,
            _ => {}
        }
        at += 1;
    }
    open.first().copied()
}

/// The bytes of the string that `rest` starts with, quotes included.
fn quoted_length(rest: &[u8]) -> usize {
    let quote = &rest[..if rest.starts_with(&[rest[0]; 3]) { 3 } else { 1 }];
    let mut at = quote.len();
    while at < rest.len() && !rest[at..].starts_with(quote) {
        match rest[at] {
            b'\n' if quote.len() == 1 => return at,
            b'\\' if quote[0] == b'"' => at += 2,
            _ => at += 1,
        }
    }
    at + quote.len()
}
