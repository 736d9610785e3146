use std::collections::HashMap;

use plyground_engine::nim::{Nim, Position, Theory};
use plyground_engine::search::Options;
use plyground_engine::{Fault, Game, Limit, Outcome, Rules, Strategy};
use proptest::proptest;

use crate::support::{choose, chosen, legal_moves, open, refusal, reread, searched, seeded};

#[test]
fn node_counts_with_one_heap() {
    let search =
        |matches, options| searched(&open::<Nim>(&format!("nim?heaps={matches}")), options);
    assert_eq!([5, 11, 17].map(|n| search(n, Options::MINIMAX).nodes), [15, 600, 23_249]);
    assert_eq!([5, 11, 17].map(|n| search(n, Options::FIRST_WIN).nodes), [15, 228, 5_601]);
    let memo = [5, 11, 17, 42, 100].map(|n| search(n, Options::MEMO));
    assert_eq!(memo.map(|found| found.nodes), [13, 49, 85, 235, 583]);
    assert_eq!(memo.map(|found| found.value), [-1, 1, -1, 1, 1]);
}

#[test]
fn known_wins_and_losses() {
    for (rules, winning_move) in [
        ("heaps=20", Some("3")),
        ("heaps=20&last=wins", None),
        ("heaps=8&last=wins", None),
        ("heaps=7&take=1-2&last=wins", Some("1")),
        ("heaps=1,3,5,7&take=any", None),
        ("heaps=1,3,5,7&take=any&last=wins", None),
        ("heaps=1,1,2&take=any", Some("c1")),
        ("heaps=1,1,2&take=any&last=wins", Some("c2")),
        ("heaps=100&take=any&last=wins", Some("100")),
    ] {
        let record = open::<Nim>(&format!("nim?{rules}"));
        for strategy in [Strategy::Best, Strategy::Memo, Strategy::AlphaBetaMemo] {
            let wins = choose(&record, strategy).value == Some(1.into());
            assert_eq!(wins.then(|| chosen(&record, strategy)).as_deref(), winning_move, "{rules}");
        }
    }
}

/// If the winner hurries and the loser holds out. It is odd just when the mover wins.
fn plies_to_the_end(nim: &Nim, position: &Position, known: &mut HashMap<Position, u32>) -> u32 {
    if let Some(&plies) = known.get(position) {
        return plies;
    }
    let after = |played| plies_to_the_end(nim, &nim.play(position, played), known) + 1;
    let lengths: Vec<u32> = nim.moves(position).map(after).collect();
    let soonest_win = lengths.iter().filter(|&length| length % 2 == 1).min();
    let plies = *soonest_win.or(lengths.iter().max()).unwrap_or(&0);
    known.insert(*position, plies);
    plies
}

#[test]
fn best_takes_a_win_in_one() {
    for (rules, winning_move) in [
        ("heaps=3&take=1,3&last=wins", "3"),
        ("heaps=4&take=1,3", "3"),
        ("heaps=999,999,5000&take=1000-6000&last=wins", "c4001"),
        ("heaps=1,1000000&take=any", "b1000000"),
    ] {
        assert_eq!(chosen(&open::<Nim>(&format!("nim?{rules}")), Strategy::Best), winning_move);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn best_agrees_with_minimax(
        heaps in "[2-9]|1[0-4]|[2-4](,[0-3]){1,2}",
        rules in "take=(any|1-[1-4]|1(,[2-7]){1,3})&last=(wins|loses)|take=(2-[2-5]|2(,[3-7]){1,3})&last=wins",
        first in 1..=2,
    ) {
        let record = open::<Nim>(&format!("nim?heaps={heaps}&{rules}&first={first}"));
        let (best, minimax) = (choose(&record, Strategy::Best), choose(&record, Strategy::Minimax));
        assert_eq!(best.value, minimax.value);
    }

    #[test]
    fn best_wins_soonest_and_loses_latest_and_so_does_each_level_as_far_as_it_sees(
        heaps in "[2-9]|[12][0-9]|[2-7](,[0-5]){1,2}",
        rules in "take=(any|1-[1-4]|1(,[2-7]){1,3})&last=(wins|loses)|take=(2-[2-5]|2(,[3-7]){1,3})&last=wins",
        seed in 0..100,
    ) {
        let mut record = open::<Nim>(&format!("nim?heaps={heaps}&{rules}&seed={seed}"));
        let known = &mut HashMap::new();
        while record.outcome().is_none() {
            let (nim, position) = (record.rules(), record.position());
            let plies = plies_to_the_end(nim, position, known);
            for (level, sight) in Strategy::LEVELS.into_iter().zip([1, 3, 5, u32::MAX]) {
                let next = nim.play(position, choose(&record, level).chosen);
                assert!(plies > sight || plies_to_the_end(nim, &next, known) + 1 == plies, "{level:?}");
            }
            record.play(&chosen(&record, Strategy::Random)).unwrap();
        }
    }

    #[test]
    fn one_heap_is_judged_and_defended_as_by_plain_recursion(
        rules in "take=(1-[1-9]|1(,1?[2-9]){1,4})&last=(wins|loses)|take=([2-5]-1?[5-9]|\
            [2-9](,1?[2-9]){1,3})&last=wins",
    ) {
        // For each size: the plies to the end, which are odd just when the mover wins.
        let mut plies: Vec<u32> = vec![0];
        for size in 1..=150 {
            let record = open::<Nim>(&format!("nim?heaps={size}&{rules}"));
            let (nim, start) = (record.rules(), record.position());
            let after = |position: Position| plies[position.total() as usize] + 1;
            let lengths: Vec<u32> = nim.moves(start).map(|it| after(nim.play(start, it))).collect();
            let quickest_win = lengths.iter().copied().filter(|length| length % 2 == 1).min();
            let longest = lengths.iter().copied().max();
            assert_eq!(Theory::new(nim).is_won(start), quickest_win.is_some(), "{size}");
            if longest.is_some() {
                let length = after(nim.play(start, choose(&record, Strategy::Best).chosen));
                assert_eq!(Some(length), quickest_win.or(longest), "{size}");
            }
            plies.push(quickest_win.or(longest).unwrap_or(0));
        }
    }

    #[test]
    fn best_agrees_with_the_search(
        heaps in "[2-9](,1?[0-9]){0,2}",
        rules in "take=(any|1-[1-4]|1(,[2-7]){1,3})&last=(wins|loses)|take=(2-[2-5]|2(,[3-7]){1,3})&last=wins",
    ) {
        let record = open::<Nim>(&format!("nim?heaps={heaps}&{rules}"));
        let (best, memo) = (choose(&record, Strategy::Best), choose(&record, Strategy::Memo));
        assert_eq!(best.value, memo.value);
        let (nim, known) = (record.rules(), &mut HashMap::new());
        let [ours, theirs] = [best.chosen, memo.chosen]
            .map(|played| plies_to_the_end(nim, &nim.play(record.position(), played), known));
        // The search keeps the first winning move. `best` leaves that only for a sooner win.
        assert!(best.value != Some(1.into()) || best.chosen == memo.chosen || ours < theirs);
    }
}

#[test]
fn best_takes_a_million_matches() {
    assert_eq!(chosen(&open::<Nim>("nim?heaps=1000000"), Strategy::Best), "3");
    assert_eq!(chosen(&open::<Nim>("nim?heaps=1000000&take=1,2,3"), Strategy::Best), "3");
}

#[test]
fn moves_go_by_heap_then_fewest_first_and_never_take_a_losing_last_match() {
    assert_eq!(legal_moves(&open::<Nim>("nim?heaps=2,0,3&take=3,1")), ["a1", "c1", "c3"]);
    assert_eq!(legal_moves(&open::<Nim>("nim?heaps=3")), ["1", "2"]);
    assert_eq!(open::<Nim>("nim?heaps=3&moves=2").outcome(), Some(Outcome::Win(0)));
    assert_eq!(open::<Nim>("nim?heaps=3&moves=2,1&last=wins").outcome(), Some(Outcome::Win(1)));
}

#[test]
fn refusals() {
    for (rules, fault) in [
        ("heaps=0,0", Fault::Empty),
        ("heaps=", Fault::Empty),
        ("heaps=1,000", Fault::NotLike { found: "1,000".into(), example: "1000" }),
        ("heaps=1,1,1,1,1,1,1,1,1,1,1", Fault::Past(Limit::Heaps)),
        ("heaps=1000001", Fault::NotInRange { found: "1000001".into(), least: 0, most: 1_000_000 }),
        ("take=1,101", Fault::NotInRange { found: "101".into(), least: 1, most: 100 }),
        ("take=2-3", Fault::OneNotAllowed),
        ("moves=4", Fault::AmountNotAllowed(4)),
        ("heaps=1,5&moves=a2", Fault::HeapTooSmall(1)),
        ("heaps=3&moves=3", Fault::TakesLastMatch),
        ("heaps=2&moves=1,1", Fault::GameOver),
    ] {
        assert_eq!(refusal::<Nim>(&format!("nim?{rules}")).fault, fault, "{rules}");
    }
}

#[test]
fn a_record_too_long_for_a_link_starts_again_from_its_position() {
    let mut record = open::<Nim>(&format!("nim?heaps=1000000&moves={}", "1,".repeat(130_000)));
    record.play("2").unwrap();
    record.play("3").unwrap();
    assert_eq!((record.moves().len(), record.rules().heaps()), (0, &[869_995][..]));
    assert_eq!(reread(&record), record);
}

#[test]
fn when_lost_best_plays_for_time() {
    assert_eq!(chosen(&open::<Nim>("nim?heaps=1,3,5,7&take=any"), Strategy::Best), "d1");
    assert_eq!(
        chosen(&open::<Nim>("nim?heaps=999999,1000000,1000000,999999&take=any"), Strategy::Best),
        "b1"
    );
    assert_eq!(
        choose(&open::<Nim>("nim?heaps=999999&take=1,3,4&last=wins"), Strategy::Best).value,
        Some((-1).into())
    );
}

#[test]
fn either_seat_may_start_and_only_one_small_heap_counts_up() {
    let record = open::<Nim>("nim?heaps=3&last=wins&first=2&count=up&moves=3");
    assert_eq!((record.outcome(), record.rules().counts_up()), (Some(Outcome::Win(1)), true));
    assert_eq!(reread(&record), record);
    assert_eq!(record.rules().turn(&record.rules().start()), 1);
    for heaps in ["101", "1,2"] {
        assert_eq!(
            refusal::<Nim>(&format!("nim?heaps={heaps}&count=up")).fault,
            Fault::NotARace { most: 100 }
        );
    }
}

#[test]
fn with_too_many_positions_to_count_best_takes_the_most_that_still_wins() {
    for rules in [
        "heaps=99,99,99&take=1,99&last=wins",
        "heaps=1000,1001&take=1,3&last=wins",
        "heaps=1000,1002&take=1,3&last=loses",
        "heaps=1000,1003&take=3-7&last=wins",
        "heaps=1001,1007&take=5-6&last=wins",
    ] {
        let record = open::<Nim>(&format!("nim?{rules}"));
        let (nim, start) = (record.rules(), record.position());
        let winning = nim.moves(start).filter(|&it| !Theory::new(nim).is_won(&nim.play(start, it)));
        let most = winning.map(|it| it.amount).max();
        assert_eq!(Some(choose(&record, Strategy::Best).chosen.amount), most, "{rules}");
    }
}
