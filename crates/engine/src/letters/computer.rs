//! How the computer plays Letters.

use super::solver::solver;
use super::{Letters, Position, deal};
use crate::computer::{
    Budget, Choice, Computer, Level, Method, Request, Watcher, choose_by_search,
};
use crate::search::{Evaluation, Searchable, Value};
use crate::{Error, Fault, Game, Link, Strategy};

const LEVELS: [Level; 3] = [
    Level { depth: 1, nodes: 1_000, slips: 30 },
    Level { depth: 4, nodes: 1_000, slips: 0 },
    Level { depth: 8, nodes: 10_000, slips: 0 },
];

impl Evaluation for Letters {
    /// The first player's lead, in the words held so far.
    fn evaluate(&self, position: &Position) -> Value {
        Value::from(self.score(position, 0)) - Value::from(self.score(position, 1))
    }
}

impl Computer for Letters {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<char>, Fault> {
        if request.strategy != Strategy::Best || request.depth.is_some() {
            return choose_by_search(self, position, LEVELS, request, watcher);
        }
        match self.choose_perfectly(position, &mut Budget::new(watcher, request.millis)) {
            Err(Fault::Stopped) => {
                let mut hard = *request;
                (hard.strategy, hard.millis) = (Strategy::Hard, None);
                choose_by_search(self, position, LEVELS, &hard, watcher)
            }
            choice => choice,
        }
    }

    fn deal(link: &mut Link) -> Result<(), Error> {
        deal::deal(link)
    }
}

impl Letters {
    fn choose_perfectly(
        &self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Choice<char>, Fault> {
        let (mut solver, mut leads) = (solver(self), Vec::new());
        for letter in self.moves(position) {
            leads.push((letter, -solver.lead(&self.play(position, letter), budget)?));
        }
        if matches!(leads[..], [(_, first), (_, second)] if second > first) {
            leads.reverse();
        }
        let &(chosen, lead) = leads.first().ok_or(Fault::GameOver)?;
        let for_max = |&(letter, lead)| (letter, self.side(position).own(lead).into());
        Ok(Choice {
            value: Some(lead.into()),
            nodes: budget.nodes,
            method: Method::Solved,
            scores: leads.iter().map(for_max).collect(),
            ..Choice::plain(chosen)
        })
    }
}
