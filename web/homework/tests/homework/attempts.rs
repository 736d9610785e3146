use std::rc::Rc;

use plyground_engine::{Link, Strategy};
use plyground_homework::{Attempt, Book, Progress, Workbook};
use plyground_model::view::Tab;
use plyground_model::work::{self, Item};
use plyground_model::{Action, FakeWorld, GameAction};
use plyground_words::Lang;

use crate::support::*;

fn attempt(link: &str, more: &str, is_test: bool) -> Attempt {
    let link = task(link).link;
    Attempt::new(&link, &format!("{link}{more}"), is_test, Lang::En).unwrap()
}

fn moves_after(mut attempt: Attempt, action: Action) -> Option<String> {
    attempt.apply(action);
    Link::parse(&attempt.link().unwrap()).unwrap().get("moves").map(String::from)
}

#[test]
fn no_action_changes_the_task() {
    let game = attempt(NIM, "&moves=1,2", false);
    for action in [
        Action::Oppose(Strategy::Easy),
        Action::Start(Link::parse("nim?heaps=2").unwrap()),
        Action::Visit("tree".into()),
    ] {
        let mut changed = game.clone();
        changed.apply(action);
        assert_eq!(changed.link(), game.link());
    }
    assert_eq!(moves_after(game, Action::NewGame), None);
}

#[test]
fn a_test_gives_one_try_and_no_help() {
    let lost = attempt(NIM, "&moves=1,2,1,3", true);
    assert_eq!(moves_after(lost.clone(), Action::NewGame).unwrap(), "1,2,1,3");
    let again = Action::All(vec![
        Action::Game(GameAction::GoTo(0)),
        Action::Game(GameAction::Play("3".into())),
    ]);
    assert_eq!(moves_after(lost, again).unwrap(), "1,2,1,3");

    let mut tree = attempt(TREE, "", true);
    tree.apply(Action::ChangeView(Rc::new(|view| view.is_finished = true)));
    tree.apply(Action::Open(Tab::Search));
    assert!(tree.state.is_unaided() && tree.state.tab() == Tab::Practise);
}

#[test]
fn a_workbook_is_kept_through_an_export_and_a_new_version() {
    let (world, assignment) = (FakeWorld::default(), assignment());
    let (id, _) = Workbook::new(assignment.clone(), "Pupil 1", "").add(&world);
    let (tree, game) = (assignment.tasks[0].clone(), assignment.tasks[1].clone());
    Workbook::change(&world, &id, |book| {
        book.attempts.insert(assignment.key(&tree), format!("{}&answers=v1:3", tree.link));
        book.hand_in(&world);
        book.assignment.tasks.reverse();
    });
    let other = FakeWorld::default();
    work::import(&other, work::export(&world).as_bytes()).unwrap();
    let mut book = Workbook::of(&Item::all(&other)[0]).unwrap();
    assert_eq!(
        [book.progress(&tree), book.progress(&game)],
        [Progress::Begun, Progress::Untouched]
    );

    let first = book.hand_in.clone();
    book.hand_in(&world);
    assert_eq!(book.hand_in, first, "the same answers keep their first date");
    book.attempts.clear();
    assert_eq!(book.current_hand_in(), None);
}
