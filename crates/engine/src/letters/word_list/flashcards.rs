//! What Anki and Quizlet put round the words that they export.

use super::entries::without_bullet;
use crate::text_file::Line;

const ENTITIES: [(&str, &str); 6] =
    [("&nbsp;", " "), ("&#x27;", "'"), ("&quot;", ""), ("&lt;", ""), ("&gt;", ""), ("&amp;", "&")];
/// Quizlet lets its user choose what parts a term from its definition.
const JOINTS: [&str; 8] = ["=", " - ", " – ", " — ", " | ", " → ", " -> ", GAP];
const GAP: &str = "  ";

const MOST_LINES_IN_A_CELL: usize = 20;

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
        let parts = without_bullet(&line.text).trim().split_once(joint);
        !line.text.contains('\t')
            && parts.is_some_and(|(_, after)| {
                after.trim().starts_with(|it: char| it.is_alphabetic() || it == '"')
            })
    };
    let is_usual =
        |joint: &&str| 2 * lines.iter().filter(|it| is_parted(it, joint)).count() > lines.len();
    if let Some(joint) = JOINTS.into_iter().find(is_usual) {
        // Three cells or more may be a grid of words. As with commas, its columns are only offered.
        if joint == GAP && lines.iter().any(|line| gapped_cells(line).len() > 2) {
            return lines.iter_mut().for_each(|line| line.text = gapped_cells(line).join(","));
        }
        for line in lines {
            // Its spaces may be uneven, as in `chien- dog`.
            let text = without_bullet(&line.text).trim();
            let joint = [joint, joint.trim_start(), joint.trim_end()]
                .into_iter()
                .find(|it| !it.is_empty() && text.contains(it))
                .unwrap_or(joint);
            line.text = text.replacen(joint, "\t", 1);
        }
    }
}

fn gapped_cells(line: &Line) -> Vec<&str> {
    without_bullet(&line.text).split(GAP).map(str::trim).filter(|it| !it.is_empty()).collect()
}

/// Quizlet can put all its cards on one line: `chat,cat;chien,dog`.
pub fn part_cards(lines: &mut Vec<Line>) {
    if let [line] = &lines[..]
        && line.text.contains(';')
        && line.text.trim_end_matches(';').split(';').all(|card| card.matches(',').count() == 1)
    {
        *lines = line
            .text
            .split_terminator(';')
            .map(|card| Line { text: card.to_owned(), ..line.clone() })
            .collect();
    }
}

/// A cell may hold a line break, as `<br>` or within quotes. What follows one is another form.
pub fn join_broken_cells(lines: &mut Vec<Line>) {
    let is_unpaired = |line: &Line| line.text.matches('"').count() % 2 == 1;
    let opens_a_cell = |line: &Line| {
        line.text
            .rsplit_once('"')
            .is_some_and(|it| it.0.is_empty() || it.0.ends_with(['\t', ';', ',']))
    };
    let mut joined: Vec<Line> = Vec::new();
    let mut rest = &lines[..];
    while let [line, after @ ..] = rest {
        let end = after.iter().take(MOST_LINES_IN_A_CELL).position(is_unpaired);
        let length =
            end.filter(|_| is_unpaired(line) && opens_a_cell(line)).map_or(1, |end| end + 2);
        let text = Vec::from_iter(rest[..length].iter().map(|it| it.text.as_str())).join(" / ");
        joined.push(Line { text: text.replace("<br", " / <br"), ..line.clone() });
        rest = &rest[length..];
    }
    *lines = joined;
}
