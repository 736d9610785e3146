//! A teacher's pages: setting an assignment, sending it, and marking what comes back.

mod adding;
mod answer;
mod delivered;
mod editor;
mod inbox;
mod marks;
mod paper;
mod ready;
mod screen;

pub use adding::AddTask;
pub use delivered::Delivered;
pub use ready::Ready;
pub use screen::Teacher;
