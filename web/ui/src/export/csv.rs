//! Tables as a spreadsheet in the reader's language expects them.

use plyground_words::{Lang, spreadsheet_text};

pub enum Entry {
    Text(String),
    /// As a link writes it: `-2.5`.
    Number(String),
}

/// Where the decimal mark is the comma, a spreadsheet splits at semicolons. The byte-order
/// mark tells Excel that the file is UTF-8.
pub fn csv(rows: &[Vec<Entry>], lang: Lang) -> String {
    let point = lang.decimal_mark();
    let separator = if point == "," { ";" } else { "," };
    let cell = |entry: &Entry| match entry {
        Entry::Number(number) => number.replace('.', &point),
        // Quotes do not keep a spreadsheet from dropping the zero. A formula that is only the text does.
        Entry::Text(code) if is_padded_number(code) => format!(r#""=""{code}""""#),
        Entry::Text(text) => format!("\"{}\"", spreadsheet_text(text).replace('"', "\"\"")),
    };
    let lines =
        rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator) + "\r\n");
    format!("\u{feff}{}", lines.collect::<String>())
}

/// Such as the Mastermind code 0123.
fn is_padded_number(text: &str) -> bool {
    text.len() > 1 && text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_stay_numbers_and_text_stays_text() {
        let rows = [vec![Entry::Text("=1+\"é\";".into()), Entry::Number("-2.5".into())]];
        assert_eq!(csv(&rows, Lang::En), "\u{feff}\"'=1+\"\"é\"\";\",-2.5\r\n");
        assert_eq!(csv(&rows, Lang::Fr), "\u{feff}\"'=1+\"\"é\"\";\";-2,5\r\n");
    }

    #[test]
    fn a_code_keeps_its_leading_zero() {
        let rows = [["0123", "1230", "0b1w"].map(|code| Entry::Text(code.into())).into()];
        assert_eq!(csv(&rows, Lang::En), "\u{feff}\"=\"\"0123\"\"\",\"1230\",\"0b1w\"\r\n");
    }
}
