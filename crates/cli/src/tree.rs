//! `plyground tree`.

use std::path::PathBuf;

use plyground_engine::search::{Conventions, Evaluation, INFINITY, Options, Value};
use plyground_engine::tree::Tree;
use plyground_engine::{Error, Link, Rules, Strategy};
use plyground_jobs::trace::{MOST_NODES, Timeline};
use plyground_jobs::{Job, MoveOrder, Watch};
use plyground_readers::tree::{Form, Reading, read};
use plyground_words::{Lang, explain, spreadsheet_text};

use crate::input;
use crate::terminal::tell;

const SEARCHES: [Strategy; 4] =
    [Strategy::AlphaBeta, Strategy::Minimax, Strategy::Negamax, Strategy::Expectimax];

#[derive(clap::Args)]
pub struct Arguments {
    /// A file in any form that the page reads; standard input without it
    file: Option<PathBuf>,
    /// Build the tree over a plain list of leaves, with this many children to a node
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    branching: Option<u32>,
    /// Who chooses at each level, repeating: max,min,min or max,chance
    #[arg(long, value_name = "L")]
    layers: Option<String>,
    /// Cut when α ≥ β, or only when α > β
    #[arg(long, value_parser = ["equal", "strict"])]
    cut: Option<String>,
    /// What a node returns when its value is outside its window
    #[arg(long, value_parser = ["value", "bound"])]
    returns: Option<String>,
    /// From left to right, or from right to left
    #[arg(long, value_parser = ["listed", "reversed"])]
    order: Option<String>,
    /// The search to run: alphabeta by default, and expectimax with chance nodes
    #[arg(long, value_parser = SEARCHES.map(Strategy::name))]
    search: Option<String>,
    /// Print each step, as CSV
    #[arg(long, group = "output")]
    trace: bool,
    /// Print the nodes visited, the leaves not read and the best line, as JSON
    #[arg(long, group = "output")]
    lists: bool,
    /// Print the link that opens the tree in the page
    #[arg(long, group = "output")]
    link: bool,
}

pub fn answer(arguments: Arguments) -> Result<String, String> {
    let Arguments { file, branching, layers, cut, returns, order, search, .. } = &arguments;
    let readings = read(&input::read(file.clone())?, *branching).map_err(|it| it.to_string())?;
    remarks(&readings, *branching).iter().for_each(|remark| tell(remark));
    let mut link = readings[0].link.clone();
    for (key, value) in [
        ("layers", layers),
        ("cut", cut),
        ("returns", returns),
        ("order", order),
        ("search", search),
    ] {
        value.iter().for_each(|value| link.set(key, value));
    }
    let timeline = replay(&link).map_err(|error| explain(&error, Lang::En))?;
    if arguments.link {
        link.set("view", "search");
        return Ok(link.to_string());
    }

    match (arguments.trace, arguments.lists) {
        (false, false) => {
            Ok(format!("{} {}", root_value(&timeline), timeline.tally(timeline.last()).nodes))
        }
        _ if timeline.trace.whole.is_none() => {
            Err(format!("The limit is {} nodes for a trace.", Lang::En.number(MOST_NODES as u64)))
        }
        (true, _) => table(&timeline).map_err(|error| error.to_string()),
        (false, true) => Ok(crate::json::lists(&timeline)),
    }
}

pub fn root_value(timeline: &Timeline) -> String {
    timeline.trace.decimal(timeline.signs(0).own(timeline.trace.nodes[0].value)).to_string()
}

fn remarks(readings: &[Reading], branching: Option<u32>) -> Vec<String> {
    let (first, others) =
        (&readings[0], Vec::from_iter(readings[1..].iter().map(|it| it.title(Lang::En))));
    let is_a_list = matches!(first.form, Form::Leaves(_));
    let is_guessed = is_a_list && branching.is_none()
        || !others.is_empty()
        || first.form == Form::Cs188
        || first.has_chance();
    let remarks = [
        is_guessed.then(|| first.words(Lang::En)),
        (!others.is_empty()).then(|| format!("It could also be {}.", Lang::En.any_of(&others))),
        (is_a_list && !others.is_empty())
            .then(|| "Give --branching N to build a deeper tree.".to_owned()),
        (!is_a_list && branching.is_some())
            .then(|| "The text has its own shape, so --branching is not used.".to_owned()),
    ];
    remarks.into_iter().flatten().collect()
}

fn replay(link: &Link) -> Result<Timeline, Error> {
    let usual =
        if Tree::read(link)?.is_stochastic() { Strategy::Expectimax } else { Strategy::AlphaBeta };
    let search = link.read("search", |name| Strategy::parse(name, &SEARCHES))?.unwrap_or(usual);
    let order =
        if link.get("order") == Some("reversed") { MoveOrder::Reversed } else { MoveOrder::Listed };
    let watch = Watch { order, conventions: Conventions::read(link)?, ..Watch::new(link, search) };
    Ok(Timeline::new(watch.run(&mut ())?, watch.options().unwrap_or(Options::ALPHA_BETA), false))
}

fn table(timeline: &Timeline) -> Result<String, Box<dyn std::error::Error>> {
    let (trace, mut csv) = (&timeline.trace, csv::Writer::from_writer(Vec::new()));
    let title = |node| crate::json::title(trace, node);
    let number = |value: Option<Value>| match value {
        None => String::new(),
        Some(INFINITY) => "inf".to_owned(),
        Some(value) if value == -INFINITY => "-inf".to_owned(),
        Some(value) => trace.decimal(value).to_string(),
    };
    csv.write_record(["step", "node", "alpha", "beta", "value", "cut"])?;
    for row in timeline.table() {
        let [node, cut] =
            [title(row.node), Vec::from_iter(row.cut.into_iter().map(title)).join(" ")]
                .map(|it| spreadsheet_text(&it));
        let [alpha, beta, value] =
            [row.window.map(|it| it.alpha), row.window.map(|it| it.beta), row.value].map(number);
        csv.write_record([(row.at + 1).to_string(), node, alpha, beta, value, cut])?;
    }
    Ok(String::from_utf8(csv.into_inner()?)?.trim_end().to_owned())
}
