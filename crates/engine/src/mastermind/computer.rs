//! How the computer plays Mastermind. Nothing here reads the secret.

use super::exact::Solver;
use super::rating::{Effort, perfect_guess};
use super::{Answer, Code, MAKER, Mastermind, Move, Position, Row, Suspects};
use crate::computer::{Budget, Choice, Computer, Request, Resources, Watcher};
use crate::random::Random;
use crate::{Fault, Rules, Strategy};

/// How often `easy` overlooks each earlier row, out of a hundred.
const OVERLOOKS: usize = 55;
/// `best` gives `optimal` this many comparisons, under a second's work,
const BEST_PAIRS: u64 = 400_000_000;
/// or this long on a slow machine,
const BEST_MILLIS: u32 = 1_500;
/// and does not start it with more suspects than this.
const BEST_SUSPECTS: usize = 1_500;

impl Computer for Mastermind {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Move>, Fault> {
        // Half of the time is kept for choosing among them.
        let listing = &mut Budget::new(watcher, request.millis.map(|millis| millis.div_ceil(2)));
        let (suspects, is_whole) = Suspects::in_time(self.shape, &position.rows, listing)?;
        let effort = Effort::within(request.millis);
        let choice = match (self.turn(position), position.unanswered) {
            (MAKER, Some(guess)) => {
                self.reply(&suspects, guess, request, &effort, watcher)?.map(Move::Reply)
            }
            (MAKER, None) => return Err(Fault::MakerToPlay),
            _ => self.guess(&suspects, request, &effort, watcher)?.map(Move::Guess),
        };
        Ok(if is_whole { choice } else { Choice { value: None, exact: false, ..choice } })
    }

    fn check(&self, position: &Position) -> Result<(), Fault> {
        Suspects::new(self.shape, &position.rows).map(drop)
    }
}

impl Mastermind {
    /// A breaker's next guess.
    pub(super) fn guess(
        &self,
        suspects: &Suspects,
        request: &Request,
        effort: &Effort,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Code>, Fault> {
        if let Some(opening) = self.opening.filter(|_| suspects.rows.is_empty()) {
            return Ok(Choice::plain(opening));
        }
        let (codes, mut random) = (suspects.codes(), request.random_at(suspects.rows.len()));
        let by_chance = |guess: Option<Code>| Ok(Choice::by_chance(guess.unwrap_or(codes[0])));
        match request.strategy {
            Strategy::First => Ok(Choice::plain(codes[0])),
            Strategy::Easy => {
                let budget = &mut Budget::new(watcher, request.millis);
                by_chance(self.careless_guess(&suspects.rows, &mut random, budget))
            }
            Strategy::Random | Strategy::Medium => by_chance(random.pick(codes)),
            Strategy::Minimax | Strategy::Optimal | Strategy::Best => self.searched_guess(
                suspects,
                request.strategy,
                request.resources,
                &mut random,
                effort,
                &mut Budget::new(watcher, request.millis),
            ),
            strategy => self.rated_guess(suspects, strategy, &mut random, effort),
        }
    }

    /// A new guess that fits the last row, and those of the others that happen to be noticed.
    fn careless_guess(
        &self,
        rows: &[Row],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Code> {
        let noticed =
            rows.last().into_iter().chain(rows.iter().filter(|_| !random.chance(OVERLOOKS)));
        let noticed: Vec<Row> = noticed.copied().collect();
        let mut codes = Suspects::in_time(self.shape, &noticed, budget).ok()?.0.into_codes();
        codes.retain(|&code| rows.iter().all(|row| row.guess != code));
        random.pick(&codes)
    }

    /// Its value is the rows at worst for `minimax`, and otherwise the total over the suspects.
    /// A search that is too large, or out of time, gives its best so far and no value.
    fn searched_guess(
        &self,
        suspects: &Suspects,
        strategy: Strategy,
        resources: Resources,
        random: &mut Random,
        effort: &Effort,
        budget: &mut Budget,
    ) -> Result<Choice<Code>, Fault> {
        let (count, is_minimax) = (suspects.codes().len(), strategy == Strategy::Minimax);
        let proved = |guess, value: u32, nodes| Choice {
            value: Some(i64::from(value).into()),
            nodes,
            ..Choice::plain(guess)
        };
        if let Some(guess) = perfect_guess(suspects) {
            let value = if is_minimax { count.min(2) } else { 2 * count - 1 };
            return Ok(proved(guess, value as u32, 0));
        }
        if strategy == Strategy::Best {
            let deadline = budget.watcher.tick(budget.nodes) + BEST_MILLIS;
            (budget.most_nodes, budget.most_millis) =
                (BEST_PAIRS, budget.most_millis.or(Some(deadline)));
        }
        let stand_in = if is_minimax { Strategy::WorstCase } else { Strategy::Entropy };
        let Choice { chosen: mut best, nodes, .. } =
            self.rated_guess(suspects, stand_in, random, effort)?;
        budget.nodes += nodes;
        budget.watcher.best_so_far(best.to_string());
        let is_worth_trying = strategy != Strategy::Best || count <= BEST_SUSPECTS;
        let search = |solver: &mut Solver| match is_minimax {
            true => solver.minimax(suspects, &mut best),
            false => solver.optimal(suspects, &mut best),
        };
        let value = is_worth_trying
            .then(|| Solver::run(self, suspects, resources, budget, search))
            .flatten();
        Ok(match value {
            Some(value) => proved(best, value, budget.nodes),
            None => Choice { nodes: budget.nodes, exact: false, ..Choice::plain(best) },
        })
    }

    /// `evil` keeps most codes alive; ties go to the fewest blacks, then the fewest whites.
    /// `minimax` does the same among the answers that force the most guesses.
    fn reply(
        &self,
        suspects: &Suspects,
        guess: Code,
        request: &Request,
        effort: &Effort,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Answer>, Fault> {
        let groups = suspects.largest_first(guess);
        let mut choice =
            Choice { nodes: suspects.codes().len() as u64, ..Choice::plain(groups[0].0) };
        if request.strategy != Strategy::Minimax {
            return Ok(choice);
        }
        let (mut budget, mut most_rows) = (Budget::new(watcher, request.millis), 0);
        for (answer, group) in groups.iter().filter(|(answer, _)| !self.shape.wins(*answer)) {
            budget.watcher.best_so_far(self.print_move(Move::Reply(choice.chosen)));
            let found = self.searched_guess(
                group,
                Strategy::Minimax,
                request.resources,
                &mut request.random(),
                effort,
                &mut budget,
            )?;
            choice.nodes = budget.nodes;
            let Some(rows) = found.value else { return Ok(Choice { exact: false, ..choice }) };
            if rows.units > most_rows {
                (choice.chosen, most_rows) = (*answer, rows.units);
            }
        }
        Ok(Choice { value: Some(most_rows.into()), ..choice })
    }
}
