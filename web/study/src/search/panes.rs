//! The tree of a search at one step, and the cards beside it.

use plyground_jobs::trace::{Kind, MOST_NODES, Status, StepKind};
use plyground_jobs::{Deepen, Depth, Watch};
use plyground_model::Embed;
use plyground_model::view::SearchView;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_play::Shell;
use plyground_ui::diagram::{Canvas, Framing, Lens};
use plyground_ui::export::SaveSvg;
use plyground_ui::stepper::Command;
use plyground_ui::worker::Run;
use plyground_ui::{Button, Icon, cards, trouble};
use plyground_words::say;
use yew::prelude::*;

use super::contrast::Careless;
use super::deepening::Rounds;
use super::drawing::Drawing;
use super::folding::Folding;
use super::source::Source;
use super::{code, exam, inspector, notebook, phrases, sentence};
use crate::moment::Moment;
use crate::subject::Subject;

/// Beside its cards, a wider tree could not be read from the back of a room.
const WIDE: i32 = 700;

/// What the reader has done to the tree of one trace.
#[derive(Default, Serialize, Deserialize)]
pub struct Handling {
    /// The job that made the trace.
    of: Option<Watch>,
    folding: Folding,
    /// A node, and the step at which it was picked. The next step lets it go.
    selected: Option<(usize, usize)>,
}

impl Handling {
    /// Starts afresh for another trace.
    pub fn follow(&mut self, job: &Watch) {
        if self.of.as_ref() != Some(job) {
            *self = Self { of: Some(job.clone()), ..Self::default() };
        }
    }
}

pub struct Panes<'a> {
    pub shell: &'a Shell,
    pub view: &'a SearchView,
    pub moment: &'a Moment,
    pub source: &'a Source,
    pub handling: Rc<RefCell<Handling>>,
    pub redraw: Callback<()>,
    pub command: &'a Callback<Command>,
}

impl Panes<'_> {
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

    pub fn tree(&self) -> Html {
        let (shell, moment, selected) = (self.shell, self.moment.clone(), self.selected());
        let trace = moment.timeline.trace.clone();
        let shows_history = self.view.shows_history && moment.timeline.options.prunes();
        let layout = Rc::new(self.handling.borrow().folding.layout(&moment, shows_history));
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
        let fold = Button::new(say!(shell.lang, "Fold finished subtrees"));

        let (name, focus) =
            (say!(shell.lang, "The search tree"), selected.unwrap_or(moment.current()));
        let (told, pick) = (moment.clone(), onpick.clone());
        let describe = Callback::from(move |node: usize| {
            let onclick = pick.reform(move |_| node.to_string());
            html! { <button type="button" class="move" {onclick}>{sentence::node(&told, node)}</button> }
        });
        let draw = Callback::from(move |lens| {
            Drawing { moment: &moment, lens: &lens, selected, shows_history }.draw()
        });
        let (whole, painter, title) = (layout.clone(), draw.clone(), name.clone());
        let picture = Callback::from(move |()| {
            let lens = Lens::whole(whole.clone());
            lens.picture(title.clone(), painter.emit(lens.clone()))
        });
        let is_wide = !steady
            && !self.view.shows_more
            && self.moment.search_info().miniature.is_none()
            && !self.moment.timeline.options.remembers()
            && layout.width > WIDE;
        let framing = match shell.display.embed {
            // A lesson speaks of the tree as a whole, and has no word of dragging it.
            Embed::Bare => Framing::Entire,
            _ if steady => Framing::Steady,
            _ => Framing::Whole,
        };
        html! {
            <Canvas lang={shell.lang} {name} {layout} {draw} {describe} {focus} {framing} {onpick} {is_wide}>
                <SaveSvg label={say!(shell.lang, "Save the tree as SVG")} class="quiet icon-only"
                    file="search" {picture}/>
                {fold.icon(Icon::Fold).class("quiet icon-only").pressed(steady).on_press(toggle)}
            </Canvas>
        }
    }

    /// What a search beyond alpha-beta adds.
    fn own_card(&self, search: Strategy) -> Option<Html> {
        let (shell, subject) = (self.shell.clone(), self.moment.subject.clone());
        let depth = self.moment.timeline.trace.depth;
        match search {
            Strategy::Deepening => {
                let job = Deepen {
                    link: subject.link().to_string(),
                    conventions: self.view.conventions(),
                };
                Some(html! { <Rounds {shell} {subject} {job} depth={depth?}/> })
            }
            // A tree says by itself who plays at random.
            Strategy::Expectimax if subject.search_info.miniature.is_some() && !self.view.asks => {
                subject.mover()?;
                Some(html! { <Careless {shell} {subject} plies={depth.unwrap_or(2)}/> })
            }
            _ => None,
        }
    }

    /// The button that goes on from the end of one round of a deepening.
    fn next_round(&self, search: Strategy) -> Option<Html> {
        let (timeline, depth) = (&self.moment.timeline, self.moment.timeline.trace.depth?);
        let goes_on = search == Strategy::Deepening
            && self.moment.at == timeline.last()
            && timeline
                .trace
                .nodes
                .iter()
                .any(|node| node.visit.is_some() && node.kind == Kind::Estimate);
        let deepen = self.shell.change(move |view| {
            (view.search.depth, view.search.step) = (Some(Depth::Plies(depth + 1)), None)
        });
        goes_on.then(|| Button::new(say!(self.shell.lang, "One ply deeper")).on_press(deepen))
    }

    pub fn cards(
        &self,
        search: Strategy,
        about_node: Option<&Callback<(Strategy, Subject, Subject), Html>>,
    ) -> Html {
        let (shell, moment) = (self.shell, self.moment);
        let (node, kind) = (moment.current(), moment.timeline.steps[moment.at].kind);
        let (heading, mut line) = sentence::of(moment);
        let is_sealed = kind == StepKind::Read && moment.timeline.trace.is_sealed(node);
        if is_sealed {
            let most = shell.lang.number(MOST_NODES as u64);
            line += &say!(shell.lang, " A trace holds {most} nodes.");
        }
        let open = is_sealed.then(|| {
            Button::new(say!(shell.lang, "Open it")).on_press(self.opener().reform(move |()| node))
        });
        let open = open.or_else(|| self.next_round(search));
        let headline = match &self.source.run {
            Run::Working(nodes) => {
                let nodes = phrases::nodes(nodes.unwrap_or(0), shell.lang);
                cards::headline("", say!(shell.lang, "Searching again…"), nodes, None)
            }
            Run::Failed(why) => cards::headline(
                "refused",
                heading,
                why.words(shell.lang),
                trouble::retry(why, shell.lang),
            ),
            _ => cards::headline(if kind.is_question() { "hint" } else { "" }, heading, line, open),
        };
        let node = self.selected().unwrap_or(node);
        let subject = moment.record_at(node);
        let is_hidden = moment.timeline.asks && moment.status(node) == Status::Unseen;
        let about = about_node
            .filter(|_| !is_hidden)
            .map(|about| about.emit((search, moment.subject.clone(), subject.clone())));
        // A strategy that narrows the game shows which of its moves it has picked out.
        let candidates = if Options::of(search).is_some() || Strategy::BEYOND.contains(&search) {
            Vec::new()
        } else {
            moment.moves_from(node)
        };
        let more = self.view.shows_more.then(|| {
            let (view, folding) = (self.view.clone(), self.handling.borrow().folding.clone());
            exam::cards(shell, &view, moment, &folding, self.command)
        });
        // A projector does not scroll, so there a table takes the place of the usual cards.
        let own = self.own_card(search);
        if shell.display.projector
            && let Some(table) = more.clone().or(own.clone())
        {
            return html! { <>{headline}{table}</> };
        }
        html! {
            <>
                {headline}
                {more.unwrap_or_default()}

                {notebook::view(moment).unwrap_or_default()}
                {own.unwrap_or_default()}
                {code::view(moment, search)}
                {inspector::card(shell, &subject, &candidates, is_hidden, &inspector::counts(moment))}
                {about}
            </>
        }
    }
}
