use plyground_engine::nim::{Machine, Move, Nim, Opponent, Position};
use plyground_engine::{Fault, Game, Limit, Outcome, Rules};

use crate::support::open;

fn rules(query: &str) -> Nim {
    open::<Nim>(&format!("nim?{query}")).rules().clone()
}

/// Tries every token of the machine against every reply, and counts the games that it loses.
fn losses(nim: &Nim, machine: &Machine, seat: usize, position: Position) -> usize {
    if let Some(outcome) = nim.outcome(&position) {
        return usize::from(outcome != Outcome::Win(seat));
    }
    let cup = machine.cups().find(|cup| cup.position().total() == position.total()).unwrap();
    let tried = cup.tokens().iter().filter(|(_, count)| *count > 0 || nim.turn(&position) != seat);
    tried.map(|&(played, _)| losses(nim, machine, seat, nim.play(&position, played))).sum()
}

#[test]
fn trained_from_a_fixed_seed_it_never_loses_at_eight_matches() {
    for (query, seat) in
        [("heaps=8", 0), ("heaps=8&take=1-2&last=wins", 0), ("heaps=8&last=wins", 1)]
    {
        let nim = rules(query);
        let mut machine = Machine::new(&nim).unwrap();
        assert!(losses(&nim, &machine, seat, nim.start()) > 0);
        for game in 0..300 {
            machine.train(seat, Opponent::Perfect, game);
            assert_eq!(machine.is_unbeatable(seat), losses(&nim, &machine, seat, nim.start()) == 0);
        }
        assert_eq!(losses(&nim, &machine, seat, nim.start()), 0, "{query}: {machine}");
    }
}

#[test]
fn its_win_rate_climbs_against_each_opponent() {
    for opponent in [Opponent::Random, Opponent::Perfect, Opponent::Itself] {
        let mut machine = Machine::new(&rules("heaps=20")).unwrap();
        let untrained = (0..200).filter(|&game| machine.clone().train(0, opponent, game)).count();
        (0..1_000).for_each(|game| _ = machine.train(0, opponent, game));
        let trained = (0..200).filter(|&game| machine.clone().train(0, opponent, game)).count();
        assert!(
            trained >= 160 && trained >= untrained + 50,
            "{opponent:?}: {untrained}, {trained}"
        );
    }
}

#[test]
fn a_win_adds_tokens_a_loss_removes_them_and_an_empty_cup_is_refilled() {
    let nim = rules("heaps=4&take=1-2&last=wins");
    let mut machine = Machine::read(&nim, "2,2.2,2.2,0.1").unwrap();
    let game = [2, 1, 1].map(|amount| Move { heap: 0, amount });
    machine.learn(&game, 0).unwrap();
    machine.learn(&game, 1).unwrap();
    assert_eq!(machine.to_string(), "3,1.2,2.2,0.2");
    for _ in 0..2 {
        machine.learn(&[game[0], game[0]], 0).unwrap();
    }
    assert_eq!(machine.to_string(), "3,1.2,2.2,2.2");
    assert_eq!(machine.learn(&game[..1], 0), Err(Fault::Illegal));
}

#[test]
fn the_cups_are_read_back_and_a_game_too_large_is_refused() {
    let nim = rules("heaps=1,3,5,7&take=any");
    let mut machine = Machine::new(&nim).unwrap();
    (0..50).for_each(|game| _ = machine.train(1, Opponent::Itself, game));
    assert_eq!(Machine::read(&nim, &machine.to_string()), Ok(machine));
    assert!(matches!(Machine::read(&rules("heaps=3"), "2,2.13"), Err(Fault::NotInRange { .. })));
    assert!(matches!(Machine::read(&rules("heaps=3"), "2"), Err(Fault::WrongCount { .. })));
    for query in ["heaps=100&take=any", "heaps=1000000,1000000,1000000,1000000"] {
        assert_eq!(Machine::new(&rules(query)), Err(Fault::Past(Limit::MachineMoves)));
    }
}
