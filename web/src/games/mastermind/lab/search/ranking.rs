//! Guesses in the order that a strategy rates them, each with its split.

use plyground_engine::Strategy;
use plyground_jobs::mastermind::{Groups, Rank, Ranking};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::{Aim, CRITERIA};
use crate::games::mastermind::lab::pieces;
use crate::games::mastermind::words::{codes, spaced};
use crate::study::{self, search::waiting};
use crate::ui::svg::{all, rect};
use crate::worker::{Run, use_job};

const STRIP: i32 = 400;

#[function_component]
pub(super) fn Ranked(aim: &Aim) -> Html {
    let (ui, lang) = (&aim.lab.ui, aim.lab.ui.lang);
    let strategy = if CRITERIA.contains(&aim.strategy) { aim.strategy } else { CRITERIA[0] };
    let job = Rank { link: aim.link().to_string(), strategy };
    let run = use_job(Some(job.clone()));
    let picked = use_state(|| None::<(Rank, usize)>);
    let settings = aim.settings(&CRITERIA, strategy, String::new());
    let Run::Done(Ranking { guesses, exact }) = &run else {
        return study::columns(
            waiting(ui, &run, Html::default()),
            html! { <>{aim.why()}{Html::default()}{settings}{Html::default()}</> },
        );
    };
    let picked_place = picked.as_ref().filter(|(of, _)| *of == job).map_or(0, |&(_, place)| place);
    let Wording { column, places, rule } = Wording::of(strategy, lang);
    let lines = guesses.iter().enumerate().map(|(place, (rank, score, groups))| {
        let (picked, job) = (picked.clone(), job.clone());
        let is_after_a_gap = *rank > place + 1;
        html! {
            <li class={is_after_a_gap.then_some("last")}>
                <button type="button" class="move" aria-current={(place == picked_place).then_some("true")}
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
    let legend = lang.pick(
        "Each block is a group of codes. ✓ could be the secret. Guesses that are alike by \
         symmetry are listed once.",
        "Chaque bloc est un groupe de codes. ✓ peut être le secret. Les propositions équivalentes \
         par symétrie ne figurent qu’une fois.",
    );
    let work = html! {
        <div class="card field-of-view ranking">
            <header><h2>{lang.pick("Guesses, best first", "Du meilleur au pire")}</h2><span>{column}</span></header>
            <ol>{for lines}</ol>
            <p class="note">{legend}</p>
        </div>
    };
    let (best, groups) = (spaced(guesses[0].2.guess), &guesses[picked_place].2);
    let sampled = (!exact).then(|| {
        lang.pick(
            " Too many to try them all: this ranks a sample.",
            " Trop de cas pour tout essayer : ce classement porte sur un échantillon.",
        )
    });
    let forced = aim.link().get("opening").filter(|_| aim.after == 0).map(|opening| {
        let opening = spaced(opening);
        say!(
            lang,
            " The options make it open with {opening} all the same.",
            " Les options lui font tout de même jouer {opening} d’abord."
        )
    });
    let headline = study::headline(
        "",
        say!(lang, "Best guess: {best}", "Le meilleur choix : {best}"),
        rule + &sampled.or(forced).unwrap_or_default(),
        None,
    );
    let (guess, left) = (spaced(groups.guess), codes(groups.codes(), lang));
    let title = say!(lang, "How {guess} splits {left}", "Comment {guess} répartit {left}");
    let split = study::card(
        "detail",
        title,
        html! { <>{pieces::split(groups, lang)}<p class="note">{pieces::summary(groups, lang)}{"."}</p></> },
    );
    study::columns(work, html! { <>{aim.why()}{headline}{settings}{split}</> })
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
                ("Codes left on average", "Codes restants en moyenne"),
                2,
                (
                    "It leaves the fewest codes on average. A group of n codes leaves n, and \
                     comes up for n of the secrets.",
                    "Il laisse le moins de codes en moyenne. Un groupe de n codes en laisse n, et \
                     sort pour n des secrets.",
                ),
            ),
            Strategy::Entropy => (
                ("Bits learnt", "Bits appris"),
                3,
                (
                    "Its answer tells the most. One bit halves the codes, and many even groups \
                     give the most bits.",
                    "Sa réponse nous en apprend le plus. Un bit divise les codes par deux, et des \
                     groupes nombreux et égaux en donnent le plus.",
                ),
            ),
            Strategy::MostParts => (
                ("Groups", "Groupes"),
                0,
                (
                    "It can get the most different answers, whatever the size of their groups.",
                    "Il peut recevoir le plus de réponses différentes, quelle que soit la taille \
                     des groupes.",
                ),
            ),
            Strategy::MonteCarlo => (
                ("Pairs told apart", "Paires distinguées"),
                0,
                (
                    "Of some pairs of codes drawn at random, it gives the most pairs two \
                     different answers.",
                    "Parmi des paires de codes tirées au hasard, c’est lui qui en distingue le \
                     plus.",
                ),
            ),
            _ => (
                ("Codes left at worst", "Codes restants au pire"),
                0,
                (
                    "Its largest group is the smallest, so it is sure to eliminate the most codes.",
                    "Son plus grand groupe est le plus petit : il est sûr d’éliminer le plus de \
                     codes.",
                ),
            ),
        };
        Self { column: lang.pick(column.0, column.1), places, rule: lang.pick(rule.0, rule.1) }
    }
}
