//! Setting up a position. Marbles are only ever moved, or added and removed for all seats at
//! once, so the armies are always equal and apart.

use plyground_ui::kept::use_kept;
use std::rc::Rc;

use plyground_engine::checkers::{Checkers, Hole, HoleSet};
use plyground_engine::{Limit, Record};
use plyground_model::games::checkers::{Picked, armies, set_up};
use plyground_model::view::{OwnView, Tab};
use plyground_model::{Action, AnyDraft, Input};
use plyground_play::games::checkers::star::centre;
use plyground_play::games::checkers::{board, words};
use plyground_play::{Presented, Shell};
use plyground_ui::svg::circle;
use plyground_ui::{Button, Icon, cards, setting};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::star_board::StarBoard;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Rc<Record<Checkers>>,
    pub view: OwnView,
    pub can_undo: bool,
}

#[function_component]
pub fn Edit(Props { shell, record, view, can_undo }: &Props) -> Html {
    let (lang, game, armies, first) = (shell.lang, record.rules(), armies(record), record.turn());
    let picked = use_kept("picked", String::new);
    let owner = {
        let armies = armies.clone();
        move |hole| armies.iter().position(|army| army.contains(hole))
    };
    let held = Hole::parse(&picked).ok().filter(|&hole| owner(hole).is_some());
    let edit = {
        let record = record.clone();
        shell.dispatch.reform(move |(armies, first): (Vec<HoleSet>, usize)| {
            Action::Edit(set_up(&record, &armies, first))
        })
    };

    // A marble may not be put where its seat could never land.
    let free = held.and_then(&owner).map(|seat| {
        Hole::all().filter(|&hole| owner(hole).is_none()).collect::<HoleSet>()
            - game.closed_holes(seat)
    });
    let targets = Hole::all().filter_map(|hole| {
        let is_held = held == Some(hole);
        let name = match owner(hole) {
            Some(_) => Some(words::piece(hole, is_held, lang)),
            None => free?.contains(hole).then(|| words::destination(hole, lang)),
        };
        Some(board::target(hole, name, is_held.then(|| circle("picked", centre(hole), 22))))
    });
    let targets = html! { <g>{for targets}</g> };
    let oninput = {
        let (armies, edit) = (armies.clone(), edit.clone());
        Callback::from(move |input| {
            let pressed =
                if let Input::Press { name, .. } = input { Hole::parse(&name).ok() } else { None };
            let next = pressed.filter(|&hole| owner(hole).is_some() && held != Some(hole));
            picked.set(Picked(next).to_string());
            if let (Some(from), Some(to)) =
                (held, pressed.filter(|&hole| free.is_some_and(|it| it.contains(hole))))
            {
                let moved = |&army: &HoleSet| {
                    if army.contains(from) { army.moved(from, to) } else { army }
                };
                edit.emit((armies.iter().map(moved).collect(), first));
            }
        })
    };

    let size = armies[0].len();
    let change = |label, icon, is_enabled, armies: Vec<HoleSet>| {
        Button::new(label)
            .icon(icon)
            .enabled(is_enabled)
            .on_press(edit.reform(move |()| (armies.clone(), first)))
    };
    let homes = (0..game.players()).map(|seat| game.home(seat).holes()).collect();
    let undo = Button::new(say!(shell.lang, "Undo")).icon(Icon::Undo).enabled(*can_undo);
    let (fewer, more) = (one_fewer(game, &armies), one_more(game, &armies));
    let work = html! {
        <>
            <StarBoard {lang} record={record.clone()} draft={None::<AnyDraft>} view={view.clone()} {oninput}>
                {targets}
            </StarBoard>
            <div class="toolbar stacked">
                {change(say!(shell.lang, "One fewer each"), Icon::Minus, size > 1, fewer)}
                {change(say!(shell.lang, "One more each"), Icon::Plus, size < Limit::Pieces.most(), more)}
                {change(say!(shell.lang, "All at home"), Icon::Start, true, homes)}
                {undo.on_press(shell.send(Action::UndoEdit))}
            </div>
        </>
    };
    let marbles = count!(lang, size as u64, "{count} marble", "{count} marbles");
    let warning = already_won(record, lang);
    let headline = cards::headline(
        if warning.is_some() { "refused" } else { "" },
        say!(lang, "{marbles} each"),
        warning.unwrap_or_else(|| {
            say!(
                shell.lang,
                "Pick any marble, then any free hole. A change starts a new game from there."
            )
        }),
        Some(
            Button::new(say!(shell.lang, "Play it"))
                .class("primary")
                .on_press(shell.send(Action::Open(Tab::Play))),
        ),
    );
    cards::columns(work, html! { <>{headline}{who_starts(shell, record, edit)}</> })
}

fn already_won(record: &Record<Checkers>, lang: Lang) -> Option<String> {
    let game = record.rules();
    let winner = (0..game.players()).find(|&seat| game.has_arrived(record.position(), seat))?;
    let name = record.side_name(winner, lang);
    Some(say!(lang, "{name} has already won here. Move one of its marbles out of its goal."))
}

fn who_starts(
    shell: &Shell,
    record: &Record<Checkers>,
    edit: Callback<(Vec<HoleSet>, usize)>,
) -> Html {
    let (armies, seats) = (armies(record), 0..record.rules().players());
    let choices = seats.map(|seat| (seat, record.side_name(seat, shell.lang)));
    let onchange = edit.reform(move |seat| (armies.clone(), seat));
    let list =
        setting("first", say!(shell.lang, "Who moves first"), record.turn(), choices, onchange);
    html! { <section class="card panel">{list}</section> }
}

/// Each seat loses its foremost marble.
fn one_fewer(game: &Checkers, armies: &[HoleSet]) -> Vec<HoleSet> {
    let foremost = |seat, army: HoleSet| {
        army.min_by_key(|hole| hole.rows_from(game.goal(seat))).into_iter().collect()
    };
    armies.iter().enumerate().map(|(seat, &army)| army - foremost(seat, army)).collect()
}

/// Each seat gains a marble, as far back as there is room.
fn one_more(game: &Checkers, armies: &[HoleSet]) -> Vec<HoleSet> {
    let mut armies = armies.to_vec();
    for seat in 0..armies.len() {
        let free = Hole::all()
            .filter(|&hole| !armies.iter().any(|army| army.contains(hole)))
            .collect::<HoleSet>()
            - game.closed_holes(seat);
        armies[seat] = armies[seat]
            | free.min_by_key(|hole| hole.rows_from(game.home(seat))).into_iter().collect();
    }
    armies
}
