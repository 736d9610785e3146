//! The reducer does what each action says.

use plyground_engine::{Fault, Link, Place, Seat, Strategy};
use plyground_jobs::{Choose, Job};
use plyground_model::view::Tab;
use plyground_model::{Action, Arrival, GameAction, Settings, State, TabState, Theme};
use plyground_words::Lang;

use crate::{dealt, key, type_keys, visit, visit_with};

fn cursor_after(state: &mut State, step: GameAction) -> usize {
    state.apply(Action::Game(step));
    state.session().unwrap().record.cursor()
}

fn answer(job: &Choose) -> GameAction {
    GameAction::ComputerPlays(job.clone(), job.run(&mut ()).unwrap())
}

fn computer_is_asked(state: &State) -> bool {
    state.session().unwrap().computer_job().is_some()
}

#[test]
fn punctuation_stuck_to_a_homework_link_changes_nothing() {
    assert_eq!(key(&visit("#/homework?ready=nim)."), "ready").unwrap(), "nim");
}

#[test]
fn a_link_with_no_seed_is_given_one() {
    assert_eq!(key(&visit("#/nim"), "seed").unwrap(), "100");
    assert_eq!(key(&visit("#/nim?seed=7"), "seed").unwrap(), "7");
}

#[test]
fn undo_and_redo_go_from_one_persons_turn_to_the_next() {
    let mut state = visit("#/nim?moves=1,1,1,1,1");
    let steps = [
        GameAction::Undo,
        GameAction::Undo,
        GameAction::Undo,
        GameAction::Undo,
        GameAction::Redo,
        GameAction::Redo,
        GameAction::Redo,
    ];
    assert_eq!(steps.map(|step| cursor_after(&mut state, step)), [4, 2, 0, 0, 2, 4, 5]);
}

#[test]
fn a_computer_waits_in_the_past_and_its_stale_answer_never_lands() {
    let mut state = visit("#/nim?moves=1");
    let job = state.session().unwrap().computer_job().unwrap();
    cursor_after(&mut state, GameAction::Undo);
    assert_eq!(cursor_after(&mut state, answer(&job)), 0);
    cursor_after(&mut state, GameAction::Play("2".into()));
    assert_eq!(cursor_after(&mut state, answer(&job)), 1);

    let mut state = visit("#/nim?moves=1,2,3&at=1");
    assert!(!computer_is_asked(&state));
    cursor_after(&mut state, GameAction::Resume);
    assert!(computer_is_asked(&state) && key(&state, "moves").unwrap() == "1");
}

#[test]
fn a_paused_game_steps_one_move_at_a_time() {
    let mut state = visit("#/nim?seats=easy,hard");
    cursor_after(&mut state, GameAction::Pause(true));
    assert!(!computer_is_asked(&state));
    cursor_after(&mut state, GameAction::OneMove);
    let job = state.session().unwrap().computer_job().unwrap();
    assert_eq!(cursor_after(&mut state, answer(&job)), 1);
    assert!(!computer_is_asked(&state));
}

#[test]
fn a_bad_link_opens_as_far_as_it_is_valid() {
    let state = visit("#/nim?last=maybe&moves=1,2,9,1");
    let places: Vec<_> = state.faults.iter().map(|error| error.place.clone()).collect();
    let bad_key = Place::Key { key: "last", value: "maybe".into() };
    assert_eq!(places, [bad_key, Place::Move { number: 3, text: "9".into() }]);
    assert!(key(&state, "moves").unwrap() == "1,2" && state.is_held());
    assert_eq!(visit("#/chess").faults, [Fault::UnknownGame("chess".into()).into()]);
}

#[test]
fn a_game_that_is_left_or_replaced_can_be_had_back() {
    let saved = Some("nim?heaps=9&seed=1&moves=2,2&v=1");
    assert_eq!(key(&visit_with("#/nim?lang=fr", saved), "moves").unwrap(), "2,2");
    assert!(visit_with("#/nim?heaps=9&seed=1&moves=2,2,1", saved).replaced.is_none());
    assert!(visit_with("#/nim?heaps=9&seed=1&moves=2", saved).replaced.is_some());
    assert!(visit_with("#/nim?heaps=30&seed=1&moves=2,2", saved).replaced.is_some());
    assert!(
        visit_with("#/nim?take=any&seed=1&moves=12", Some("nim?take=any&seed=1&moves=1"))
            .replaced
            .is_some()
    );
    assert_eq!(visit_with("#/nim?v=2", saved).faults[0].fault, Fault::NewerFormat);

    let mut state = visit_with("#/nim?heaps=5", saved);
    state.apply(Action::RestoreReplaced);
    state.apply(Action::NewGame);
    assert_eq!((key(&state, "heaps").unwrap(), key(&state, "moves")), ("9".into(), None));
    state.apply(Action::RestoreReplaced);
    assert_eq!(key(&state, "moves").unwrap(), "2,2");
}

#[test]
fn changing_a_seat_keeps_the_game_unless_it_changes_the_secret() {
    let mut state = visit("#/mastermind?seed=7&moves=1122");
    state.apply(Action::Sit(1, Seat::Computer(Strategy::Hard)));
    assert_eq!(key(&state, "moves").unwrap(), "1122");
    state.apply(Action::Sit(0, Seat::Human));
    assert_eq!((key(&state, "code").unwrap(), key(&state, "moves")), ("ask".into(), None));
    type_keys(&mut state, "1 2 3 4 Enter");
    assert!(computer_is_asked(&state) && state.session().unwrap().is_watched());
}

#[test]
fn a_refused_guess_has_a_reason_and_stays_on_the_board() {
    let mut state = visit("#/mastermind");
    type_keys(&mut state, "1 2 3 Backspace Enter");
    let session = state.session().unwrap();
    assert_eq!(session.refusal, Some(Fault::CodeLength { found: 2, pegs: 4 }));
    assert_eq!(session.draft.to_string(), "12");
}

#[test]
fn a_deal_that_another_has_replaced_is_dropped() {
    let mut state = visit("#/letters?words=rose");
    let stale = dealt(&state);
    state.apply(Action::Start(Link::parse("letters?words=lys").unwrap()));
    state.apply(stale);
    state.apply(dealt(&state));
    assert_eq!(key(&state, "words").as_deref(), Some("lys:3"));
}

#[test]
fn letters_are_dealt_in_the_readers_language_and_spelled_out() {
    let mut state = visit("#/letters?lang=fr&size=6");
    state.apply(dealt(&state));
    assert_eq!(
        (key(&state, "deck").unwrap(), key(&state, "pile").unwrap().len()),
        ("fr".into(), 6)
    );
    state.apply(Action::NewGame);
    assert!(state.dealing.is_some());

    let mut own_puzzle = visit("#/letters?pile=AB&words=A:1&moves=A");
    own_puzzle.apply(Action::NewGame);
    assert_eq!((key(&own_puzzle, "pile").unwrap(), own_puzzle.dealing), ("AB".into(), None));
}

#[test]
fn the_links_language_beats_the_readers_until_they_choose() {
    let mut state = visit("#/nim?lang=fr");
    assert_eq!(state.lang(), Lang::Fr);
    state.apply(Action::SetLang(Lang::En));
    assert_eq!((state.lang(), key(&state, "lang").unwrap()), (Lang::En, "en".into()));
}

#[test]
fn stored_settings_read_back_and_corrupt_ones_do_no_harm() {
    let settings =
        Settings { lang: Some(Lang::Fr), theme: Some(Theme::Dark), ..Settings::default() };
    assert_eq!(settings.write(), "settings?lang=fr&theme=dark&v=1");
    assert_eq!(Settings::read(&settings.write()), settings);
    assert_eq!(Settings::read("{%?="), Settings::default());
}

#[test]
fn a_pause_outlasts_a_change_of_seat_and_a_visit_elsewhere() {
    let mut state = visit("#/nim?seats=easy,easy&seed=1");
    cursor_after(&mut state, GameAction::Pause(true));
    state.apply(Action::Sit(0, Seat::Computer(Strategy::Hard)));
    let address = state.link().unwrap().to_string();
    state.apply(Action::Visit("#/checkers".into()));
    state.apply(Action::Visit(address));
    assert!(!computer_is_asked(&state));
}

#[test]
fn a_typed_amount_waits_for_enter_only_while_it_could_grow() {
    for (rules, keys, moves) in [
        ("heaps=20", "3 1", "3,1"),
        ("heaps=30&take=any", "1 2 5", "12,5"),
        ("heaps=1000&take=any", "2 6 Backspace 5 Enter", "25"),
        ("heaps=1,3,5,7&take=any", "d 3 B 1", "d3,b1"),
    ] {
        let mut state = visit(&format!("#/nim?seats=human,human&{rules}"));
        type_keys(&mut state, keys);
        assert_eq!(key(&state, "moves").unwrap(), moves);
    }
}

#[test]
fn the_next_deal_follows_a_change_of_language() {
    let mut state = visit("#/letters?pile=AB&words=A&deck=en");
    state.apply(Action::SetLang(Lang::Fr));
    state.apply(Action::NewGame);
    let link = state.dealing.unwrap();
    assert_eq!((link.get("deck"), link.get("lang")), (None, Some("fr")));
}

#[test]
fn a_view_is_in_the_link_and_its_step_goes_with_the_position() {
    let mut state = visit("#/nim?VIEW=Search&search=memo&step=cut:1&order=sideways");
    assert_eq!(state.faults[0].place, Place::Key { key: "order", value: "sideways".into() });
    let keys =
        |state: &State| ["view", "search", "step", "order"].map(|it| key(state, it).is_some());
    assert_eq!(keys(&state), [true, true, true, false]);
    cursor_after(&mut state, GameAction::Play("1".into()));
    assert_eq!(keys(&state), [true, true, false, false]);
}

#[test]
fn a_corrected_answer_that_wins_ends_the_game_and_the_old_one_can_be_had_back() {
    let mut state = visit("#/mastermind?seats=human,hard&moves=1122:1b0w,1344:0b1w,3526");
    type_keys(&mut state, "correct-0 b b b b Enter");
    assert_eq!(key(&state, "moves").unwrap(), "1122:4b0w");
    state.apply(Action::RestoreReplaced);
    assert_eq!(key(&state, "moves").unwrap(), "1122:1b0w,1344:0b1w,3526");
}

#[test]
fn an_answer_that_the_computer_gave_cannot_be_corrected() {
    let mut state = visit("#/mastermind?seats=evil,human&moves=1122:1b0w");
    type_keys(&mut state, "correct-0");
    assert!(state.session().unwrap().draft.is_empty());
}

#[test]
fn a_correction_keeps_the_later_rows_and_leaves_the_previous_game_alone() {
    let mut state = visit("#/mastermind?seats=human,hard&moves=1122:1b0w,1344");
    type_keys(&mut state, "correct-0 w Enter");
    assert_eq!(key(&state, "moves").unwrap(), "1122:0b1w,1344");
    assert!(state.replaced.is_none());
    state.apply(Action::Game(GameAction::Undo));
    assert_eq!(key(&state, "moves").unwrap(), "1122:1b0w,1344");
}

#[test]
fn with_help_off_there_is_no_undo_hint_or_other_tab_until_the_end() {
    let mut state = visit("nim?heaps=4&seats=human,human&moves=1&help=off&view=search");

    [GameAction::Undo, GameAction::GoTo(0), GameAction::Hint]
        .into_iter()
        .for_each(|it| state.apply(Action::Game(it)));
    assert_eq!(
        (key(&state, "at"), state.session().unwrap().wants_hint, state.tab()),
        (None, false, Tab::Play)
    );
    [GameAction::Play("2".into()), GameAction::Undo]
        .into_iter()
        .for_each(|it| state.apply(Action::Game(it)));
    assert_eq!((key(&state, "at").as_deref(), state.tab()), (Some("1"), Tab::Search));
    state.apply(Action::NewGame);
    assert!(state.is_unaided());
    assert_eq!(key(&visit_with("nim", Some("nim?heaps=2&moves=1&help=off")), "help"), None);
}

#[test]
fn only_another_persons_link_is_an_arrival_and_an_embedded_game_is_not_the_saved_one() {
    let saved = Some("nim?heaps=9&seed=1&moves=1");
    let arrivals = ["nim", "nim?heaps=9&seed=1&moves=1", "nim?heaps=5"]
        .map(|it| visit_with(it, saved).arrival);
    assert_eq!(arrivals, [Arrival::Settled, Arrival::Settled, Arrival::ByLink]);
    let embedded = visit_with("nim?embed=1", saved);
    assert_eq!((key(&embedded, "moves"), key(&embedded, "embed").as_deref()), (None, Some("1")));
    assert_eq!(embedded.to_share().unwrap().link().get("embed"), None);
}

#[test]
fn someones_own_words_can_be_had_back_after_a_preset() {
    let mut state = visit("letters?pile=AB&words=A:1");
    state.apply(Action::Start(Link::parse("letters?pile=CD&words=C:1&deck=en").unwrap()));
    state.apply(Action::RestoreReplaced);
    assert_eq!(key(&state, "words").as_deref(), Some("A:1"));
}

#[test]
fn a_trained_machine_and_an_own_tree_can_be_had_back_after_another_link() {
    for (saved, next, name, kept) in [
        ("nim?heaps=3&trained=3:1-3:loses&cups=2,0.5&wins=1:1", "nim?heaps=12", "cups", "2,0.5"),
        ("nim?team1=Owls", "nim?heaps=12", "team1", "Owls"),
        ("tree?nodes=[7,8]", "tree?root=min", "nodes", "[7,8]"),
    ] {
        let mut state = visit_with(next, Some(saved));
        state.apply(Action::RestoreReplaced);
        assert_eq!(key(&state, name).as_deref(), Some(kept));
    }
}

#[test]
fn going_back_to_an_earlier_address_does_not_lose_the_later_moves() {
    let mut state = visit_with("nim?seed=1&moves=1", Some("nim?seed=1&moves=1,2,2"));
    [Action::NewGame, Action::RestoreReplaced].into_iter().for_each(|it| state.apply(it));
    assert_eq!(key(&state, "moves").as_deref(), Some("1,2,2"));
}

#[test]
fn every_key_of_a_view_comes_back_as_it_was_given() {
    for keys in [
        "nim?view=machine&part=train&help=yes&by=link&move=2&search=memo&depth=end&order=worst\
         &ask=yes&why=yes&step=pass:1,3&plies=4&seconds=9&grow=classic&sizes=5,17&show=table\
         &entrants=best,random&games=4&ms=100&sheets=3&filled=7&opponent=itself&starts=opponent\
         &bout=1,2&trained=4:1-3:loses&cups=2,0.5&wins=12:1,3,2&team1=Owls&team2=B&score=2,1\
         &counted=yes&finished=yes",
        "mastermind?marks=25&part=tree&strategy=entropy&after=0&sieve=3&branch=1b0w,0b1w\
         &strategies=first,entropy&figure=pegs&level=hard&puzzle=0&clues=1122:2b0w,2345:0b0w\
         &attempt=10&notes=3,0,8&worked=4",
        "tictactoe?search=mcts&pane=chart&playouts=300&c=0.5&iteration=7&phase=expand&beyond=yes\
         &round=min:2&attractor=min&joins=3:0,5:1",
        "checkers?turn=yes&names=yes&line=n3-m8,c2-e8",
        "tree?exercise=minimax&bounds=yes&answers=v2:3;5,a2:5,x2.2",
    ] {
        let (given, state) = (Link::parse(keys).unwrap(), visit(keys));
        assert_eq!(state.faults, []);
        for name in given.keys() {
            assert_eq!(key(&state, name).as_deref(), given.get(name), "{name}");
        }
    }
}

#[test]
fn a_half_made_move_outlasts_a_reload() {
    for (address, keys) in [("mastermind", "1 2 x"), ("nim?heaps=99,99&take=any", "b 4")] {
        let (mut state, mut reloaded) = (visit(address), visit(""));
        type_keys(&mut state, keys);
        let stored = state.tab_state(String::new()).unwrap().write("a");
        reloaded.resume(TabState::read(&stored, "b").unwrap());
        let [before, after] = [state, reloaded].map(|it| it.session().unwrap().draft.clone());
        assert!(before == after && !after.is_empty(), "{address}");
    }
}

#[test]
fn the_same_work_written_another_way_replaces_nothing() {
    assert!(visit_with("nim?seed=1&score=2", Some("nim?seed=1&score=2,0")).replaced.is_none());
    assert!(visit_with("nim?seed=1&score=1", Some("nim?seed=1&score=2,0")).replaced.is_some());
}
