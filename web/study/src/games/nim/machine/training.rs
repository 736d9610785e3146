//! The machine plays game after game, a few at a time so that the cups are seen to change.

use plyground_ui::kept::use_kept;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use plyground_engine::Fault;
use plyground_engine::nim::Opponent;
use plyground_model::games::nim::{History, Learner, NimView};
use plyground_play::Shell;
use plyground_ui::figures::Point;
use plyground_ui::figures::{Chart, Plot, Series, Style};
use plyground_ui::{Button, cards, setting, typed};
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::cups::{self, CupsCard};
use super::standing::standing;

const MOST_GAMES: u32 = 10_000;
const FRAMES: u32 = 25;
const MILLIS_PER_FRAME: u32 = 120;
/// No frame plays more matches than this, so that the page never stalls.
const MATCHES_PER_FRAME: u32 = 8_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub learner: Rc<Learner>,
    pub opponent: Opponent,
    /// The cards that both parts of the tab have.
    pub children: Html,
}

#[function_component]
pub fn Training(Props { shell, learner, opponent, children }: &Props) -> Html {
    let (lang, opponent) = (shell.lang, *opponent);
    let entered = use_kept("games to train", || {
        if learner.start.position().total() > 10 { "1000" } else { "100" }.to_owned()
    });
    // The games left, and the games in a frame.
    let run = use_kept("training", || (0, 0));
    let set_run = run.setter();
    let keep = shell.own_setter(|NimView { machine, .. }, memory| {
        (machine.memory, machine.moves) = (memory, Vec::new());
    });
    use_effect_with(
        (*run, learner.clone(), opponent),
        move |&((left, pace), ref learner, opponent)| {
            let mut learner = Learner::clone(learner);
            let frame = move || {
                learner.train(opponent, left.min(pace));
                set_run.set((left - left.min(pace), pace));
                keep.emit(learner.memory());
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
    let most_a_frame = (MATCHES_PER_FRAME / learner.start.position().total()).max(1);
    let (label, next) = match (run.0, games.unwrap_or(0)) {
        (0, games) => (say!(lang, "Train"), (games, games.div_ceil(FRAMES).min(most_a_frame))),
        _ => (say!(lang, "Stop"), (0, 0)),
    };
    let (set_run, set_entered) = (run.setter(), entered.setter());
    let opponents = [
        (Opponent::Perfect, say!(lang, "perfect play")),
        (Opponent::Random, say!(lang, "chance")),
        (Opponent::Itself, say!(lang, "itself")),
    ];
    let set_opponent = shell.own_setter(|view: &mut NimView, it| view.machine.opponent = Some(it));
    let train = Button::new(label).class("primary").enabled(run.0 > 0 || games.is_some());
    let controls = html! {
        <section class="card panel training in-lesson">
            {setting("opponent", say!(lang, "Against"), opponent, opponents, set_opponent)}
            <div class="setting">
                <label for="games">{say!(lang, "Games")}</label>
                <input id="games" inputmode="numeric" autocomplete="off" value={(*entered).clone()}
                    aria-invalid={fault.is_some().then_some("true")}
                    oninput={move |event| set_entered.set(typed(event))}/>
            </div>
            {train.on_press((move |()| set_run.set(next)).into())}
            {fault.map(|fault| html! { <p class="error" role="alert">{reason(&fault, lang)}</p> })}
        </section>
    };
    let (heading, line) = match run.0 {
        0 => standing(learner, lang),
        _ => (say!(lang, "Training…"), say!(lang, "Watch the cups change.")),
    };
    let cups = cups::view(&learner.machine, learner.start.rules(), None, lang);
    cards::columns(
        html! { <><CupsCard {lang}>{cups}</CupsCard><Plot chart={chart(&learner.history, lang)} {lang}/></> },
        html! { <>{cards::headline("", heading, line, None)}{controls}{children.clone()}</> },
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
