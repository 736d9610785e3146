//! Keeping a user's text from running in a spreadsheet.

/// With an apostrophe before it, if it would otherwise be taken for a formula.
pub fn spreadsheet_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}
