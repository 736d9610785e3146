//! The arena: strategies against each other, over many games.

use plyground_engine::Strategy;
use plyground_jobs::{Match, Standings};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use crate::games::Table;
use crate::play::players::strategy_name;
use crate::study::figures::{self, Figure, Sheet, save_csv};
use crate::study::{self, stoppable::use_stoppable};
use crate::ui::{Select, Ui, UiProps, options, setting};

const GAMES: [u32; 5] = [12, 24, 60, 120, 600];
const MILLIS: [u32; 5] = [20, 50, 100, 500, 1_500];
const MOST_LISTED: usize = 600;

#[function_component]
pub fn Arena(UiProps { ui }: &UiProps) -> Html {
    let (view, lang) = (&ui.state.view, ui.lang);
    let table = ui.state.session().map(|session| session.table.at(0).without_future());
    let entrants = table.as_deref().map(|table| entrants(ui, table)).unwrap_or_default();
    let (games, millis) =
        (view.number("games").unwrap_or(GAMES[1]), view.number("ms").unwrap_or(MILLIS[1]));
    let run = use_stoppable(table.as_ref().map(|table| {
        let mut link = table.link();
        link.set("seats", names(&entrants));
        Match::new(link.to_string(), games, Some(millis))
    }));
    let Some(table) = table else { return Html::default() };
    let standings =
        run.results.clone().unwrap_or(Standings { entrants: entrants.clone(), games: Vec::new() });

    let (played, length) = (standings.games.len() as u64, standings.length());
    let length = length.value().map(|mean| {
        let margin = length
            .margin()
            .map(|margin| format!(" ±{}", lang.fixed(margin, 1)))
            .unwrap_or_default();
        let (mean, draws) = (lang.fixed(mean, 1), standings.draws());
        say!(lang, "Moves in a game, all players together: {mean}{margin}. Draws: {draws}.")
    });
    let work = html! {
        <>
            <section class="card results">
                {figures::table(&scores(&standings, lang), say!(ui.lang, "Results"))}
                <p class="note">{length}</p>
            </section>
            <section class="card field-of-view"><h2>{say!(ui.lang, "The games")}</h2>{game_links(ui, &standings)}</section>
        </>
    };
    let done = (
        count!(lang, played, "{count} game played", "{count} games played"),
        say!(ui.lang, "A gap smaller than the margin (±, 95%) may be luck."),
    );
    let so_far = count!(lang, played, "{count} game", "{count} games");
    let headline = run.headline(ui, say!(lang, "{so_far} of {games}"), done);
    let list = |key, label, usual: [u32; 5], current: u32, unit: &str| {
        let values = usual.into_iter().chain((!usual.contains(&current)).then_some(current));
        let choices = options(values.map(|value| (value, lang.number(value.into()) + unit)));
        setting(key, label, current.to_string(), choices, ui.setter(key, &[]))
    };
    let note = say!(
        ui.lang,
        "They change seats at each game. Each round of games opens with its own random moves."
    );
    let side = html! {
        <>
            {headline}
            <section class="card panel choices-first">
                <div class="pairs">
                    {choosers(ui, &*table, &entrants)}
                    {list("games", say!(ui.lang, "Games"), GAMES, games, "")}
                    {list("ms", say!(ui.lang, "Time limit a move"), MILLIS, millis, " ms")}
                </div>
                <p class="note">{note}</p>
                {save_csv(say!(ui.lang, "Results (CSV)"), "arena", scores(&standings, lang), lang)}
            </section>
        </>
    };
    study::columns(work, side)
}

fn names(entrants: &[Strategy]) -> String {
    entrants.iter().map(|entrant| entrant.name()).collect::<Vec<_>>().join(",")
}

/// One for each seat: `medium` against `easy`, unless the link says otherwise.
fn entrants(ui: &Ui, table: &dyn Table) -> Vec<Strategy> {
    let named = |seat| ui.state.view.get("entrants")?.split(',').nth(seat);
    let entrant =
        |seat| named(seat).and_then(|name| Strategy::parse(name, &table.strategies(seat)).ok());
    let usual = |seat| if seat == 0 { Strategy::Medium } else { Strategy::Easy };
    (0..table.seats().len()).map(|seat| entrant(seat).unwrap_or(usual(seat))).collect()
}

fn letter(entrant: usize) -> char {
    char::from(b'A' + entrant as u8)
}

fn choosers(ui: &Ui, table: &dyn Table, entrants: &[Strategy]) -> Html {
    let lists = entrants.iter().enumerate().map(|(seat, current)| {
        let (id, letter, others) = (format!("entrant-{seat}"), letter(seat), names(entrants));
        let onchange = ui.setter("entrants", &[]).reform(move |name: String| {
            let mut all: Vec<&str> = others.split(',').collect();
            all[seat] = &name;
            all.join(",")
        });
        let choices =
            table.strategies(seat).into_iter().map(|it| (it.name(), strategy_name(it, ui.lang)));
        html! {
            <div class="setting">
                <label for={id.clone()}>{say!(ui.lang, "Player {letter}")}</label>
                <Select {id} value={current.name()} {onchange}>{options(choices)}</Select>
            </div>
        }
    });
    lists.collect()
}

fn title(standings: &Standings, entrant: usize, lang: Lang) -> String {
    format!("{} · {}", letter(entrant), strategy_name(standings.entrants[entrant], lang))
}

fn scores(standings: &Standings, lang: Lang) -> Sheet {
    let headings = [
        say!(lang, "Player"),
        say!(lang, "Wins"),
        say!(lang, "Score (%)"),
        say!(lang, "Margin (±)"),
    ];
    let rows = (0..standings.entrants.len()).map(|entrant| {
        let score = standings.score(entrant);
        let percent = |share: Option<f64>| {
            share.map_or(Figure::none(), |share| Figure::fixed(100.0 * share, 1, lang))
        };
        vec![
            Figure::Words(title(standings, entrant, lang)),
            Figure::count(standings.wins(entrant) as u64, lang),
            percent(score.map(|(share, _)| share)),
            percent(score.map(|(_, margin)| margin)),
        ]
    });
    [Figure::headings(headings)].into_iter().chain(rows).collect()
}

/// They open in a new tab, since leaving this one would lose the results.
fn game_links(ui: &Ui, standings: &Standings) -> Html {
    let lang = ui.lang;
    let links = standings.games.iter().take(MOST_LISTED).map(|game| {
        let (first, moves) = (letter(game.first), count!(lang, game.length as u64, "{count} move", "{count} moves"));
        let result = match game.winner.map(|winner| title(standings, winner, lang)) {
            Some(winner) => say!(lang, "{winner} won"),
            None => say!(lang, "Draw"),
        };
        html! { <li><a href={ui.href(&game.link)} target="_blank">{result}</a>{say!(lang, " after {moves} in all; {first} moved first")}</li> }
    });
    html! { <ol class="games">{for links}</ol> }
}
