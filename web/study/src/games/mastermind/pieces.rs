//! Codes, splits and grids of colours, as they appear among text.

use plyground_engine::mastermind::{Answer, Code, Shape};
use plyground_jobs::mastermind::Groups;
use plyground_play::games::mastermind::pegs::inline_answer;
use plyground_play::games::mastermind::words::{codes, spaced};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

/// What stands for each colour in a puzzle that came from a sheet of clues. By default, the pegs do.
#[derive(Clone, Default, PartialEq)]
pub struct Symbols(Vec<String>);

impl Symbols {
    pub fn new(symbols: &[String], shape: Shape) -> Self {
        let are_pegs =
            (0..).zip(symbols).all(|(colour, it)| *it == Code::digit_of(colour).to_string());
        Self(if are_pegs || symbols.len() != usize::from(shape.colours()) {
            Vec::new()
        } else {
            symbols.to_vec()
        })
    }

    pub fn are_pegs(&self) -> bool {
        self.0.is_empty()
    }

    pub fn name(&self, colour: u8) -> String {
        self.0
            .get(usize::from(colour))
            .cloned()
            .unwrap_or_else(|| Code::digit_of(colour).to_string())
    }

    /// The colour that a key stands for.
    pub fn colour_of(&self, key: &str) -> Option<u8> {
        match self.are_pegs() {
            true => Code::colour_of(key.parse().ok()?),
            false => self.0.iter().position(|it| it.eq_ignore_ascii_case(key)).map(|it| it as u8),
        }
    }

    pub fn chip(&self, colour: u8) -> Html {
        self.chip_with(colour, None)
    }

    /// The same, as large as the words round it.
    pub fn chip_in_text(&self, colour: u8) -> Html {
        self.chip_with(colour, Some("in-text"))
    }

    fn chip_with(&self, colour: u8, class: Option<&'static str>) -> Html {
        let name = self.name(colour);
        let look = if self.are_pegs() { format!("colour-{name}") } else { "symbol".to_owned() };
        html! { <i class={classes!("peg-chip", look, class)}>{name}</i> }
    }

    pub fn spaced(&self, code: Code) -> String {
        if self.are_pegs() {
            spaced(code)
        } else {
            Vec::from_iter(code.colours().map(|it| self.name(it))).join(" ")
        }
    }

    pub fn code(&self, code: Code) -> Html {
        let chips = code.colours().map(|colour| self.chip(colour));
        html! { <span class="code-chips" role="img" aria-label={self.spaced(code)}>{for chips}</span> }
    }
}

/// A place whose colour is not known.
pub fn gap() -> Html {
    html! { <i class="peg-chip gap">{"?"}</i> }
}

pub fn code(code: Code) -> Html {
    Symbols::default().code(code)
}

/// One answer of a split: its pegs, a bar and a count.
pub fn bar(answer: Answer, size: u32, largest: u32, lang: Lang) -> Html {
    html! {
        <>
            {inline_answer(answer, lang)}
            <progress value={size.to_string()} max={largest.to_string()} aria-hidden="true"/>
            <b>{lang.number(size.into())}</b>
        </>
    }
}

pub fn split(groups: &Groups, lang: Lang) -> Html {
    let lines = groups.sizes.iter().map(|&(answer, size)| {
        html! { <li class="bar">{bar(answer, size, groups.largest(), lang)}</li> }
    });
    html! { <ul class="split">{for lines}</ul> }
}

/// `13 groups, and 7 codes left at worst`.
pub fn summary(groups: &Groups, lang: Lang) -> String {
    let count = count!(lang, groups.sizes.len() as u64, "{count} group", "{count} groups");
    let worst = codes(groups.largest(), lang);
    say!(lang, "{count}, with {worst} left at worst")
}

/// A line for each place, with the colours that are not `open` there crossed out. With `onpick`,
/// each is a button that reports its place and colour.
pub fn grid(
    shape: Shape,
    symbols: &Symbols,
    open: &[u16],
    onpick: Option<&Callback<(usize, u8)>>,
    lang: Lang,
) -> Html {
    let lines = open.iter().enumerate().map(|(place, &colours)| {
        let number = place + 1;
        let cells = (0..shape.colours()).map(|colour| {
            let (is_out, digit) = (colours & 1 << colour == 0, symbols.name(colour));
            let chip = symbols.chip(colour);
            let class = classes!("cell", is_out.then_some("out"));
            match onpick {
                Some(onpick) => html! {
                    <button type="button" {class} aria-pressed={is_out.to_string()}
                        aria-label={say!(lang, "Cross out {digit} in place {number}")}
                        onclick={onpick.reform(move |_| (place, colour))}>{chip}</button>
                },
                None => html! { <span {class} aria-hidden={is_out.then_some("true")}>{chip}</span> },
            }
        });
        html! { <li><span class="place"><span>{say!(lang, "Place ")}</span>{number}</span>{for cells}</li> }
    });
    html! { <ol class={classes!("colour-grid", (!symbols.are_pegs()).then_some("of-symbols"))}>{for lines}</ol> }
}
