//! The codes falling away, row by row: first by the black pegs, then by the white.

use std::rc::Rc;

use plyground_engine::Link;
use plyground_engine::mastermind::{Answer, Code, Row};
use plyground_jobs::mastermind::{Stage, Survey};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::Aim;
use crate::games::mastermind::lab::pieces;
use crate::games::mastermind::links;
use crate::games::mastermind::pegs::inline_answer;
use crate::games::mastermind::words::{answer, codes, spaced};
use crate::state::Action;
use crate::study::player::{Command, Numbered, Player, Steps, use_player};
use crate::study::search::waiting;
use crate::study::{self, transport};
use crate::ui::{Button, Ui};
use crate::worker::{Run, Trouble, use_job};

/// Enough for the classic board.
const MOST_LISTED: usize = 1_296;
const EXAMPLE: &str =
    "mastermind?seats=evil,human&moves=1122:1b0w,1344:0b1w,3526:1b2w,1462:1b1w,3632:4b0w";

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Beat {
    Before,
    Blacks,
    Whites,
}

const BEATS: [Beat; 3] = [Beat::Before, Beat::Blacks, Beat::Whites];

#[function_component]
pub(super) fn Elimination(aim: &Aim) -> Html {
    let (ui, record) = (&aim.lab.ui, &aim.lab.record);
    let rows = record.position().rows();
    let run =
        use_job(Some(Survey { link: links::after(record, rows).to_string(), listed: MOST_LISTED }));
    let steps: Rc<dyn Steps> =
        Rc::new(Numbered { key: "sieve", count: BEATS.len() * rows.len() + 1 });
    let player = use_player(ui, Some(steps));
    let Run::Done(survey) = &run else {
        let is_refused = matches!(run, Run::Failed(Trouble::Refused(_)));
        let side = if is_refused { way_back(ui) } else { Html::default() };
        return study::columns(waiting(ui, &run, Html::default()), side);
    };
    let (done, beat) = (player.at / BEATS.len(), BEATS[player.at % BEATS.len()]);
    let sieve = Sieve {
        stages: &survey.stages[done..],
        row: rows.get(done).copied(),
        done,
        beat,
        lang: ui.lang,
    };
    let (heading, line) = sieve.sentence();
    let work = html! { <>{sieve.codes()}{transport::view(ui, &player)}</> };
    let side = html! { <>{study::headline("", heading, line, None)}{played(ui, rows, &survey.stages, &player)}</> };
    study::columns(work, side)
}

fn way_back(ui: &Ui) -> Html {
    let back = Button::new(say!(ui.lang, "Back to the game"));
    study::headline(
        "refused",
        say!(ui.lang, "No code is left"),
        say!(ui.lang, "Correct the pegs first."),
        Some(back.on_press(ui.set(&[("view", "")]))),
    )
}

/// One step.
struct Sieve<'a> {
    /// The stage before the row, and those after it.
    stages: &'a [Stage],
    /// The row that is being applied, unless all have been.
    row: Option<Row>,
    done: usize,
    beat: Beat,
    lang: Lang,
}

impl Sieve<'_> {
    /// The beat at which a code falls, if it does at this row.
    fn fall(&self, code: Code) -> Option<Beat> {
        let Row { guess, answer } = self.row?;
        match Answer::of(code, guess) {
            given if given.black != answer.black => Some(Beat::Blacks),
            given => (given != answer).then_some(Beat::Whites),
        }
    }

    fn codes(&self) -> Html {
        let (stage, lang) = (&self.stages[0], self.lang);
        let listed = stage.codes.len();
        let cells = stage.codes.iter().map(|&code| {
            let class = self
                .fall(code)
                .filter(|&beat| beat <= self.beat)
                .map(|beat| if beat == self.beat { "falling" } else { "fallen" });
            let title = self.row.map(|row| answer(Answer::of(code, row.guess), lang));
            let content = if listed > 300 { code.to_string().into() } else { pieces::code(code) };
            html! { <li {class} {title}>{content}</li> }
        });
        let size = match listed {
            0..=60 => "few",
            61..=300 => "some",
            _ => "many",
        };
        let all = codes(stage.left, lang);
        let sample = (listed < stage.left as usize).then(|| {
            let listed = lang.number(listed as u64);
            html! { <p class="note">{say!(lang, "{listed} of the {all}, evenly spread.")}</p> }
        });
        html! {
            <div class="card field-of-view" tabindex="0" role="region" aria-label={all}>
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
        let (from, to, wanted) = match self.beat {
            Beat::Before => {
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
            Beat::Blacks => (stage.left, stage.right_blacks, black),
            Beat::Whites => (stage.right_blacks, self.stages[1].left, white),
        };
        let [kept, fallen] = [to, from - to].map(|count| lang.number(count.into()));
        let example =
            stage.codes.iter().find(|&&code| self.fall(code) == Some(self.beat)).map(|&code| {
                let (pegs, code) = (answer(Answer::of(code, guess), lang), spaced(code));
                say!(lang, " For example, {code} would give {pegs}, so it is out.")
            });
        let line = say!(lang, "Keep the codes that would give {shown} exactly {wanted}.");
        (say!(lang, "{fallen} out, {kept} left"), line + &example.unwrap_or_default())
    }
}

/// The rows, each a way to its step, with the codes that it leaves once that has been shown.
fn played(ui: &Ui, rows: &[Row], stages: &[Stage], player: &Player) -> Html {
    let lines = rows.iter().enumerate().map(|(index, row)| {
        let first = index * BEATS.len();
        let left = (player.at + 1 >= first + BEATS.len()).then(|| codes(stages[index + 1].left, ui.lang));
        html! {
            <li>
                <button type="button" class="move" aria-current={(player.at / BEATS.len() == index).then_some("step")}
                    onclick={player.command.reform(move |_| Command::To(first))}>
                    <span class="note">{index + 1}</span>{pieces::code(row.guess)}{inline_answer(row.answer, ui.lang)}<b>{left}</b>
                </button>
            </li>
        }
    });
    let example = rows.is_empty().then(|| {
        let start = ui.send(Action::Start(Link::parse(EXAMPLE).unwrap_or_default()));
        Button::new(say!(ui.lang, "Follow an example game")).on_press(start)
    });
    study::card(
        "",
        say!(ui.lang, "The rows played"),
        html! { <><ol class="played">{for lines}</ol>{example}</> },
    )
}
