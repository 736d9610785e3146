//! What Anki and Quizlet put round the words that they export.

use super::entries::is_number;
use crate::text_file::Line;

const ENTITIES: [(&str, &str); 6] =
    [("&nbsp;", " "), ("&#x27;", "'"), ("&quot;", ""), ("&lt;", ""), ("&gt;", ""), ("&amp;", "&")];
/// Quizlet lets its user choose what parts a term from its definition.
const JOINTS: [&str; 7] = [" = ", " - ", " – ", " — ", " | ", " → ", " -> "];

/// What Anki says in the lines at the top of its file, such as `#separator:tab`.
#[derive(Default)]
pub struct Header {
    pub mark: Option<char>,
    /// The columns, from 0, that hold tags, a deck's name or the like.
    pub not_words: Vec<usize>,
}

impl Header {
    /// Takes the header's lines away, and spells out the HTML entities that it announces.
    pub fn take(lines: &mut Vec<Line>) -> Self {
        let (mut header, mut is_html, mut length) = (Self::default(), false, 0);
        for (key, value) in lines.iter().map_while(|it| it.text.strip_prefix('#')?.split_once(':'))
        {
            match (key, value.trim().to_ascii_lowercase().as_str()) {
                ("separator", "semicolon") => header.mark = Some(';'),
                ("separator", "comma") => header.mark = Some(','),
                ("separator", "pipe") => header.mark = Some('|'),
                ("separator", "colon") => header.mark = Some(':'),
                ("separator", _) => header.mark = Some('\t'),
                ("html", value) => is_html = value == "true",
                (key, number) if key.ends_with(" column") => {
                    header
                        .not_words
                        .extend(number.parse().ok().and_then(|it: usize| it.checked_sub(1)));
                }
                ("columns" | "tags" | "deck" | "notetype", _) => {}
                _ => break,
            }
            length += 1;
        }
        lines.drain(..length);
        for line in lines.iter_mut().filter(|_| is_html) {
            line.text =
                ENTITIES.iter().fold(line.text.clone(), |text, (from, to)| text.replace(from, to));
        }
        header
    }
}

/// Turns `chat = cat` into two columns, if most lines are like it.
pub fn part_at_joints(lines: &mut [Line]) {
    let is_parted = |line: &Line, joint: &str| {
        let parts = line.text.trim().split_once(joint);
        !line.text.contains('\t') && parts.is_some_and(|(_, after)| !is_number(after.trim()))
    };
    let is_usual =
        |joint: &&str| 2 * lines.iter().filter(|it| is_parted(it, joint)).count() > lines.len();
    if let Some(joint) = JOINTS.into_iter().find(is_usual) {
        lines.iter_mut().for_each(|line| line.text = line.text.replacen(joint, "\t", 1));
    }
}
