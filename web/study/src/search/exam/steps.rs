//! The steps so far as a table, and the lists of nodes that exams ask for.

use plyground_engine::search::{INFINITY, Value};
use plyground_jobs::trace::TableRow;
use plyground_ui::figures::{self, Figure, Sheet};
use plyground_ui::stepper::Command;
use plyground_ui::{Button, cards, keep_in_view};
use plyground_words::say;
use yew::prelude::*;

use crate::moment::Moment;

pub fn card(moment: &Moment, command: &Callback<Command>) -> Html {
    let (lang, timeline) = (moment.lang, &moment.timeline);
    let sheet = sheet(moment);
    let shown = timeline.table().take_while(|row| row.at <= moment.at).count();
    let headings = sheet[0].iter().map(|figure| html! { <th scope="col">{figure.text()}</th> });
    let rows = (1..).zip(&sheet[1..=shown]).map(|(line, row)| {
        let cells = row.iter().map(|figure| html! { <td>{figure.text()}</td> });
        html! { <tr aria-current={(line == shown).then_some("step")}>{for cells}</tr> }
    });
    let (headings, rows) = (Html::from_iter(headings), Html::from_iter(rows));
    let end = Button::new(say!(lang, "Go to the end")).enabled(moment.at < timeline.last());
    let last = timeline.last();
    let content = html! {
        <>
            <Table name={say!(lang, "The steps")} {headings}>{rows}</Table>
            {lists(moment)}
            <div class="presets filled not-projected">
                {end.on_press(command.reform(move |()| Command::To(last)))}
                {figures::save_csv(say!(lang, "All steps (CSV)"), "steps", sheet, lang)}
            </div>
        </>
    };
    cards::card("", say!(lang, "The steps"), content)
}

fn titles(moment: &Moment, nodes: Vec<usize>, joint: &str) -> String {
    Vec::from_iter(nodes.into_iter().map(|node| moment.title(node))).join(joint)
}

fn sheet(moment: &Moment) -> Sheet {
    let lang = moment.lang;
    let number = |value: Option<Value>| match value {
        None => Figure::Number(String::new(), String::new()),
        // A spreadsheet would take a sign before ∞ for the start of a formula.
        Some(INFINITY) => Figure::Number(moment.value(INFINITY), "∞".to_owned()),
        Some(value) if value == -INFINITY => Figure::Words(moment.value(value)),
        Some(value) => {
            Figure::Number(moment.value(value), moment.timeline.trace.decimal(value).to_string())
        }
    };
    let row = |TableRow { at, node, window, value, cut }| {
        let numbers = [window.map(|it| it.alpha), window.map(|it| it.beta), value].map(number);
        let start = [Figure::count(at as u64 + 1, lang), Figure::Words(moment.title(node))];
        start.into_iter().chain(numbers).chain([Figure::Words(titles(moment, cut, " "))]).collect()
    };
    let headings = [
        say!(lang, "Step", context = "noun"),
        say!(lang, "Node"),
        "α".into(),
        "β".into(),
        say!(lang, "Value"),
        say!(lang, "Cut", context = "a column of the branches cut"),
    ];
    [Figure::headings(headings)].into_iter().chain(moment.timeline.table().map(row)).collect()
}

fn lists(moment: &Moment) -> Html {
    let (lang, timeline, at) = (moment.lang, &moment.timeline, moment.at);
    let list = |name: String, nodes: Vec<usize>| {
        let nodes = if nodes.is_empty() { "–".to_owned() } else { titles(moment, nodes, ", ") };
        html! { <><dt>{name}</dt><dd>{nodes}</dd></> }
    };
    html! {
        <dl class="node-lists">
            {list(say!(lang, "Nodes visited"), timeline.nodes_visited(at))}
            {list(say!(lang, "Leaves not read"), timeline.leaves_not_read(at))}
            {list(say!(lang, "Best line"), [0].into_iter().chain(timeline.best_line(0, at)).collect())}
        </dl>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    name: String,
    headings: Html,
    children: Html,
}

/// Its body scrolls under the headings, to the last row.
#[function_component]
fn Table(Props { name, headings, children }: &Props) -> Html {
    let node = use_node_ref();
    let table = node.clone();
    use_effect(move || keep_in_view(&table, "[aria-current]"));
    html! {
        <section class="steps" aria-label={name.clone()}>
            <table>
                <thead><tr>{headings.clone()}</tr></thead>
                <tbody ref={node} tabindex="0">{children.clone()}</tbody>
            </table>
        </section>
    }
}
