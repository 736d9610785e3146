//! Work that a press starts, and that ends with its component.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Clone)]
pub struct Task {
    handle: Rc<RefCell<Option<AbortHandle>>>,
    is_running: UseStateHandle<bool>,
}

#[hook]
pub fn use_task() -> Task {
    let task = Task { handle: use_mut_ref(|| None), is_running: use_state_eq(|| false) };
    let handle = task.handle.clone();
    use_effect_with((), move |()| move || handle.take().iter().for_each(AbortHandle::abort));
    task
}

impl Task {
    /// It takes the place of any that is running.
    pub fn start(&self, work: impl Future<Output = ()> + 'static) {
        let ((work, handle), is_running) = (abortable(work), self.is_running.setter());
        self.handle.replace(Some(handle)).iter().for_each(AbortHandle::abort);
        is_running.set(true);
        spawn_local(async move {
            if work.await.is_ok() {
                is_running.set(false);
            }
        });
    }

    pub fn stop(&self) {
        self.handle.take().iter().for_each(AbortHandle::abort);
        self.is_running.set(false);
    }

    pub fn stopper(&self) -> Callback<()> {
        let task = self.clone();
        (move |()| task.stop()).into()
    }

    pub fn is_running(&self) -> bool {
        *self.is_running
    }
}
