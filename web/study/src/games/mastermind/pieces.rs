//! Codes, splits and grids of colours, as they appear among text.

use plyground_engine::mastermind::{Answer, Code, Shape};
use plyground_jobs::mastermind::Groups;
use plyground_play::games::mastermind::pegs::inline_answer;
use plyground_play::games::mastermind::words::{codes, spaced};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

pub fn chip(colour: u8) -> Html {
    chip_with(colour, None)
}

/// The same, as large as the words round it.
pub fn chip_in_text(colour: u8) -> Html {
    chip_with(colour, Some("in-text"))
}

fn chip_with(colour: u8, class: Option<&'static str>) -> Html {
    let digit = Code::digit_of(colour);
    html! { <i class={classes!("peg-chip", format!("colour-{digit}"), class)}>{digit}</i> }
}

/// A place whose colour is not known.
pub fn gap() -> Html {
    html! { <i class="peg-chip gap">{"?"}</i> }
}

pub fn code(code: Code) -> Html {
    html! { <span class="code-chips" role="img" aria-label={spaced(code)}>{for code.colours().map(chip)}</span> }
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
    open: &[u16],
    onpick: Option<&Callback<(usize, u8)>>,
    lang: Lang,
) -> Html {
    let lines = open.iter().enumerate().map(|(place, &colours)| {
        let number = place + 1;
        let cells = (0..shape.colours()).map(|colour| {
            let (is_out, digit) = (colours & 1 << colour == 0, Code::digit_of(colour));
            let class = classes!("cell", is_out.then_some("out"));
            match onpick {
                Some(onpick) => html! {
                    <button type="button" {class} aria-pressed={is_out.to_string()}
                        aria-label={say!(lang, "Cross out {digit} in place {number}")}
                        onclick={onpick.reform(move |_| (place, colour))}>{chip(colour)}</button>
                },
                None => html! { <span {class} aria-hidden={is_out.then_some("true")}>{chip(colour)}</span> },
            }
        });
        html! { <li><span class="place"><span>{say!(lang, "Place ")}</span>{number}</span>{for cells}</li> }
    });
    html! { <ol class="colour-grid">{for lines}</ol> }
}
