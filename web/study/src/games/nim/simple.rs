//! Simple mode: the board, two teams, their score over the rounds, and Again.

use gloo::timers::callback::Timeout;
use plyground_engine::nim::Nim;
use std::rc::Rc;

use plyground_engine::{Outcome, Rules, Seat, Strategy};
use plyground_model::games::nim::{Learner, NimView, Score, SimpleView};
use plyground_model::view::Tab;
use plyground_model::{Action, GameAction, PlayState};
use plyground_play::games::present;
use plyground_play::screen::{use_computer, use_game_stage};
use plyground_play::{Presented, Scene, Shell};
use plyground_ui::worker::Run;
use plyground_ui::{Button, Icon, Size, seat_class, trouble, typed};
use plyground_words::{reason, say};
use yew::prelude::*;

use super::machine::DRAW_MILLIS;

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
    let machine = use_trained_machine(shell, play);
    let is_active =
        session.awaits_person() && !(machine.is_some() && is_the_machines(view, record.mover()));
    let names = [0, 1].map(|seat| match view.teams[seat].as_str() {
        "" => {
            usual_name(shell, record, seat, machine.is_some() && is_the_machines(view, Some(seat)))
        }
        name => name.to_owned(),
    });
    let scene = Scene {
        active: is_active,
        is_still: false,
        draft: &session.draft,
        pointed: stage.pointed.as_deref().filter(|_| is_active),
        ..Scene::still(
            lang,
            stage.size.unwrap_or(Size { width: 1, height: 1 }),
            &names,
            &play.own_view,
        )
    };

    let Score(score) = view.score.after(record.outcome());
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
    let with_score = |score: Score| {
        let set = Action::ChangeView(Rc::new(move |view| {
            view.own.change(|own: &mut NimView| own.simple.score = score)
        }));
        shell.send(Action::All(vec![Action::Start(next.clone()), set]))
    };
    let reset = reset.enabled(score != [0, 0]).on_press(with_score(Score::default()));
    let next_round = with_score(Score(score));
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
    let surface = classes!("simple-stage", "framed", record.listing().surface.classes());
    let teams = [0, 1].map(|seat| team(shell, record, seat, view, machine.is_some(), score[seat]));
    html! {
        <div class="simple">
            <div class="teams">{for teams}</div>
            <p class="turn" role="status">{line}</p>
            {stage.view(surface, stage.size.map(|_| record.board(&scene)).unwrap_or_default())}
            <footer>
                {undo}
                {reset}
                {again.on_press(next_round)}
                {leave.on_press(shell.send(Action::Open(Tab::Play)))}
            </footer>
        </div>
    }
}

/// The machine of the Machine tab, if it has been trained on these rules. It plays its team's moves.
#[hook]
fn use_trained_machine(shell: &Shell, play: &PlayState) -> Option<Rc<Learner>> {
    let (NimView { machine, simple, .. }, record) = (play.own_view.get(), &play.session.record);
    let game = record.as_game::<Nim>();
    let learner = use_memo((machine.clone(), game.map(|it| it.rules().clone())), |(machine, _)| {
        Learner::read(game?, machine).ok().filter(|learner| learner.history.games > 0).map(Rc::new)
    });
    let is_its_turn = is_the_machines(&simple, record.mover())
        && play.session.awaits_person()
        && !play.session.is_in_the_past();
    let drawn = game.zip(learner.as_deref()).filter(|_| is_its_turn).and_then(|(game, learner)| {
        Some(game.rules().print_move(learner.machine.draw(game.position(), game.seed())?))
    });
    let dispatch = shell.dispatch.clone();
    use_effect_with((drawn, record.cursor()), move |(drawn, _)| {
        let play = |played| move || dispatch.emit(Action::Game(GameAction::Play(played)));
        let timer = drawn.clone().map(|played| Timeout::new(DRAW_MILLIS, play(played)));
        || drop(timer)
    });
    (*learner).clone()
}

fn is_the_machines(view: &SimpleView, seat: Option<usize>) -> bool {
    view.machine.is_some_and(|team| Some(team as usize - 1) == seat)
}

fn usual_name(shell: &Shell, record: &dyn Presented, seat: usize, is_machine: bool) -> String {
    match record.seats()[seat] {
        Seat::Human if is_machine => say!(shell.lang, "The machine"),
        Seat::Human => record.side_name(seat, shell.lang),
        Seat::Computer(_) => say!(shell.lang, "Computer"),
    }
}

fn team(
    shell: &Shell,
    record: &dyn Presented,
    seat: usize,
    view: &SimpleView,
    has_a_machine: bool,
    score: u16,
) -> Html {
    let (side, name) = (record.side_name(seat, shell.lang), &view.teams[seat]);
    let rename = shell.own_setter(move |view: &mut NimView, name| view.simple.teams[seat] = name);
    let is_computer = record.seats()[seat] != Seat::Human;
    let is_machine = has_a_machine && !is_computer && is_the_machines(view, Some(seat));
    let other = if is_computer { Seat::Human } else { Seat::Computer(Strategy::Medium) };
    let switch = Button::new(say!(shell.lang, "The computer plays {side}"))
        .icon(Icon::Robot)
        .class("quiet icon-only");
    let machine = has_a_machine.then(|| {
        let team = (!is_machine).then_some(seat as u32 + 1);
        let set = Action::ChangeView(Rc::new(move |view| {
            view.own.change(|own: &mut NimView| own.simple.machine = team)
        }));
        let button =
            Button::new(say!(shell.lang, "The trained machine plays {side}")).icon(Icon::Cup);
        button
            .class("quiet icon-only")
            .pressed(is_machine)
            .on_press(shell.send(Action::All(vec![Action::Sit(seat, Seat::Human), set])))
    });
    let is_lit = record.mover() == Some(seat) || record.outcome() == Some(Outcome::Win(seat));
    html! {
        <div class={classes!("team", seat_class(seat), is_lit.then_some("lit"))}>
            <input value={name.to_owned()} maxlength="30" autocomplete="off"
                placeholder={usual_name(shell, record, seat, is_machine)} oninput={rename.reform(typed)}
                aria-label={say!(shell.lang, "Team name: {side}")}/>
            {switch.pressed(is_computer).on_press(shell.send(Action::Sit(seat, other)))}
            {machine}
            <b><span class="unseen">{say!(shell.lang, "Rounds won: ")}</span>{score}</b>
        </div>
    }
}
