use plyground_coding::{Invocation, Runner, Search, Signs, Slip, Verdict, follow, ladder};
use plyground_model::view::Exercise;

use crate::host::{block_on, changed, laptop};
use crate::programs::*;

const TEXTBOOK: &str = "tree?nodes=[[3,12,8],[2,4,6],[14,5,2]]";
const TREES: [&str; 5] = [
    TEXTBOOK,
    "tree?nodes=[[5,6],[5,9]]",
    "tree?nodes=[6,[[[4,9],[7,8]],10]]",
    "tree?nodes=[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]",
    "tree?nodes=[[-1,[2,-3]],[[-4,0],-2.5]]&layers=min,max",
];

fn followed(source: &str, link: &str, function: &str, arguments: &str) -> Search {
    let host = laptop();
    let invocation = Invocation::on(link, function, arguments);
    block_on(follow(&host, &mut Runner::new(&host, source, 1), &invocation, false)).unwrap()
}

/// The moves to the first node that differs, and the slip.
fn finding(search: &Search) -> (String, Slip) {
    let Verdict::Differs(finding) = &search.verdict else {
        panic!("{:?} {:?}", search.verdict, search.result)
    };
    (search.path(finding.call).join("."), finding.slip.clone())
}

#[test]
fn the_calls_are_the_textbooks_nodes() {
    let search =
        followed(&ladder::solution(Exercise::AlphaBeta), TEXTBOOK, "alpha_beta", "-99, 99");
    let calls = &search.recording.calls;
    let nodes = (0..calls.len())
        .map(|call| format!("{}={}", search.path(call).join("."), calls[call].returned));
    assert_eq!(
        Vec::from_iter(nodes).join(" "),
        "=3 1=3 1.1=3 1.2=12 1.3=8 2=2 2.1=2 3=2 3.1=14 3.2=5 3.3=2"
    );
    assert_eq!(calls[5].window, Some((3.0, 99.0)));
    let step = &search.recording.steps[calls[5].left.unwrap()];
    assert_eq!(
        (step.call, step.line, &*step.variables),
        (5, 20, "alpha = 3, beta = 2, best = 2, move = 1, value = 2")
    );
}

#[test]
fn no_right_search_is_called_wrong() {
    let reversed = FAIL_HARD.replace("in position.moves", "in position.moves[::-1]");
    let strict = NEGAMAX.replace("alpha >= beta", "alpha > beta");
    for source in [NEGAMAX, TWO_FUNCTIONS, FAIL_HARD, WITH_THE_MOVE, &reversed, &strict] {
        for link in TREES.into_iter().chain([
            "nim?heaps=7",
            "tictactoe?moves=1,5,9,3",
            "letters?pile=ASRE&words=SA:2,SE:4,RE:1",
        ]) {
            let search = followed(source, link, "search", "-1000, 1000");
            assert_eq!(search.verdict, Verdict::Agrees, "{source} {link}");
            assert!(search.result.is_ok() && search.recording.calls.len() > 4, "{source} {link}");
        }
    }
    assert_eq!(followed(NEGAMAX, TEXTBOOK, "search", "-1000, 1000").signs, Signs::Mover);
    for (source, link) in [
        (WINS_OR_NOT, "nim?heaps=15"),
        (WITH_A_HELPER, "nim?heaps=7"),
        (WITH_PLAIN_NUMBERS, "nim?heaps=7"),
        (WINS_OR_NOT, "nim?heaps=15&moves=1"),
        (OWN_EVALUATION, "checkers?start=n1,n2;d1,d2"),
        (OWN_EVALUATION, "checkers?start=n1,n2;d1,d2&first=2"),
        (&ladder::solution(Exercise::Memo), "nim?heaps=22"),
        (&ladder::solution(Exercise::AlphaBeta), TREES[3]),
        (&ladder::solution(Exercise::Letters), "letters?pile=ASRETO&words=SA:2,SE:4,RE:1,TO:3"),
        (&ladder::solution(Exercise::Expectimax), ladder::home(Exercise::Expectimax)),
    ] {
        assert_eq!(
            followed(source, link, "choose", "").verdict,
            Verdict::Agrees,
            "{source} {link}"
        );
    }
}

#[test]
fn each_usual_slip_is_named_at_its_first_node() {
    let (minimax, alpha_beta) =
        (ladder::solution(Exercise::Minimax), ladder::solution(Exercise::AlphaBeta));
    let (minimax, alpha_beta) =
        (minimax.replace("minimax(", "search("), alpha_beta.replace("alpha_beta(", "search("));
    for (source, old, new, node, slip) in [
        (&*minimax, "== \"max\"", "== \"min\"", "1", Slip::Swapped),
        (NEGAMAX, "-search(", "search(", "1", Slip::Swapped),
        (
            NEGAMAX,
            "position.value if position.chooser == 'max' else -position.value",
            "-position.value",
            "1",
            Slip::WrongSign,
        ),
        (
            &alpha_beta,
            "alpha >= beta",
            "alpha >= beta or best == 5",
            "3",
            Slip::CutTooEarly("3".into()),
        ),
        (&alpha_beta, "alpha >= beta", "False", "2", Slip::CutNeverMade),
        (&alpha_beta, "alpha = max(alpha, best)", "pass", "2", Slip::WindowNotPassed),
        (
            &alpha_beta,
            "value = search(position.play(move),",
            "position = position.play(move)\n        value = search(position,",
            "1",
            Slip::ChangedInPlace,
        ),
        (
            &minimax,
            "search(position.play(move))",
            "position.play(move) and search(position)",
            "",
            Slip::SamePosition,
        ),
    ] {
        let arguments = if source == minimax { "" } else { "-1000, 1000" };
        let search = followed(&changed(source, old, new), TEXTBOOK, "search", arguments);
        let (found_at, found) = finding(&search);
        assert_eq!(found, slip, "{new}");
        assert_eq!(found_at, node, "{new}");
    }

    let by_heap = ladder::solution(Exercise::Memo)
        .replace("memo[position]", "memo[position.heaps]")
        .replace("position in memo", "position.heaps in memo");
    assert_eq!(finding(&followed(&by_heap, "nim?heaps=6", "minimax", "")).1, Slip::MemoForgetsTurn);
    let worst = changed(&minimax, "best = max if", "best = min if");
    assert_eq!(
        finding(&followed(&worst, TEXTBOOK, "choose", "")),
        (String::new(), Slip::WrongMove("1".into()))
    );
}

#[test]
fn a_search_of_another_kind_is_drawn_and_not_judged() {
    let checkers = ladder::solution(Exercise::Checkers);
    let deepening = checkers.clone()
        + "\ndef deepen(position):\n    return [search(position, depth) for depth in (1, 2)][-1]";
    assert_eq!(
        followed(&deepening, "checkers?start=n2;d2", "deepen", "").verdict,
        Verdict::Unusual
    );
    let hasty = changed(&ladder::solution(Exercise::Minimax), "max(values)", "0.9 * max(values)");
    assert_eq!(followed(&hasty, "nim?heaps=7", "choose", "").verdict, Verdict::Unusual);
    let careless =
        changed(&ladder::solution(Exercise::Minimax), "min(values)", "sum(values) / len(values)");
    assert_eq!(followed(&careless, TEXTBOOK, "minimax", "").verdict, Verdict::Unusual);
    assert_eq!(
        followed(&ladder::solution(Exercise::Nim), "nim?heaps=7", "choose", "").verdict,
        Verdict::NoSearch
    );
}
