//! The cups, each with a stack of tokens for each move.

use plyground_engine::nim::{Cup, Machine, Move, Nim, Position};
use plyground_engine::{Outcome, Record, Rules};
use plyground_model::games::nim::SEAT;
use plyground_play::games::nim::words;
use plyground_ui::keep_in_view;
use plyground_ui::svg::{self, all, group, path, text};
use plyground_words::{Lang, say};
use yew::prelude::*;

const MOST_CUPS: usize = 60;
const PITCH: i32 = 26;
const TOKEN_HEIGHT: i32 = 5;
const COLOURS: [&str; 5] = ["series-4", "series-2", "series-3", "series-0", "series-1"];

/// `game` is the one that the class is playing: its draws are marked.
pub fn view(machine: &Machine, nim: &Nim, game: Option<&Record<Nim>>, lang: Lang) -> Html {
    let is_for = |cup: &Cup, position: &Position| {
        nim.turn(position) == SEAT && sizes(nim, position) == sizes(nim, cup.position())
    };
    let ply_of = |cup: &Cup| game?.positions().iter().position(|position| is_for(cup, position));
    let has_changed =
        |cup: &Cup| cup.tokens().iter().any(|&(_, count)| count != Machine::FIRST_TOKENS);

    let mut cups: Vec<&Cup> = machine.cups().collect();
    let count = cups.len();
    if count > MOST_CUPS {
        cups.reverse();
        cups.sort_by_key(|cup| (ply_of(cup).is_none(), !has_changed(cup)));
        cups.truncate(MOST_CUPS);
    }
    let change = game
        .and_then(Record::outcome)
        .map(|outcome| if outcome == Outcome::Win(SEAT) { "+1" } else { "−1" });
    let items = cups.iter().map(|cup| {
        let ply = ply_of(cup);
        let drawn = ply.and_then(|ply| game?.moves().get(ply).copied());
        let is_current = ply.zip(game).is_some_and(|(ply, game)| ply + 2 > game.cursor() && change.is_none());
        html! {
            <li  aria-current={is_current.then_some("step")}>{draw(nim, cup, drawn, change, lang)}</li>
        }
    });
    let more = (count > MOST_CUPS).then(|| {
        let note = say!(lang, "{MOST_CUPS} of its {count} cups, those in use first.");
        html! { <p class="note">{note}</p> }
    });
    html! { <>{more}<ul class={classes!("cups", (count <= 10).then_some("few"))}>{for items}</ul></> }
}

/// The cup that it draws from first, as a picture of the whole machine.
pub fn first(machine: &Machine, nim: &Nim, lang: Lang) -> Option<Html> {
    let cup = machine.cups().max_by_key(|cup| cup.position().total())?;
    Some(draw(nim, cup, None, None, lang))
}

fn sizes(nim: &Nim, position: &Position) -> Vec<u32> {
    (0..nim.heaps().len()).map(|heap| position.heap(heap)).collect()
}

/// What is written on a position's cup.
pub fn label(nim: &Nim, position: &Position) -> String {
    match nim.counts_up() {
        true => (nim.heaps()[0] - position.total()).to_string(),
        false => sizes(nim, position).iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
    }
}

fn draw(nim: &Nim, cup: &Cup, drawn: Option<Move>, change: Option<&str>, lang: Lang) -> Html {
    let (count, label) = (cup.tokens().len() as i32, label(nim, cup.position()));
    let half = count.max(3) * PITCH / 2 + 5;
    let stacks = (0..).zip(cup.tokens()).map(|(place, &(played, tokens))| {
        let outline: String = (1..=tokens as i32)
            .map(|it| format!("M-10 {}h20v4h-20z", -it * TOKEN_HEIGHT))
            .collect();
        let is_drawn = drawn == Some(played);
        let top = change.filter(|_| is_drawn).map_or(tokens.to_string(), String::from);
        let class = classes!(
            COLOURS[(played.amount as usize - 1) % COLOURS.len()],
            is_drawn.then_some("drawn")
        );
        let stack = all([
            all(is_drawn.then(|| svg::rect("glow", [-PITCH / 2, -76, PITCH, 94], 5))),
            path("tokens", outline),
            text("how-many", (0, -(tokens as i32) * TOKEN_HEIGHT - 8), top),
            text("which", (0, 9), nim.print_move(played)),
        ]);
        group(class, ((2 * place + 1 - count) * PITCH / 2, 0), stack)
    });
    let tokens = cup
        .tokens()
        .iter()
        .map(|&(played, tokens)| format!("{} ×{tokens}", words::take(nim, played, lang)));
    let tokens = tokens.collect::<Vec<_>>().join(", ");
    let drawing = all([
        path("beaker", format!("M{} -78l5 98H{}l5-98", -half - 4, half - 1)),
        all(stacks),
        text("cup-name", (0, 33), &label),
    ]);
    svg::figure(
        "cup",
        [-half - 6, -80, 2 * half + 12, 126],
        say!(lang, "Cup {label}: {tokens}"),
        drawing,
    )
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub children: Html,
}

#[function_component]
pub fn CupsCard(Props { lang, children }: &Props) -> Html {
    let node = use_node_ref();
    let card = node.clone();
    use_effect(move || keep_in_view(&card, "[aria-current]"));
    let key = say!(lang, "Under a stack, its move; above, its tokens.");
    html! {
        <section class="card field-of-view cups-card" ref={node} tabindex="0" aria-label={say!(lang, "The cups")}>
            {children.clone()}
            <p class="note">{key}</p>
        </section>
    }
}
