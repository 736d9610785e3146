//! The program in a seat, against the reader or a level.

use plyground_jobs::Check;
use plyground_ui::worker::{Run, Trouble, use_job};
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use plyground_coding::{Ending, Failure, Halt, Runner, Table, play, programs_seats};
use plyground_engine::{Outcome, Seat, Strategy};
use plyground_model::games::record_of;
use plyground_model::view::{CodeView, OwnView};
use plyground_model::{AnyRecord, Printed, World};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_play::games::present;
use plyground_play::players::strategy_name;
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, Identity, cards, setting};
use plyground_words::{Lang, reason, say};
use yew::platform::time::sleep;
use yew::prelude::*;

use super::console::use_console;
use super::failure;
use super::python::{self, Readiness};
use super::task::use_task;
use super::write::MILLIS_PER_MOVE;
use crate::games;
use crate::scratch_board::{ScratchBoard, use_moving};
use crate::subject::Subject;

/// So that each move can be followed by eye.
const PAUSE: std::time::Duration = std::time::Duration::from_millis(600);

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: CodeView,
    pub source: String,
    pub readiness: Readiness,
}

/// Who sits where, and the game that they start from.
struct Seating {
    seat: usize,
    against: Seat,
    start: Rc<dyn AnyRecord>,
}

impl Seating {
    fn new(subject: &Subject, view: &CodeView) -> Self {
        let allowed = programs_seats(&**subject);
        let seat = view
            .seat
            .map(|seat| seat as usize - 1)
            .filter(|it| allowed.contains(it))
            .unwrap_or(allowed[0]);
        let offered = opponents(subject, seat);
        let wished =
            [view.against, Some(Seat::Computer(Strategy::Medium)), offered.get(1).copied()];
        let against =
            wished.into_iter().flatten().find(|it| offered.contains(it)).unwrap_or(Seat::Human);
        let seats = Vec::from_iter(
            (0..subject.seats().len()).map(|it| if it == seat { Seat::Human } else { against }),
        );
        let seated = |mut link: plyground_engine::Link| {
            link.set("seats", seats.print());
            record_of(&link)
        };
        // Another maker has another code, which the rows so far may not fit.
        let mut afresh = subject.start().link();
        afresh.remove("code");
        let start =
            seated(subject.link()).filter(|_| !subject.has_a_secret()).or_else(|| seated(afresh));
        Self { seat, against, start: start.unwrap_or_else(|| subject.without_future()) }
    }
}

fn opponents(subject: &Subject, seat: usize) -> Vec<Seat> {
    let strategies = subject.strategies((seat + 1) % subject.seats().len());
    let is_offered =
        |player: &Seat| !matches!(player, Seat::Computer(it) if !strategies.contains(it));
    CodeView::opponents().into_iter().filter(is_offered).collect()
}

struct Screen {
    /// How many moves the game started with.
    start: usize,
    onmoves: Callback<Vec<String>>,
    taps: UnboundedReceiver<String>,
}

impl Table for Screen {
    async fn watch(&mut self, record: &Rc<dyn AnyRecord>) {
        self.onmoves
            .emit((self.start..record.length()).map(|index| record.notation(index)).collect());
        sleep(PAUSE).await;
    }

    async fn persons_move(&mut self) -> Option<String> {
        self.taps.next().await
    }
}

#[function_component]
pub fn Game(props: &Props) -> Html {
    let Props { shell, subject, view, source, readiness } = props;
    let (lang, task, console) = (shell.lang, use_task(), use_console());
    let Seating { seat, against, start } = Seating::new(subject, view);
    let record = start.along(&Vec::from_iter(view.played.iter().map(String::as_str)));
    let stopped = use_kept("forfeit", || None::<Result<Failure, Halt>>);
    let taps = use_mut_ref(|| None::<UnboundedSender<String>>);
    let tapped = taps.clone();
    let ontap =
        move |played| drop(tapped.borrow().as_ref().map(|taps| taps.unbounded_send(played)));
    let moving = use_moving(record.clone(), lang, ontap.into());
    let check = use_job(record.is_on_trust().then(|| Check { link: record.link().to_string() }));
    let is_misled = matches!(check, Run::Failed(Trouble::Refused(_)));
    let stop = task.clone();
    use_effect_with((start.link(), source.clone()), move |_| move || stop.stop());

    let goes_on = record.outcome().is_none() && stopped.is_none();
    let onstart = {
        let (from, length) = (if goes_on { record.clone() } else { start.clone() }, start.length());
        let (task, console, source, stopped) =
            (task.clone(), console.clone(), source.clone(), stopped.setter());
        let onmoves = shell.setter(|view, moves| view.code.played = moves);
        Callback::from(move |()| {
            let (sender, receiver) = mpsc::unbounded();
            taps.replace(Some(sender));
            console.clear();
            stopped.set(None);
            let mut table = Screen { start: length, onmoves: onmoves.clone(), taps: receiver };
            let (python, source, from, stopped) =
                (console.python(), source.clone(), from.clone(), stopped.clone());
            task.start(async move {
                table.watch(&from).await;
                let mut runner = Runner::new(&python, &source, Browser.fresh_seed());
                let ending =
                    play(&python, from, &mut [(seat, &mut runner)], MILLIS_PER_MOVE, &mut table)
                        .await;
                stopped.set(
                    ending
                        .map(|Ending { forfeit, .. }| forfeit.map(|(_, failure)| failure))
                        .transpose(),
                );
            });
        })
    };

    let shown = present(&record);
    let is_persons_turn = task.is_running()
        && against == Seat::Human
        && record.mover().is_some_and(|it| it != seat)
        && !record.is_left_to_chance();
    let button = match task.is_running() && record.outcome().is_none() {
        true => Button::new(say!(lang, "Stop")).on_press(task.stopper()),
        false => {
            let label = match (goes_on, view.played.is_empty()) {
                (true, true) => say!(lang, "Start"),
                (true, false) => say!(lang, "Go on"),
                (false, _) => say!(lang, "Play again"),
            };
            // The card of a finished game is loud already.
            Button::new(label)
                .class(if record.outcome().is_some() { "" } else { "primary" })
                .on_press(onstart)
        }
    };
    let (side_name, last) = (shown.side_name(seat, lang), narration(&record, seat, lang));
    let (mood, heading, line) = match (&*stopped, record.outcome()) {
        (Some(Ok(_)), _) if is_misled => (
            "refused",
            say!(lang, "No code fits these pegs"),
            say!(lang, "Take back the answers up to the wrong one."),
        ),
        (Some(Ok(failure)), _) => {
            ("refused", failure::heading(failure, lang), failure::sentence(failure, lang))
        }
        (_, Some(Outcome::Win(winner))) if winner == seat => {
            ("over", say!(lang, "The program wins"), last)
        }
        (_, Some(Outcome::Win(_))) => ("over lost", say!(lang, "The program loses"), last),
        (_, Some(Outcome::Draw)) => ("over", say!(lang, "A draw"), last),
        _ if is_persons_turn => {
            ("", say!(lang, "Your turn"), moving.refusal.map_or(last, |it| reason(&it, lang)))
        }
        _ if task.is_running() => ("thinking", say!(lang, "Playing…"), last),
        _ => ("", say!(lang, "Your program takes a seat"), say!(lang, "Its side: {side_name}.")),
    };
    let headline = match &*stopped {
        _ if let Some(headline) = readiness.headline(lang) => headline,
        Some(Err(halt)) => html! { <>{python::halted(halt, lang)}{button}</> },
        _ => cards::headline(mood, heading, line, Some(button)),
    };
    let details = stopped
        .iter()
        .flatten()
        .filter(|_| !is_misled)
        .map(|failure| failure::details(failure, source, lang));
    let onchanged = {
        let stopped = stopped.setter();
        Callback::from(move |()| stopped.set(None))
    };
    let persons_last = (start.length()..record.length())
        .rfind(|&it| against == Seat::Human && record.mover_at(it) != Some(seat));
    let undo = persons_last.map(|place| {
        let (stop, onchanged, kept) = (task.stopper(), onchanged.clone(), place - start.length());
        let undo = shell.change(move |view| view.code.played.truncate(kept));
        Button::new(say!(lang, "Undo"))
            .on_press(undo.reform(move |()| [&stop, &onchanged].iter().for_each(|it| it.emit(()))))
    });
    let choices = choices(props, seat, against, onchanged);
    let names = Vec::from_iter(
        (0..record.seats().len())
            .map(|it| if it == seat { say!(lang, "Program") } else { name(against, lang) }),
    );
    let work = html! {
        <ScratchBoard {lang} class="subject" record={shown} draft={is_persons_turn.then_some(moving.draft)} {names}
            draw={games::find(&*record).board.and_then(|it| it(&record)).map(Identity)}
            view={OwnView::default()} oninput={moving.oninput}/>
    };
    let side = html! {
        <>
            {headline}
            <section class="card panel choices-first">{choices}{undo}{for details}</section>
            {console.view(lang)}
        </>
    };
    cards::columns(work, side)
}

fn narration(record: &Rc<dyn AnyRecord>, programs: usize, lang: Lang) -> String {
    let (shown, mover) =
        (present(record), record.cursor().checked_sub(1).and_then(|last| record.mover_at(last)));
    let player = mover.map(|seat| {
        if seat == programs { say!(lang, "The program") } else { shown.side_name(seat, lang) }
    });
    player.and_then(|player| shown.narration(&player, lang)).unwrap_or_default()
}

fn name(player: Seat, lang: Lang) -> String {
    match player {
        Seat::Human => say!(lang, "You"),
        Seat::Computer(strategy) => strategy_name(strategy, lang),
    }
}

fn choices(
    Props { shell, subject, .. }: &Props,
    seat: usize,
    against: Seat,
    onchanged: Callback<()>,
) -> Html {
    let lang = shell.lang;
    let reseat = shell.setter(|view, (seat, against): (usize, Seat)| {
        (view.code.seat, view.code.against) = (Some(seat as u32 + 1), Some(against));
        view.code.played.clear();
    });
    let reseat = Callback::from(move |seating| {
        onchanged.emit(());
        reseat.emit(seating);
    });
    let seats = programs_seats(&**subject).into_iter().map(|it| (it, subject.side_name(it, lang)));
    let players = opponents(subject, seat).into_iter().map(|it| (it, name(it, lang)));
    html! {
        <div class="pairs">
            {setting("seat", say!(lang, "Its side"), seat, seats, reseat.reform(move |it| (it, against)))}
            {setting("against", say!(lang, "Against"), against, players, reseat.reform(move |it| (seat, it)))}
        </div>
    }
}
