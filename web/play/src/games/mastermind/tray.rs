//! The pegs and buttons that a person plays with.

use plyground_engine::mastermind::{BREAKER, Code, Mastermind};
use plyground_engine::{Record, Seat};
use plyground_model::games::mastermind::MastermindView;
use plyground_model::games::mastermind::draft::{BLACK, Mode, PegDraft, WHITE};
use plyground_model::games::mastermind::entry::{
    self, CANCEL, CROSS_OUT, ERASE, Entry, KEEP_IN_HEAD, OTHER_GUESS, SUBMIT, is_on_trust,
};
use plyground_ui::svg::all;
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

use super::pegs::{alone, key_peg, marked_peg};
use super::words;
use crate::scene::Scene;

/// It stays in place between the person's turns, so that the board does.
pub fn view(record: &Record<Mastermind>, scene: &Scene, draft: &PegDraft) -> Option<Html> {
    let (lang, mode) = (scene.lang, draft.mode);
    let is_open = entry::is_open(record, mode);
    // On a phone the result needs the room.
    if record.outcome().is_some() && !is_open && scene.size.is_narrow() {
        return None;
    }
    let entry = match record.seats()[BREAKER] {
        _ if is_open => Entry::of(record, mode),
        Seat::Human => Entry::Guess,
        Seat::Computer(_) => is_on_trust(record).then_some(Entry::Answer)?,
    };
    let choice = |pick: char, name: String, drawing| {
        peg_button(name, drawing).enabled(is_open).picking(&pick.to_string())
    };
    let MastermindView { crossed, .. } = scene.view.get();
    let choices = match entry {
        Entry::Answer => all([
            choice(BLACK, say!(lang, "Black peg"), key_peg("key black", (0, 0), 17)),
            choice(WHITE, say!(lang, "White peg"), key_peg("key white", (0, 0), 17)),
        ]),
        _ => all((0..record.rules().shape().colours()).map(|colour| {
            let digit = Code::digit_of(colour);
            let name = words::colour(digit, crossed.contains(colour), lang);
            choice(digit, name, marked_peg(colour, (0, 0), &crossed))
        })),
    };
    let tool = |label, icon| Button::new(label).icon(icon).class("icon-only tool");
    let erase = tool(say!(lang, "Erase"), Icon::Erase).enabled(is_open && !draft.pegs.is_empty());
    let cross = (entry == Entry::Guess && mode != Mode::Replacing).then(|| {
        let button = tool(say!(lang, "Cross out colours"), Icon::Cross);
        button.pressed(mode == Mode::Crossing).enabled(is_open).picking(CROSS_OUT)
    });
    let other_way = match (mode, entry) {
        (Mode::Usual, Entry::Secret) => Some((say!(lang, "Keep it in my head"), KEEP_IN_HEAD)),
        (Mode::Usual, Entry::Answer) if record.seats()[BREAKER] != Seat::Human => {
            Some((say!(lang, "Other guess"), OTHER_GUESS))
        }
        (Mode::Usual | Mode::Crossing, _) => None,
        _ => Some((say!(lang, "Cancel"), CANCEL)),
    };
    let submit = Button::new(words::submit(entry, draft, lang)).class("primary submit");
    Some(html! {
        <div class="tray">
            <div class="colours">{choices}</div>
            <div class="tray-tools">{erase.picking(ERASE)}{cross}</div>
            {submit.enabled(is_open).picking(SUBMIT)}
            {other_way.map(|(label, pick)| Button::new(label).class("keep").enabled(is_open).picking(pick))}
        </div>
    })
}

pub fn peg_button(name: String, drawing: Html) -> Button {
    Button::new(name).picture(alone(drawing)).class("peg-button icon-only")
}
