//! A choice says how it was really made.

use plyground_engine::Strategy;
use plyground_engine::computer::Method;
use plyground_jobs::{Choose, Chosen, Job};

fn choose(link: &str, strategy: &str) -> Chosen {
    let job = Choose {
        link: link.into(),
        strategy: strategy.into(),
        depth: None,
        millis: None,
        lines: 1,
    };
    job.run(&mut ()).unwrap()
}

#[test]
fn a_level_plays_its_top_score_unless_it_owns_up_to_a_slip() {
    let mut slips = 0;
    for seed in 0..20 {
        let chosen = choose(&format!("checkers?moves=n3-m8,c2-e8,n4-l7&seed={seed}"), "easy");
        let Method::LookAhead { depth: 1, slipped } = chosen.method else { panic!("{chosen:?}") };
        let played = chosen.scores.iter().find(|it| Some(&it.0) == chosen.played.as_ref()).unwrap();
        assert_eq!(slipped, played.1 != chosen.scores[0].1);
        let scores: Vec<f64> = chosen.scores.iter().map(|it| it.1.parse().unwrap()).collect();
        assert!(scores.is_sorted(), "MIN's best score is the lowest");
        slips += u32::from(slipped);
    }
    assert!((1..20).contains(&slips));
}

#[test]
fn each_solver_is_named() {
    let theory = choose("nim?heaps=8&moves=1", "best");
    let scores = [("2", "-1"), ("1", "1"), ("3", "1")].map(|(a, b)| (a.to_owned(), b.to_owned()));
    assert_eq!((theory.method, theory.scores), (Method::Theory, scores.into()));
    assert_eq!(choose("nim", "random").method, Method::Chance);
    let three_plies = Method::Textbook { search: Strategy::Memo, depth: Some(3) };
    assert_eq!(choose("checkers", "memo").method, three_plies);
}
