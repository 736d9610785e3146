//! A breaker against one secret after another, for statistics.

use std::cmp::Reverse;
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

/// A game that is under way.
struct Game {
    secret: Code,
    request: Request,
    trial: Trial,
    /// Where it has come to in the decision tree, and in the list of codes.
    node: usize,
    group: Range<usize>,
}

impl Game {
    fn is_in_the_tree(&self) -> bool {
        !Trials::is_by_chance(self.request.strategy) && self.group.len() > FEW_CODES
    }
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
    pub fn new(game: &Mastermind, mut request: Request) -> Result<Self, Fault> {
        // Only this thread has a clock.
        if request.strategy == Strategy::Best || request.millis.is_some() {
            request.resources = request.resources.on_one_thread();
        }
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

    /// Whether [`play_several`](Self::play_several) has more than one thread.
    pub fn has_helpers(&self) -> bool {
        self.request.resources.has_helpers()
    }

    /// Takes the next game's secret, for a breaker that is not the engine's.
    pub fn next_secret(&mut self) -> Code {
        let place = self.played % self.secrets.len();
        self.played += 1;
        self.order.draw_into(&mut self.secrets, place)
    }

    /// Plays the next game.
    pub fn play(&mut self, watcher: &mut dyn Watcher) -> Result<Trial, Fault> {
        Ok(self.play_several(1, watcher)?.remove(0))
    }

    /// Plays the next game if it falls to this one of so many workers, who each have trials of their own.
    /// Games with the same first answer fall to the same worker, so only the opening is worked out twice.
    pub fn play_if_dealt(
        &mut self,
        worker: usize,
        workers: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Trial>, Fault> {
        let game = self.next_game();
        let dealt_to = if game.is_in_the_tree() {
            self.grow([&game].into_iter(), watcher)?;
            self.dealt_to(Row::of(game.secret, self.nodes[0].guess).answer, workers)
        } else {
            self.played % workers
        };
        if dealt_to != worker {
            return Ok(None);
        }
        Ok(self.play_out(vec![game], watcher)?.pop())
    }

    /// The opening's groups are dealt from the largest down, each to the worker with the fewest codes.
    fn dealt_to(&self, answer: Answer, workers: usize) -> usize {
        let mut groups = self.nodes[self.nodes[0].children()].to_vec();
        groups.sort_by_key(|group| Reverse(group.codes));
        let mut loads = vec![0; workers];
        let lightest = |loads: &[u32]| (0..workers).min_by_key(|&it| loads[it]).unwrap_or(0);
        for group in groups.iter().take_while(|group| group.answer != answer) {
            let worker = lightest(&loads);
            loads[worker] += group.codes;
        }
        lightest(&loads)
    }

    /// Plays the next few games, on as many threads as the request has. They are the same games as
    /// if played one by one.
    pub fn play_several(
        &mut self,
        count: usize,
        watcher: &mut dyn Watcher,
    ) -> Result<Vec<Trial>, Fault> {
        let games = (0..count).map(|_| self.next_game()).collect();
        self.play_out(games, watcher)
    }

    fn play_out(
        &mut self,
        mut games: Vec<Game>,
        watcher: &mut dyn Watcher,
    ) -> Result<Vec<Trial>, Fault> {
        // Down the decision tree, a row at a time,
        while games.iter().any(Game::is_in_the_tree) {
            self.grow(games.iter().filter(|game| game.is_in_the_tree()), watcher)?;
            games
                .iter_mut()
                .filter(|game| game.is_in_the_tree())
                .for_each(|game| self.descend(game));
        }
        // then on with guesses that are not kept.
        let trials = self
            .request
            .resources
            .share(&games, watcher, |game, watcher| self.finish(game, watcher));
        trials.into_iter().collect()
    }

    fn next_game(&mut self) -> Game {
        let secret = self.next_secret();
        if Self::is_by_chance(self.request.strategy) {
            self.request = self.request.reseeded(self.order.below(u32::MAX as usize) as u32);
        }
        let trial = Trial { rows: Vec::new(), exact: true };
        Game { secret, request: self.request, trial, node: 0, group: 0..self.codes.len() }
    }

    /// Makes the guess of each node that these games wait at, and gives it a child for each answer.
    fn grow<'a>(
        &mut self,
        games: impl Iterator<Item = &'a Game>,
        watcher: &mut dyn Watcher,
    ) -> Result<(), Fault> {
        let mut waiting: Vec<&Game> =
            games.filter(|game| self.nodes[game.node].children == 0).collect();
        // The largest come first, so that the threads end together.
        waiting.sort_by_key(|game| (Reverse(game.group.len()), game.node));
        waiting.dedup_by_key(|game| game.node);
        let mut request = self.request;
        if waiting.len() > 1 {
            request.resources = request.resources.on_one_thread();
        }
        let choices = self.request.resources.share(&waiting, watcher, |game, watcher| {
            let suspects = self.suspects(game);
            let choice = self.game.guess(&suspects, &request, &self.effort, watcher);
            choice.map(|choice| (suspects.split(choice.chosen), choice))
        });
        for (game, choice) in waiting.into_iter().zip(choices) {
            let ((split, choice), mut start) = (choice?, game.group.start);
            self.nodes[game.node] = Node {
                guess: choice.chosen,
                is_exact: choice.exact,
                first_child: self.nodes.len() as u32,
                children: split.len() as u8,
                ..self.nodes[game.node]
            };
            for (answer, child) in split {
                let count = child.codes().len();
                self.codes[start..][..count].copy_from_slice(child.codes());
                self.nodes.push(Node::new(answer, count));
                start += count;
            }
        }
        Ok(())
    }

    /// Plays the guess of the node that a game has come to.
    fn descend(&self, Game { secret, trial, node, group, .. }: &mut Game) {
        let parent = self.nodes[*node];
        let row = Row::of(*secret, parent.guess);
        for child in parent.children() {
            (*node, group.end) = (child, group.start + self.nodes[child].codes as usize);
            if self.nodes[child].answer == row.answer {
                break;
            }
            group.start = group.end;
        }
        trial.add(row, group.len(), parent.is_exact);
    }

    fn finish(&self, game: &Game, watcher: &mut dyn Watcher) -> Result<Trial, Fault> {
        let (mut suspects, mut trial) = (self.suspects(game), game.trial.clone());
        while !trial.is_won(game.secret) {
            let choice = self.game.guess(&suspects, &game.request, &self.effort, watcher)?;
            let row = Row::of(game.secret, choice.chosen);
            suspects = suspects.after(row).expect("the secret fits its own rows");
            trial.add(row, suspects.codes().len(), choice.exact);
        }
        Ok(trial)
    }

    fn suspects(&self, game: &Game) -> Suspects {
        let rows = game.trial.rows.iter().map(|&(row, _)| row).collect();
        Suspects::among(self.game.shape, rows, &self.codes[game.group.clone()])
    }
}
