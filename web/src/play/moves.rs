//! The move list: a row for each round, and each move a way back to its position.

use yew::prelude::*;

use crate::games::{Table, seat_class};
use crate::state::{Action, Step};
use crate::ui::{Ui, UiProps, keep_in_view};

/// A game of Nim can last a hundred thousand moves; only this many each side of the cursor show.
const REACH: usize = 300;

#[function_component]
pub fn MoveList(UiProps { ui }: &UiProps) -> Html {
    let node = use_node_ref();
    let table = ui.state.session().map(|session| &*session.table);
    let list = node.clone();
    use_effect_with(table.map(Table::cursor), move |_| keep_in_view(&list, "[aria-current]"));
    let Some(table) = table else { return Html::default() };

    let rows = rounds(table).into_iter().map(|(number, moves)| {
        let cells = moves.into_iter().map(|index| {
            let seat = table.mover_at(index).map(seat_class);
            entry(
                ui,
                table,
                index + 1,
                seat,
                table.move_label(index, table.notation(index), ui.lang),
            )
        });
        html! { <li key={number}><span class="number">{number}</span>{for cells}</li> }
    });
    html! {
        <>
            <header>
                <h2>{ui.pick("Moves", "Coups")}</h2>
                {entry(ui, table, 0, None, ui.pick("Start", "Début").into())}
            </header>
            <ol class="scroll moves" ref={node}>{for rows}</ol>
        </>
    }
}

fn entry(
    ui: &Ui,
    table: &dyn Table,
    cursor: usize,
    seat: Option<&'static str>,
    label: Html,
) -> Html {
    let future = (cursor > table.cursor()).then_some("future");
    html! {
        <button type="button" class={classes!("move", seat, future)}
            aria-current={(cursor == table.cursor()).then_some("step")} aria-disabled={ui.state.is_unaided().then_some("true")}
            onclick={ui.send(Action::Step(Step::GoTo(cursor))).reform(|_| show_the_board())}>
            {label}
        </button>
    }
}

/// The rounds near the cursor, each with its number and the indices of its moves.
fn rounds(table: &dyn Table) -> Vec<(usize, Vec<usize>)> {
    let shown = table.cursor().saturating_sub(REACH)..table.length().min(table.cursor() + REACH);
    let mut rounds: Vec<(usize, Vec<usize>)> = Vec::new();
    let (mut number, seats) = (0, table.seats().len());
    let seat = |index| table.mover_at(index).unwrap_or(0);
    let order = |index| (seat(index) + seats - seat(0)) % seats;
    for index in 0..shown.end {
        // The seat that began may have finished, so a round is over when the turn comes round again.
        if index == 0 || order(index) <= order(index - 1) {
            number += 1;
            rounds.extend(shown.contains(&index).then(|| (number, Vec::new())));
        }
        if let Some((_, moves)) = rounds.last_mut() {
            moves.push(index);
        }
    }
    rounds
}

/// On a phone the list is below the board, which would change out of sight.
fn show_the_board() {
    gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
}
