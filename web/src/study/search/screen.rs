//! The Search tab, put together.

use std::cell::RefCell;
use std::rc::Rc;

use plyground_engine::search::Options;
use plyground_engine::{Link, Strategy};
use plyground_jobs::trace::MOST_NODES;
use plyground_jobs::{Depth, MoveOrder, Watch};
use plyground_words::say;
use yew::prelude::*;

use super::drawing::Drawing;
use super::folding::Folding;

use super::source::{Source, use_source, waiting};
use super::why::{Why, use_why};
use super::{code, inspector, notebook, sentence};
use crate::diagram::{Canvas, Gaze, Lens};
use crate::games::{Table, table_of};
use crate::state::{Action, Step, searches};
use crate::study::export::SaveSvg;
use crate::study::moment::Moment;
use crate::study::player::{Command, Steps, use_player};
use crate::study::timeline::{Beat, Status};
use crate::study::{self, settings, transport};
use crate::ui::{Button, Icon, Ui};
use crate::worker::Run;

/// What the reader has done to the tree of one trace.
#[derive(Default)]
struct Handling {
    folding: Folding,
    /// A node, and the step at which it was picked. The next step lets it go.
    selected: Option<(usize, usize)>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    /// The position to search, in place of the game's own.
    #[prop_or_default]
    pub root: Option<Link>,
    /// Draws a card about a node, from the search, the root and the node.
    #[prop_or_default]
    pub about_node: Option<Callback<(Strategy, Link, Link), Html>>,
    /// More cards.
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn Search(Props { ui, root, about_node, children }: &Props) -> Html {
    let why = use_why(ui, ui.state.session().filter(|_| root.is_none()));
    let table = match (root, ui.state.session()) {
        (Some(link), _) => table_of(link),
        (_, session) => {
            why.as_ref().map(|why| why.before.clone()).or(session.map(|it| it.table.clone()))
        }
    };
    let job = table.as_deref().and_then(|table| job(ui, table, why.as_ref()));
    let source = use_source(ui, job.clone());
    let player = use_player(ui, source.timeline.clone().map(|it| it as Rc<dyn Steps>));
    let handling = use_memo(source.timeline.as_ref().map(|it| it.trace.clone()), |_| {
        RefCell::<Handling>::default()
    });
    let redraw = use_force_update();
    let Some(table) = table else { return Html::default() };

    let moment = source.timeline.clone().map(|timeline| Moment {
        timeline,
        at: player.at,
        table: table.clone(),
        lang: ui.lang,
    });
    let search = job.as_ref().map_or(table.info().study.search, |job| job.search);
    let is_the_real_one = job.as_ref().is_some_and(|job| {
        job.order == MoveOrder::Listed
            && why.as_ref().and_then(Why::search) == Some((job.search, job.depth))
    });
    let reasons = why.as_ref().map(|why| why.view(ui, moment.as_ref().filter(|_| is_the_real_one)));
    let (tree, cards) = match (&moment, &why) {
        (Some(moment), _) => {
            let redraw = Callback::from(move |()| redraw.force_update());
            let screen =
                Screen { ui, moment, source: &source, handling, redraw, command: &player.command };
            (screen.tree(), screen.cards(search, about_node.as_ref()))
        }
        (_, Some(why)) if job.is_none() => {
            (waiting(ui, &why.run, Html::default()), Html::default())
        }
        _ => (waiting(ui, &source.run, long_search(ui, &source)), Html::default()),
    };
    let depth = match job.as_ref().map(|job| job.depth) {
        Some(Depth::Plies(plies)) if source.timeline.is_none() => Some(plies),
        _ => source.timeline.as_ref().and_then(|timeline| timeline.trace.depth),
    };
    let (study, asks) = (table.info().study, ui.state.view.is_on("ask"));
    let ask = Button::new(say!(ui.lang, "Ask the class")).pressed(asks);
    let work = html! {
        <>
            <div class="settings">
                {settings::search_list(ui, "search", &searches(&*table), search)}
                {settings::depth_list(ui, "depth", depth, study.plies.is_none())}
                {settings::order_list(ui)}
                {ask.on_press(ui.set(&[("ask", if asks { "" } else { "yes" })]))}
            </div>
            {tree}
            {legend(ui, &*table, search, moment.as_ref(), root.is_none())}
            {transport::view(ui, &player)}
        </>
    };
    study::columns(work, html! { <>{reasons.unwrap_or_default()}{cards}{children.clone()}</> })
}

fn job(ui: &Ui, table: &dyn Table, why: Option<&Why>) -> Option<Watch> {
    let (view, study) = (&ui.state.view, table.info().study);
    let (search, depth) = why.map_or(Some((study.search, study.depth)), Why::search)?;
    let offered = searches(table);
    let search = if offered.contains(&search) { search } else { *offered.last()? };
    Some(Watch {
        link: table.link().to_string(),
        search: settings::search(view, "search", &offered).unwrap_or(search),
        depth: settings::depth(view, "depth").unwrap_or(depth),
        order: settings::order(view),
        open: Vec::new(),
    })
}

fn long_search(ui: &Ui, source: &Source) -> Html {
    let Run::Working(Some(nodes)) = source.run else { return Html::default() };
    let stop = Button::new(say!(ui.lang, "Stop, and show a few plies"));
    html! {
        <>
            <p class="big-count">{sentence::nodes(nodes, ui.lang)}</p>
            {stop.on_press(ui.set(&[("depth", "2"), ("order", ""), ("step", "")]))}
        </>
    }
}

/// What the values mean and, where the tree stops short of the end, the way to one that does not.
fn legend(
    ui: &Ui,
    table: &dyn Table,
    search: Strategy,
    moment: Option<&Moment>,
    is_the_game: bool,
) -> Html {
    let (game, lang) = (table.info(), ui.lang);
    let trace = moment.map(|moment| &moment.timeline.trace);
    let is_large = Options::of(search).is_some()
        && trace.is_some_and(|trace| trace.depth.is_some() || trace.whole.is_none());
    let example = game.study.example.filter(|_| is_large).map(|example| {
        let preset = example(lang);
        let start = ui.send(Action::Start(preset.link(game.name)));
        Button::new(preset.label).class("link").on_press(start)
    });
    let start = (table.cursor() > 0 && !is_large && is_the_game).then(|| {
        let label = say!(ui.lang, "Search from the start");
        Button::new(label).class("link").on_press(ui.send(Action::Step(Step::GoTo(0))))
    });
    html! { <p class="legend-line"><span>{(game.study.meaning)(search, lang)}</span>{example}{start}</p> }
}

struct Screen<'a> {
    ui: &'a Ui,
    moment: &'a Moment,
    source: &'a Source,
    handling: Rc<RefCell<Handling>>,
    redraw: Callback<()>,
    command: &'a Callback<Command>,
}

impl Screen<'_> {
    fn selected(&self) -> Option<usize> {
        self.handling
            .borrow()
            .selected
            .filter(|&(_, at)| at == self.moment.at)
            .map(|(node, _)| node)
    }

    /// Goes to a sealed node, and asks for what is below it.
    fn opener(&self) -> Callback<usize> {
        let (timeline, open, command) =
            (self.moment.timeline.clone(), self.source.open.clone(), self.command.clone());
        Callback::from(move |node| {
            command.emit(Command::To(timeline.entry(node)));
            open.emit(timeline.trace.path(node).into_iter().map(String::from).collect());
        })
    }

    fn tree(&self) -> Html {
        let (ui, moment, selected) = (self.ui, self.moment.clone(), self.selected());
        let trace = moment.timeline.trace.clone();
        let layout = Rc::new(self.handling.borrow().folding.layout(&moment));
        let steady = self.handling.borrow().folding.is_automatic(&trace);

        // A press shows a node's board and unfolds it. A second press folds it.
        let (handling, redraw, open, at) =
            (self.handling.clone(), self.redraw.clone(), self.opener(), moment.at);
        let onpick = Callback::from(move |name: String| {
            let Ok(node) = name.parse() else { return };
            if trace.is_sealed(node) {
                return open.emit(node);
            }
            handling.borrow_mut().folding.set(node, selected != Some(node));
            handling.borrow_mut().selected = (selected != Some(node)).then_some((node, at));
            redraw.emit(());
        });
        let handling = self.handling.clone();
        let toggle = self.redraw.reform(move |()| {
            handling.borrow_mut().folding.set_automatic(!steady);
        });
        let fold = Button::new(say!(ui.lang, "Fold finished subtrees"));

        let (name, focus) =
            (say!(ui.lang, "The search tree"), selected.unwrap_or(moment.current()));
        let (told, pick) = (moment.clone(), onpick.clone());
        let describe = Callback::from(move |node: usize| {
            let onclick = pick.reform(move |_| node.to_string());
            html! { <button type="button" class="move" {onclick}>{sentence::node(&told, node)}</button> }
        });
        let draw =
            Callback::from(move |lens| Drawing { moment: &moment, lens: &lens, selected }.draw());
        let (whole, painter, title) = (layout.clone(), draw.clone(), name.clone());
        let picture = Callback::from(move |()| {
            let lens = Lens::whole(whole.clone());
            lens.picture(title.clone(), painter.emit(lens.clone()))
        });
        html! {
            <Canvas lang={ui.lang} {name} {layout} {draw} {describe} {focus} gaze={if steady { Gaze::Steady } else { Gaze::Whole }} {onpick}>
                <SaveSvg label={say!(ui.lang, "Save the tree as SVG")} class="quiet icon-only" file="search" {picture}/>
                {fold.icon(Icon::Fold).class("quiet icon-only").pressed(steady).on_press(toggle)}
            </Canvas>
        }
    }

    fn cards(
        &self,
        search: Strategy,
        about_node: Option<&Callback<(Strategy, Link, Link), Html>>,
    ) -> Html {
        let (ui, moment) = (self.ui, self.moment);
        let (node, beat) = (moment.current(), moment.timeline.steps[moment.at].beat);
        let (heading, mut line) = sentence::of(moment);
        let is_sealed = beat == Beat::Read && moment.timeline.trace.is_sealed(node);
        if is_sealed {
            let most = ui.lang.number(MOST_NODES as u64);
            line += &say!(ui.lang, " A trace holds {most} nodes.");
        }
        let open = is_sealed.then(|| {
            Button::new(say!(ui.lang, "Open it")).on_press(self.opener().reform(move |()| node))
        });
        let headline = match &self.source.run {
            Run::Working(nodes) => {
                let nodes = sentence::nodes(nodes.unwrap_or(0), ui.lang);
                study::headline("", say!(ui.lang, "Searching again…"), nodes, None)
            }
            Run::Failed(why) => study::headline(
                "refused",
                heading,
                why.words(ui.lang),
                crate::play::trouble::retry(ui, why),
            ),
            _ => study::headline(if beat.is_question() { "hint" } else { "" }, heading, line, open),
        };
        let node = self.selected().unwrap_or(node);
        let table = moment.table_at(node);
        let is_hidden = moment.timeline.asks && moment.status(node) == Status::Unseen;
        let about = about_node
            .filter(|_| !is_hidden)
            .map(|about| about.emit((search, moment.table.link(), table.link())));
        // A strategy that narrows the game shows which of its moves it has picked out.
        let marks = Options::of(search).map_or_else(|| moment.moves_from(node), |_| String::new());
        html! { <>{headline}{notebook::view(moment).unwrap_or_default()}{code::view(moment)}{inspector::view(ui, moment, &*table, &marks, is_hidden)}{about}</> }
    }
}
