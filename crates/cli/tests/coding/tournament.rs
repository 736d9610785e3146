use std::collections::HashSet;

use plyground_coding::{Cause, Contestant, Program, Results, Tournament, ladder, rank};
use plyground_engine::Outcome;
use plyground_model::view::Exercise;

use crate::host::{block_on, laptop, record, with_a_chosen_code};

fn played(link: &str, programs: &[(&str, &str)]) -> Results {
    let programs = programs.iter().map(|(name, source)| Program::new(name, source)).collect();
    block_on(
        Tournament { link: link.into(), programs, millis: 1_000, seed: 5 }.run(&laptop(), |_| {}),
    )
    .unwrap()
}

#[test]
fn a_program_that_fails_loses_that_game_and_no_other() {
    let choose = |line| {
        format!(
            "import os\ndef choose(position):\n    if position.seat == 2: {line}\n    return \
             (position.heaps[0] - 1) % 4"
        )
    };
    let failing =
        ["os._exit(1)", "os._exit(124)", "return 9", "1 / 0", "position.heaps.clear()"].map(choose);
    let rule = ladder::solution(Exercise::Nim);
    let mut programs = vec![("rule", &*rule), ("unreadable", "def choose(")];
    programs.extend(
        ["crash", "late", "illegal", "raises", "changes"]
            .into_iter()
            .zip(failing.iter().map(|it| &**it)),
    );
    let results = played("nim?heaps=8", &programs);

    let pairs: HashSet<_> = results.games.iter().map(|game| game.seats).collect();
    assert_eq!((pairs.len(), results.games.len(), results.planned), (11 * 10, 11 * 10, 11 * 10));
    for game in &results.games {
        let winner = game.forfeits.is_empty().then(|| Outcome::Win(game.winner.unwrap()));
        assert_eq!(record(&game.link).outcome(), winner);
    }
    let table = rank(&results);
    let of = |contestant| table.iter().find(|it| it.contestant == contestant).unwrap();
    assert_eq!((of(0).forfeits, of(0).rank), (0, 1));
    // In the second seat it wins once, against the program that cannot be loaded.
    (2..7).for_each(|it| assert_eq!((of(it).wins, of(it).forfeits), (11, 9), "{it}"));
    assert_eq!((of(1).wins, of(1).forfeits, of(1).rank), (0, 20, 11));
    let cause = |loser| {
        &results.games.iter().find(|it| it.seats == [Some(0), Some(loser)]).unwrap().forfeits[0]
            .1
            .cause
    };
    assert_eq!([cause(2), cause(3), cause(6)], [&Cause::Crashed, &Cause::Late, &Cause::Changed]);
}

#[test]
fn a_large_class_keeps_eleven_programs_loaded_and_closes_them_a_few_at_a_time() {
    let program = |number: u32| Program::new(&number.to_string(), "def choose(position): return 1");
    let programs = (0..13).map(program).collect();
    let (laptop, mut counts) = (laptop(), Vec::new());
    let tournament = Tournament { link: "nim?heaps=2".into(), programs, millis: 1_000, seed: 5 };
    block_on(tournament.run(&laptop, |_| counts.push(laptop.running()))).unwrap();
    assert_eq!(counts.iter().max(), Some(&11));
    assert!(counts.windows(2).all(|pair| pair[0] <= pair[1] + 2), "{counts:?}");
}

#[test]
fn breakers_meet_the_same_secrets_and_are_ranked_by_their_guesses() {
    let (good, stubborn) =
        (ladder::solution(Exercise::Mastermind), "def choose(position): return (1, 1, 1)");
    let results = played(
        &with_a_chosen_code("mastermind?pegs=3&colours=3", "123"),
        &[("stubborn", stubborn), ("good", &good)],
    );
    let secrets = |contestant| {
        let games = results.games.iter().filter(move |game| game.seats[1] == Some(contestant));
        Vec::from_iter(games.map(|game| {
            record(&game.link)
                .as_game::<plyground_engine::mastermind::Mastermind>()
                .unwrap()
                .rules()
                .secret()
        }))
    };
    assert!((1..6).all(|contestant| secrets(contestant) == secrets(0)));
    assert!(secrets(0).iter().any(|secret| *secret != secrets(0)[0]));
    let table = rank(&results);
    assert_eq!(results.contestants[table[5].contestant], Contestant::Program("stubborn".into()));
    assert!(
        table[..5].is_sorted_by_key(|it| it.guesses)
            && table[..5].iter().all(|it| it.wins == Tournament::SECRETS)
    );
}

#[test]
fn a_program_given_twice_is_entered_once_and_namesakes_are_numbered() {
    let mut programs = Vec::new();
    for source in ["a = 1", "a = 2", "a = 1\n", "a = 2", "a = 3"] {
        Program::new(" main ", source).join(&mut programs);
    }
    assert_eq!(
        Vec::from_iter(programs.iter().map(|it| &*it.name)),
        ["main", "main (2)", "main (3)"]
    );
}

#[test]
fn programs_that_cannot_be_loaded_win_nothing_and_a_long_message_is_cut() {
    let results = played(
        "nim?heaps=4",
        &[("empty", ""), ("loud", "raise SyntaxError('x' * 5_000_000)"), ("asks", "1 / 0")],
    );
    assert!(rank(&results).iter().filter(|it| it.contestant < 3).all(|it| (
        it.wins,
        it.draws,
        it.forfeits
    ) == (0, 0, 12)));
    assert!(serde_json::to_string(&results).unwrap().len() < 50_000);
}
