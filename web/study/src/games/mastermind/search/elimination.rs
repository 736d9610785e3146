//! The codes falling away, row by row: first by the black pegs, then by the white.

use plyground_engine::Link;
use plyground_engine::mastermind::{Answer, Code, Row};
use plyground_jobs::mastermind::{Stage, Survey};
use plyground_model::Action;
use plyground_model::games::mastermind::{MastermindView, links};
use plyground_play::Shell;
use plyground_play::games::mastermind::pegs::inline_answer;
use plyground_play::games::mastermind::words::{answer, codes, spaced};
use plyground_ui::stepper::{Command, Stepper, use_numbered_stepper};
use plyground_ui::worker::{Run, Trouble, use_job};
use plyground_ui::{Button, cards, matches_media, transport};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::aim::Aim;
use crate::games::mastermind::pieces;

/// Enough for the classic board.
const MOST_LISTED: usize = 1_296;
/// As many as can be read there.
const MOST_ON_A_PHONE: usize = 64;
const EXAMPLE: &str =
    "mastermind?seats=evil,human&moves=1122:1b0w,1344:0b1w,3526:1b2w,1462:1b1w,3632:4b0w";

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Before,
    Blacks,
    Whites,
}

const PHASES: [Phase; 3] = [Phase::Before, Phase::Blacks, Phase::Whites];

#[function_component]
pub(super) fn Elimination(aim: &Aim) -> Html {
    let (shell, record) = (&aim.shell, &aim.record);
    let rows = record.position().rows();
    let listed = if matches_media("(max-width: 40rem)") { MOST_ON_A_PHONE } else { MOST_LISTED };
    let run = use_job(Some(Survey { link: links::after(record, rows).to_string(), listed }));
    let onstep =
        shell.own_setter(|view: &mut MastermindView, it| view.search.elimination_step = Some(it));
    let count = PHASES.len() * rows.len() + 1;
    let stepper = use_numbered_stepper(Some(count), aim.view.elimination_step, onstep);
    let Run::Done(survey) = &run else {
        let is_refused = matches!(run, Run::Failed(Trouble::Refused(_)));
        let side = if is_refused { way_back(shell) } else { Html::default() };
        return cards::columns(cards::waiting(&run, Html::default(), shell.lang), side);
    };
    let (done, phase) = (stepper.at / PHASES.len(), PHASES[stepper.at % PHASES.len()]);
    let sieve = Sieve {
        stages: &survey.stages[done..],
        row: rows.get(done).copied(),
        done,
        phase,
        lang: shell.lang,
    };
    let (heading, line) = sieve.sentence();
    let work = html! { <>{sieve.codes()}{transport::view(&stepper, shell.lang)}</> };
    let side = html! { <>{cards::headline("", heading, line, None)}{played(shell, rows, &survey.stages, &stepper)}</> };
    cards::columns(work, side)
}

fn way_back(shell: &Shell) -> Html {
    let back = Button::new(say!(shell.lang, "Back to the game"));
    cards::headline(
        "refused",
        say!(shell.lang, "No code is left"),
        say!(shell.lang, "Correct the pegs first."),
        Some(back.on_press(shell.change(|view| view.tab = None))),
    )
}

/// One step.
struct Sieve<'a> {
    /// The stage before the row, and those after it.
    stages: &'a [Stage],
    /// The row that is being applied, unless all have been.
    row: Option<Row>,
    done: usize,
    phase: Phase,
    lang: Lang,
}

impl Sieve<'_> {
    /// The phase at which a code falls, if it does at this row.
    fn fall(&self, code: Code) -> Option<Phase> {
        let Row { guess, answer } = self.row?;
        match Answer::of(code, guess) {
            given if given.black != answer.black => Some(Phase::Blacks),
            given => (given != answer).then_some(Phase::Whites),
        }
    }

    fn codes(&self) -> Html {
        let (stage, lang) = (&self.stages[0], self.lang);
        let listed = stage.codes.len();
        let cells = stage.codes.iter().map(|&code| {
            let class = self
                .fall(code)
                .filter(|&phase| phase <= self.phase)
                .map(|phase| if phase == self.phase { "falling" } else { "fallen" });
            let title = self.row.map(|row| answer(Answer::of(code, row.guess), lang));
            let content = if listed > 300 { code.to_string().into() } else { pieces::code(code) };
            html! { <li {class} {title}>{content}</li> }
        });
        let size = match listed {
            0..=24 => "few",
            25..=60 if !matches_media("(max-width: 40rem)") => "few",
            25..=300 => "some",
            _ => "many",
        };
        let all = codes(stage.left, lang);
        let sample = (listed < stage.left as usize).then(|| {
            let listed = lang.number(listed as u64);
            html! { <p class="note">{say!(lang, "{listed} of the {all}, evenly spread.")}</p> }
        });
        html! {
            <div class="card subject sieve-card" tabindex="0" role="region" aria-label={all}>
                {sample}<ul key={self.done} class={classes!("sieve", size)}>{for cells}</ul>
            </div>
        }
    }

    fn sentence(&self) -> (String, String) {
        let (stage, lang, number) = (&self.stages[0], self.lang, self.done + 1);
        let left = codes(stage.left, lang);
        let Some(Row { guess, answer: pegs }) = self.row else {
            let line = match (self.done, stage.left) {
                (0, _) => {
                    say!(lang, "Any of them could be the secret. Play a row to see some fall away.")
                }
                (_, 1) => say!(lang, "It is the only one that fits every row."),
                _ => say!(lang, "Each of them fits every row."),
            };
            return (say!(lang, "{left} left"), line);
        };
        let shown = spaced(guess);
        let black = count!(lang, pegs.black.into(), "{count} black peg", "{count} black pegs");
        let white = count!(lang, pegs.white.into(), "{count} white peg", "{count} white pegs");
        let (from, to, wanted) = match self.phase {
            Phase::Before => {
                let pegs = answer(pegs, lang);
                return (
                    say!(lang, "Row {number}: {left} to test"),
                    say!(
                        lang,
                        "{shown} earned {pegs}. A code that would have answered otherwise cannot \
                         be the secret."
                    ),
                );
            }
            Phase::Blacks => (stage.left, stage.right_blacks, black),
            Phase::Whites => (stage.right_blacks, self.stages[1].left, white),
        };
        let [kept, fallen] = [to, from - to].map(|count| lang.number(count.into()));
        let example =
            stage.codes.iter().find(|&&code| self.fall(code) == Some(self.phase)).map(|&code| {
                let (pegs, code) = (answer(Answer::of(code, guess), lang), spaced(code));
                say!(lang, " For example, {code} would give {pegs}, so it is out.")
            });
        let line = say!(lang, "Keep the codes that would give {shown} exactly {wanted}.");
        (say!(lang, "{fallen} out, {kept} left"), line + &example.unwrap_or_default())
    }
}

/// The rows, each a way to its step, with the codes that it leaves once that has been shown.
fn played(shell: &Shell, rows: &[Row], stages: &[Stage], stepper: &Stepper) -> Html {
    let lines = rows.iter().enumerate().map(|(index, row)| {
        let first = index * PHASES.len();
        let left = (stepper.at + 1 >= first + PHASES.len()).then(|| codes(stages[index + 1].left, shell.lang));
        html! {
            <li>
                <button type="button" class="move" aria-current={(stepper.at / PHASES.len() == index).then_some("step")}
                    onclick={stepper.command.reform(move |_| Command::To(first))}>
                    <span class="note">{index + 1}</span>
                    {pieces::code(row.guess)}
                    {inline_answer(row.answer, shell.lang)}
                    <b>{left}</b>
                </button>
            </li>
        }
    });
    let example = rows.is_empty().then(|| {
        let start = shell.send(Action::Start(Link::parse(EXAMPLE).unwrap_or_default()));
        Button::new(say!(shell.lang, "Follow an example game")).on_press(start)
    });
    cards::card(
        "",
        say!(shell.lang, "The rows played"),
        html! { <><ol class="played">{for lines}</ol>{example}</> },
    )
}
