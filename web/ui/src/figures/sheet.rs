//! A table of figures, for the page and for a spreadsheet.

use plyground_words::Lang;
use yew::prelude::*;

use crate::button::Button;
use crate::export::{Entry, csv, download};
use crate::icon::Icon;

const NONE: &str = "–";

/// One cell of a table.
#[derive(Clone)]
pub enum Figure {
    Words(String),
    /// Why there is no number.
    Excuse(String),
    /// As the page shows it, and as a link would write it.
    Number(String, String),
}

/// The first row and the first column are headings.
pub type Sheet = Vec<Vec<Figure>>;

impl Figure {
    /// A first row.
    pub fn headings(headings: impl IntoIterator<Item = String>) -> Vec<Self> {
        headings.into_iter().map(Self::Words).collect()
    }

    pub fn count(count: u64, lang: Lang) -> Self {
        Self::Number(lang.number(count), count.to_string())
    }

    pub fn fixed(number: f64, places: u32, lang: Lang) -> Self {
        Self::Number(lang.fixed(number, places), Lang::plain_fixed(number, places))
    }

    /// As the page shows it.
    pub fn text(&self) -> &str {
        let (Self::Words(text) | Self::Excuse(text) | Self::Number(text, _)) = self;
        text
    }

    pub fn none() -> Self {
        Self::Excuse(NONE.to_owned())
    }
}

pub fn table(sheet: &Sheet, caption: String) -> Html {
    let cell = |line: usize, (column, figure): (usize, &Figure)| {
        let text = figure.text();
        match (line, column) {
            (0, _) => html! { <th scope="col">{text}</th> },
            (_, 0) => html! { <th scope="row">{text}</th> },
            _ => {
                html! { <td class={matches!(figure, Figure::Excuse(_)).then_some("excuse")}>{text}</td> }
            }
        }
    };
    let rows = sheet.iter().enumerate().map(
        |(line, row)| html! { <tr>{for row.iter().enumerate().map(|it| cell(line, it))}</tr> },
    );
    html! {
        <div class="figures" tabindex="0" role="region" aria-label={caption.clone()}>
            <table><caption>{caption}</caption><tbody>{for rows}</tbody></table>
        </div>
    }
}

fn entries(sheet: Sheet) -> Vec<Vec<Entry>> {
    let entry = |figure| match figure {
        Figure::Excuse(text) if text == NONE => Entry::Number(String::new()),
        Figure::Words(text) | Figure::Excuse(text) => Entry::Text(text),
        Figure::Number(_, plain) => Entry::Number(plain),
    };
    sheet.into_iter().map(|row| row.into_iter().map(entry).collect()).collect()
}

/// A button that saves a table as CSV.
pub fn save_csv(label: String, file: &'static str, sheet: Sheet, lang: Lang) -> Html {
    let write = move |()| {
        drop(download(&format!("{file}.csv"), "text/csv", &csv(&entries(sheet.clone()), lang)))
    };
    Button::new(label).icon(Icon::Save).on_press(write.into())
}
