use plyground_engine::{Link, Strategy};
use plyground_homework::{Remark, Unfit};
use plyground_jobs::{Job, Playout, Watch};
use plyground_model::games::tree::{Blank, Why};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const ANY_ANSWER: &str = r"(v|a|b)([123](\.[123])?)?:(<=)?-?[0-9]|x[123](\.[123])?";
const RIGHT: &str = "v1:3,v2:2,x2.2,x2.3,v3:2,v:3";

#[test]
fn a_tree_earns_a_share_for_each_value_and_each_cut() {
    // Four values and one cut are asked for.
    for (answers, share) in [
        (RIGHT, 1.0),
        ("v1:3,v2:<=2,x2.2,x2.3,v3:2,v:3", 1.0),
        ("v1:3,v2:2,v3:2,v:3", 0.8),
        ("v1:3,v2:2,x2.2,v3:2,v:3", 0.8),
        ("v1:3", 0.2),
        ("v1:x", 0.0),
        // A needless cut is a sixth thing, and 5 follows from it; the root's 5 follows from that.
        ("v1:3,v2:2,x2.2,x2.3,x3.3,v3:5,v:5", 5.0 / 6.0),
        // Cutting everything earns nothing.
        ("x1,x2,x3", 0.0),
        // Nothing follows from a value that no leaf comes near.
        ("v1:inf,x2,x3,v:inf", 0.0),
        ("v1:99,x2,x3,v:99", 0.0),
    ] {
        assert_eq!(mark(TREE, answers).share, share, "{answers}");
    }
    let missed = Remark::Tree { node: "2.2".into(), blank: Blank::Cut, why: Why::MissedCut };
    assert_eq!(mark(TREE, "v1:3,v2:2,v3:2,v:3").remark, missed);
}

#[test]
fn one_slip_costs_once() {
    // With 12 at the first node, the third is cut after 5, and the root is worth 12.
    assert_eq!(mark(TREE, "v1:12,v2:2,x2.2,x2.3,x3.3,v3:5,v:12").share, 0.8);
    // The ≤ follows from the pupil's own α.
    assert_eq!(
        mark("tree?nodes=[[3,5],[4,6]]&view=practise", "v1:5,v2:≤4,x2.2,v:5").share,
        2.0 / 3.0
    );
    // With 1 there, the second is not cut.
    assert_eq!(mark(TREE, "v1:1,v2:2,v3:2,v:2").share, 0.8);
    let with_bounds = "v1:4,a1:-inf,b1:3,v2:2,a2:4,b2:2,x2.2,x2.3,v3:2,a3:4,b3:2,v:4,a:4,b:inf";
    assert_eq!(mark(&format!("{TREE}&bounds=yes"), with_bounds).share, 12.0 / 13.0);
    let chance = "tree?nodes=[[[1,3],[5,7]],[[0,9],[2,2]]]&layers=max,chance,min&view=practise";
    assert_eq!(mark(chance, "v1.1:3,v1.2:5,v1:4,v2.1:0,v2.2:2,v2:1,v:4").share, 6.0 / 7.0);
    // The attractor of Nim with 3 is the ending, in round 0, and the start, in round 1.
    let graph = "nim?heaps=3&view=practise";
    assert_eq!([mark(graph, "3:0,1:1").share, mark(graph, "3:1,1:2").share], [1.0, 0.5]);
}

#[test]
fn a_course_is_marked_by_its_own_conventions() {
    let tie = "tree?nodes=[5,[5,9]]&view=practise";
    assert_eq!(mark(tie, "v2:5,x2.2,v:5").remark, Remark::Right);
    assert_ne!(mark(&format!("{tie}&cut=strict"), "v2:5,x2.2,v:5").remark, Remark::Right);
    assert_eq!(
        mark("tree?nodes=[[9,3],5]&view=practise&order=reversed", "v1:3,x1.1,v:5").remark,
        Remark::Right
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn only_a_right_tree_earns_everything(parts in prop::collection::vec(ANY_ANSWER, 0..12)) {
        let marked = mark(&format!("{TREE}&bounds=yes"), &parts.join(","));
        prop_assert!((0.0..=1.0).contains(&marked.share));
        prop_assert_eq!(marked.share == 1.0, marked.remark == Remark::Right);
    }
}

#[test]
fn a_game_is_replayed_and_the_computers_moves_are_checked() {
    let level = "nim?heaps=20&seats=human,medium&seed=3";
    let played = Playout { link: format!("{level}&moves=1") }.run(&mut ()).unwrap();
    let reply: u32 = Link::parse(&played).unwrap().texts("moves")[1].parse().unwrap();
    assert_eq!(mark(level, &format!("1,{reply}")).remark, Remark::Unfinished);
    assert_eq!(mark(level, &format!("1,{}", reply % 3 + 1)).remark, Remark::Forged(2));

    let remarks = ["3,1,3", "1,2,1,3", "1,3,3", "9", ""].map(|moves| mark(NIM, moves).remark);
    assert_eq!(
        remarks,
        [Remark::Right, Remark::Lost, Remark::Forged(2), Remark::Unreadable, Remark::Blank]
    );
    // The moves that were given are not the computer's, and must stay.
    let position = "nim?heaps=8&seats=human,best&moves=1,3";
    assert_eq!(
        ["1,3,3", "3,1,3"].map(|moves| mark(position, moves).remark),
        [Remark::Right, Remark::Unreadable]
    );
}

#[test]
fn a_puzzle_is_right_only_with_its_code() {
    let puzzle = "mastermind?pegs=3&colours=7&repeats=no&view=puzzles&clues=546:1b0w,613:0b2w,475:0b0w,326:2b0w";
    let right = (100..800).filter(|code| mark(puzzle, &code.to_string()).remark == Remark::Right);
    assert_eq!(Vec::from_iter(right), [126]);
    assert_eq!(
        ["13", "123"].map(|code| mark(puzzle, code).remark),
        [Remark::Unfinished, Remark::Clue(1)]
    );
}

#[test]
fn a_task_holds_no_answer_and_only_opponents_that_repeat() {
    for link in [
        "tree?view=practise&answers=v:3&finished=yes&help=off",
        "mastermind?view=puzzles&puzzle=9&attempt=1234&worked=2&seed=77",
        "nim?view=code&task=nim&program=pass&passed=yes",
        "nim?heaps=5&view=practise&joins=1:1",
    ] {
        let link = Link::parse(&task(link).link).unwrap();
        let answers = [
            "answers", "attempt", "worked", "puzzle", "program", "passed", "joins", "finished",
            "help",
        ];
        assert_eq!(answers.iter().find(|key| link.get(key).is_some()), None, "{link}");
    }
    for (link, why) in [
        ("checkers?seats=human,best", Unfit::Opponent(Strategy::Best)),
        ("nim?seats=human,mcts", Unfit::Opponent(Strategy::Mcts)),
        ("nim?seats=human,human", Unfit::NoPlayer),
        ("nim?view=machine", Unfit::NothingToMark),
        ("nim?view=code", Unfit::NothingToMark),
        ("mastermind?seats=human,human&code=ask", Unfit::ChosenCode),
        ("tree?levels=8&branching=2&view=practise", Unfit::TooLarge),
    ] {
        assert_eq!(try_task(link), Err(why), "{link}");
    }
}

#[test]
fn each_pupil_draws_another_task_that_is_as_hard() {
    let names = Vec::from_iter((0..35).map(|number| format!("Pupil {number}")));
    let drawn =
        |link: &str, name: &str| block_on(task(link).drawn(&EngineOnly, Some(name))).unwrap();
    let visited = |link: &str| {
        Watch::new(link, Strategy::AlphaBeta).run(&mut ()).unwrap().nodes[0]
            .visit
            .unwrap()
            .tally
            .nodes
    };
    let mut trees = Vec::from_iter(names.iter().map(|name| drawn(TREE, name)));
    assert!(
        trees.iter().all(|tree| visited(tree) == visited(TREE) && tree.contains("view=practise"))
    );
    trees.sort();
    trees.dedup();
    assert_eq!(trees.len(), names.len());
    assert_eq!(drawn(TREE, "  pupil   3"), drawn(TREE, "Pupil 3"));
    let puzzles = Vec::from_iter(
        names[..6].iter().map(|name| drawn("mastermind?view=puzzles&level=medium", name)),
    );
    assert!(puzzles.iter().all(|it| it.contains("level=medium")) && puzzles[0] != puzzles[1]);
}
