//! The machine plays game after game, a few at a time so that the cups are seen to change.

use gloo::timers::callback::Timeout;
use plyground_engine::Fault;
use plyground_engine::nim::Opponent;
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::history::History;
use super::pupil::Pupil;
use super::{Props, Shelf, cups, standing};
use crate::state::Action;
use crate::study;
use crate::study::figures::{Chart, Plot, Point, Series, Style};
use crate::ui::{Button, options, setting, typed};

const MOST_GAMES: u32 = 10_000;
const FRAMES: u32 = 25;
const MILLIS_PER_FRAME: u32 = 120;
/// No frame plays more matches than this, so that the page never stalls.
const MATCHES_PER_FRAME: u32 = 8_000;

#[function_component]
pub(super) fn Training(Props { ui, pupil, children }: &Props) -> Html {
    let (lang, against) = (ui.lang, ui.state.view.get("opponent").unwrap_or("perfect"));
    let opponent = match against {
        "random" => Opponent::Random,
        "itself" => Opponent::Itself,
        _ => Opponent::Perfect,
    };
    let entered =
        use_state(|| if pupil.start.position().total() > 10 { "1000" } else { "100" }.to_owned());
    // The games left, and the games in a frame.
    let run = use_state(|| (0, 0));
    let (dispatch, set_run) = (ui.dispatch.clone(), run.setter());
    use_effect_with(
        (*run, pupil.clone(), opponent),
        move |&((left, pace), ref pupil, opponent)| {
            let mut pupil = Pupil::clone(pupil);
            let frame = move || {
                pupil.train(opponent, left.min(pace));
                set_run.set((left - left.min(pace), pace));
                dispatch.emit(Action::Set([pupil.keys(), vec![("bout", String::new())]].concat()));
            };
            let timer = (left > 0).then(|| Timeout::new(MILLIS_PER_FRAME, frame));
            || drop(timer)
        },
    );

    let games = entered.trim().parse::<u32>().ok().filter(|games| (1..=MOST_GAMES).contains(games));
    let fault = games.is_none().then(|| Fault::NotInRange {
        found: (*entered).clone(),
        least: 1,
        most: MOST_GAMES,
    });
    let most_a_frame = (MATCHES_PER_FRAME / pupil.start.position().total()).max(1);
    let (label, next) = match (run.0, games.unwrap_or(0)) {
        (0, games) => (say!(lang, "Train"), (games, games.div_ceil(FRAMES).min(most_a_frame))),
        _ => (say!(lang, "Stop"), (0, 0)),
    };
    let (set_run, set_entered) = (run.setter(), entered.setter());
    let opponents = options([
        ("perfect", say!(lang, "perfect play")),
        ("random", say!(lang, "chance")),
        ("itself", say!(lang, "itself")),
    ]);
    let controls = html! {
        <section class="card panel training">
            {setting("opponent", say!(lang, "Against"), against.to_owned(), opponents, ui.setter("opponent", &[]))}
            <div class="setting">
                <label for="games">{say!(lang, "Games")}</label>
                <input id="games" inputmode="numeric" autocomplete="off" value={(*entered).clone()}
                    aria-invalid={fault.is_some().then_some("true")} oninput={move |event| set_entered.set(typed(event))}/>
            </div>
            {Button::new(label).class("primary").enabled(run.0 > 0 || games.is_some()).on_press((move |()| set_run.set(next)).into())}
            {fault.map(|fault| html! { <p class="error" role="alert">{reason(&fault, lang)}</p> })}
        </section>
    };
    let (heading, line) = match run.0 {
        0 => standing(pupil, lang),
        _ => (say!(lang, "Training…"), say!(lang, "Watch the cups change.")),
    };
    study::columns(
        html! { <><Shelf {lang}>{cups::view(&pupil.machine, pupil.start.rules(), None, lang)}</Shelf><Plot chart={chart(&pupil.history, lang)} {lang}/></> },
        html! { <>{study::headline("", heading, line, None)}{controls}{children.clone()}</> },
    )
}

fn chart(history: &History, lang: Lang) -> Chart {
    let points = history.blocks().map(|(x, games, wins)| Point {
        x,
        y: f64::from(100 * wins) / f64::from(games),
        margin: None,
    });
    let block = history.blocks().next().map_or(5, |(_, games, _)| games.max(5));
    let ends = history.blocks().map(|(end, ..)| end).filter(|end| end % (5 * block) == 0);
    let xs = [0].into_iter().chain(ends).chain([history.games.max(5)]);
    Chart {
        title: say!(lang, "The machine’s wins (%)"),
        axis: say!(lang, "Games played"),
        xs: xs.map(|x| (x, lang.number(x.into()))).collect(),
        series: vec![Series {
            name: say!(lang, "per {block} games"),
            points: points.collect(),
            lost_at: None,
        }],
        style: Style::Percent,
        beyond: String::new(),
    }
}
