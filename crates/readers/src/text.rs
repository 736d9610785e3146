//! What word processors and editors do to a text, undone.

use plyground_engine::{Decimal, Fault, Limit};

/// With one kind of line end, space, quote and minus sign.
pub fn plain(text: &str) -> Result<String, Fault> {
    Limit::Bytes.check(text.len())?;
    let plain = |character| match character {
        '\r' => '\n',
        '\u{a0}' | '\u{202f}' | '\u{2009}' => ' ',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        other => other,
    };
    Ok(text
        .replace("\r\n", "\n")
        .replace(['\u{feff}', '\u{200b}'], "")
        .chars()
        .map(plain)
        .collect())
}

/// A number as a link writes it. It may have a decimal comma.
pub fn number(text: &str) -> Option<String> {
    Decimal::parse(&text.trim().replace(',', ".")).ok().map(|number| number.to_string())
}

/// `names` are parted by spaces, and in lower case.
pub fn is_one_of(names: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    names.split(' ').any(|name| name == word)
}
