//! The web worker: orders in, messages out, nothing else.
//!
//! A panic here traps, which the page sees as an error on the worker.

use js_sys::{Date, Uint8Array};
use plyground_jobs::{Port, unpack};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub struct Line {
    ordered_at: f64,
}

impl Port for Line {
    fn millis(&self) -> u32 {
        (Date::now() - self.ordered_at) as u32
    }

    fn send(&mut self, message: &[u8]) {
        post(&Uint8Array::from(message));
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).unwrap_throw();
}

/// Obeys each order that comes.
pub fn serve<Order: DeserializeOwned + 'static>(run: fn(&Order, &mut Line)) {
    let on_order = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let order: Order = unpack(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw();
        run(&order, &mut Line { ordered_at: Date::now() });
    });
    scope().set_onmessage(Some(on_order.into_js_value().unchecked_ref()));
    // The first message says "ready": an order sent before it would be lost.
    post(&JsValue::NULL);
}
