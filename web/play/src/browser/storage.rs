//! The browser as the model's world. Storage that is blocked or full never stops play.

use gloo::utils::{document_element, window};
use js_sys::Object;
use plyground_model::{Date, Store, Today, World};
use web_sys::Storage;

pub struct Browser;

impl World for Browser {
    fn fresh_seed(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| self.now() as u32)
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> Today {
        let zone = -js_sys::Date::new_0().get_timezone_offset() as i32;
        let minutes = self.now() as i64 / 60_000 + i64::from(zone);
        Today { date: Date((minutes / (24 * 60)) as u32), zone }
    }

    fn keys(&self, store: Store) -> Vec<String> {
        let stored = storage(store).map(|storage| Object::keys(&storage)).unwrap_or_default();
        let mut keys = Vec::from_iter(stored.iter().filter_map(|key| key.as_string()));
        let prefix = attribute(store, "");
        let names = document_element().get_attribute_names();
        let refused = names
            .iter()
            .filter_map(|name| Some(name.as_string()?.strip_prefix(&prefix)?.to_owned()));
        let is_new =
            |key: &String| storage(store).is_none_or(|it| !matches!(it.get_item(key), Ok(Some(_))));
        keys.extend(refused.filter(is_new));
        keys
    }

    fn load(&self, store: Store, key: &str) -> Option<String> {
        let stored = || storage(store)?.get_item(key).ok()?;
        document_element().get_attribute(&attribute(store, key)).or_else(stored)
    }

    fn save(&self, store: Store, key: &str, text: &str) -> bool {
        let is_kept = storage(store).is_some_and(|storage| storage.set_item(key, text).is_ok());
        match is_kept {
            true => document_element().remove_attribute(&attribute(store, key)),
            false => document_element().set_attribute(&attribute(store, key), text),
        }
        .ok();
        is_kept
    }

    fn remove(&self, store: Store, key: &str) {
        document_element().remove_attribute(&attribute(store, key)).ok();
        storage(store).and_then(|storage| storage.remove_item(key).ok());
    }
}

fn storage(store: Store) -> Option<Storage> {
    match store {
        Store::Session => window().session_storage().ok()?,
        Store::Local => window().local_storage().ok()?,
    }
}

/// What storage refused is kept on the page instead, where the other program finds it too.
fn attribute(store: Store, key: &str) -> String {
    format!("data-{}-{key}", if store == Store::Local { "local" } else { "session" })
}
