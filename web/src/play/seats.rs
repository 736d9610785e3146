//! Who plays each seat, and how they are doing.

use plyground_engine::{Seat, Strategy};
use plyground_words::{count, say};
use yew::prelude::*;

use super::players;
use crate::games::{Standing, Table, seat_class};
use crate::state::Action;
use crate::ui::{Select, Ui};

pub fn view(ui: &Ui, table: &dyn Table) -> Html {
    let rows = (0..table.seats().len()).map(|seat| {
        let to_move = (table.mover() == Some(seat)).then_some("to-move");
        html! {
            <li class={classes!(seat_class(seat), to_move)}>
                <span class="chip">{table.token(seat)}</span>
                <label for={format!("seat-{seat}")}>{table.side_name(seat, ui.lang)}</label>
                <span class="standing">{table.standing(seat).map(|it| standing(ui, it))}</span>
                <fieldset disabled={ui.state.is_unaided()}>{chooser(ui, table, seat)}</fieldset>
            </li>
        }
    });
    html! {
        <div class={classes!("card", "seats", (table.seats().len() > 3).then_some("many"))}>
            <ul aria-label={say!(ui.lang, "Players")}>{for rows}</ul>
            {table.extras(ui)}
        </div>
    }
}

fn standing(ui: &Ui, standing: Standing) -> Html {
    match standing {
        Standing::Points(points) => {
            count!(ui.lang, points.into(), "{count} pt", "{count} pts").into()
        }
        Standing::Place(place) => say!(ui.lang, "place {place}").into(),
        Standing::Progress { done, of } => html! {
            <progress value={done.to_string()} max={of.max(1).to_string()}
                aria-label={say!(ui.lang, "Progress")}/>
        },
    }
}

fn chooser(ui: &Ui, table: &dyn Table, seat: usize) -> Html {
    let current = table.seats()[seat];
    let strategies = table.strategies(seat);
    let option = |player: Seat| {
        let label = match player {
            Seat::Human if players::only_person(table) == Some(seat) => say!(ui.lang, "You"),
            Seat::Human => say!(ui.lang, "A person"),
            Seat::Computer(strategy) => {
                let name = players::strategy_name(strategy, ui.lang);
                say!(ui.lang, "Computer: {name}")
            }
        };
        html! { <option value={player.name()}>{label}</option> }
    };
    // The levels come first, and the named strategies under More; a seat with no levels lists all.
    let has_levels = strategies.contains(&Strategy::Best);
    let (first, more): (Vec<Strategy>, Vec<Strategy>) =
        strategies.iter().partition(|strategy| !has_levels || Strategy::LEVELS.contains(strategy));
    let options = |group: Vec<Strategy>| group.into_iter().map(Seat::Computer).map(option);
    let onchange = ui.dispatch.reform(move |name: String| {
        Action::Sit(seat, Strategy::parse(&name, &strategies).map_or(Seat::Human, Seat::Computer))
    });
    html! {
        <Select id={format!("seat-{seat}")} value={current.name()} {onchange}>
            {option(Seat::Human)}
            {for options(first)}
            if !more.is_empty() {
                <optgroup label={say!(ui.lang, "More")}>{for options(more)}</optgroup>
            }
        </Select>
    }
}
