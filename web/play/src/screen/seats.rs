//! Who plays each seat, and how they are doing.

use plyground_engine::{Seat, Strategy};
use plyground_model::{Action, PlayState};
use plyground_ui::{Select, seat_class};
use plyground_words::{count, say};
use yew::prelude::*;

use crate::players;
use crate::presented::{Presented, Standing};
use crate::shell::Shell;

pub fn view(shell: &Shell, play: &PlayState, record: &dyn Presented, has_result: bool) -> Html {
    let rows = (0..record.seats().len()).map(|seat| {
        let to_move = (record.mover() == Some(seat)).then_some("to-move");
        html! {
            <li class={classes!("seat", seat_class(seat), to_move)}>
                <span class="chip">{record.slots().pieces.map(|it| it.token(seat))}</span>
                <label for={format!("seat-{seat}")}>{record.side_name(seat, shell.lang)}</label>
                <span class="standing">{record.standing(seat).map(|it| standing(shell, it))}</span>
                <fieldset disabled={play.is_unaided}>{chooser(shell, record, seat)}</fieldset>
            </li>
        }
    });
    let many = (record.seats().len() > 3).then_some("many");
    let gives_way = play.shows_help().then_some("not-when-wide");
    html! {
        <div class={classes!("card", "seats", "not-in-lesson", "not-in-task",
            many, gives_way, has_result.then_some("displaced"))}>
            <ul aria-label={say!(shell.lang, "Players")}>{for rows}</ul>
            {record.slots().extras.map(|it| it.extras(shell, &play.own_view))}
        </div>
    }
}

fn standing(shell: &Shell, standing: Standing) -> Html {
    match standing {
        Standing::Points(points) => {
            count!(shell.lang, points.into(), "{count} pt", "{count} pts").into()
        }
        Standing::Place(place) => say!(shell.lang, "place {place}").into(),
        Standing::Progress { done, of } => html! {
            <progress value={done.to_string()} max={of.max(1).to_string()}
                aria-label={say!(shell.lang, "Progress")}/>
        },
    }
}

fn chooser(shell: &Shell, record: &dyn Presented, seat: usize) -> Html {
    let current = record.seats()[seat];
    let strategies = record.strategies(seat);
    let option = |player: Seat| {
        let label = match player {
            Seat::Human if players::only_person(record) == Some(seat) => say!(shell.lang, "You"),
            Seat::Human => say!(shell.lang, "A person"),
            Seat::Computer(strategy) => {
                let name = players::strategy_name(strategy, shell.lang);
                say!(shell.lang, "Computer: {name}")
            }
        };
        html! { <option value={player.name()}>{label}</option> }
    };
    // The levels come first, and the named strategies under More; a seat with no levels lists all.
    let has_levels = strategies.contains(&Strategy::Best);
    let (first, more): (Vec<Strategy>, Vec<Strategy>) =
        strategies.iter().partition(|strategy| !has_levels || Strategy::LEVELS.contains(strategy));
    let options = |group: Vec<Strategy>| group.into_iter().map(Seat::Computer).map(option);
    let onchange = shell.dispatch.reform(move |name: String| {
        Action::Sit(seat, Strategy::parse(&name, &strategies).map_or(Seat::Human, Seat::Computer))
    });
    html! {
        <Select id={format!("seat-{seat}")} value={current.name()} {onchange}>
            {option(Seat::Human)}
            {for options(first)}
            if !more.is_empty() {
                <optgroup label={say!(shell.lang, "More")}>{for options(more)}</optgroup>
            }
        </Select>
    }
}
