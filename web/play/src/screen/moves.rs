//! The move list: a row for each round, and each move a way back to its position. Moves are numbered
//! one by one, as in a review and in the faults of a link.

use plyground_model::{Action, GameAction};
use plyground_ui::{keep_in_view, seat_class};
use plyground_words::say;
use yew::prelude::*;

use crate::presented::{Presented, Shown};
use crate::shell::Shell;

/// A game of Nim can last a hundred thousand moves; only this many each side of the cursor show.
const REACH: usize = 300;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Shown,
    /// Whether going back is forbidden.
    pub is_locked: bool,
}

#[function_component]
pub fn MoveList(props: &Props) -> Html {
    let (shell, record, node) = (&props.shell, &*props.record, use_node_ref());
    let list = node.clone();
    use_effect_with(record.cursor(), move |_| keep_in_view(&list, "[aria-current]"));

    let rows = rounds(record).into_iter().map(|moves| {
        let first = moves[0].index;
        let cells = moves.into_iter().map(|Listed { index, number }| {
            let label = match record.slots().replies {
                Some(replies) => replies.move_label(index, shell.lang),
                None => record.notation(index).into(),
            };
            let button = entry(props, index + 1, record.mover_at(index).map(seat_class), label);
            let number = number.map(|it| html! { <span class="move-number">{it}</span> });
            html! { <div>{number}{button}</div> }
        });
        html! { <li key={first}>{for cells}</li> }
    });
    html! {
        <>
            <header>
                <h2>{say!(shell.lang, "Moves")}</h2>
                {entry(props, 0, None, say!(shell.lang, "Start").into())}
            </header>
            <ul class="scroll moves" ref={node}>{for rows}</ul>
        </>
    }
}

fn entry(
    Props { shell, record, is_locked }: &Props,
    cursor: usize,
    seat: Option<&'static str>,
    label: Html,
) -> Html {
    let future = (cursor > record.cursor()).then_some("future");
    html! {
        <button type="button" class={classes!("move", seat, future)}
            aria-current={(cursor == record.cursor()).then_some("step")} aria-disabled={is_locked.then_some("true")}
            onclick={shell.send(Action::Game(GameAction::GoTo(cursor))).reform(|_| show_the_board())}>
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
fn rounds(record: &dyn Presented) -> Vec<Vec<Listed>> {
    let shown = record.cursor().saturating_sub(REACH)..record.length().min(record.cursor() + REACH);
    let (mut rounds, mut count): (Vec<Vec<Listed>>, usize) = (Vec::new(), 0);
    let seats = record.seats().len();
    let seat = |index| record.mover_at(index).unwrap_or(0);
    let order = |index| (seat(index) + seats - seat(0)) % seats;
    for index in 0..shown.end {
        // The seat that began may have finished, so a round is over when the turn comes round again.
        if shown.contains(&index) && (index == 0 || order(index) <= order(index - 1)) {
            rounds.push(Vec::new());
        }
        let is_reply = record.slots().replies.is_some_and(|it| it.is_reply(index));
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
