//! A position's evaluation, term by term.

use plyground_engine::checkers::{Checkers, Term};
use plyground_engine::search::Options;
use plyground_engine::{Link, Record, Strategy};
use plyground_words::Lang;
use yew::prelude::*;

use crate::games::Presented;
use crate::study::figures::{self, Figure};

pub fn card(search: Strategy, root: &Link, node: &Link, lang: Lang) -> Option<Html> {
    let (root, node) = (Record::<Checkers>::read(root).ok()?, Record::<Checkers>::read(node).ok()?);
    let (game, seats) = (root.rules(), 0..root.rules().players());
    let terms: Vec<_> = seats
        .clone()
        .map(|seat| game.terms(search, root.position(), node.position(), seat))
        .collect();
    let headings = terms[0].iter().map(|(term, _)| match term {
        Term::Rows => lang.pick("Rows left", "Rangées"),
        Term::Stragglers => lang.pick("Stragglers", "Traînards"),
        Term::Centre => lang.pick("Centre", "Centre"),
    });
    let rows = seats.zip(&terms).map(|(seat, terms)| {
        let costs = terms.iter().map(|(_, cost)| lang.decimal(&cost.to_string()));
        [root.side_name(seat, lang)].into_iter().chain(costs).map(Figure::Words).collect()
    });
    let heading =
        [lang.pick("Player", "Joueur")].into_iter().chain(headings).map(Figure::Words).collect();
    let note = match (search, game.players()) {
        (Strategy::Greedy, _) => lang.pick(
            "The value is how far the mover’s figure has fallen.",
            "La valeur est ce que le joueur a retiré de son total.",
        ),
        (_, 2) => lang.pick(
            "An estimate is Blue’s total less Red’s.",
            "Une estimation est le total de Bleu moins celui de Rouge.",
        ),
        _ => lang.pick(
            "A lead is the others’ mean total, less one’s own.",
            "Une avance est le total moyen des autres, moins le sien.",
        ),
    };
    let sheet = [heading].into_iter().chain(rows).collect();
    let table = figures::table(
        &sheet,
        lang.pick("What each still has to do here", "Ce qui reste à faire ici"),
    );
    Some(
        html! { <section class={classes!("card", "results", "terms", Options::of(search).is_none().then_some("own"))}>{table}<p class="note">{note}</p></section> },
    )
}
