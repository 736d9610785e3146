use std::fmt::Debug;

use plyground_jobs::mastermind::{Series, Stats};
use plyground_jobs::{Divisible, Match};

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
    is_the_same_on_any_number_of_workers(Stats { series: series.into(), millis: None });
}
