//! Guesses in the order that a strategy rates them, each with its split.

use plyground_engine::Strategy;
use plyground_jobs::mastermind::{Groups, Rank, Ranking};
use plyground_play::games::mastermind::words::{codes, spaced};
use plyground_ui::cards;
use plyground_ui::kept::use_kept;
use plyground_ui::svg::{all, rect};
use plyground_ui::worker::{Run, use_job};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::aim::{Aim, CRITERIA};
use super::why;
use crate::games::mastermind::pieces;

const STRIP: i32 = 400;

#[function_component]
pub(super) fn Ranked(aim: &Aim) -> Html {
    let (shell, lang) = (&aim.shell, aim.shell.lang);
    let strategy = if CRITERIA.contains(&aim.strategy) { aim.strategy } else { CRITERIA[0] };
    let job = Rank { link: aim.link().to_string(), strategy };
    let run = use_job(Some(job.clone()));
    let picked = use_kept("ranked guess", || None::<(Rank, usize)>);
    let settings = aim.settings(&CRITERIA, strategy, String::new());
    let Run::Done(Ranking { guesses, exact }) = &run else {
        return cards::columns(
            cards::waiting(&run, Html::default(), shell.lang),
            html! { <>{why::card(aim)}{Html::default()}{settings}{Html::default()}</> },
        );
    };
    let picked_place = picked.as_ref().filter(|(of, _)| *of == job).map_or(0, |&(_, place)| place);
    let Wording { column, places, rule } = Wording::of(strategy, lang);
    let lines = guesses.iter().enumerate().map(|(place, (rank, score, groups))| {
        let (picked, job) = (picked.clone(), job.clone());
        let is_after_a_gap = *rank > place + 1;
        html! {
            <li class={is_after_a_gap.then_some("after-a-gap")}>
                <button type="button" class="move ranked" aria-current={(place == picked_place).then_some("true")}
                    onclick={move |_| picked.set(Some((job.clone(), place)))}>
                    <span class="note">{lang.number(*rank as u64)}</span>
                    {pieces::code(groups.guess)}
                    <span class="star">{groups.is_possible.then_some("✓")}</span>
                    {strip(groups, lang)}
                    <b>{(!exact).then_some("≈")}{lang.fixed(*score, places)}</b>
                </button>
            </li>
        }
    });
    let legend = say!(
        lang,
        "Each block is a group of codes. ✓ could be the secret. Guesses that are alike by \
         symmetry are listed once."
    );
    let work = html! {
        <div class="card field-of-view ranking">
            <header><h2>{say!(lang, "Guesses, best first")}</h2><span>{column}</span></header>
            <ol>{for lines}</ol>
            <p class="note">{legend}</p>
        </div>
    };
    let (best, groups) = (spaced(guesses[0].2.guess), &guesses[picked_place].2);
    let sampled = (!exact).then(|| say!(lang, " Too many to try them all: this ranks a sample."));
    let forced = aim.record.rules().opening().filter(|_| aim.after == 0).map(|opening| {
        let opening = spaced(opening);
        say!(lang, " The options make it open with {opening} all the same.")
    });
    let headline = cards::headline(
        "",
        say!(lang, "Best guess: {best}"),
        rule + &sampled.or(forced).unwrap_or_default(),
        None,
    );
    let (guess, left) = (spaced(groups.guess), codes(groups.codes(), lang));
    let title = say!(lang, "How {guess} splits {left}");
    let split = cards::card(
        "choices-first",
        title,
        html! { <>{pieces::split(groups, lang)}{cards::note(pieces::summary(groups, lang) + ".")}</> },
    );
    cards::columns(work, html! { <>{why::card(aim)}{headline}{settings}{split}</> })
}

/// The groups side by side, largest first.
fn strip(groups: &Groups, lang: Lang) -> Html {
    let mut sizes: Vec<u32> = groups.sizes.iter().map(|&(_, size)| size).collect();
    sizes.sort_unstable();
    let place = |codes: u32| (u64::from(codes) * STRIP as u64 / u64::from(groups.codes())) as i32;
    let mut before = 0;
    let blocks = sizes.into_iter().rev().map(|size| {
        let (left, right, class) =
            (place(before), place(before + size), if before == 0 { "largest" } else { "" });
        before += size;
        rect(class, [left, 0, (right - left - 2).max(1), 20], 0)
    });
    html! {
        <svg class="strip" viewBox={format!("0 0 {STRIP} 20")} preserveAspectRatio="none" role="img"
            aria-label={pieces::summary(groups, lang)}>{all(blocks)}</svg>
    }
}

struct Wording {
    column: String,
    /// The decimal places of a score.
    places: u32,
    rule: String,
}

impl Wording {
    fn of(strategy: Strategy, lang: Lang) -> Self {
        let (column, places, rule) = match strategy {
            Strategy::ExpectedSize => (
                say!(lang, "Codes left on average"),
                2,
                say!(
                    lang,
                    "It leaves the fewest codes on average. A group of n codes leaves n, and \
                     comes up for n of the secrets."
                ),
            ),
            Strategy::Entropy => (
                say!(lang, "Bits learnt"),
                3,
                say!(
                    lang,
                    "Its answer tells the most. One bit halves the codes, and many even groups \
                     give the most bits."
                ),
            ),
            Strategy::MostParts => (
                say!(lang, "Groups"),
                0,
                say!(
                    lang,
                    "It can get the most different answers, whatever the size of their groups."
                ),
            ),
            Strategy::MonteCarlo => (
                say!(lang, "Pairs told apart"),
                0,
                say!(
                    lang,
                    "Of some pairs of codes drawn at random, it gives the most pairs two \
                     different answers."
                ),
            ),
            _ => (
                say!(lang, "Codes left at worst"),
                0,
                say!(
                    lang,
                    "Its largest group is the smallest, so it is sure to eliminate the most codes."
                ),
            ),
        };
        Self { column, places, rule }
    }
}
