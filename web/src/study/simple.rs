//! Simple mode: the board, two teams, their score over the rounds, and Again.

use plyground_engine::{Outcome, Seat, Strategy};
use plyground_words::{reason, say};
use yew::prelude::*;

use crate::games::{Scene, Table, seat_class};
use crate::play::{trouble, use_computer, use_stage};
use crate::state::{Action, Step, Tab};
use crate::ui::{Button, Icon, Size, Ui, UiProps, typed};
use crate::worker::Run;

const NAME_KEYS: [&str; 2] = ["team1", "team2"];

#[function_component]
pub fn Simple(UiProps { ui }: &UiProps) -> Html {
    let (thought, stage) = (use_computer(ui), use_stage(ui, None));
    let Some(session) = ui.state.session() else { return Html::default() };
    let (table, lang, view) = (&*session.table, ui.lang, &ui.state.view);
    let names = [0, 1]
        .map(|seat| view.get(NAME_KEYS[seat]).map_or(usual_name(ui, table, seat), String::from));
    let scene = Scene {
        active: session.awaits_person(),
        is_still: false,
        draft: &session.draft,
        pointed: stage.pointed.as_deref().filter(|_| session.awaits_person()),
        ..Scene::still(lang, stage.size.unwrap_or(Size { width: 1, height: 1 }), &names, view)
    };

    // The key holds the rounds before this one.
    let mut earlier =
        view.get("score").unwrap_or_default().split(',').map(|it| it.parse::<u16>().unwrap_or(0));
    let score = [0, 1].map(|seat| {
        u32::from(earlier.next().unwrap_or(0))
            + u32::from(table.outcome() == Some(Outcome::Win(seat)))
    });
    let line =
        match (&thought, &session.refusal, table.mover().map(|seat| &names[seat]), table.outcome())
        {
            (Run::Failed(why), ..) => html! { <>{why.words(lang)}{trouble::retry(ui, why)}</> },
            (_, Some(fault), ..) => reason(fault, lang).into(),
            (.., Some(name), _) => say!(lang, "{name}, your turn").into(),
            (.., Some(Outcome::Win(seat))) => {
                let name = &names[seat];
                say!(lang, "Well done, {name}!").into()
            }
            _ => say!(lang, "It’s a draw").into(),
        };

    // Whoever starts has an edge or a handicap, so the teams take it in turns.
    let mut next = table.rematch(None);
    if table.outcome().is_some() {
        next.set("first", if table.mover_at(0) == Some(0) { 2 } else { 1 });
    }
    let reset =
        Button::new(say!(ui.lang, "Reset the score")).icon(Icon::Erase).class("quiet icon-only");
    let reset = reset.enabled(score != [0, 0]).on_press(ui.send(Action::Start(next.clone())));
    next.set("score", format!("{},{}", score[0], score[1]));
    let again = Button::new(say!(ui.lang, "Again")).class(if table.outcome().is_some() {
        "primary"
    } else {
        ""
    });
    let undo = Button::new(say!(ui.lang, "Undo")).icon(Icon::Undo).class("quiet icon-only");
    let undo = undo
        .enabled(session.can_undo() && !ui.state.is_unaided())
        .on_press(ui.send(Action::Step(Step::Undo)));
    let leave =
        Button::new(say!(ui.lang, "Leave simple mode")).icon(Icon::Close).class("quiet icon-only");
    html! {
        <div class="simple">
            <div class="teams">{team(ui, table, 0, score[0])}{team(ui, table, 1, score[1])}</div>
            <p class="turn" role="status">{line}</p>
            {stage.view(stage.size.map(|_| table.board(&scene)).unwrap_or_default())}
            <footer>{undo}{reset}{again.on_press(ui.send(Action::Start(next)))}{leave.on_press(ui.send(Action::Open(Tab::Play)))}</footer>
        </div>
    }
}

fn usual_name(ui: &Ui, table: &dyn Table, seat: usize) -> String {
    match table.seats()[seat] {
        Seat::Human => table.side_name(seat, ui.lang),
        Seat::Computer(_) => say!(ui.lang, "Computer"),
    }
}

fn team(ui: &Ui, table: &dyn Table, seat: usize, score: u32) -> Html {
    let (side, key) = (table.side_name(seat, ui.lang), NAME_KEYS[seat]);
    let is_computer = table.seats()[seat] != Seat::Human;
    let other = if is_computer { Seat::Human } else { Seat::Computer(Strategy::Medium) };
    let switch = Button::new(say!(ui.lang, "The computer plays {side}"));
    let is_lit = table.mover() == Some(seat) || table.outcome() == Some(Outcome::Win(seat));
    html! {
        <div class={classes!("team", seat_class(seat), is_lit.then_some("lit"))}>
            <input value={ui.state.view.get(key).unwrap_or_default().to_owned()} maxlength="30" autocomplete="off"
                placeholder={usual_name(ui, table, seat)} oninput={ui.setter(key, &[]).reform(typed)}
                aria-label={say!(ui.lang, "Team name: {side}")}/>
            {switch.icon(Icon::Robot).class("quiet icon-only").pressed(is_computer).on_press(ui.send(Action::Sit(seat, other)))}
            <b><span class="unseen">{say!(ui.lang, "Rounds won: ")}</span>{score}</b>
        </div>
    }
}
