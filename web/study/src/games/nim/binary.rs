//! Several heaps: their values in binary, and the nim-sum.

use plyground_engine::nim::{Amounts, Nim, Theory};
use plyground_engine::{Game, Record};
use plyground_play::games::nim::words::heap_name;
use plyground_words::{Lang, say};
use yew::prelude::*;

const LONGEST_LIST: u32 = 23;

pub fn view(record: &Record<Nim>, theory: &Theory, lang: Lang) -> Html {
    let (nim, position) = (record.rules(), record.position());
    let is_limited = *nim.amounts() != Amounts::Any;
    let sizes = || (0..nim.heaps().len()).map(|heap| position.heap(heap));
    let values: Vec<u32> = sizes().map(|size| theory.grundy_value(size)).collect();
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let width = values.iter().max().map_or(0, |&most| most.max(2).ilog2());
    let weights = || (0..=width).rev().map(|bit| 1 << bit);
    let bits = |value: u32| {
        let bit = |weight: u32| {
            let class = classes!(
                "bit",
                (value & weight != 0).then_some("one"),
                (sum & weight != 0).then_some("odd")
            );
            html! { <td {class}>{u32::from(value & weight != 0)}</td> }
        };
        weights().map(bit).collect::<Html>()
    };
    let rows = sizes().zip(&values).enumerate().map(|(heap, (size, &value))| {
        html! {
            <tr>
                <th scope="row">{heap_name(heap)}</th>
                <td>{lang.number(size.into())}</td>
                {is_limited.then(|| html! { <td>{lang.number(value.into())}</td> })}
                {bits(value)}
            </tr>
        }
    });
    let heading = |title: String| html! { <th scope="col">{title}</th> };
    let column = |weight: u32| match weight {
        ..100 => heading(weight.to_string()),
        _ => html! { <th scope="col">{"2"}<sup>{weight.ilog2()}</sup></th> },
    };
    let rule = say!(
        lang,
        "The nim-sum has a 1 in each column whose 1s are odd in number. To win, leave a nim-sum of 0."
    );
    html! {
        <>
            <div class="figures binary" tabindex="0" role="region" aria-label={say!(lang, "The heaps in binary")}>
                <table>
                    <thead><tr>
                        {heading(say!(lang, "Heap"))}
                        {heading(say!(lang, "Matches"))}
                        {is_limited.then(|| heading(say!(lang, "Grundy")))}
                        {for weights().map(column)}
                    </tr></thead>
                    <tbody>{for rows}</tbody>
                    <tfoot><tr>
                        <th scope="row" colspan={if is_limited { "2" } else { "1" }}>{say!(lang, "Nim-sum")}</th>
                        <td>{lang.number(sum.into())}</td>
                        {bits(sum)}
                    </tr></tfoot>
                </table>
            </div>
            <p>{rule}</p>
            {nim.last_loses().then(|| twist(record, theory, is_limited, lang))}
            {is_limited.then(|| grundy_values(nim, theory, lang))}
        </>
    }
}

/// It stands out once it decides the move.
fn twist(record: &Record<Nim>, theory: &Theory, is_limited: bool, lang: Lang) -> Html {
    let (nim, position) = (record.rules(), record.position());
    let mut ahead =
        theory.winning_moves(position).map(|played| nim.play(position, played)).chain([*position]);
    let is_now =
        ahead.any(|it| (0..nim.heaps().len()).all(|heap| theory.grundy_value(it.heap(heap)) <= 1));
    let title =
        if is_now { say!(lang, "The twist, now: ") } else { say!(lang, "The twist at the end: ") };
    let thing = if is_limited { say!(lang, "Grundy value") } else { say!(lang, "heap") };
    let rule = say!(
        lang,
        "the last match loses, so when your move leaves no {thing} above 1, leave an odd number of 1s: a nim-sum of 1."
    );
    html! { <p class={classes!("twist", is_now.then_some("now"))}><b>{title}</b>{rule}</p> }
}

fn grundy_values(nim: &Nim, theory: &Theory, lang: Lang) -> Html {
    let largest = nim.heaps().iter().copied().max().unwrap_or(0).min(LONGEST_LIST);
    let cell = |size: u32| html! { <li class="won"><span>{size}</span><b>{theory.grundy_value(size)}</b></li> };
    let meaning = say!(
        lang,
        "A heap’s Grundy value is the smallest number that is not the value of a heap it can \
         become. It plays like a heap of that size with no limit."
    );
    html! {
        <>
            <h3>{say!(lang, "Grundy values, by heap size")}</h3>
            <ol class="positions">{for (0..=largest).map(cell)}</ol>
            <p>{meaning}</p>
        </>
    }
}
