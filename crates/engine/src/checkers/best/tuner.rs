//! Tunes the weights by self-play: `cargo xtask tune`.
//!
//! Each round plays games with the present weights. After each move, an army is given a target:
//! one move, plus a blend of its next cost and its next target (TD(λ)). Least squares then finds
//! the weights that come nearest to the targets, held a little towards the starting ones.

use super::evaluator::{
    COLUMNS, Evaluator, MOVE, ROWS, WEIGHTS, Weights, hole_weight, pair_weight, rear_weight,
};
use super::search::Search;
use super::way_home::{LONGEST, beam};
use crate::checkers::{Checkers, HoleSet, Move, Phase};
use crate::computer::Budget;
use crate::random::{Purpose, Random};
use crate::{Game, Link, Rules};

const ROUNDS: usize = 14;
const GAMES: usize = 1_500;
const DEPTH: i32 = 4;
const WAYS_HOME: usize = 24;
const LAMBDA: f64 = 0.7;
/// Out of a hundred, how often a move is drawn at random, so that poor armies are met too.
const WHIMS: usize = 8;
/// The starting weights count as this many armies.
const PULL: f64 = 20.0;
/// What a round's armies still count for in the next.
const MEMORY: f64 = 0.4;

/// Each table of weights: its name, and the games that it is tuned on.
const TABLES: [(&str, &[&str]); 2] =
    [("RACING", &["", "", "", "corners=open"]), ("ALONE", &["players=1"])];

/// The text of `weights.rs`. `report` hears of each round's mean game length, in moves each.
pub fn run(report: &mut dyn FnMut(usize, f64)) -> String {
    let head = "//! The evaluation's weights, in hundredths of a move. `cargo xtask tune` writes this file.\n\n\
                use super::evaluator::Weights;\n";
    head.to_owned() + &TABLES.map(|(name, rules)| written(name, &tune(rules, report))).concat()
}

fn tune(rules: &[&str], report: &mut dyn FnMut(usize, f64)) -> Weights {
    let read = |rules| Checkers::read(&Link::parse(&format!("checkers?{rules}"))?);
    let games: Vec<Checkers> = rules.iter().flat_map(read).collect();
    let (mut weights, mut fit) = (starting_weights(), Fit::new());
    for round in 0..ROUNDS {
        let (mut random, mut moves, mut races) = (Random::new(0, Purpose::Move, round), 0, 0);
        fit.fade();
        for game in games.iter().cycle().take(GAMES) {
            let evaluators = Vec::from_iter(
                (0..game.players()).map(|seat| Evaluator::with(game, seat, &weights)),
            );
            for (seat, armies) in play(game, &evaluators, &mut random).into_iter().enumerate() {
                (moves, races) = (moves + armies.len(), races + 1);
                fit.learn(game, seat, &evaluators[seat], &armies);
            }
        }
        weights = fit.solve();
        report(round + 1, moves as f64 / f64::from(races));
    }
    weights
}

/// About a quarter of a move for each row, and a little more away from the centre line.
fn starting_weights() -> Weights {
    std::array::from_fn(|index| match (index / COLUMNS, index % COLUMNS) {
        (row, _) if row >= ROWS => 0,
        (row, _) if row < 4 => 22 * row as i16 - 44,
        (row, column) => (22 * row + row * row / 3 + 8 * column) as i16 - 30,
    })
}

/// Each seat's army after each of its moves, with whether that move was a whim. The loser plays on.
fn play(
    game: &Checkers,
    evaluators: &[Evaluator],
    random: &mut Random,
) -> Vec<Vec<(HoleSet, bool)>> {
    let (mut position, mut armies) = (game.start(), vec![Vec::new(); game.players()]);
    let mut clock = ();
    let budget = &mut Budget::new(&mut clock, None);
    if let [first, second] = evaluators {
        let mut search = Search::new([first.clone(), second.clone()]);
        while game.outcome(&position).is_none()
            && (0..2).any(|seat| game.phase(&position, seat) != Phase::RunHome)
        {
            let (seat, root) = (game.turn(&position), search.root(game, &position));
            let mut ranking: Vec<_> = search.hops(root).into_iter().map(|hop| (hop, 0)).collect();
            ranking.sort_by_key(|(hop, _)| hop.cost);
            let is_a_whim = position.plies < 4 || random.chance(WHIMS);
            if is_a_whim {
                random.shuffle(&mut ranking);
            } else {
                search.rank(root, &mut ranking, DEPTH, 1, budget).ok();
            }
            position =
                game.play(&position, ranking.first().map_or(Move::Pass, |&(hop, _)| hop.into()));
            armies[seat].push((position.army(seat), is_a_whim));
        }
    }
    for (seat, armies) in armies.iter_mut().enumerate() {
        let (evaluator, mut army) = (&evaluators[seat], position.army(seat));
        while !evaluator.is_home(army, HoleSet::EMPTY, 0) {
            let (mut hops, is_a_whim) = (Vec::new(), random.chance(WHIMS));
            evaluator.hops(army, 0, HoleSet::EMPTY, 0, |hop| hops.push(Move::from(hop)));
            let way = (!is_a_whim)
                .then(|| {
                    beam(evaluator, army, HoleSet::EMPTY, 0, WAYS_HOME, LONGEST, budget).ok()?
                })
                .flatten();
            let (planned, run) = (way.is_some(), 1 + random.below(6));
            for played in way
                .unwrap_or_else(|| random.pick(&hops).into_iter().collect())
                .into_iter()
                .take(run)
            {
                if let Move::Piece { from, to } = played {
                    army = army.moved(from, to);
                    armies.push((army, !planned));
                }
            }
        }
    }
    armies
}

/// The normal equations of the least squares: a line for each weight, with the targets at its end.
struct Fit(Vec<[f64; WEIGHTS + 1]>);

impl Fit {
    fn new() -> Self {
        Self(vec![[0.0; WEIGHTS + 1]; WEIGHTS])
    }

    fn fade(&mut self) {
        self.0.as_flattened_mut().iter_mut().for_each(|sum| *sum *= MEMORY);
    }

    /// An army that was followed by a whim teaches nothing, and passes on only its own cost.
    fn learn(
        &mut self,
        game: &Checkers,
        seat: usize,
        evaluator: &Evaluator,
        armies: &[(HoleSet, bool)],
    ) {
        let mut target = Some(0.0);
        for (later, &(army, came_by_a_whim)) in armies.iter().rev().enumerate() {
            let cost = if later == 0 { 0.0 } else { f64::from(evaluator.cost(army)) };
            if let Some(target) = target {
                self.add(&weights_of(game, seat, army), target);
            }
            let blend = LAMBDA * target.unwrap_or(cost) + (1.0 - LAMBDA) * cost;
            target = (!came_by_a_whim).then_some(f64::from(MOVE) + blend);
        }
    }

    fn add(&mut self, used: &[usize], target: f64) {
        for &line in used {
            used.iter().for_each(|&column| self.0[line][column] += 1.0);
            self.0[line][WEIGHTS] += target;
        }
    }

    /// By Gauss–Jordan elimination. The pull keeps every pivot above zero.
    fn solve(&self) -> Weights {
        let mut lines = self.0.clone();
        for (index, start) in starting_weights().into_iter().enumerate() {
            lines[index][index] += PULL;
            lines[index][WEIGHTS] += PULL * f64::from(start);
        }
        for index in 0..WEIGHTS {
            let pivot = lines[index].map(|entry| entry / lines[index][index]);
            for line in &mut lines {
                let factor = line[index];
                line.iter_mut().zip(pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
            }
            lines[index] = pivot;
        }
        std::array::from_fn(|index| lines[index][WEIGHTS].round() as i16)
    }
}

/// The weights that an army's cost adds up.
fn weights_of(game: &Checkers, seat: usize, mut army: HoleSet) -> Vec<usize> {
    let goal = game.goal(seat);
    let mut used = vec![rear_weight(army.map(|hole| hole.rows_from(goal)).max().unwrap_or(0))];
    while let Some(hole) = army.next() {
        used.push(hole_weight(goal, hole));
        used.extend(army.map(|other| pair_weight(goal, hole, other)));
    }
    used
}

fn written(name: &str, weights: &Weights) -> String {
    let lines = |weights: &[i16]| -> String {
        let line =
            |line: &[i16]| line.iter().map(|weight| format!("{weight:5},")).collect::<String>();
        weights.chunks(COLUMNS).map(|weights| format!("   {}\n", line(weights))).collect()
    };
    let [holes, pairs, rear] =
        [0, 1, 2].map(|table| lines(weights.chunks(ROWS * COLUMNS).nth(table).unwrap_or_default()));
    format!(
        "\n#[rustfmt::skip]\npub const {name}: Weights = [\n    \
         // A piece's hole: a line for each row from the goal's tip, from the centre line outwards.\n{holes}    \
         // A pair of pieces: a line for each number of rows apart, by the holes apart sideways.\n{pairs}    \
         // The rearmost row, from the goal's tip.\n{rear}];\n"
    )
}
