use plyground_jobs::review::Grade::*;
use plyground_jobs::review::{DECISIVE, Grade, Graded, Luck, Review, WON, turning_point};
use plyground_jobs::{Job, Match};

fn review(link: &str) -> Vec<Graded> {
    Review { link: link.to_owned() }.run(&mut ()).unwrap()
}

fn grades(review: &[Graded]) -> Vec<Grade> {
    review.iter().map(|it| it.grade).collect()
}

#[test]
fn in_nim_the_last_blunder_turns_the_game() {
    let graded = review("nim?heaps=8&moves=1,1,1,2,2&at=1");
    assert_eq!(grades(&graded), [Blunder, Blunder, Best, Indifferent, Best]);
    assert_eq!((&*graded[1].best, turning_point(&graded)), ("2", Some(1)));
    assert!(graded.iter().all(|it| it.exact));
    assert_eq!(turning_point(&review("nim?heaps=8&moves=3,1,3")), None);
    assert_eq!(grades(&review("nim?heaps=5000&take=any&moves=4000,999")), [Blunder, Best]);
}

#[test]
fn in_letters_a_pick_that_keeps_the_result_is_only_an_inaccuracy() {
    let graded = review("letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1&moves=A,S,R,E");
    assert_eq!(grades(&graded), [Inaccuracy, Best, Blunder, Forced]);
    assert_eq!((graded[0].worth, graded[1].worth), ((3.0, 1.0), (-1.0, -1.0)));
}

#[test]
fn in_mastermind_skill_is_told_from_luck() {
    let graded = review("mastermind?seats=human,human&moves=1111:4b0w");
    assert_eq!((graded[0].grade, &*graded[0].best, graded[0].plies), (Mistake, "1123", (0, 2)));
    assert_eq!(graded[0].luck, Some(Luck { codes: (1296, 0) }));
    let graded = review("mastermind?seats=human,human&moves=1123:0b1w,1123:0b1w,4444");
    assert_eq!(grades(&graded), [Best, Blunder]);
    assert_eq!(graded[0].luck, Some(Luck { codes: (1296, 276) }));
    let contradicted = review("mastermind?seats=human,human&moves=1122:0b0w,1122:1b0w,3344:1b0w");
    assert_eq!(contradicted.len(), 1);
}

#[test]
fn in_chinese_checkers_grades_are_estimates_that_tell_the_levels_apart() {
    for seats in ["hard,easy", "hard,easy,easy&players=3"] {
        let played = Match::new(format!("checkers?seats={seats}"), 1, None).run(&mut ()).unwrap();
        let graded = review(&played.games[0].link);
        let faults = |seat| graded.iter().filter(|it| it.seat == seat && it.grade > Good).count();
        assert!(
            faults(0) < faults(1) && !graded[0].exact && graded.len() == played.games[0].length
        );
    }
}

#[test]
fn a_player_who_is_far_behind_is_still_graded() {
    let played =
        Match::new("checkers?seats=random,hard&seed=1".into(), 1, None).run(&mut ()).unwrap();
    let mut hopeless = review(&played.games[0].link);
    hopeless.retain(|it| (-WON + 1.0..=-DECISIVE).contains(&it.worth.0));
    assert_eq!(grades(&hopeless).into_iter().max(), Some(Inaccuracy));
}

#[test]
fn among_three_the_largest_fault_is_the_turning_point() {
    let fault = |grade, loss: f64| Graded {
        plies: (0, 1),
        seat: 0,
        best: String::new(),
        grade,
        exact: false,
        worth: (0.0, -loss),
        luck: None,
    };
    assert_eq!(turning_point(&[fault(Blunder, 3.0), fault(Inaccuracy, 0.5)]), Some(0));
}

#[test]
fn among_three_each_retreat_has_a_loss_of_its_own() {
    let opening = "checkers?players=3&moves=o1-m5,e3-e5,g11-i9,n1-l4,e5-e6,e11-e9";
    let losses =
        ["m5-l5", "m5-n1", "l4-n1"].map(|last| review(&format!("{opening},{last}"))[6].worth.1);
    assert!(losses.is_sorted_by(|gentler, worse| gentler > worse), "{losses:?}");
}

#[test]
fn among_three_a_sound_player_seldom_blunders() {
    let link = "checkers?players=3&seats=medium,medium,medium";
    let graded = review(&Match::new(link.into(), 1, None).run(&mut ()).unwrap().games[0].link);
    assert!(graded.iter().filter(|it| it.grade == Blunder).count() < graded.len() / 10);
}
