//! Stars, challenges between friends, daily results and the streak.

use plyground_model::{Feat, Measure};
use std::rc::Rc;

use plyground_engine::Strategy;
use plyground_jobs::{Choose, Job, Playout};
use plyground_model::view::Tab;
use plyground_model::{
    Action, Date, Fact, FakeWorld, GameAction, Input, Offer, Progress, State, Today,
};

use crate::{key, link, open, type_keys, visit};

/// Plays one move for whoever is to move. A person plays as well as can be.
fn step(state: &mut State) {
    let session = state.session().unwrap();
    let job = session.computer_job();
    let chosen = job
        .clone()
        .unwrap_or(Choose::new(&session.record.link(), Strategy::Best))
        .run(&mut ())
        .unwrap();
    state.apply(Action::Game(match job {
        Some(job) => GameAction::ComputerPlays(job, chosen),
        None => GameAction::Play(chosen.played.unwrap()),
    }));
}

fn finish(state: &mut State) {
    while state.session().unwrap().record.outcome().is_none() {
        step(state);
    }
}

fn stars(state: &State) -> Vec<String> {
    state.progress.facts().iter().map(Fact::line).filter(|line| line.starts_with("star")).collect()
}

#[test]
fn a_star_is_for_a_whole_game_won_alone() {
    let mut state = visit("nim?seats=human,hard");
    finish(&mut state);
    assert_eq!(stars(&state), ["star nim hard"]);

    for (case, help) in (0..).zip([
        vec![Action::Game(GameAction::Hint)],
        vec![Action::Open(Tab::Search), Action::Open(Tab::Play)],
        vec![Action::Game(GameAction::Undo)],
        vec![Action::Oppose(Strategy::Best)],
    ]) {
        for moves_before in [0, 2] {
            let mut state = visit("nim?seats=human,hard");
            (0..moves_before).for_each(|_| step(&mut state));
            let is_harmless = moves_before == 0
                && matches!(help[0], Action::Oppose(_) | Action::Game(GameAction::Undo));
            state.apply(Action::All(help.clone()));
            finish(&mut state);
            assert_eq!(
                stars(&state).len(),
                usize::from(is_harmless),
                "help {case} after {moves_before}"
            );
        }
    }
    for address in [
        "nim?heaps=4",
        "nim?heaps=16&take=any&last=wins",
        "nim?moves=3,1",
        "nim?help=yes",
        "nim?embed=1",
        "nim?seats=human,random",
    ] {
        let mut state = visit(address);
        finish(&mut state);
        assert_eq!(stars(&state), [""; 0], "{address}");
    }
}

#[test]
fn a_level_of_mastermind_is_beaten_by_needing_no_more_guesses() {
    for (wasted, is_beaten) in [(0, true), (1, true), (2, false)] {
        // Knuth's strategy finds this code, 4552, at its fourth guess.
        let mut state = visit("mastermind?seed=7&rival=hard");
        (0..2 + wasted).for_each(|_| type_keys(&mut state, "1 1 1 1 Enter"));
        type_keys(&mut state, "4 5 5 2 Enter");
        let rivals = state.snapshot().unwrap().rivals_game().unwrap();
        let played = link(&Playout { link: rivals.to_string() }.run(&mut ()).unwrap());
        assert_eq!(played.get("moves").unwrap().split(',').count(), 4);
        state.apply(Action::RivalPlayed(Strategy::Hard, played));
        assert_eq!(stars(&state) == ["star mastermind hard"], is_beaten);
    }
}

#[test]
fn a_challenge_carries_its_result_and_the_answer_carries_both() {
    let sent = |state: &State| Offer::DoIt.link(&state.snapshot().unwrap(), false);
    let mut sender = visit("mastermind?seed=7");
    type_keys(&mut sender, "1 1 2 2 Enter 4 5 5 2 Enter");
    let mut friend = visit(&sent(&sender).to_string());
    assert_eq!((key(&friend, "beat").unwrap(), key(&friend, "moves")), ("won:2".into(), None));
    friend.apply(Action::Game(GameAction::Hint));
    type_keys(&mut friend, "4 5 5 2 Enter");
    let answer = sent(&friend);
    assert_eq!([answer.get("beat"), answer.get("yours")], [Some("won:1:helped"), Some("won:2")]);
    friend.apply(Action::NewGame);
    assert_eq!(key(&friend, "beat"), None);
}

/// Opens a day's challenge on one day, and finishes it on another.
fn play_daily(world: &Rc<FakeWorld>, date: u32, [opened, finished]: [u32; 2], zone: i32) -> u32 {
    world.today.set(Today { date: Date(opened), zone });
    let mut state = open(world, &format!("nim?heaps=8&daily={}&par=2", Date(date)));
    let today = Today { date: Date(finished), zone };
    world.today.set(today);
    finish(&mut state);
    assert_eq!(state.saved_link(), None);
    state.progress.streak(today)
}

#[test]
fn a_streak_counts_the_days_played_on_time() {
    let world = Rc::new(FakeWorld::default());
    assert_eq!(play_daily(&world, 100, [100, 100], 60), 1);
    assert_eq!(play_daily(&world, 101, [101, 102], 60), 2, "midnight passed during the game");
    assert_eq!(play_daily(&world, 102, [102, 102], 60), 3);
    assert_eq!(play_daily(&world, 103, [104, 104], 60), 0, "a past day does not count");
    assert_eq!(play_daily(&world, 106, [104, 104], 60), 0, "nor does one far ahead");
    assert_eq!(play_daily(&world, 104, [104, 104], 60), 1);
    assert_eq!(play_daily(&world, 105, [104, 104], 60), 2, "a friend's date may be a day ahead");
    assert_eq!(play_daily(&world, 106, [106, 106], 60), 3);
    assert_eq!(Progress::load(&*world).results().count(), 7, "a game has one result");
    assert_eq!(Progress::load(&*world).result("nim", Date(100)).unwrap().feat.to_string(), "won:2");
}

#[test]
fn a_streak_survives_a_flight() {
    let world = Rc::new(FakeWorld::default());
    play_daily(&world, 100, [100, 100], -8 * 60);
    assert_eq!(play_daily(&world, 102, [102, 102], 11 * 60), 2, "the date line took a day");
    assert_eq!(
        Progress::load(&*world).streak(Today { date: Date(101), zone: -8 * 60 }),
        2,
        "and gave it back"
    );
}

#[test]
fn a_date_is_read_and_written_as_in_a_link() {
    assert_eq!(Date::parse("2027-01-15"), Ok(Date(20_833)));
    assert_eq!(Date(21_243).to_string(), "2028-02-29");
    assert!(
        ["2027-02-29", "15/01/2027", "1969-12-31", ""]
            .iter()
            .all(|text| Date::parse(text).is_err())
    );
}

#[test]
fn a_peg_is_dropped_swapped_removed_or_drawn_along_the_row() {
    let mut state = visit("mastermind");
    for (from, over, row) in [
        ("3", "place-1 place-2", "__3"),
        ("remove-2", "place-1 place-0", "3"),
        ("5", "remove-0 place-1 place-2 place-3", "3555"),
        ("remove-1", "", "3_55"),
        ("2", "2", "3255"),
    ] {
        let over = Vec::from_iter(over.split_whitespace().map(String::from));
        state.apply(Action::Board(Input::Drop {
            from: from.into(),
            onto: over.last().cloned(),
            over,
        }));
        assert_eq!(state.session().unwrap().draft.to_string(), row);
    }
}

#[test]
fn a_missed_day_is_forgiven_only_after_a_long_flight_east() {
    for (hours, streak) in [(6, 2), (5, 1), (0, 1), (-9, 1)] {
        let world = Rc::new(FakeWorld::default());
        play_daily(&world, 100, [100, 100], 0);
        assert_eq!(play_daily(&world, 102, [102, 102], hours * 60), streak, "{hours}");
    }
}

#[test]
fn a_daily_game_starts_again_as_itself() {
    let mut state = visit("nim?heaps=8&daily=2027-01-15&par=2");
    step(&mut state);
    state.apply(Action::NewGame);
    let keys = ["daily", "heaps", "played"].map(|name| key(&state, name).unwrap());
    assert_eq!(
        (keys, state.session().unwrap().record.length()),
        (["2027-01-15", "8", "helped"].map(String::from), 0)
    );
}

#[test]
fn results_are_ranked_by_their_games_measure() {
    let is_better = |one, other, measure| {
        Feat::read(one).unwrap().against(Feat::read(other).unwrap(), measure).is_gt()
    };
    for (better, worse) in [("won:3", "won:4"), ("won:9", "drawn:1"), ("lost:9", "lost:3")] {
        assert!(is_better(better, worse, Measure::Moves), "{better}");
    }
    for (better, worse) in [("won:4", "won:3"), ("drawn:0", "lost:1"), ("lost:3", "lost:9")] {
        assert!(is_better(better, worse, Measure::Points), "{better}");
    }
    assert_eq!(Feat::read("won:4").unwrap().over_par(6, Measure::Points), Some(2));
}
