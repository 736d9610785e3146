mod strategies;

use plyground_engine::checkers::{Checkers, Hole, Phase};
use plyground_engine::{Fault, Outcome, Place, Rules, Strategy};

use crate::support::{chosen, legal_moves, open, play_out, refusal, reread, sequences};

#[test]
fn perft_from_the_start() {
    for (rules, counts) in [
        ("corners=closed", [14, 196, 4_648, 110_224, 2_945_504]),
        ("corners=through", [14, 196, 4_648, 110_224, 2_947_496]),
        ("corners=open", [14, 196, 4_760, 115_600, 3_188_520]),
        ("jumps=long", [14, 196, 4_872, 121_104, 3_473_064]),
        ("players=3&corners=open", [14, 196, 2_744, 66_640, 1_618_400]),
        ("players=6&corners=open", [14, 199, 2_828, 40_189, 571_130]),
    ] {
        let record = open::<Checkers>(&format!("checkers?{rules}"));
        assert_eq!([1, 2, 3, 4, 5].map(|depth| sequences(&record, depth)), counts, "{rules}");
    }
}

#[test]
fn known_games_end_on_their_last_move() {
    let duel = "moves=n3-m8,c2-e8,n4-l7,d4-f7,o1-k7,c1-g7,p1-j6,a1-c1,j6-i6,f7-p1,n2-m6,d2-n3,\
        n1-d2,b2-n1,l7-k6,d3-n2,p2-j5,d1-p2,m6-l5,b1-n4,q1-i5,e8-f7,i5-h6,g7-q1,o2-m6,c1-o1,o3-c1,\
        n3-o2,d2-d3,c3-o3,h6-g7,f7-n3";
    let solitaire = "players=1&moves=n1-m6,p1-l6,o1-k5,k5-j4,o3-i3,q1-k5,n2-h4,h4-g5,p2-f6,n4-h4,\
        m6-m7,o2-e6,j4-d2,d2-c2,l6-b2,n3-d2,m7-l6,d2-d3,l6-d4,k5-j4,j4-d2,g5-a1,i3-c3,h4-g5,g5-c1,\
        f6-b1,e6-d1";
    for (game, length, winner) in [(duel, 32, 1), (solitaire, 27, 0)] {
        let record = open::<Checkers>(&format!("checkers?{game}"));
        assert_eq!((record.cursor(), record.outcome()), (length, Some(Outcome::Win(winner))));
        assert_eq!(record.rules().rows_left(record.position(), winner), 0);
        assert_eq!(sequences(&record, 1), 0);
    }
}

#[test]
fn every_hole_reads_back_from_its_name() {
    assert_eq!(Hole::all().filter(|hole| Hole::parse(&hole.to_string()) == Ok(*hole)).count(), 121);
}

#[test]
fn moves_go_by_start_hole_then_end_hole() {
    let moves = legal_moves(&open::<Checkers>("checkers"));
    assert_eq!(moves[..4], ["n1-m5", "n1-m6", "n2-m6", "n2-m7"]);
    assert_eq!(moves[12..], ["o3-m7", "o3-m9"]);
}

#[test]
fn a_route_lists_each_landing() {
    let record = open::<Checkers>("checkers?start=o1,n2,l7;a1,b1,b2");
    let [from, to] = ["o1", "k7"].map(|name| Hole::parse(name).unwrap());
    let route = record.rules().route(record.position(), from, to);
    assert_eq!(route.iter().map(Hole::to_string).collect::<Vec<_>>(), ["o1", "m7", "k7"]);
}

#[test]
fn a_piece_left_at_home_blocks_nobody_and_every_level_takes_the_win() {
    let almost = "checkers?start=b1,b2,c1,c2,c3,d1,d2,d3,e9,k5;a1,i1,i2,i3,i4,i5,i6,i7,i8,i9";
    assert_eq!(open::<Checkers>(&format!("{almost}&moves=e9-d4")).outcome(), Some(Outcome::Win(0)));
    for (seed, strategy) in (0..40).zip(Strategy::LEVELS.into_iter().cycle()) {
        assert_eq!(chosen(&open::<Checkers>(&format!("{almost}&seed={seed}")), strategy), "e9-d4");
    }
}

/// Blue's last move fills its goal, where most of the marbles are still the owner's.
const RAID: &str = "checkers?players=6&jumps=long&moves=o1-m7,k1-k3,f3-g3,d2-e6,e11-e9,j10-i9,\
    n4-m9,k3-i1,f2-f4,e6-e7,e9-f8,k11-e5,o3-g7,m3-e11";

#[test]
fn a_raid_on_a_goal_that_is_still_occupied_wins_nothing() {
    assert_eq!(open::<Checkers>(RAID).outcome(), None);
    assert_eq!(open::<Checkers>(&format!("{RAID}&majority=no")).outcome(), Some(Outcome::Win(1)));
}

#[test]
fn most_of_a_full_goal_must_be_yours_until_your_thirtieth_move() {
    let goal = ["a1", "b1", "b2", "c1", "c2", "c3", "d1", "d2", "d3", "d4"];
    let red = ["i1", "i2", "i3", "i4", "i5", "i6", "i7", "i8", "i9"];
    let blue = ["j4", "j5", "j6", "j7", "j8", "j9"];
    for (own, first) in [(1, 1), (1, 2), (5, 1), (5, 2), (6, 1)] {
        let [red, blue] = [
            [&goal[..own], &red[..10 - own]].concat().join(","),
            [&goal[own..], &blue[..own]].concat().join(","),
        ];
        let mut record = open::<Checkers>(&format!("checkers?start={red};{blue}&first={first}"));
        let mut moves = [["i3-h4", "h4-i3"], ["j4-k5", "k5-j4"]].map(|it| it.into_iter().cycle());
        let mut reds_moves = 0;
        while record.outcome().is_none() {
            reds_moves += usize::from(record.turn() == 0);
            record.play(moves[record.turn()].next().unwrap()).unwrap();
        }
        let expected = if own > 5 { 0 } else { 30 };
        assert_eq!((record.outcome(), reds_moves), (Some(Outcome::Win(0)), expected), "{own}");
    }
}

#[test]
fn a_link_that_is_legal_only_as_first_released_opens_whole() {
    let released = format!("{RAID},f1-f9,c3-o3,g11-g5,m13-e9,q1-k3,h1-h7,b2-l4");
    let record = open::<Checkers>(&format!("{released}&places=yes"));
    assert_eq!((record.cursor(), record.position().place(1)), (21, Some(1)));
    assert_eq!((record.link().get("majority"), &reread(&record)), (Some("no"), &record));
    let damaged = refusal::<Checkers>(&format!("{released},a1-q1&places=yes"));
    assert!(matches!(damaged.place, Place::Move { number: 22, .. }));
    assert_eq!(open::<Checkers>(&format!("{RAID}&places=yes")).position().place(1), None);
}

#[test]
fn a_player_with_no_move_passes() {
    let record = open::<Checkers>("checkers?start=e1;i5");
    assert_eq!(legal_moves(&record), ["pass"]);
}

#[test]
fn after_150_moves_each_the_fewest_rows_left_wins() {
    let shuffle = |start, round: &str| {
        open::<Checkers>(&format!("checkers?start={start}&moves={}", round.repeat(75))).outcome()
    };
    assert_eq!(shuffle("k5;g5", "k5-k6,g5-g6,k6-k5,g6-g5,"), Some(Outcome::Draw));
    assert_eq!(shuffle("k5;h5", "k5-k6,h5-h6,k6-k5,h6-h5,"), Some(Outcome::Win(1)));
}

#[test]
fn each_goal_is_the_opposite_point() {
    for (players, homes) in (1..).zip([
        &[0][..],
        &[0, 3],
        &[0, 2, 4],
        &[0, 1, 3, 4],
        &[0, 1, 2, 3, 4],
        &[0, 1, 2, 3, 4, 5],
    ]) {
        let record = open::<Checkers>(&format!("checkers?players={players}"));
        for (seat, &home) in homes.iter().enumerate() {
            let (game, army) = (record.rules(), record.position().army(seat));
            assert_eq!((game.home(seat).number(), game.home(seat).holes()), (home, army));
            let mut opposite: Vec<_> =
                army.map(|hole| hole.place()).map(|(x, y)| (-x, -y)).collect();
            opposite.reverse();
            assert_eq!(game.goal(seat).holes().map(Hole::place).collect::<Vec<_>>(), opposite);
        }
    }
}

#[test]
fn a_wall_round_the_tip_loses_at_the_cap() {
    let start = "c2,d1,d2,d3,d4,e5,e6,e7,e8,e9;b1,b2,c1,c3,n1,n2,n3,o1,o2,o3";
    let mut record = open::<Checkers>(&format!("checkers?start={start}"));
    for shuffle in ["o1-p1", "p1-o1"].into_iter().cycle().take(150) {
        assert_eq!(record.outcome(), None);
        record.play(&chosen(&record, Strategy::Hard)).unwrap();
        record.play(shuffle).unwrap();
    }
    assert_eq!(record.outcome(), Some(Outcome::Win(0)));
    assert!(!record.rules().has_arrived(record.position(), 0));
}

#[test]
fn the_others_may_play_on_for_places() {
    let game = "checkers?players=3&seats=easy,medium,easy&seed=4";
    let won = play_out::<Checkers>(game);
    let placed = play_out::<Checkers>(&format!("{}&places=yes", won.link()));
    let mut places: Vec<_> = (0..3).map(|seat| placed.position().place(seat)).collect();
    let Some(Outcome::Win(winner)) = placed.outcome() else { panic!() };
    assert_eq!((placed.outcome(), places[winner]), (won.outcome(), Some(1)));
    places.sort();
    assert_eq!(places, [None, Some(1), Some(2)]);
    let later = &placed.positions()[won.cursor()..placed.cursor()];
    assert!(
        !later.is_empty() && later.iter().all(|position| placed.rules().turn(position) != winner)
    );
}

#[test]
fn playing_on_ends_once_all_who_are_left_are_walled_in() {
    let game = "checkers?players=3&places=yes&start=b1,b2,c1,c2,c3,d1,d2,d3,d4,i1;\
        a1,i2,i3,i4,i5,i6,i7,i8,i9,h4;k4,k5,k6,k7,j2,j3,j4,j5,j6,j7";
    assert_eq!(open::<Checkers>(game).position().place(0), Some(1));
    for seed in 0..40 {
        let link = format!(
            "checkers?players=6&places=yes&jumps=long&seats=easy,easy,easy,easy,easy,easy&seed={seed}"
        );
        let record = play_out::<Checkers>(&link);
        let moves_of =
            |seat| record.positions().iter().filter(|it| record.rules().turn(it) == seat).count();
        assert!((0..6).all(|seat| moves_of(seat) < 120), "{link}");
    }
}

#[test]
fn any_seat_may_move_first() {
    let record = open::<Checkers>("checkers?players=3&first=3");
    assert_eq!((record.turn(), reread(&record).turn()), (2, 2));
}

#[test]
fn a_race_goes_through_its_three_phases() {
    let record = play_out::<Checkers>("checkers?seats=hard,hard");
    let mut phases: Vec<_> =
        record.positions().iter().map(|position| record.rules().phase(position, 0)).collect();
    phases.dedup();
    assert_eq!(phases, [Phase::LeavingHome, Phase::Jam, Phase::RunHome]);
}

#[test]
fn refusals() {
    for (rules, fault) in [
        ("start=n1;n1", Fault::Twice("n1".into())),
        ("start=n1,n2;d1", Fault::UnequalArmies),
        ("start=;", Fault::Empty),
        ("start=n1", Fault::WrongCount { found: 1, expected: 2 }),
        ("moves=n5-m8", Fault::NoSuchHole("n5".into())),
        ("moves=d1-e5", Fault::NoPieceAt("d1".into())),
        ("moves=n1-n1", Fault::OutOfReach("n1".into())),
        ("moves=pass", Fault::Illegal),
    ] {
        assert_eq!(refusal::<Checkers>(&format!("checkers?{rules}")).fault, fault, "{rules}");
    }
}

#[test]
fn a_locked_goal_keeps_its_marbles() {
    let moves = |goal: &str| {
        legal_moves(&open::<Checkers>(&format!("checkers?start=d2,e8;e6,e9&goal={goal}")))
    };
    let (open, locked) = (moves("open"), moves("locked"));
    let lost: Vec<_> = open.iter().filter(|it| !locked.contains(it)).collect();
    assert_eq!(lost, ["d2-e7", "d2-f5"]);
    assert!(locked.iter().any(|it| it == "e8-d4"));
    assert_eq!(
        refusal::<Checkers>("checkers?start=d2,i5;m5,q1&goal=locked&moves=d2-e7").fault,
        Fault::LockedInGoal
    );
}

#[test]
fn each_level_gets_home_with_a_locked_goal() {
    for seats in [
        "easy,medium",
        "hard,best",
        "medium",
        "best",
        "easy,hard,best",
        "easy,medium,hard,easy,medium,best",
    ] {
        let players = seats.split(',').count();
        let record = play_out::<Checkers>(&format!(
            "checkers?goal=locked&players={players}&seats={seats}&think=10"
        ));
        assert!(record.cursor() < 100 * players, "{}", record.link());
        assert!(record.link().to_string().contains("goal=locked"));
    }
}
