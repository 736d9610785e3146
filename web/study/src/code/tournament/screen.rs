//! The part, put together.

use std::rc::Rc;

use js_sys::Date;
use plyground_coding::{Halt, Program, Results, Tournament, programs_seats};
use plyground_model::view::Source;
use plyground_model::{Stored, World};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::figures::{self, save_csv};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, cards, setting};
use plyground_words::{Lang, count, say};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::entries::Entries;
use super::{games, table};
use crate::code::python::{self, Python, Readiness};
use crate::code::task::{Task, use_task};
use crate::subject::Subject;

const MILLIS: [u32; 5] = [100, 300, 1_000, 3_000, 10_000];
const MILLIS_PER_REPORT: f64 = 400.0;
const VERSION: u32 = 1;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub readiness: Readiness,
    /// The program in the editor.
    pub own: Option<Source>,
}

/// It stays in this tab's storage, while the reader looks at something else.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Kept {
    version: u32,
    programs: Vec<Program>,
    results: Results,
}

enum Change {
    Add(Vec<Program>),
    Remove(String),
    Report(Results),
}

impl Kept {
    fn load(game: &str) -> Self {
        let stored = Stored::Tournament(game)
            .load(&Browser)
            .and_then(|text| serde_json::from_str::<Self>(&text).ok());
        stored
            .filter(|it| it.version == VERSION)
            .unwrap_or(Self { version: VERSION, ..Self::default() })
    }
}

impl Reducible for Kept {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut kept = Rc::unwrap_or_clone(self);
        match change {
            Change::Add(programs) => {
                programs.into_iter().for_each(|program| program.join(&mut kept.programs))
            }
            Change::Remove(name) => kept.programs.retain(|program| program.name != name),
            Change::Report(results) => kept.results = results,
        }
        kept.into()
    }
}

#[function_component]
pub fn TournamentPart(Props { shell, subject, readiness, own }: &Props) -> Html {
    let (lang, game, task) = (shell.lang, subject.info().name, use_task());
    let is_against_secrets = programs_seats(&**subject).len() < subject.seats().len();
    let kept = use_reducer(|| Kept::load(game));
    // A breaker's first guesses weigh a thousand codes against each other.
    let millis = use_kept("time a move", || if is_against_secrets { MILLIS[4] } else { MILLIS[2] });
    let (chosen, halt) = (use_kept("games of", || 0), use_state(|| None::<Halt>));
    use_effect_with(kept.clone(), move |kept| {
        Stored::Tournament(game)
            .save(&Browser, &serde_json::to_string(&**kept).unwrap_or_default());
    });
    let change = kept.dispatcher();
    let onchange = Callback::from(move |it| change.dispatch(it));

    let tournament = Tournament {
        link: subject.start().link().to_string(),
        programs: kept.programs.clone(),
        millis: *millis,
        seed: 0,
    };
    let onstart = starter(tournament, task.clone(), onchange.reform(Change::Report), halt.setter());
    let (played, planned) = (kept.results.games.len() as u64, kept.results.planned);
    let start = |label| {
        Button::new(label).class("primary").enabled(!kept.programs.is_empty()).on_press(onstart)
    };
    let games_played = count!(lang, played, "{count} game played", "{count} games played");
    let headline = match &*halt {
        _ if subject.seats().len() != 2 => cards::headline(
            "refused",
            say!(lang, "A tournament is for two seats"),
            say!(lang, "Choose two players in the game’s options."),
            None,
        ),
        _ if let Some(headline) = readiness.headline(lang) => headline,
        Some(halt) => html! { <>{python::halted(halt, lang)}{start(say!(lang, "Start"))}</> },
        None if task.is_running() => {
            let (max, value) = (planned.max(1).to_string(), played.to_string());
            let bar = html! { <progress {max} {value} aria-label={games_played}/> };
            let line = html! { <>{say!(lang, "{played} of {planned} games")}{bar}</> };
            cards::headline(
                "thinking",
                say!(lang, "Playing…"),
                line,
                Some(Button::new(say!(lang, "Stop")).on_press(task.stopper())),
            )
        }
        None if played == 0 => cards::headline(
            "",
            say!(lang, "A tournament"),
            format(is_against_secrets, lang),
            Some(start(say!(lang, "Start"))),
        ),
        None => {
            let line = if played < planned as u64 {
                say!(lang, "It was stopped before the end, so the table is not fair.")
            } else {
                format(is_against_secrets, lang)
            };
            cards::headline("", games_played, line, Some(start(say!(lang, "Run again"))))
        }
    };

    let sheet = table::sheet(&kept.results, is_against_secrets, lang);
    let shown = table::with_short_names(sheet.clone());
    let work = match played {
        0 => {
            let line = say!(
                lang,
                "Drop the class’s Python files here. Each needs a function choose(position)."
            );
            cards::placeholder(html! { <p>{line}</p> })
        }
        _ => {
            html! { <section class="card field-of-view">{figures::table(&shown, say!(lang, "Results"))}</section> }
        }
    };
    let (set_millis, set_chosen) = (millis.setter(), chosen.setter());
    let replays = (played > 0 && !task.is_running())
        .then(|| games::view(shell, &kept.results, *chosen, (move |it| set_chosen.set(it)).into()));
    let times = MILLIS.map(|millis| (millis, lang.number(millis.into()) + " ms"));
    let side = html! {
        <>
            {headline}
            <section class="card panel">
                {setting("ms", say!(lang, "Time limit a move"), *millis, times, (move |it| set_millis.set(it)).into())}
                {(played > 0).then(|| save_csv(say!(lang, "Results (CSV)"), "tournament", sheet, lang))}
            </section>
            {replays}
            <Entries {lang} programs={kept.programs.clone()} own={own.clone()} onadd={onchange.reform(Change::Add)}
                onremove={onchange.reform(Change::Remove)}/>
        </>
    };
    cards::columns(work, side)
}

fn format(is_against_secrets: bool, lang: Lang) -> String {
    let secrets = Tournament::SECRETS;
    match is_against_secrets {
        true => {
            say!(lang, "Each breaker, and each of our levels, gets the same {secrets} secrets.")
        }
        false => {
            say!(lang, "Each program meets each other and our levels twice, once in each seat.")
        }
    }
}

fn starter(
    tournament: Tournament,
    task: Task,
    onresults: Callback<Results>,
    halt: UseStateSetter<Option<Halt>>,
) -> Callback<()> {
    Callback::from(move |()| {
        let tournament = Tournament { seed: Browser.fresh_seed(), ..tournament.clone() };
        let (onresults, halt, mut reported_at) = (onresults.clone(), halt.clone(), 0.0);
        halt.set(None);
        task.start(async move {
            let report = |results: &Results| {
                if Date::now() > reported_at + MILLIS_PER_REPORT {
                    reported_at = Date::now();
                    onresults.emit(results.clone());
                }
            };
            // Thirty programs' prints would only be noise.
            let played = tournament.run(&Python::silent(), report).await;
            halt.set(played.map(|results| onresults.emit(results)).err());
        });
    })
}
