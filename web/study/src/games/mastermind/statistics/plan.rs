//! Which games a topic needs.

use plyground_engine::mastermind::{Mastermind, Trials};
use plyground_engine::{Link, Record, Rules, Strategy};
use plyground_jobs::mastermind::{Series, Stats};
use plyground_model::Named;
use plyground_model::games::mastermind::{StatisticsView, Topic, links};

const USUAL_STRATEGIES: [Strategy; 3] = [Strategy::Random, Strategy::WorstCase, Strategy::Entropy];
/// Up to this many secrets are all played. Where the size grows, there are many runs to wait for.
const EVERY_SECRET: u32 = 40_000;
const EVERY_SECRET_IN_A_CURVE: u32 = 5_100;
const GAMES_BY_CHANCE: u32 = 1_000;
const FEW_GAMES: u32 = 200;
/// With more secrets than this, no exact search can be made from the start.
const SEARCHABLE: u32 = 8_192;
/// There, and along a curve, the searches of one game may hold up the rest for only this long.
const HASTY_MILLIS: u32 = 1_500;
const SAMPLES: [u32; 7] = [1, 3, 10, 30, 100, 300, 1_000];

/// The job plays each strategy at the first size, then each at the second, and so on.
pub struct Plan {
    pub topic: Topic,
    pub strategies: Vec<Strategy>,
    /// The values of the key that the topic is named for. Most topics have none.
    pub sizes: Vec<u32>,
    pub job: Stats,
}

pub fn chosen_strategies(view: &StatisticsView) -> Vec<Strategy> {
    if view.strategies.is_empty() { USUAL_STRATEGIES.to_vec() } else { view.strategies.clone() }
}

impl Plan {
    pub fn new(record: &Record<Mastermind>, view: &StatisticsView, games: Option<u32>) -> Self {
        let topic = view.topic.unwrap_or(Topic::Guesses);
        let (strategies, sizes) = match topic {
            Topic::Colours => (chosen_strategies(view), (2..=10).collect()),
            Topic::Pegs => (chosen_strategies(view), (1..=7).collect()),
            Topic::Samples => (vec![Strategy::MonteCarlo], SAMPLES.to_vec()),
            _ => (chosen_strategies(view), Vec::new()),
        };
        let (start, is_a_curve) = (links::after(record, &[]), !sizes.is_empty());
        let resized = |size: u32| {
            let mut link = start.clone();
            link.set(topic.name(), size);
            if topic != Topic::Samples {
                link.remove("opening");
            }
            Mastermind::read(&link).ok().map(|_| (size, link))
        };
        let (sizes, mut links): (Vec<u32>, Vec<Link>) =
            sizes.into_iter().filter_map(resized).unzip();
        links.extend((!is_a_curve).then_some(start));
        let series = links.iter().flat_map(|link| {
            strategies.iter().map(move |&strategy| Series {
                link: link.to_string(),
                strategy: strategy.name().to_owned(),
                games: games.or_else(|| usual_games(link, strategy, is_a_curve)),
            })
        });
        let is_hasty = is_a_curve || record.rules().shape().size() > SEARCHABLE;
        let job = Stats::new(series.collect(), is_hasty.then_some(HASTY_MILLIS));
        Self { topic, strategies, sizes, job }
    }
}

fn usual_games(link: &Link, strategy: Strategy, is_a_curve: bool) -> Option<u32> {
    let codes = Mastermind::read(link).ok()?.shape().size();
    match codes <= if is_a_curve { EVERY_SECRET_IN_A_CURVE } else { EVERY_SECRET } {
        true if !Trials::is_by_chance(strategy) => None,
        true if !is_a_curve => Some(GAMES_BY_CHANCE),
        _ => Some(FEW_GAMES),
    }
}
