//! Simple mode: the board, two teams, their score over the rounds, and Again.

use plyground_engine::{Outcome, Seat, Strategy};
use plyground_model::games::nim::{NimView, Score, SimpleView};
use plyground_model::view::Tab;
use plyground_model::{Action, GameAction, PlayState};
use plyground_play::games::present;
use plyground_play::screen::{use_computer, use_game_stage};
use plyground_play::{Presented, Scene, Shell};
use plyground_ui::worker::Run;
use plyground_ui::{Button, Icon, Size, seat_class, trouble, typed};
use plyground_words::{reason, say};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub play: PlayState,
    pub view: SimpleView,
}

#[function_component]
pub fn Simple(Props { shell, play, view }: &Props) -> Html {
    let (session, lang) = (&play.session, shell.lang);
    let (thought, stage) = (use_computer(shell, play), use_game_stage(shell, session, None));
    let record = &*present(&session.record);
    let names = [0, 1].map(|seat| match view.teams[seat].as_str() {
        "" => usual_name(shell, record, seat),
        name => name.to_owned(),
    });
    let scene = Scene {
        active: session.awaits_person(),
        is_still: false,
        draft: &session.draft,
        pointed: stage.pointed.as_deref().filter(|_| session.awaits_person()),
        ..Scene::still(
            lang,
            stage.size.unwrap_or(Size { width: 1, height: 1 }),
            &names,
            &play.own_view,
        )
    };

    let Score(score) = view.score.after(record.outcome());
    // So that the round still counts if the next game is started from elsewhere, under other rules.
    let count = shell.change_own(|view: &mut NimView| view.simple.is_counted = true);
    use_effect_with(record.outcome().is_some() && !view.is_counted, move |&is_new| {
        if is_new {
            count.emit(());
        }
    });
    let line = match (
        &thought,
        &session.refusal,
        record.mover().map(|seat| &names[seat]),
        record.outcome(),
    ) {
        (Run::Failed(why), ..) => html! { <>{why.words(lang)}{trouble::retry(why, shell.lang)}</> },
        (_, Some(fault), ..) => reason(fault, lang).into(),
        (.., Some(name), _) => say!(lang, "{name}, your turn").into(),
        (.., Some(Outcome::Win(seat))) => {
            let name = &names[seat];
            say!(lang, "Well done, {name}!").into()
        }
        _ => say!(lang, "It’s a draw").into(),
    };

    // Whoever starts has an edge or a handicap, so the teams take it in turns.
    let mut next = record.rematch(None);
    if record.outcome().is_some() {
        next.set("first", if record.mover_at(0) == Some(0) { 2 } else { 1 });
    }
    let reset =
        Button::new(say!(shell.lang, "Reset the score")).icon(Icon::Erase).class("quiet icon-only");
    let mut afresh = next.clone();
    afresh.set("score", "");
    let reset = reset.enabled(score != [0, 0]).on_press(shell.send(Action::Start(afresh)));
    let next_round = shell.send(Action::Start(next));
    let again = Button::new(say!(shell.lang, "Again")).class(if record.outcome().is_some() {
        "next-round primary"
    } else {
        "next-round"
    });
    let undo = Button::new(say!(shell.lang, "Undo")).icon(Icon::Undo).class("quiet icon-only");
    let undo = undo
        .enabled(session.can_undo() && !play.is_unaided)
        .on_press(shell.send(Action::Game(GameAction::Undo)));
    let leave = Button::new(say!(shell.lang, "Leave simple mode"))
        .icon(Icon::Close)
        .class("quiet icon-only");
    html! {
        <div class="simple">
            <div class="teams">{for [0, 1].map(|seat| team(shell, record, seat, &view.teams[seat], score[seat]))}</div>
            <p class="turn" role="status">{line}</p>
            {stage.view("simple-stage", stage.size.map(|_| record.board(&scene)).unwrap_or_default())}
            <footer>
                {undo}
                {reset}
                {again.on_press(next_round)}
                {leave.on_press(shell.send(Action::Open(Tab::Play)))}
            </footer>
        </div>
    }
}

fn usual_name(shell: &Shell, record: &dyn Presented, seat: usize) -> String {
    match record.seats()[seat] {
        Seat::Human => record.side_name(seat, shell.lang),
        Seat::Computer(_) => say!(shell.lang, "Computer"),
    }
}

fn team(shell: &Shell, record: &dyn Presented, seat: usize, name: &str, score: u16) -> Html {
    let side = record.side_name(seat, shell.lang);
    let rename = shell.own_setter(move |view: &mut NimView, name| view.simple.teams[seat] = name);
    let is_computer = record.seats()[seat] != Seat::Human;
    let other = if is_computer { Seat::Human } else { Seat::Computer(Strategy::Medium) };
    let switch = Button::new(say!(shell.lang, "The computer plays {side}"))
        .icon(Icon::Robot)
        .class("quiet icon-only");
    let is_lit = record.mover() == Some(seat) || record.outcome() == Some(Outcome::Win(seat));
    html! {
        <div class={classes!("team", seat_class(seat), is_lit.then_some("lit"))}>
            <input value={name.to_owned()} maxlength="30" autocomplete="off"
                placeholder={usual_name(shell, record, seat)} oninput={rename.reform(typed)}
                aria-label={say!(shell.lang, "Team name: {side}")}/>
            {switch.pressed(is_computer).on_press(shell.send(Action::Sit(seat, other)))}
            <b><span class="unseen">{say!(shell.lang, "Rounds won: ")}</span>{score}</b>
        </div>
    }
}
