//! Tables as a spreadsheet in the reader's language expects them.

use plyground_words::Lang;

pub enum Entry {
    Text(String),
    /// As a link writes it: `-2.5`.
    Number(String),
}

/// A French spreadsheet splits at semicolons, since its decimal mark is the comma. The byte-order
/// mark tells Excel that the file is UTF-8.
pub fn csv(rows: &[Vec<Entry>], lang: Lang) -> String {
    let (separator, point) = if lang == Lang::Fr { (";", ",") } else { (",", ".") };
    let cell = |entry: &Entry| match entry {
        Entry::Number(number) => number.replace('.', point),
        Entry::Text(text) => {
            // A spreadsheet would run these as formulas.
            let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            format!("\"{guard}{}\"", text.replace('"', "\"\""))
        }
    };
    let lines =
        rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator) + "\r\n");
    format!("\u{feff}{}", lines.collect::<String>())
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
}
