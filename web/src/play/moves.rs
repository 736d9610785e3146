//! The move list: a row for each round, and each move a way back to its position. Moves are numbered
//! one by one, as in a review and in the faults of a link.

use plyground_words::say;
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

    let rows = rounds(table).into_iter().map(|moves| {
        let first = moves[0].index;
        let cells = moves.into_iter().map(|Listed { index, number }| {
            let label = table.move_label(index, table.notation(index), ui.lang);
            let button = entry(ui, table, index + 1, table.mover_at(index).map(seat_class), label);
            html! { <div>{number.map(|it| html! { <span class="number">{it}</span> })}{button}</div> }
        });
        html! { <li key={first}>{for cells}</li> }
    });
    html! {
        <>
            <header>
                <h2>{say!(ui.lang, "Moves")}</h2>
                {entry(ui, table, 0, None, say!(ui.lang, "Start").into())}
            </header>
            <ul class="scroll moves" ref={node}>{for rows}</ul>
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
            {seat.map(|_| html! { <i class="dot"/> })}
            {label}
        </button>
    }
}

struct Listed {
    index: usize,
    /// A reply, such as Mastermind's pegs, belongs to the move that it answers and has no number.
    number: Option<usize>,
}

/// The rounds near the cursor.
fn rounds(table: &dyn Table) -> Vec<Vec<Listed>> {
    let shown = table.cursor().saturating_sub(REACH)..table.length().min(table.cursor() + REACH);
    let (mut rounds, mut count): (Vec<Vec<Listed>>, usize) = (Vec::new(), 0);
    let seats = table.seats().len();
    let seat = |index| table.mover_at(index).unwrap_or(0);
    let order = |index| (seat(index) + seats - seat(0)) % seats;
    for index in 0..shown.end {
        // The seat that began may have finished, so a round is over when the turn comes round again.
        if shown.contains(&index) && (index == 0 || order(index) <= order(index - 1)) {
            rounds.push(Vec::new());
        }
        let is_reply = table.notation(index).starts_with(':');
        count += usize::from(!is_reply);
        if let Some(round) = rounds.last_mut() {
            round.push(Listed { index, number: (!is_reply).then_some(count) });
        }
    }
    rounds
}

/// On a phone the list is below the board, which would change out of sight.
fn show_the_board() {
    gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
}
