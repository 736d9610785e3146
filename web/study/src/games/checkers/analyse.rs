//! Analysis: a scratch board on which any side can be moved, with the best moves as arrows.

use std::rc::Rc;

use plyground_engine::checkers::{Checkers, Move};
use plyground_engine::computer::Line;
use plyground_engine::{Decimal, Record, Rules, Strategy};
use plyground_jobs::{Choose, Thinking};

use plyground_model::games::checkers::CheckersView;
use plyground_model::view::OwnView;

use plyground_play::games::checkers::star::centre;
use plyground_play::{Presented, Shell};
use plyground_ui::svg::{Point, all, group, path, polygon, rect, text};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards, trouble};
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::star_board::StarBoard;
use crate::scratch_board::{Moving, use_moving};

const LINES: usize = 3;
/// In tenths. No lead comes near this, and a win is worth more.
const DECIDED: i64 = 10_000;
/// So that a forgotten tab does not drain a phone.
const MOST_MILLIS: u32 = 20_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Rc<Record<Checkers>>,
    pub view: OwnView,
}

#[function_component]
pub fn Analyse(Props { shell, record, view }: &Props) -> Html {
    let (lang, mut record) = (shell.lang, Record::clone(record));
    record.drop_future();
    let tried = view.get::<CheckersView>().line.into_iter();
    let line: Vec<String> = tried.take_while(|played| record.push(played).is_ok()).collect();
    let record = Rc::new(record);
    let job = Choose {
        millis: Some(MOST_MILLIS),
        lines: LINES,
        ..Choose::new(&record.link(), Strategy::Best)
    };
    let run = use_job(record.outcome().is_none().then_some(job));
    let go_to = shell.own_setter(|view: &mut CheckersView, line: Vec<String>| view.line = line);
    let so_far = line.clone();
    let play = go_to.reform(move |played: String| [&so_far[..], &[played]].concat());
    let Moving { draft, refusal, oninput } = use_moving(record.clone(), lang, play.clone());
    let idle = Thinking::default();
    let thinking = match &run {
        Run::Working(Some(thinking)) => thinking,
        Run::Done(chosen) => &chosen.thinking,
        _ => &idle,
    };
    let (name, depth) = (record.side_name(record.turn(), lang), thinking.depth);
    let heading = say!(lang, "{name} to play");
    let headline = match (&run, refusal) {
        (Run::Idle, _) => {
            cards::headline("over", say!(shell.lang, "The game is over"), record.ending(lang), None)
        }
        (Run::Failed(why), _) => {
            cards::headline("refused", heading, why.words(lang), trouble::retry(why, shell.lang))
        }
        (_, Some(fault)) => cards::headline("refused", heading, reason(&fault, lang), None),
        _ => cards::headline(
            "",
            heading,
            say!(shell.lang, "Play for each side in turn. Your game stays as it is."),
            None,
        ),
    };
    let is_a_duel = record.rules().players() == 2;
    let scores = scores(&thinking.lines, is_a_duel, lang);
    let unit = match is_a_duel {
        true => say!(lang, "A score is {name}’s lead, in moves."),
        false => say!(shell.lang, "A score is the rows lost against the best move."),
    };
    let work = if let Run::Done(chosen) = &run { chosen.nodes } else { thinking.nodes };
    let work = record.work_done(work, lang);
    let entries = thinking.lines.iter().zip(&scores).map(|(line, score)| entry(line, score, &play));
    let best = html! {
        <>
            <ol class="lines">{for entries}</ol>
            {cards::note(say!(lang, "Depth {depth}, {work}. {unit}"))}
        </>
    };
    let button = |label, line: &[String], is_enabled| {
        let line = line.to_vec();
        Button::new(label).enabled(is_enabled).on_press(go_to.reform(move |()| line.clone()))
    };
    let draft = record.outcome().is_none().then_some(draft);
    let (shorter, is_begun) = (&line[..line.len().saturating_sub(1)], !line.is_empty());
    let work = html! {
        <>
            <StarBoard {lang} record={record.clone()} {draft} view={view.clone()} {oninput}>
                {arrows(record.rules(), &thinking.lines, &scores)}
            </StarBoard>
            <div class="toolbar analyse-tools">
                {button(say!(shell.lang, "Take back"), shorter, is_begun)}
                {button(say!(shell.lang, "Back to the game"), &[], is_begun)}
                {Button::new(say!(shell.lang, "Play from here")).on_press(shell.play_from(record.link()))}
            </div>
        </>
    };
    let tried = (!line.is_empty()).then(|| {
        cards::card("", say!(shell.lang, "Moves tried"), html! { <p>{line.join(" ")}</p> })
    });
    cards::columns(
        work,
        html! { <>{headline}{cards::card("", say!(shell.lang, "The best moves"), best)}{tried}</> },
    )
}

/// With more players or fewer, the search gives the mover more turns than the others, so its
/// values mean something only beside each other.
fn scores(lines: &[Line], is_a_duel: bool, lang: Lang) -> Vec<String> {
    let tenths = |line: &Line| {
        line.score.replace('.', "").parse().unwrap_or(0_i64)
            * if line.score.contains('.') { 1 } else { 10 }
    };
    let base = lines.first().filter(|_| !is_a_duel).map_or(0, tenths);
    let score = |line| match (tenths(line), tenths(line) - base) {
        (DECIDED.., _) => say!(lang, "wins"),
        (value, _) if value <= -DECIDED => say!(lang, "loses"),
        (_, lead) if lead <= -DECIDED => say!(lang, "slower"),
        (_, lead) => format!(
            "{}{}",
            if lead > 0 { "+" } else { "" },
            lang.decimal(&Decimal::new(lead, 1).to_string())
        ),
    };
    lines.iter().map(score).collect()
}

fn entry(line: &Line, score: &str, play: &Callback<String>) -> Html {
    let Some((first, rest)) = line.moves.split_first() else { return Html::default() };
    let played = first.clone();
    html! {
        <li><button type="button" class="move" onclick={play.reform(move |_| played.clone())}>
            <strong>{first}</strong><span class="note">{rest.join(" ")}</span><b>{score}</b>
        </button></li>
    }
}

/// The best is the thickest. The scores go over all the arrows, each where no other is.
fn arrows(game: &Checkers, lines: &[Line], scores: &[String]) -> Html {
    let (mut arrows, mut labels, mut taken) = (Vec::new(), Vec::new(), Vec::<Point>::new());
    for (line, score) in lines.iter().zip(scores) {
        let Some(Ok(Move::Piece { from, to })) = line.moves.first().map(|it| game.parse_move(it))
        else {
            continue;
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
        let is_best = arrows.is_empty();
        arrows.insert(0, group(classes!("arrow", is_best.then_some("best")), (0, 0), shape));

        let is_free = |&(x, y): &Point| {
            taken.iter().all(|other| (x - other.0).abs() > 56 || (y - other.1).abs() > 26)
        };
        let place = [at(-20, 0), at(0, 44), at(0, -44), at(-50, 0)]
            .into_iter()
            .find(is_free)
            .unwrap_or((x1, y1));
        let plate = rect("arrow-plate", [-27, -12, 54, 24], 8);
        let label = html! { <g class="upright">{plate}{text("", (0, 0), score)}</g> };
        labels.push(group(classes!("arrow-score", is_best.then_some("best")), place, label));
        taken.push(place);
    }
    all(arrows.into_iter().chain(labels))
}
