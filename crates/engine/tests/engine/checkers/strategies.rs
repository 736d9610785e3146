use plyground_engine::checkers::{Checkers, Hole, SearchTree, Spot};
use plyground_engine::computer::{Computer, Method, Request};
use plyground_engine::search::Searchable;
use plyground_engine::{Outcome, Record, Rules, Strategy};

use crate::support::{choose, chosen, open, play_out};

const MIDDLE: &str = "checkers?moves=n3-m8,c2-e8,n4-l7,d4-f7,o1-k7,c1-g7";

fn tree(record: &Record<Checkers>, strategy: Strategy) -> SearchTree<'_> {
    record.rules().search_tree(record.position(), &Request::new(record, strategy)).unwrap()
}

fn names(tree: &SearchTree, spot: &Spot) -> Vec<String> {
    tree.edges(spot).map(|played| tree.name(played)).collect()
}

fn after(tree: &SearchTree, spot: Spot, name: &str) -> Spot {
    tree.child(&spot, tree.edges(&spot).find(|&it| tree.name(it) == name).unwrap())
}

fn pieces(moves: &[String]) -> Vec<&str> {
    let mut pieces: Vec<&str> = moves.iter().map(|it| it.split('-').next().unwrap()).collect();
    pieces.dedup();
    pieces
}

#[test]
fn greedy_gains_most_rows_with_its_rearmost_piece() {
    // Both n1 and k8 can jump two rows; no other move gains more than one.
    for seed in 0..5 {
        let record = open::<Checkers>(&format!("checkers?start=n1,k8,q1;m6,j7,a1&seed={seed}"));
        assert_eq!(chosen(&record, Strategy::Greedy), "n1-l6");
    }
}

#[test]
fn rear_three_keeps_its_three_pieces() {
    let record = open::<Checkers>("checkers?start=q1,p2,o1,k5;a1,b1,c3,g5");
    let tree = tree(&record, Strategy::RearThree);
    let first = names(&tree, &tree.root());
    assert_eq!(first, ["q1-o3", "q1-p1", "p2-o2", "p2-o3", "o1-n1", "o1-n2"]);
    let reply = after(&tree, tree.root(), "o1-n1");
    assert_eq!(pieces(&names(&tree, &reply)), ["a1", "b1", "c3"]);

    // The piece from q1 jumps ahead of k5, and is still one of the three.
    let record = open::<Checkers>("checkers?start=m7,l7,l2,k9;j6,a1,b1,b2&corners=open");
    let tree = self::tree(&record, Strategy::RearThree);
    let reply = after(&tree, tree.root(), "m7-i5");
    let again = tree.child(&reply, tree.edges(&reply).next().unwrap());
    assert_eq!(pieces(&names(&tree, &again)), ["l2", "l7", "i5"]);
}

#[test]
fn rear_three_tries_nine_moves_at_most_and_long_run_three() {
    let record = open::<Checkers>(MIDDLE);
    for (strategy, widest, depth) in [(Strategy::RearThree, 9_u64, 3), (Strategy::LongRun, 3, 5)] {
        let choice = choose(&record, strategy);
        assert_eq!(choice.method, Method::Textbook { search: strategy, depth: Some(depth) });
        assert!(choice.nodes <= (0..=depth).map(|ply| widest.pow(ply)).sum() && choice.nodes > 50);
    }
}

#[test]
fn long_run_stops_when_a_piece_enters_its_goal() {
    let record = open::<Checkers>("checkers?start=e5;i5");
    assert_eq!(choose(&record, Strategy::LongRun).nodes, 2);
    let record = open::<Checkers>("checkers?start=e5,e9;i5,i7");
    assert_eq!(choose(&record, Strategy::LongRun).nodes, 3);
}

#[test]
fn with_no_advance_they_play_as_greedy() {
    // The last piece is beside its goal, and can only go sideways.
    let record = open::<Checkers>(
        "checkers?start=a1,b1,b2,c1,c2,c3,d1,d2,d3,e5;q1,p1,p2,o1,o2,o3,n1,n2,n3,k5&seed=3",
    );
    for strategy in [Strategy::RearThree, Strategy::LongRun] {
        assert_eq!(chosen(&record, strategy), chosen(&record, Strategy::Greedy));
    }
}

#[test]
fn rear_three_can_prefer_the_centre_or_if_that_is_crowded_the_sides() {
    let side_of = |start: &str| {
        let played = chosen(
            &open::<Checkers>(&format!("checkers?centre=yes&start={start}")),
            Strategy::RearThree,
        );
        let [from, to] = [0, 1]
            .map(|end| Hole::parse(played.split('-').nth(end).unwrap()).unwrap().place().0.abs());
        to - from
    };
    assert!(side_of("l9;a1") < 0);
    assert!(side_of("m8,a1,b1,b2,c1,c2,c3;g5,g6,g7,h5,h6,i5,i6") > 0);
}

#[test]
fn maxn_passes_up_the_scores_of_the_child_that_is_best_for_the_mover() {
    let record = open::<Checkers>("checkers?players=3");
    let (root, depth) = record.rules().maxn(record.position(), None);
    assert_eq!((depth, root.nodes()), (3, 1 + 6 + 36 + 216));
    for (seat, node) in
        [(0, &root), (1, &root.children[0].1), (2, &root.children[0].1.children[0].1)]
    {
        let best = node.children.iter().map(|(_, child)| child.scores[seat]).max();
        assert_eq!((node.seat, Some(node.scores[seat])), (seat, best));
        assert!(node.children.iter().any(|(_, child)| child.scores == node.scores));
    }
}

#[test]
fn paranoid_lets_every_rival_move_and_best_reply_only_one() {
    let record = open::<Checkers>("checkers?players=3");
    let sides = |strategy| {
        let tree = tree(&record, strategy);
        let line = std::iter::successors(Some(tree.root()), |spot| {
            Some(tree.child(spot, tree.edges(spot).next()?))
        });
        line.take(4).map(|spot| format!("{:?} ", tree.side(&spot))).collect::<String>()
    };
    assert_eq!(sides(Strategy::Paranoid), "Max Min Min Max ");
    assert_eq!(sides(Strategy::BestReply), "Max Min Max Min ");
}

#[test]
fn every_level_takes_a_win_in_one_for_any_number_of_players() {
    let armies = [
        "b1,b2,c1,c2,c3,d1,d2,d3,a1,e9",
        "i1,i2,i3,i4,i5,i6,i7,i8,i9,j1",
        "k3,k4,k5,k6,k7,k8,k9,l5,l6,l7",
    ];
    for (players, level, seed) in (1..=3).flat_map(|players| {
        Strategy::LEVELS
            .into_iter()
            .cycle()
            .zip(0..16)
            .map(move |(level, seed)| (players, level, seed))
    }) {
        let mut record = open::<Checkers>(&format!(
            "checkers?players={players}&seed={seed}&start={}",
            armies[..players].join(";")
        ));
        record.play(&chosen(&record, level)).unwrap();
        assert_eq!(record.outcome(), Some(Outcome::Win(0)), "{players} {level:?}");
    }
}

#[test]
fn a_place_is_taken_in_one_too() {
    for seed in 0..8 {
        let record = open::<Checkers>(&format!(
            "checkers?players=3&places=yes&jumps=long&seed={seed}&start=j7;g6;h8"
        ));
        assert_eq!(chosen(&record, Strategy::Easy), "j7-d1");
    }
}

#[test]
fn no_game_between_levels_reaches_the_cap() {
    // Sixty have each number of players with each rule.
    let games = if std::env::var_os("PLYGROUND_THOROUGH").is_some() { 200 } else { 60 };
    std::thread::scope(|scope| {
        drop([0, 1].map(|half| scope.spawn(move || finish_in_time((half..games).step_by(2)))))
    });
}

fn finish_in_time(seeds: impl Iterator<Item = usize>) {
    let mut longest = 0;
    for seed in seeds {
        let (players, levels) = (2 + seed % 5, ["easy", "medium", "easy", "hard"]);
        let seats: Vec<_> =
            (0..players).map(|seat| levels[(seed / 5 + seat * (1 + seed / 20)) % 4]).collect();
        let (corners, jumps) =
            (["closed", "through", "open"][seed % 3], ["short", "long"][seed / 30 % 2]);
        let link = format!(
            "checkers?players={players}&corners={corners}&jumps={jumps}&seed={seed}&seats={}",
            seats.join(",")
        );
        longest = longest.max(play_out::<Checkers>(&link).cursor().div_ceil(players));
        assert!(longest < 150, "{link}");
    }
    println!("the longest game took {longest} moves each");
}

#[test]
fn two_levels_that_each_wait_for_a_ladder_move_on() {
    let link = "checkers?goal=locked&seats=hard,hard&seed=10&moves=o3-m7,d4-e9,o1-m9,e9-d4";
    let record = play_out::<Checkers>(link);
    let has_stalled = |ply: usize| record.rules().is_stalled(&record.positions()[..=ply]);
    assert!((0..record.cursor()).any(has_stalled));
    assert!(record.cursor() < 2 * 75, "{}", record.link());
}

#[test]
fn best_crosses_alone_in_the_fewest_moves() {
    let record = play_out::<Checkers>("checkers?players=1&seats=best&think=10");
    assert_eq!((record.outcome(), record.cursor()), (Some(Outcome::Win(0)), 27));
}

#[test]
fn among_six_best_beats_hard() {
    let wins = (0..6).filter(|seed| {
        let seats = ["best,hard", "hard,best"][seed % 2];
        let link = format!("checkers?players=6&seats={seats},{seats},{seats}&think=10&seed={seed}");
        matches!(play_out::<Checkers>(&link).outcome(), Some(Outcome::Win(seat)) if seat % 2 == seed % 2)
    });
    assert!(wins.count() >= 4);
}

#[test]
fn best_at_a_fixed_depth_beats_hard_and_rear_three() {
    for (seed, rival) in (0..8).zip([Strategy::Hard, Strategy::RearThree].into_iter().cycle()) {
        let (mut record, seat) = (open::<Checkers>(&format!("checkers?seed={seed}")), seed / 2 % 2);
        while record.outcome().is_none() {
            let mut request =
                Request::new(&record, if record.turn() == seat { Strategy::Best } else { rival });
            request.depth = (record.turn() == seat).then_some(6);
            let choice = record.rules().choose(record.position(), &request, &mut ()).unwrap();
            record.play(&record.rules().print_move(choice.chosen)).unwrap();
        }
        assert_eq!(record.outcome(), Some(Outcome::Win(seat)), "{}", record.link());
    }
}

#[test]
#[allow(deprecated)]
fn the_search_tree_keeps_the_names_of_the_first_release() {
    let record = open::<Checkers>("checkers");
    let request = Request::new(&record, Strategy::RearThree);
    let outlook: plyground_engine::checkers::Outlook =
        record.rules().outlook(record.position(), &request).unwrap();
    assert_eq!(outlook.root(), tree(&record, Strategy::RearThree).root());
}
