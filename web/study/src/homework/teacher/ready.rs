//! The assignments of the Teach page, to copy and change.

use plyground_coding::ladder;
use plyground_homework::{Assignment, Markbook, Task, Unfit};
use plyground_model::view::Exercise;
use plyground_model::{HomeworkPage, World};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::Button;
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::code::python::Python;
use crate::code::task::use_task;
use crate::homework::{book, page, words};

/// Alpha-beta cuts it twice.
pub const WITH_CUTS: &str = "[[[3,5],[6,9]],[[1,2],[0,7]]]";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub name: String,
}

#[function_component]
pub fn Ready(Props { shell, name }: &Props) -> Html {
    let (lang, made, work) =
        (shell.lang, use_state(|| None::<Result<Assignment, Unfit>>), use_task());
    let set = made.setter();
    use_effect_with((name.clone(), lang), move |(name, _)| {
        let recipe = recipe(name, lang);
        work.start(async move { set.set(Some(make(recipe).await)) });
    });
    let assignment = match &*made {
        _ if recipe(name, lang).is_none() => {
            return page::refusal(shell, say!(lang, "There is no ready assignment of this name."));
        }
        None => {
            return page::frame(
                say!(lang, "Homework"),
                html! { <p class="late">{say!(lang, "Dealing…")}</p> },
            );
        }
        Some(Err(why)) => return page::refusal(shell, words::unfit(why, lang)),
        Some(Ok(assignment)) => assignment,
    };
    let (copier, copied) = (shell.clone(), assignment.clone());
    let copy = move |()| {
        book::go(
            &copier,
            HomeworkPage::item(&book::add(&copier, &Markbook::new(copied.clone())), None),
        )
    };
    let tasks = assignment
        .tasks
        .iter()
        .map(|task| page::task(task, true, page::points(task.points, lang).into(), lang));
    let content = html! {
        <>
            {page::brief(assignment, lang)}
            <ol class="homework-tasks">{for tasks}</ol>
            {Button::new(say!(lang, "Make my own copy")).class("primary").on_press(copy.into())}
        </>
    };
    page::frame(words::title(assignment, lang), content)
}

/// A title, and the links of its tasks.
type Recipe = (String, Vec<String>);

async fn make(recipe: Option<Recipe>) -> Result<Assignment, Unfit> {
    let (title, links) = recipe.ok_or(Unfit::NothingToMark)?;
    let mut assignment =
        Assignment { is_personal: true, ..Assignment::new(Browser.fresh_seed(), title) };
    for link in links {
        assignment.add(Task::new(&Python::silent(), &link, Browser.fresh_seed()).await?);
    }
    Ok(assignment)
}

fn recipe(name: &str, lang: Lang) -> Option<Recipe> {
    let nim = |heaps: u32, level: &str| format!("nim?heaps={heaps}&seats=human,{level}");
    let minimax = |shape: &str| format!("tree?{shape}&view=practise&exercise=minimax");
    let alpha_beta = |nodes: &str, more: &str| format!("tree?nodes={nodes}&view=practise{more}");
    let chance = |shape: &str| format!("tree?{shape}&view=practise");
    let puzzle = |level: &str| format!("mastermind?view=puzzles&level={level}");
    let attractor = |game: &str| format!("{game}&view=practise");
    let letters = match lang {
        Lang::En => "letters?pile=ATESRN&words=EAT:3,SEA:3,ANT:3,SET:3,AT:2,AN:2&seats=human,best",
        _ => "letters?pile=ATESRN&words=RAT:3,ANE:3,SET:3,TAS:3,ET:2,AN:2&seats=human,best",
    };
    let (code, textbook) = (ladder::link, "[[3,12,8],[2,4,6],[14,5,2]]");
    Some(match name {
        "nim" => (
            say!(lang, "Winning at Nim"),
            vec![nim(8, "best"), nim(19, "best"), code(Exercise::Random), code(Exercise::Nim)],
        ),
        "minimax" => (
            say!(lang, "Minimax by hand"),
            vec![
                minimax("levels=2&branching=3"),
                minimax("levels=3&branching=2"),
                letters.to_owned(),
            ],
        ),
        "write-minimax" => (
            say!(lang, "Minimax in Python"),
            vec![code(Exercise::Minimax), code(Exercise::Letters)],
        ),
        "alpha-beta" => (
            say!(lang, "Alpha-beta by hand"),
            vec![
                alpha_beta(textbook, ""),
                alpha_beta(WITH_CUTS, ""),
                alpha_beta(WITH_CUTS, "&bounds=yes"),
            ],
        ),
        "faster" => (
            say!(lang, "Two ways to search less"),
            vec![code(Exercise::Memo), code(Exercise::AlphaBeta)],
        ),
        "evaluation" => (
            say!(lang, "When the tree is too big"),
            vec![
                "checkers?start=h4,i5;i4,j5&seats=human,easy".to_owned(),
                code(Exercise::Checkers),
            ],
        ),
        "chance" => (
            say!(lang, "Chance"),
            vec![
                chance("levels=2&branching=3&layers=max,chance"),
                chance("levels=3&branching=2&layers=max,chance,min"),
                code(Exercise::Expectimax),
            ],
        ),
        "codes" => (
            say!(lang, "Breaking codes"),
            vec![puzzle("easy"), puzzle("medium"), code(Exercise::Mastermind)],
        ),
        "attractors" => (
            say!(lang, "Attractors"),
            vec![attractor("nim?heaps=7"), attractor("tictactoe?moves=1,5,9,3,7,4")],
        ),
        "revision" => (
            say!(lang, "Revision"),
            vec![
                minimax("levels=3&branching=2"),
                alpha_beta(WITH_CUTS, "&bounds=yes"),
                chance("levels=2&branching=3&layers=max,chance"),
                nim(22, "best"),
            ],
        ),
        "young" => (
            say!(lang, "Games to win"),
            vec![nim(6, "best"), nim(11, "best"), letters.replace("best", "easy")],
        ),
        _ => return None,
    })
}
