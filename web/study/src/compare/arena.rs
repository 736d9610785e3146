//! The arena: strategies against each other, over many games.

use plyground_engine::Strategy;
use plyground_engine::search::Sampling;
use plyground_jobs::{Entrant, Match, Standings};
use plyground_model::Printed;
use plyground_model::view::ArenaView;
use plyground_play::Shell;
use plyground_play::players::strategy_name;
use plyground_ui::figures::{self, Figure, Sheet, save_csv};
use plyground_ui::stoppable::use_stoppable;
use plyground_ui::{cards, setting};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use crate::subject::Subject;

const GAMES: [u32; 5] = [12, 24, 60, 120, 600];
const MILLIS: [u32; 5] = [20, 50, 100, 500, 1_500];
const MOST_LISTED: usize = 600;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: ArenaView,
    pub sampling: Sampling,
}

#[function_component]
pub fn Arena(Props { shell, subject, view, sampling }: &Props) -> Html {
    let (lang, entrants) = (shell.lang, entrants(view, subject));
    let (games, millis) = (view.games.unwrap_or(GAMES[1]), view.millis.unwrap_or(MILLIS[1]));
    let mut link = subject.start().link();
    link.set("seats", entrants.print());
    sampling.write(&mut link);
    let run = use_stoppable(Some(Match::new(link.to_string(), games, Some(millis))));

    let standings = run.results.clone().unwrap_or(Standings {
        entrants: entrants.iter().copied().map(Entrant::Strategy).collect(),
        games: Vec::new(),
    });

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
                {figures::table(&scores(&standings, lang), say!(shell.lang, "Results"))}
                <p class="note">{length}</p>
            </section>
            <section class="card field-of-view comes-last">
                <h2>{say!(lang, "The games")}</h2>
                {game_links(shell, &standings)}
            </section>
        </>
    };
    let done = (
        count!(lang, played, "{count} game played", "{count} games played"),
        say!(shell.lang, "A gap smaller than the margin (±, 95%) may be luck."),
    );
    let so_far = count!(lang, played, "{count} game", "{count} games");
    let headline = run.headline(say!(lang, "{so_far} of {games}"), done, lang);
    let list = |id, label, usual: [u32; 5], current: u32, unit: &str, onchange| {
        let values = usual.into_iter().chain((!usual.contains(&current)).then_some(current));
        setting(
            id,
            label,
            current,
            values.map(|value| (value, lang.number(value.into()) + unit)),
            onchange,
        )
    };
    let set_games = shell.setter(|view, games| view.arena.games = Some(games));
    let set_millis = shell.setter(|view, millis| view.arena.millis = Some(millis));
    let note = say!(
        shell.lang,
        "They change seats at each game. Each round of games opens with its own random moves."
    );
    let side = html! {
        <>
            {headline}
            <section class="card panel choices-first">
                <div class="pairs">
                    {choosers(shell, subject, &entrants)}
                    {list("games", say!(shell.lang, "Games"), GAMES, games, "", set_games)}
                    {list("ms", say!(shell.lang, "Time limit a move"), MILLIS, millis, " ms", set_millis)}
                </div>
                {cards::note(note)}
                {save_csv(say!(shell.lang, "Results (CSV)"), "arena", scores(&standings, lang), lang)}
            </section>
        </>
    };
    cards::columns(work, side)
}

/// One for each seat: `medium` against `easy`, unless the link says otherwise.
fn entrants(view: &ArenaView, subject: &Subject) -> Vec<Strategy> {
    let entrant =
        |seat| view.entrants.get(seat).copied().filter(|it| subject.strategies(seat).contains(it));
    let usual = |seat| if seat == 0 { Strategy::Medium } else { Strategy::Easy };
    (0..subject.seats().len()).map(|seat| entrant(seat).unwrap_or(usual(seat))).collect()
}

fn letter(entrant: usize) -> char {
    char::from(b'A' + entrant as u8)
}

fn choosers(shell: &Shell, subject: &Subject, entrants: &[Strategy]) -> Html {
    let lists = entrants.iter().enumerate().map(|(seat, &current)| {
        let (letter, others) = (letter(seat), entrants.to_vec());
        let onchange = shell.setter(move |view, entrant| {
            view.arena.entrants.clone_from(&others);
            view.arena.entrants[seat] = entrant;
        });
        let choices =
            subject.strategies(seat).into_iter().map(|it| (it, strategy_name(it, shell.lang)));
        setting(
            format!("entrant-{seat}"),
            say!(shell.lang, "Player {letter}"),
            current,
            choices,
            onchange,
        )
    });
    lists.collect()
}

fn title(standings: &Standings, entrant: usize, lang: Lang) -> String {
    let name = match &standings.entrants[entrant] {
        Entrant::Strategy(strategy) => strategy_name(*strategy, lang),
        Entrant::Program(name) => name.clone(),
    };
    format!("{} · {name}", letter(entrant))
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
fn game_links(shell: &Shell, standings: &Standings) -> Html {
    let lang = shell.lang;
    let links = standings.games.iter().take(MOST_LISTED).map(|game| {
        let (first, moves) =
            (letter(game.first), count!(lang, game.length as u64, "{count} move", "{count} moves"));
        let result = match game.winner.map(|winner| title(standings, winner, lang)) {
            Some(winner) => say!(lang, "{winner} won"),
            None => say!(lang, "Draw"),
        };
        let rest = say!(lang, " after {moves} in all; {first} moved first");
        html! { <li><a href={shell.href(&game.link)} target="_blank">{result}</a>{rest}</li> }
    });
    html! { <ol class="games">{for links}</ol> }
}
