use std::fmt::Debug;

use plyground_jobs::mastermind::{Series, Stats, Summary};
use plyground_jobs::{Divisible, Job, Match, Monitor};

fn is_the_same_on_any_number_of_workers<J: Divisible<Answer: PartialEq + Debug>>(job: J) {
    let alone = job.run(&mut ()).ok();
    assert!(alone.is_some());
    for workers in 1..=4 {
        let parts = job.parts(workers).iter().map(|part| part.run(&mut ()).ok()).collect();
        assert_eq!(job.join(parts), alone, "{workers} workers");
    }
}

#[test]
fn an_arena() {
    is_the_same_on_any_number_of_workers(Match::new(
        "letters?size=8&seats=easy,medium".into(),
        7,
        None,
    ));
}

#[test]
fn statistics() {
    let series = ["random", "worst-case", "entropy"].map(|strategy| Series {
        link: "mastermind?pegs=3&seed=5".into(),
        strategy: strategy.into(),
        games: Some(40),
    });
    is_the_same_on_any_number_of_workers(Stats::new(series.into(), None));
}

fn lone_series(link: &str, strategy: &str, games: Option<u32>) -> Stats {
    Stats::new(vec![Series { link: link.into(), strategy: strategy.into(), games }], None)
}

#[test]
fn one_series_of_statistics() {
    for link in
        ["mastermind?pegs=3&seed=5", "mastermind?pegs=1&colours=2", "mastermind?pegs=3&opening=111"]
    {
        for strategy in ["random", "monte-carlo", "first", "worst-case", "optimal"] {
            for games in [None, Some(1), Some(300)] {
                is_the_same_on_any_number_of_workers(lone_series(link, strategy, games));
            }
        }
    }
}

#[test]
fn two_workers_have_about_half_of_a_series_each() {
    for part in lone_series("mastermind", "entropy", None).parts(2) {
        assert!(part.run(&mut ()).unwrap()[0].games().abs_diff(1296 / 2) < 20);
    }
}

/// Its clock is so quick that every report is due.
#[derive(Default)]
struct Reports(Vec<Vec<Summary>>);

impl Monitor<Vec<Summary>> for Reports {
    fn millis(&self) -> u32 {
        1_000 * (self.0.len() as u32 + 1)
    }

    fn report(&mut self, progress: &Vec<Summary>) {
        self.0.push(progress.clone());
    }
}

#[test]
fn a_series_stopped_with_one_worker_ahead_is_still_its_first_games() {
    let job = |games| lone_series("mastermind?pegs=3&seed=5", "worst-case", games);
    let (parts, mut reports) = (job(None).parts(2), Reports::default());
    parts[0].run(&mut reports).unwrap();
    let behind = reports.0.into_iter().find(|report| report[0].games() == 40);
    let so_far = job(None).join(vec![behind, parts[1].run(&mut ()).ok()]).unwrap().remove(0);
    assert!((50..110).contains(&so_far.games()), "{}", so_far.games());
    let alone = job(Some(so_far.games())).run(&mut ()).unwrap().remove(0);
    assert_eq!((so_far.distribution, so_far.by_answer), (alone.distribution, alone.by_answer));
}
