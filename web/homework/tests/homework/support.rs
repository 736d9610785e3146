pub use futures::executor::block_on;
pub use plyground_coding::EngineOnly;
use plyground_homework::{Assignment, HandIn, Mark, Task, Unfit, Workbook};

use plyground_model::{FakeWorld, games};

pub fn try_task(link: &str) -> Result<Task, Unfit> {
    games::add_teaching_boards();
    block_on(Task::new(&EngineOnly, link, 7))
}

pub fn task(link: &str) -> Task {
    try_task(link).unwrap()
}

pub fn mark(link: &str, answer: &str) -> Mark {
    block_on(plyground_homework::mark(&EngineOnly, &task(link).link, answer)).unwrap().unwrap()
}

pub const TREE: &str = "tree?nodes=[[3,12,8],[2,4,6],[14,5,2]]&view=practise";
pub const NIM: &str = "nim?heaps=8&seats=human,best";

pub fn assignment() -> Assignment {
    let tasks = vec![task(TREE), task(NIM)];
    Assignment { tasks, due: Some("1970-01-10".into()), ..Assignment::new(42, "Week 1".into()) }
}

/// With the game won, and the tree left empty.
pub fn hand_in(assignment: &Assignment, name: &str) -> HandIn {
    let mut book = Workbook::new(assignment.clone(), name, "");
    let game = &assignment.tasks[1];
    book.attempts.insert(assignment.key(game), format!("{}&moves=3,1,3", game.link));
    book.hand_in(&FakeWorld::default());
    book.hand_in.unwrap()
}
