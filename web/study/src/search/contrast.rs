//! Where expectimax and minimax choose differently, in a game.

use plyground_jobs::{Contrast, Contrasted};
use plyground_model::Action;
use plyground_model::view::Tab;
use plyground_play::Shell;
use plyground_ui::figures::{self, Figure};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards};
use plyground_words::say;
use yew::prelude::*;

use crate::settings::plies;
use crate::subject::Subject;

/// Of more moves than this, the table has only the two that are chosen.
const MOST_ROWS: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    /// How deep to look, in a game that is too large to read to its end.
    pub plies: u32,
}

#[function_component]
pub fn Careless(props: &Props) -> Html {
    let (lang, job) =
        (props.shell.lang, Contrast { link: props.subject.link().to_string(), plies: props.plies });
    let content = match use_job(Some(job)) {
        Run::Done(found) => html! { <>{verdict(props, &found)}{table(props, &found)}</> },
        Run::Failed(_) => return Html::default(),
        _ => html! { <p class="late">{say!(lang, "Searching…")}</p> },
    };
    cards::card("takes-the-rest", say!(lang, "Against a careless opponent"), content)
}

fn verdict(Props { shell, subject, .. }: &Props, found: &Contrasted) -> Html {
    let (lang, [(sure, of_sure), (bold, of_bold)]) =
        (shell.lang, found.choices.map(|it| &found.moves[it]));
    let line = match sure == bold {
        true => say!(lang, "Here minimax and expectimax both play {sure}."),
        false if of_sure[0] == of_bold[0] => say!(
            lang,
            "Minimax plays {sure}. Expectimax plays {bold}, which is as good against best play, and better \
             against random play."
        ),
        false if of_sure[1] == of_bold[1] => say!(
            lang,
            "Minimax plays {sure}. Expectimax plays {bold}, which is as good against random play, but worse \
             against best play."
        ),
        false => say!(
            lang,
            "Minimax plays {sure}. Expectimax gambles on {bold}, which is better against random play, and \
             worse against best play."
        ),
    };
    let elsewhere = found.way_to_a_difference.as_ref().map(|way| {
        let link = subject.along(&Vec::from_iter(way.iter().map(String::as_str))).link();
        let stay = Action::ChangeView(std::rc::Rc::new(|view| view.tab = Some(Tab::Search)));
        let go = Action::All(vec![Action::Start(link), stay]);
        Button::new(say!(lang, "Go to a position where they differ")).on_press(shell.send(go))
    });
    html! { <><p>{line}</p>{elsewhere}</> }
}

fn table(Props { shell, subject, .. }: &Props, found: &Contrasted) -> Html {
    let lang = shell.lang;
    let is_listed =
        |(place, _): &(usize, _)| found.moves.len() <= MOST_ROWS || found.choices.contains(place);
    let rows = found.moves.iter().enumerate().filter(is_listed).map(|(place, (played, values))| {
        let value = |search: usize| {
            let value = subject.search_info.fraction(&values[search], lang);
            Figure::Words(if found.choices[search] == place {
                format!("★ {value}")
            } else {
                value
            })
        };
        vec![Figure::Words(played.clone()), value(0), value(1)]
    });
    let headings =
        Figure::headings([say!(lang, "Move"), say!(lang, "Minimax"), say!(lang, "Expectimax")]);
    let caption = match found.depth.map(|depth| plies(depth, lang)) {
        None => say!(lang, "Values for MAX, read to the end"),
        Some(plies) => say!(lang, "Values for MAX, {plies} deep"),
    };
    figures::table(&[headings].into_iter().chain(rows).collect(), caption)
}
