//! What the graph of a game shows, and what a pupil has marked on it.

use std::collections::BTreeMap;

use plyground_engine::search::Side;
use plyground_engine::{Fault, Limit};
use plyground_jobs::SolvedGraph;

use super::keys::{Allowed, Keys};
use super::tab::Tab;
use crate::key::{Key, Visitor};
use crate::notation::{Printed, number, one_of};

const SIDES: [Side; 2] = [Side::Max, Side::Min];
const MOST: u32 = Limit::PositionsDrawn.most() as u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GraphView {
    /// `None` is the bare graph.
    pub stage: Option<Stage>,
    /// Whose attractor the exercise asks for.
    pub player: Option<Side>,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// A round of one player's attractor.
    Round(Side, u32),
    /// Both attractors, the winning strategies and the draws.
    Solved,
}

/// The round that the pupil has given to each position, by its place in the graph.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks(pub BTreeMap<usize, u32>);

impl Keys for GraphView {
    fn each_key(&mut self, visitor: &mut Visitor, _allowed: &Allowed) {
        visitor.visit(Key::of_the_position("round"), &mut self.stage, Stage::read);
        let player = Key::lasting("attractor").setting_up(Tab::Practise);
        visitor.visit(player, &mut self.player, |text| one_of(text, &SIDES));
        let marks = Key::of_the_position("joins").recording(Tab::Practise);
        visitor.visit(marks, &mut self.marks, Marks::read);
    }
}

impl Stage {
    fn read(text: &str) -> Result<Self, Fault> {
        match text.split_once(':') {
            Some((side, round)) => Ok(Self::Round(one_of(side, &SIDES)?, number(round, 0..=MOST)?)),
            None if text == "end" => Ok(Self::Solved),
            None => Err(Fault::NotLike { found: text.to_owned(), example: "max:2" }),
        }
    }
}

impl Printed for Stage {
    fn print(&self) -> String {
        match self {
            Self::Round(side, round) => format!("{}:{round}", side.print()),
            Self::Solved => "end".to_owned(),
        }
    }
}

impl Marks {
    /// A link counts positions from 1.
    fn read(text: &str) -> Result<Self, Fault> {
        let mark = |mark: &str| {
            let (position, round) = mark.split_once(':').unwrap_or((mark, ""));
            Ok((number(position, 1..=MOST)? as usize - 1, number(round, 0..=MOST)?))
        };
        text.split(',').map(mark).collect::<Result<_, Fault>>().map(Self)
    }

    /// The position of the earliest round that is marked wrongly, or not at all.
    pub fn first_mistake(&self, solved: &SolvedGraph, player: Side) -> Option<usize> {
        let rounds = |vertex: usize| [solved.round(vertex, player), self.0.get(&vertex).copied()];
        let wrong =
            (0..solved.joins.len()).filter(|&vertex| rounds(vertex)[0] != rounds(vertex)[1]);
        wrong.min_by_key(|&vertex| rounds(vertex).into_iter().flatten().min())
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(position, round)| format!("{}:{round}", position + 1))
    }
}

impl Printed for Marks {
    fn print(&self) -> String {
        Vec::from_iter(self.each()).print()
    }
}

#[test]
fn the_first_mistake_is_that_of_the_earliest_round() {
    use plyground_jobs::{Job, SolveGraph};

    // MAX wins by taking 2, which leaves MIN the last match.
    let solved = SolveGraph { link: "nim?heaps=3".into(), is_drawn: true }.run(&mut ()).unwrap();
    let check = |marks: &[(usize, u32)]| {
        Marks(marks.iter().copied().collect()).first_mistake(&solved, Side::Max)
    };
    assert_eq!(solved.paths(), [vec![], vec!["1"], vec!["2"], vec!["1", "1"]]);
    assert_eq!(check(&[(2, 0), (0, 1)]), None);
    assert_eq!(
        [check(&[]), check(&[(2, 0)]), check(&[(2, 0), (0, 2)])],
        [Some(2), Some(0), Some(0)]
    );
    assert_eq!(check(&[(2, 0), (3, 0)]), Some(3));
}
