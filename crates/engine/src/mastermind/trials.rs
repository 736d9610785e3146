//! A breaker against one secret after another, for statistics.

use std::ops::Range;

use super::rating::Effort;
use super::{Answer, Code, Mastermind, Row, Suspects};
use crate::computer::{Request, Watcher};
use crate::random::{Purpose, Random};
use crate::{Fault, Strategy};

/// A guess among so few codes is found again sooner than it could be kept.
const FEW_CODES: usize = 2;

/// Games against secrets in a seeded order, each once before any comes again. So the games so
/// far are always a fair sample. The number of rows is ignored.
pub struct Trials {
    game: Mastermind,
    request: Request,
    secrets: Vec<Code>,
    order: Random,
    played: usize,
    effort: Effort,
    /// Every code. Once the strategy has made its guess for a group of them, the group is sorted by
    /// their answers to it. So each node of its decision tree is a range of this list.
    codes: Vec<Code>,
    /// The strategy's decision tree, as far as the games have gone into it. The root is first.
    nodes: Vec<Node>,
}

/// A group of codes that have given the same answers. There may be millions, so it is kept small.
#[derive(Clone, Copy)]
struct Node {
    /// The last of those answers.
    answer: Answer,
    codes: u32,
    guess: Code,
    is_exact: bool,
    /// Its children are side by side in the list. It has none until its guess is made.
    first_child: u32,
    children: u8,
}

impl Node {
    fn new(answer: Answer, codes: usize) -> Self {
        let (codes, guess) = (codes as u32, Code::default());
        Self { answer, codes, guess, is_exact: true, first_child: 0, children: 0 }
    }

    fn children(self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

/// One game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// Each row, with the number of codes that it leaves. The last guess is the secret.
    pub rows: Vec<(Row, u32)>,
    /// Whether every guess was the strategy's own, and none a stand-in for too large a search.
    pub exact: bool,
}

impl Trial {
    fn is_won(&self, secret: Code) -> bool {
        self.rows.last().is_some_and(|(row, _)| row.guess == secret)
    }

    fn add(&mut self, row: Row, codes_left: usize, is_exact: bool) {
        self.rows.push((row, codes_left as u32));
        self.exact &= is_exact;
    }
}

impl Trials {
    /// Starts before any row.
    pub fn new(game: &Mastermind, request: Request) -> Result<Self, Fault> {
        let codes = game.shape.all_codes();
        Ok(Self {
            game: game.clone(),
            request,
            secrets: codes.clone(),
            order: Random::new(request.seed(), Purpose::Trials, 0),
            played: 0,
            effort: Effort::within(None),
            nodes: vec![Node::new(Answer { black: 0, white: 0 }, codes.len())],
            codes,
        })
    }

    /// Whether a breaker may play two different games against one secret.
    pub fn is_by_chance(strategy: Strategy) -> bool {
        [Strategy::Easy, Strategy::Medium, Strategy::Random, Strategy::MonteCarlo]
            .contains(&strategy)
    }

    /// Takes the next game's secret, for a breaker that is not the engine's.
    pub fn next_secret(&mut self) -> Code {
        let place = self.played % self.secrets.len();
        self.played += 1;
        self.order.draw_into(&mut self.secrets, place)
    }

    /// Plays the next game.
    pub fn play(&mut self, watcher: &mut dyn Watcher) -> Result<Trial, Fault> {
        let secret = self.next_secret();
        let is_by_chance = Self::is_by_chance(self.request.strategy);
        if is_by_chance {
            self.request = self.request.reseeded(self.order.below(u32::MAX as usize) as u32);
        }
        let (mut group, mut trial) = (0..self.codes.len(), Trial { rows: Vec::new(), exact: true });
        // Down the decision tree,
        let mut node = 0;
        while !is_by_chance && group.len() > FEW_CODES {
            if self.nodes[node].children == 0 {
                self.expand(node, group.clone(), &trial, watcher)?;
            }
            let parent = self.nodes[node];
            let row = Row::of(secret, parent.guess);
            for child in parent.children() {
                (node, group.end) = (child, group.start + self.nodes[child].codes as usize);
                if self.nodes[child].answer == row.answer {
                    break;
                }
                group.start = group.end;
            }
            trial.add(row, group.len(), parent.is_exact);
        }
        // then on with guesses that are not kept.
        let mut suspects = self.suspects(group, &trial);
        while !trial.is_won(secret) {
            let choice = self.game.guess(&suspects, &self.request, &self.effort, watcher)?;
            let row = Row::of(secret, choice.chosen);
            suspects = suspects.after(row).expect("the secret fits its own rows");
            trial.add(row, suspects.codes().len(), choice.exact);
        }
        Ok(trial)
    }

    /// Makes a node's guess, and gives it a child for each answer.
    fn expand(
        &mut self,
        node: usize,
        mut group: Range<usize>,
        trial: &Trial,
        watcher: &mut dyn Watcher,
    ) -> Result<(), Fault> {
        let suspects = self.suspects(group.clone(), trial);
        let choice = self.game.guess(&suspects, &self.request, &self.effort, watcher)?;
        let split = suspects.split(choice.chosen);
        self.nodes[node] = Node {
            guess: choice.chosen,
            is_exact: choice.exact,
            first_child: self.nodes.len() as u32,
            children: split.len() as u8,
            ..self.nodes[node]
        };
        for (answer, child) in split {
            let count = child.codes().len();
            self.codes[group.start..][..count].copy_from_slice(child.codes());
            self.nodes.push(Node::new(answer, count));
            group.start += count;
        }
        Ok(())
    }

    fn suspects(&self, group: Range<usize>, trial: &Trial) -> Suspects {
        let rows = trial.rows.iter().map(|&(row, _)| row).collect();
        Suspects::among(self.game.shape, rows, &self.codes[group])
    }
}
