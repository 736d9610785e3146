//! The turn line: what has just happened, and what to do next.

use plyground_engine::Outcome;
use plyground_engine::computer::Method;
use plyground_jobs::{Chosen, Thinking};
use plyground_model::view::{Help, Tab};
use plyground_model::{Action, Arrival, Dialog, Ending, Feat, GameAction, PlayState, Session};
use plyground_ui::worker::{Run, Trouble};
use plyground_ui::{Button, trouble};
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::computer::Thought;
use crate::games::present;
use crate::players;
use crate::presented::Presented;
use crate::scene::{Prompt, Scene};
use crate::shell::Shell;
use crate::slots::{Remedy, Slots};

/// On a phone, a longer prompt leaves no room to tell of the last move.
const LONGEST_BESIDE_NEWS: usize = 62;

#[derive(Default)]
struct Status {
    heading: String,
    line: String,
    /// The class that styles the card: `thinking`, `refused`, `hint` or `over`.
    mood: &'static str,
    /// A button at the end of the line, and one beside it.
    link: Option<Html>,
    button: Option<Html>,
}

pub fn view(
    shell: &Shell,
    play: &PlayState,
    scene: &Scene,
    thought: &Thought,
    check: &Run<(), ()>,
) -> Html {
    let session = &play.session;
    let record = &*present(&session.record);
    let Slots { corrections, sequel, .. } = record.slots();
    let must_send = play.is_unsent;
    let (send, share) = (say!(shell.lang, "Send the link"), Action::Show(Some(Dialog::Share)));
    let goal = (play.arrival == Arrival::ByLink && record.outcome().is_none())
        .then(|| html! { <p class="status-line goal">{record.goal(shell.lang)}</p> });
    let status =
        match (corrections.and_then(|it| it.aside(scene)), check, thought, record.mover()) {
            (Some(prompt), ..) => prompted(session, prompt, String::new(), shell.lang),
            (_, Run::Failed(Trouble::Refused(why)), ..) if let Some(corrections) = corrections => {
                mistaken(shell, why.words(shell.lang), corrections.remedy(shell.lang))
            }
            (_, _, Run::Failed(why), _) => Status {
                heading: say!(shell.lang, "The computer cannot go on"),
                line: why.words(shell.lang),
                mood: "refused",
                link: None,
                button: trouble::retry(why, shell.lang),
            },
            (.., None) => {
                let has_review = record.info().tabs.contains(&Tab::Review) && record.length() > 0;
                let next = match sequel.and_then(|it| it.sequel(shell.lang)) {
                    _ if must_send => Some((send, share)),
                    Some((label, link)) => Some((label, Action::Amend(link))),
                    None => has_review
                        .then(|| (say!(shell.lang, "Review it"), Action::Open(Tab::Review))),
                };
                let button = |(label, action)| {
                    Button::new(label).class("not-in-test").on_press(shell.send(action))
                };
                Status {
                    button: next.map(button),
                    ..ending(record, play.snapshot().feat(), shell.lang)
                }
            }
            _ if must_send => Status {
                heading: say!(shell.lang, "Your move is made"),
                line: say!(shell.lang, "The other player needs the new link."),
                mood: "hint",
                link: None,
                button: Some(Button::new(send).on_press(shell.send(share))),
            },
            (.., Some(seat)) if scene.active => persons_turn(shell, session, scene, thought, seat),
            (.., Some(seat)) => computers_turn(shell, play, thought, seat),
        };
    let goal = goal.filter(|_| status.mood != "refused");
    // The count stays outside the live region, or a screen reader would read every number.
    let count = match thought {
        Run::Working(Some(thinking)) if status.mood == "thinking" => {
            Some(progress(record, thinking, shell.lang))
        }
        _ => None,
    };
    let look = classes!(
        status.mood,
        goal.is_some().then_some("with-goal"),
        play.shows_help().then_some("not-in-lesson")
    );
    let line = classes!("status-line", count.is_some().then_some("unseen"));
    html! {
        <section class={classes!("card", "status", "turn-line", look)}>
            <div class="words">
                <div role="status">
                    <h2 class="status-heading">
                        {status.heading}<span class="dots" aria-hidden="true"><i/><i/><i/></span>
                    </h2>
                    {goal.unwrap_or_default()}
                    <p class={line}>{status.line}{status.link}</p>
                </div>
                {count.map(|count| html! { <p class="status-line work-done">{count}</p> })}
            </div>
            {status.button}
        </section>
    }
}

/// The work so far and, where the search has them, its depth and its best line.
fn progress(
    record: &dyn Presented,
    Thinking { nodes, depth, lines, .. }: &Thinking,
    lang: Lang,
) -> Html {
    let work = record.work_done(*nodes, lang);
    let Some(line) = lines.first() else { return work.into() };
    html! { <>{say!(lang, "Depth {depth}, {work}")}<span class="best-line">{line.moves.join(" ")}</span></> }
}

/// The prompt, unless there is a refusal to explain.
fn prompted(session: &Session, prompt: Prompt, usual_heading: String, lang: Lang) -> Status {
    let refusal = session.refusal.as_ref().map(|fault| reason(fault, lang));
    Status {
        heading: prompt.heading.unwrap_or(usual_heading),
        mood: if prompt.is_warning || refusal.is_some() { "refused" } else { "" },
        line: refusal.unwrap_or(prompt.line),
        ..Status::default()
    }
}

fn mistaken(
    shell: &Shell,
    why: String,
    Remedy { heading, advice, label, draft }: Remedy,
) -> Status {
    let link = Button::new(label)
        .class("link inline")
        .on_press(shell.send(Action::Game(GameAction::Draft(draft))));
    Status {
        heading,
        line: format!("{why} {advice} "),
        mood: "refused",
        link: Some(link),
        button: None,
    }
}

fn ending(record: &dyn Presented, feat: Option<Feat>, lang: Lang) -> Status {
    let heading = match record.outcome() {
        Some(Outcome::Win(seat))
            if players::only_person(record) == Some(seat)
                || feat.is_some_and(|it| it.ending == Ending::Won) =>
        {
            say!(lang, "You win!")
        }
        Some(Outcome::Win(seat)) => {
            let winner = players::subject(record, seat, lang);
            say!(lang, "{winner} wins")
        }
        _ => say!(lang, "It’s a draw"),
    };
    let mood = if feat.is_some_and(|it| it.ending == Ending::Lost) { "over lost" } else { "over" };
    Status { heading, line: record.ending(lang), mood, ..Status::default() }
}

/// The last move in a sentence, unless the reader made it.
fn narration(session: &Session, lang: Lang) -> Option<String> {
    let record = &*present(&session.record);
    let seat = record.mover_at(record.cursor().checked_sub(1)?)?;
    let is_news = players::only_person(record) != Some(seat);
    let news = is_news.then(|| record.narration(&players::subject(record, seat, lang), lang))?;
    let doubt = session.last_choice.as_deref().and_then(|chosen| doubt(chosen, lang));
    news.into_iter().chain(doubt).reduce(|news, doubt| format!("{news} {doubt}"))
}

fn persons_turn(
    shell: &Shell,
    session: &Session,
    scene: &Scene,
    thought: &Thought,
    seat: usize,
) -> Status {
    let (record, lang, name) = (&*present(&session.record), shell.lang, &scene.names[seat]);
    let heading = match players::only_person(record) {
        Some(_) => say!(lang, "Your move"),
        None => say!(lang, "{name} to play"),
    };
    let status = prompted(session, record.prompt(scene), heading, lang);
    let has_room = !scene.size.is_narrow() || status.line.chars().count() <= LONGEST_BESIDE_NEWS;
    match thought {
        _ if session.refusal.is_some() => status,
        Run::Working(_) => {
            let line = say!(lang, "Looking for a hint…");
            Status { line, mood: "thinking", ..status }
        }
        Run::Done(chosen @ Chosen { played: Some(played), .. }) => {
            let play = shell.send(Action::Game(GameAction::Play(played.clone())));
            let why = Button::new(say!(lang, "Why?")).class("link inline");
            let is_unexplained = record.info().help.is_some() && scene.help.is_none();
            Status {
                line: format!("{} {} ", record.advice(played, lang), caveat(chosen, lang)),
                mood: "hint",
                link: is_unexplained
                    .then(|| why.on_press(shell.change(|view| view.help = Some(Help::Shown)))),
                button: Some(Button::new(say!(lang, "Play it")).on_press(play)),
                ..status
            }
        }
        _ => match narration(session, lang).filter(|_| scene.draft.is_empty() && has_room) {
            Some(news) => Status { line: format!("{news} {}", status.line), ..status },
            None => status,
        },
    }
}

/// What a hint owes the reader besides its move.
fn caveat(chosen: &Chosen, lang: Lang) -> String {
    match &chosen.value {
        Some(value) if chosen.exact && value.starts_with('-') => {
            say!(lang, "No move wins against perfect play.")
        }
        _ => doubt(chosen, lang).unwrap_or_default(),
    }
}

/// Owns up to a choice that rests on a sample, or on a search that was too large to finish.
fn doubt(chosen: &Chosen, lang: Lang) -> Option<String> {
    // A selective search never aims to finish, so the words would come with every move.
    let is_selective = matches!(chosen.method, Method::Selective { .. });
    (chosen.value.is_none() && !chosen.exact && !is_selective)
        .then(|| say!(lang, "Not exact: the choice rests on a partial search."))
}

fn computers_turn(shell: &Shell, play: &PlayState, thought: &Thought, seat: usize) -> Status {
    let session = &play.session;
    let (record, lang) = (&*present(&session.record), shell.lang);
    let status = Status { line: narration(session, lang).unwrap_or_default(), ..Status::default() };
    let button = |label, class, step| {
        Some(Button::new(label).class(class).on_press(shell.send(Action::Game(step))))
    };
    if session.is_in_the_past() {
        let button = button(say!(lang, "Go on from here"), "", GameAction::Resume);
        Status { heading: say!(lang, "Looking back"), button, ..status }
    } else if play.is_held || session.computer_job().is_none() {
        Status { heading: say!(lang, "Paused"), ..status }
    } else {
        let player = players::subject(record, seat, lang);
        let button = match thought {
            Run::Working(Some(thinking)) if let Some(chosen) = thinking.hurried() => {
                button(say!(lang, "Move now"), "hurry", GameAction::MoveNow(chosen))
            }
            _ => None,
        };
        let heading = say!(lang, "{player} is thinking");
        Status { heading, mood: "thinking", button, ..status }
    }
}
