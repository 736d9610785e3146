use plyground_engine::mastermind::Mastermind;
use plyground_engine::{Link, Record, Strategy};
use plyground_jobs::mastermind::{Series, Stats, Summary, Survey, Weigh};
use plyground_jobs::{Job, Mean, Watch};

const TWO_ROWS: &str = "mastermind?moves=1122:1b0w,1344:0b1w";

fn stats(strategy: &str, games: Option<u32>) -> Summary {
    let series = vec![Series { link: "mastermind".into(), strategy: strategy.into(), games }];
    Stats::new(series, None).run(&mut ()).unwrap().remove(0)
}

#[test]
fn a_survey_counts_the_codes_left_by_the_blacks_and_then_the_whites() {
    let survey = Survey { link: TWO_ROWS.into(), listed: 100 }.run(&mut ()).unwrap();
    let stages: Vec<_> =
        survey.stages.iter().map(|it| (it.left, it.right_blacks, it.codes.len())).collect();
    assert_eq!(stages, [(1296, 500, 100), (256, 108, 100), (44, 0, 44)]);
    // Place 1 is not 1 or 2, and place 3 is not 1 or 4.
    assert_eq!((survey.open[0], survey.open[2]), (0b111100, 0b110110));
}

#[test]
fn a_guess_that_cannot_be_the_secret_is_set_beside_one_that_can() {
    let link = "mastermind?pegs=3&moves=111:2b0w,112:2b0w";
    let shape = Record::<Mastermind>::read(&Link::parse(link).unwrap()).unwrap().rules().shape();
    let job =
        Weigh { link: link.into(), guess: shape.parse_code("334").unwrap(), wants_rival: true };
    let weighed = job.run(&mut ()).unwrap();
    assert_eq!(
        (weighed.groups.is_possible, weighed.groups.codes(), weighed.groups.largest()),
        (false, 4, 2)
    );
    assert_eq!(
        weighed.rival.map(|it| (it.guess.to_string(), it.largest())),
        Some(("113".into(), 3))
    );
}

#[test]
fn the_breakdowns_add_up() {
    let summary = stats("worst-case", None);
    let sum = |means: &mut dyn Iterator<Item = Mean>| {
        means.map(|mean| mean.value().unwrap() * f64::from(mean.count)).sum::<f64>().round()
    };
    assert!(!summary.is_sample());
    assert_eq!(sum(&mut summary.by_turn.iter().copied()), 1296.0 * 1295.0);
    assert_eq!(sum(&mut summary.by_answer.iter().map(|it| it.1)), 1296.0 * 1295.0);
    assert_eq!(sum(&mut summary.by_colours.iter().copied()), 5801.0);
    assert_eq!(
        summary.by_colours.iter().map(|it| it.count).collect::<Vec<_>>(),
        [6, 210, 720, 360]
    );
    assert_eq!(
        (summary.shortest[0][0].to_string(), summary.longest[0].len()),
        ("1122:4b0w".into(), 5)
    );
}

#[test]
fn a_samples_margin_covers_the_true_mean() {
    for (strategy, games, truth) in [("worst-case", 200, 5801.0 / 1296.0), ("random", 5000, 4.64)] {
        let summary = stats(strategy, Some(games));
        let (mean, margin) = (summary.guesses.value().unwrap(), summary.guesses.margin().unwrap());
        assert!(summary.is_sample() && summary.games() == games);
        assert!((mean - truth).abs() < margin && margin < 0.1, "{strategy}: {mean} ± {margin}");
    }
    assert!((Mean::share(50, 100).margin().unwrap() - 0.0997).abs() < 0.001);
    assert_eq!(stats("first", Some(5000)).games(), 1296);
}

#[test]
fn the_duel_is_traced_with_its_cuts_and_the_codes_left() {
    let link = format!("{TWO_ROWS}&seats=minimax,human");
    let trace = Watch::new(link, Strategy::AlphaBeta).run(&mut ()).unwrap();
    assert_eq!((trace.nodes[0].value, trace.nodes[0].possibilities), (5, Some(44)));
    assert!(trace.nodes[0].visit.unwrap().tally.cuts > 0);
}

#[test]
fn a_sampled_ranking_scores_in_codes_of_the_whole_game() {
    let link = "mastermind?pegs=7&colours=10&seed=1&moves=1122334,5566778".into();
    let ranking =
        plyground_jobs::mastermind::Rank { link, strategy: plyground_engine::Strategy::WorstCase }
            .run(&mut ())
            .unwrap();
    let (_, score, groups) = &ranking.guesses[0];
    assert!(!ranking.exact && (0.8..1.2).contains(&(score / f64::from(groups.largest()))));
}
