//! What becomes an item of My work, and what never does.

use plyground_model::view::Tab;
use std::rc::Rc;

use plyground_jobs::Job;
use plyground_model::games::nim::NimView;
use plyground_model::games::tree::{Answers, TreeView};
use plyground_model::work::{self, Item, Kind, Typed};
use plyground_model::{Action, FakeWorld, GameAction, State, Store, Stored, TabState, World};

use crate::{dealt, key, link, open, type_keys};

const DUEL: &str = "nim?heaps=9&seats=human,human&seed=1";

/// One key of each item of a kind, the newest first.
fn kept(world: &FakeWorld, kind: Kind, key: &str) -> Vec<String> {
    let items = Item::all(world).into_iter().filter(|item| item.kind == kind);
    items.map(|item| link(&item.link).get(key).unwrap_or_default().to_owned()).collect()
}

fn change<V: 'static>(state: &mut State, change: impl Fn(&mut V) + 'static) {
    state.apply(Action::ChangeView(Rc::new(move |view| view.own.change(&change))));
}

fn browser(address: &str) -> (Rc<FakeWorld>, State) {
    let world = Rc::new(FakeWorld::default());
    let state = open(&world, address);
    (world, state)
}

#[test]
fn a_game_is_one_item_from_its_first_move_and_the_next_game_is_another() {
    let (world, mut state) = browser(DUEL);
    assert_eq!(Item::all(&*world), []);
    type_keys(&mut state, "1 2 3");
    state.apply(Action::NewGame);
    type_keys(&mut state, "2");
    assert_eq!(kept(&world, Kind::Game, "moves"), ["2", "1,2,3"]);
}

#[test]
fn looking_saves_nothing_even_while_computers_play() {
    let world = Rc::new(FakeWorld::default());
    for address in [
        "nim?heaps=9&seats=easy,hard&moves=1,2",
        "mastermind?seats=human,first&code=ask&embed=bare",
        "nim?heaps=9&moves=1",
        "tree?nodes=[7,8]&view=practise&answers=v:8",
        "nim?heaps=4&view=machine&trained=4:1-3:loses&cups=2,0.5,1.0.7&wins=12:1,3,2",
    ] {
        let mut state = open(&world, address);
        if state.display.is_embedded() {
            type_keys(&mut state, "1 2 3 4 Enter");
        }
        if let Some(job) = state.session().unwrap().computer_job() {
            state.apply(Action::Game(GameAction::ComputerPlays(
                job.clone(),
                job.run(&mut ()).unwrap(),
            )));
        }
        state.apply(Action::Game(GameAction::GoTo(0)));
        assert!(state.is_looking || state.saved_link().is_none(), "{address}");
    }
    assert_eq!(world.keys(Store::Local), [""; 0]);
}

#[test]
fn taking_back_a_round_is_a_correction_and_going_further_back_keeps_both_games() {
    let (world, mut state) = browser("nim?heaps=20&seats=human,human");
    type_keys(&mut state, "1 1 1 1 1");
    state.apply(Action::Game(GameAction::Undo));
    type_keys(&mut state, "2");
    assert_eq!(kept(&world, Kind::Game, "moves"), ["1,1,1,1,2"]);
    state.apply(Action::Game(GameAction::GoTo(1)));
    type_keys(&mut state, "3");
    assert_eq!(kept(&world, Kind::Game, "moves"), ["1,3", "1,1,1,1,2"]);

    let (world, mut state) = browser("nim?heaps=4&seats=human,human");
    type_keys(&mut state, "1 2");
    state.apply(Action::Game(GameAction::Undo));
    type_keys(&mut state, "1");
    assert_eq!(kept(&world, Kind::Game, "moves"), ["1,1", "1,2"]);
}

#[test]
fn an_item_that_is_opened_goes_on_and_its_copy_stays_as_it_was() {
    let (world, mut state) = browser(DUEL);
    type_keys(&mut state, "1");
    let original = Item::all(&*world).remove(0);
    original.copied(&*world, "Copy").save(&*world);
    state.apply(Action::Choose { item: original.id.clone() });
    state.apply(Action::Visit(original.link.clone()));

    let mut reloaded = open(&world, "");
    reloaded
        .resume(TabState::read(&state.tab_state(String::new()).unwrap().write(""), "").unwrap());
    type_keys(&mut reloaded, "2");
    let items = Item::all(&*world);
    assert_eq!((&items[0].id, items[1].name.as_str()), (&original.id, "Copy"));
    assert_eq!(kept(&world, Kind::Game, "moves"), ["1,2", "1"]);
}

#[test]
fn two_tabs_that_go_on_with_one_game_each_keep_their_own() {
    let (world, mut first) = browser(DUEL);
    type_keys(&mut first, "1");
    let mut second = open(&world, &first.link().unwrap().to_string());
    type_keys(&mut second, "2");
    type_keys(&mut first, "3");
    type_keys(&mut second, "2");
    assert_eq!(kept(&world, Kind::Game, "moves"), ["1,2,2", "1,3"]);
}

#[test]
fn a_game_by_link_stays_one_item_and_remembers_that_its_move_is_unsent() {
    let (world, mut state) = browser(&format!("{DUEL}&by=link"));
    type_keys(&mut state, "1");
    assert_eq!(
        (kept(&world, Kind::Game, "unsent"), key(&state, "unsent")),
        (vec!["yes".into()], None)
    );
    state.apply(Action::Visit(format!("{DUEL}&by=link&moves=1,2")));
    assert_eq!(kept(&world, Kind::Game, "unsent"), [""]);
    type_keys(&mut state, "3");
    assert_eq!(kept(&world, Kind::Game, "moves"), ["1,2,3"]);
}

#[test]
fn edits_change_one_tree_and_another_tree_leaves_it_alone() {
    let (world, mut state) = browser("tree");
    state.apply(Action::Edit(link("tree?nodes=[1,2]")));
    state.apply(Action::EditFurther(link("tree?nodes=[1,25]")));
    change(&mut state, |view: &mut TreeView| view.answers = Answers::read("v:25"));
    state.apply(Action::Make(link("tree?nodes=[8,9]")));
    state.apply(Action::UndoEdit);
    state.apply(Action::Edit(link("tree?nodes=[3,25]")));
    assert_eq!(kept(&world, Kind::Tree, "nodes"), ["[3,25]", "[8,9]"]);
    assert_eq!(kept(&world, Kind::Attempt, "nodes"), ["[1,25]"]);
}

#[test]
fn retyping_an_answer_is_the_same_attempt_and_clearing_them_all_is_not() {
    let (world, mut state) = browser("tree?view=practise");
    for answers in ["v:1", "", "v:2", "v:2,v1:3", "", "v2:4"] {
        change(&mut state, move |view: &mut TreeView| view.answers = Answers::read(answers));
    }
    assert_eq!(kept(&world, Kind::Attempt, "answers"), ["v2:4", "v:2,v1:3"]);
}

#[test]
fn typing_changes_a_word_list_and_pasting_over_it_makes_another() {
    let (world, mut state) = browser("letters?pile=AB&words=A&deck=en");
    for words in ["ros", "rose", "rose,lys", "rose,lys,iris", "rose,chien"] {
        state.apply(Action::EditFurther(link(&format!("letters?words={words}"))));
        state.apply(dealt(&state));
    }
    state.apply(Action::NewGame);
    assert_eq!(kept(&world, Kind::Words, "words"), ["rose:4,chien:5", "rose:4,lys:3,iris:4"]);
}

#[test]
fn a_word_list_that_is_rubbed_out_key_by_key_stays_whole() {
    let (world, mut state) = browser("letters?pile=AB&words=A&deck=en");
    let typed = ["cat", "cat,dog", "cat,dog,hen", "cat,dog,hen,fox"];
    let rubbed_out = ["cat,dog,hen", "cat,dog", "cat", "c", "pen", "pen,ink"];
    for words in typed.into_iter().chain(rubbed_out) {
        state.apply(Action::EditFurther(link(&format!("letters?words={words}"))));
        state.apply(dealt(&state));
    }
    assert_eq!(kept(&world, Kind::Words, "words"), ["pen:3,ink:3", "cat:3,dog:3,hen:3,fox:3"]);
}

#[test]
fn a_game_that_someone_set_comes_back_after_new_game() {
    for set in ["help=off", "beat=won:4"] {
        let (_, mut state) = browser(&format!("mastermind?code=6544&{set}"));
        let before = state.link();
        state.apply(Action::NewGame);
        assert_ne!(state.link(), before);
        state.apply(Action::RestoreReplaced);
        assert_eq!(state.link(), before, "{set}");
    }
}

#[test]
fn a_draft_is_kept_until_it_has_made_a_game() {
    let (world, mut state) = browser("tree");
    let typed = |text: &str, is_used: bool| Typed {
        text: text.into(),
        pile: None,
        column: None,
        made: is_used.then(String::new),
    };
    let mut type_over = |before, after| state.apply(Action::Type { before, after });
    type_over(Typed::default(), typed("[[1,2", false));
    type_over(typed("[[1,2", false), typed("[[1,2],3]", false));
    assert_eq!(kept(&world, Kind::Text, "text"), ["[[1,2],3]"]);
    type_over(typed("[[1,2],3]", false), typed("[[1,2],3]", true));
    assert_eq!(Item::all(&*world), []);
}

#[test]
fn the_score_outlasts_a_change_of_rules_and_a_reset_keeps_the_old_one() {
    let (world, mut state) = browser("nim?heaps=2&seats=human,human&view=simple&score=2,1");
    type_keys(&mut state, "1");
    state.apply(Action::Open(Tab::Play));
    state.apply(Action::Start(link("nim?heaps=2&seats=human,human")));
    // This one is no round of theirs.
    type_keys(&mut state, "1");
    state.apply(Action::NewGame);
    assert_eq!(kept(&world, Kind::Score, "score"), ["3,1"]);
    change(&mut state, |view: &mut NimView| view.simple.teams[0] = "Owls".into());
    state.apply(Action::Start(link("nim?score=")));
    assert_eq!(kept(&world, Kind::Score, "score"), ["", "3,1"]);
}

#[test]
fn a_deleted_game_is_no_longer_the_last_game() {
    let (world, mut state) = browser(DUEL);
    type_keys(&mut state, "1");
    Stored::LastGame("nim").save(&*world, &state.saved_link().unwrap().to_string());
    work::delete(&*world, &Item::all(&*world)[0]);
    assert_eq!((Item::all(&*world), key(&open(&world, "nim"), "moves")), (vec![], None));
}

#[test]
fn storage_that_refuses_is_warned_of_until_that_is_dismissed_and_always_in_my_work() {
    let (world, mut state) = browser(DUEL);
    world.is_full.set(true);
    assert!(!state.warns_of_storage());
    type_keys(&mut state, "1");
    assert!(state.warns_of_storage());
    state.apply(Action::DismissStorageWarning);
    type_keys(&mut state, "1");
    assert!(!state.warns_of_storage());
    state.apply(Action::Visit("mine".into()));
    assert!(state.warns_of_storage());
}

#[test]
fn a_text_that_made_the_first_releases_tree_is_not_unfinished() {
    let world = FakeWorld::default();
    world.save(Store::Local, "plyground.game.tree", "tree?nodes=[1,2]&v=1");
    world.save(Store::Session, "plyground.draft.tree", "tree?text=[1,2]&v=1");
    work::migrate_texts(&world);
    assert_eq!(world.load(Store::Session, "plyground.draft.tree"), None);
    assert_eq!(Vec::from_iter(Item::all(&world).iter().map(|item| item.kind)), [Kind::Tree]);
}

#[test]
fn the_first_releases_entries_stay_until_their_items_are_stored() {
    let world = FakeWorld::default();
    world.save(Store::Local, "plyground.game.nim", "nim?seats=easy,easy&moves=1&team1=Owls&v=1");
    world.save(Store::Local, "plyground.previous.letters", "letters?pile=AB&words=A:1&moves=A&v=1");
    world.is_full.set(true);
    work::migrate_games(&world);
    assert!(world.load(Store::Local, "plyground.game.nim").is_some());
    world.is_full.set(false);
    work::migrate_games(&world);
    assert_eq!(world.load(Store::Local, "plyground.game.nim"), None);
    let mut kinds: Vec<Kind> = Item::all(&world).iter().map(|item| item.kind).collect();
    kinds.sort();
    assert_eq!(kinds, [Kind::Game, Kind::Game, Kind::Words, Kind::Score]);
}

#[test]
fn going_back_to_the_previous_game_changes_no_item() {
    let machine = |cups: &str| format!("nim?heaps=3&trained=3:1-3:loses&cups={cups}&wins=1:1");
    for (first, second) in [
        (machine("2,0.5"), machine("3,0.9")),
        ("tree?nodes=[1,2]".into(), "tree?nodes=[7,8]".into()),
    ] {
        let world = Rc::new(FakeWorld::default());
        for (place, text) in [&first, &second].into_iter().enumerate() {
            world.save(
                Store::Local,
                &format!("plyground.{}.{}", ["game", "previous"][place], link(text).game()),
                text,
            );
        }
        work::migrate_games(&*world);
        let mut state = open(&world, link(&first).game());
        if first.starts_with("tree") {
            state.apply(Action::Edit(link("tree?nodes=[1,3]")));
        }
        let before = Item::all(&*world);
        [Action::RestoreReplaced, Action::UndoEdit].into_iter().for_each(|it| state.apply(it));
        assert_eq!((before.len(), Item::all(&*world)), (2, before));
    }
}

#[test]
fn opening_a_game_by_link_again_leaves_its_earlier_copy_alone() {
    let (world, mut state) = browser(&format!("{DUEL}&by=link"));
    type_keys(&mut state, "1");
    Item::all(&*world)[0].copied(&*world, "Copy").save(&*world);
    type_keys(&mut state, "2");
    open(&world, &state.link().unwrap().to_string());
    assert_eq!(kept(&world, Kind::Game, "moves"), ["1,2", "1"]);
}
