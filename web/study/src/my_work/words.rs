//! What the page says of an item.

use plyground_engine::{Link, Outcome, Seat};
use plyground_model::Snapshot;
use plyground_model::work::{Item, Kind, Typed};
use plyground_play::games::{listings, present};
use plyground_play::{Presented, players};
use plyground_words::{Lang, count, say};

use crate::label::Label;
use crate::{code, games, graph, homework};

pub fn kind(kind: Kind, lang: Lang) -> String {
    match kind {
        Kind::Game => say!(lang, "Game"),
        Kind::Position => say!(lang, "Position"),
        Kind::Words => say!(lang, "Word list"),
        Kind::Tree => say!(lang, "Tree"),
        Kind::Machine => say!(lang, "Machine"),
        Kind::Score => say!(lang, "Team score"),
        Kind::Attempt => say!(lang, "Attempt"),
        Kind::Program => say!(lang, "Program"),
        Kind::Assignment => say!(lang, "Assignment"),
        Kind::Homework => say!(lang, "Homework"),
        Kind::Text => say!(lang, "Unfinished text"),
    }
}

pub fn kinds(kind: Kind, lang: Lang) -> String {
    match kind {
        Kind::Game => say!(lang, "Games"),
        Kind::Position => say!(lang, "Positions"),
        Kind::Words => say!(lang, "Word lists"),
        Kind::Tree => say!(lang, "Trees"),
        Kind::Machine => say!(lang, "Machines"),
        Kind::Score => say!(lang, "Team scores"),
        Kind::Attempt => say!(lang, "Attempts"),
        Kind::Program => say!(lang, "Programs"),
        Kind::Assignment => say!(lang, "Assignments"),
        Kind::Homework => say!(lang, "Homework"),
        Kind::Text => say!(lang, "Unfinished texts"),
    }
}

pub fn game(item: &Item, lang: Lang) -> String {
    let listing = listings().find(|listing| listing.name == item.game());
    listing.map(|listing| (listing.title)(lang)).unwrap_or_default()
}

pub fn snapshot(item: &Item) -> Option<Snapshot> {
    Snapshot::read(&Link::parse(&item.link).ok().filter(|_| item.kind.is_a_screen())?)
}

/// A game is named without being replayed, so that a search through thousands is quick.
pub fn usual_name(item: &Item, lang: Lang) -> String {
    match item.kind {
        Kind::Game => game(item, lang),
        _ => label(item, snapshot(item).as_ref(), lang).name,
    }
}

pub fn label(item: &Item, snapshot: Option<&Snapshot>, lang: Lang) -> Label {
    let name = game(item, lang);
    let own = match (item.kind, snapshot) {
        (Kind::Game, Some(it)) => {
            Some(Label { name: name.clone(), detail: progress(&*present(&it.record), lang) })
        }
        (Kind::Assignment | Kind::Homework, _) => homework::label(item, lang),
        (Kind::Text, _) => Typed::read(&item.link).map(|typed| Label {
            name: Label::first_words(typed.text.lines().map(str::trim).filter(|it| !it.is_empty())),
            detail: name.clone(),
        }),
        (Kind::Program, Some(it)) => Some(code::label(&it.view.code, name.clone(), lang)),
        (Kind::Attempt, Some(it)) if it.record.info().has_a_graph() => Some(graph::label(it, lang)),
        (kind, Some(it)) => (games::find(&*it.record).label)(kind, it, lang),
        (_, None) => None,
    };
    own.unwrap_or_else(|| Label { name, detail: say!(lang, "its link has a fault") })
}

/// How far a game has got.
fn progress(record: &dyn Presented, lang: Lang) -> String {
    let is_a_move = |&index: &usize| record.slots().replies.is_none_or(|it| !it.is_reply(index));
    let moves = (0..record.length()).filter(is_a_move).count() as u64;
    let moves = count!(lang, moves, "{count} move", "{count} moves");
    let person = players::only_person(record);
    match record.outcome() {
        None => say!(lang, "{moves}, unfinished"),
        Some(Outcome::Win(seat)) if person == Some(seat) => say!(lang, "won in {moves}"),
        Some(Outcome::Win(seat)) if person.is_some() && record.seats()[seat] != Seat::Human => {
            say!(lang, "lost in {moves}")
        }
        Some(Outcome::Win(seat)) => {
            let winner = record.side_name(seat, lang);
            say!(lang, "{winner} won in {moves}")
        }
        Some(_) => say!(lang, "drawn in {moves}"),
    }
}
