//! Analysis: a scratch board on which any side can be moved, with the best moves as arrows.

use std::rc::Rc;

use plyground_engine::checkers::{Checkers, Move};
use plyground_engine::computer::Line;
use plyground_engine::{Record, Rules, Strategy};
use plyground_jobs::{Choose, Thinking};
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::{Pad, Props};
use crate::games::checkers::star::centre;
use crate::games::{Intent, Presented};
use crate::play::trouble;
use crate::state::{Action, Step};
use crate::study;
use crate::ui::Button;
use crate::ui::svg::{all, group, path, polygon, rect, text};
use crate::worker::{Run, use_job};

const LINES: usize = 3;
/// So that a forgotten tab does not drain a phone.
const MOST_MILLIS: u32 = 20_000;

#[function_component]
pub(super) fn Analyse(Props { ui, record: game }: &Props) -> Html {
    let (lang, mut record) = (ui.lang, Record::clone(game));
    record.drop_future();
    let tried = ui.state.view.get("line").unwrap_or_default().split_terminator(',');
    let line: Vec<String> =
        tried.take_while(|played| record.push(played).is_ok()).map(String::from).collect();
    let record = Rc::new(record);
    let job = Choose {
        millis: Some(MOST_MILLIS),
        lines: LINES,
        ..Choose::new(&record.link(), Strategy::Best)
    };
    let run = use_job(record.outcome().is_none().then_some(job));
    // The marble that is picked up and the last refusal, each with the line that it belongs to.
    let hand = use_state(|| (Vec::new(), String::new(), None));
    let (_, draft, refusal) =
        Some((*hand).clone()).filter(|(of, ..)| *of == line).unwrap_or_default();

    let go_to = ui.setter("line", &[]).reform(|line: Vec<String>| line.join(","));
    let so_far = line.clone();
    let play = go_to.reform(move |played: String| [&so_far[..], &[played]].concat());
    let oninput = {
        let (record, draft, line, play) =
            (record.clone(), draft.clone(), line.clone(), play.clone());
        Callback::from(move |input| match record.react(&draft, &input) {
            Some(Intent::Step(Step::Draft(draft))) => hand.set((line.clone(), draft, None)),
            Some(Intent::Step(Step::Play(played))) => match Record::clone(&record).push(&played) {
                Ok(()) => {
                    hand.set(Default::default());
                    play.emit(played);
                }
                Err(fault) => hand.set((line.clone(), draft.clone(), Some(fault))),
            },
            _ => {}
        })
    };
    let idle = Thinking::default();
    let thinking = match &run {
        Run::Working(Some(thinking)) => thinking,
        Run::Done(chosen) => &chosen.thinking,
        _ => &idle,
    };
    let (name, depth) = (record.side_name(record.turn(), lang), thinking.depth);
    let heading = say!(lang, "{name} to play", "À {name} de jouer");
    let headline = match (&run, refusal) {
        (Run::Idle, _) => study::headline(
            "over",
            ui.pick("The game is over", "La partie est finie"),
            record.ending(lang),
            None,
        ),
        (Run::Failed(why), _) => {
            study::headline("refused", heading, why.words(lang), trouble::retry(ui, why))
        }
        (_, Some(fault)) => study::headline("refused", heading, reason(&fault, lang), None),
        _ => study::headline(
            "",
            heading,
            ui.pick(
                "Move either side. Your game stays as it is.",
                "Jouez pour chaque camp. Votre partie reste intacte.",
            ),
            None,
        ),
    };
    let unit = match record.rules().players() {
        1 => ui.pick(
            "A score is minus the work left, in rows.",
            "Une note est l’opposé de ce qui reste à faire, en rangées.",
        ),
        2 => say!(
            lang,
            "A score is {name}’s lead, in moves.",
            "Une note est l’avance de {name}, en coups."
        ),
        _ => say!(
            lang,
            "A score is {name}’s lead, in rows.",
            "Une note est l’avance de {name}, en rangées."
        ),
    };
    let work = if let Run::Done(chosen) = &run { chosen.nodes } else { thinking.nodes };
    let work = record.work_done(work, lang);
    let best = html! {
        <>
            <ol class="lines">{for thinking.lines.iter().map(|line| entry(line, &play, lang))}</ol>
            <p class="note">{say!(lang, "Depth {depth}, {work}. {unit}", "Profondeur {depth}, {work}. {unit}")}</p>
        </>
    };
    let button = |english, french, line: &[String], is_enabled| {
        let line = line.to_vec();
        Button::new(ui.pick(english, french))
            .enabled(is_enabled)
            .on_press(go_to.reform(move |()| line.clone()))
    };
    let mut link = record.link();
    link.set("view", "");
    let work = html! {
        <>
            <Pad ui={ui.clone()} record={record.clone()} draft={record.outcome().is_none().then_some(draft)} {oninput}>
                {arrows(record.rules(), &thinking.lines, lang)}
            </Pad>
            <div class="toolbar">
                {button("Take back", "Reprendre", &line[..line.len().saturating_sub(1)], !line.is_empty())}
                {button("Back to the game", "Revenir à la partie", &[], !line.is_empty())}
                {Button::new(ui.pick("Play from here", "Jouer d’ici")).on_press(ui.send(Action::Start(link)))}
            </div>
        </>
    };
    let tried = (!line.is_empty()).then(|| {
        study::card("", ui.pick("Moves tried", "Coups essayés"), html! { <p>{line.join(" ")}</p> })
    });
    study::columns(
        work,
        html! { <>{headline}{study::card("", ui.pick("The best moves", "Les meilleurs coups"), best)}{tried}</> },
    )
}

fn score(line: &Line, lang: Lang) -> String {
    // No lead comes near a thousand, and a win is worth more.
    let is_decided =
        line.score.trim_start_matches('-').split('.').next().is_some_and(|whole| whole.len() > 3);
    match (line.score.starts_with('-'), is_decided) {
        (false, true) => lang.pick("wins", "gagne"),
        (true, true) => lang.pick("loses", "perd"),
        (false, false) => format!("+{}", lang.decimal(&line.score)),
        (true, false) => lang.decimal(&line.score),
    }
}

fn entry(line: &Line, play: &Callback<String>, lang: Lang) -> Html {
    let Some((first, rest)) = line.moves.split_first() else { return Html::default() };
    let played = first.clone();
    html! {
        <li><button type="button" class="move" onclick={play.reform(move |_| played.clone())}>
            <strong>{first}</strong><span class="note">{rest.join(" ")}</span><b>{score(line, lang)}</b>
        </button></li>
    }
}

/// The best is the thickest, and is drawn last.
fn arrows(game: &Checkers, lines: &[Line], lang: Lang) -> Html {
    let arrow = |(rank, line): (usize, &Line)| {
        let Move::Piece { from, to } = game.parse_move(line.moves.first()?).ok()? else {
            return None;
        };
        let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
        let (dx, dy) = (x1 - x0, y1 - y0);
        let length = (dx * dx + dy * dy).isqrt().max(1);
        // So far back from the tip, and so far to the side.
        let at = |back: i32, side: i32| {
            (x1 - (dx * back + dy * side) / length, y1 - (dy * back - dx * side) / length)
        };
        let (neck_x, neck_y) = at(18, 0);
        let shape = all([
            path("shaft", format!("M{x0} {y0} {neck_x} {neck_y}")),
            polygon("head", &[(x1, y1), at(22, 12), at(22, -12)]),
        ]);
        let class = ["arrow best", "arrow", "arrow"][rank.min(2)];
        // Two arrows may end in one hole, so each label has its own side of it.
        let (left, down) = [(0, -24), (46, 8), (-46, 8)][rank.min(2)];
        let label = group(
            "",
            (left, down),
            all([rect("label", [-27, -12, 54, 24], 8), text("", (0, 0), score(line, lang))]),
        );
        Some(group(
            class,
            (0, 0),
            all([shape, group("", (x1, y1), html! { <g class="upright">{label}</g> })]),
        ))
    };
    all(lines.iter().enumerate().rev().filter_map(arrow))
}
