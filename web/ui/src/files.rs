//! Getting a file from the reader: chosen, or dropped on the page.

use js_sys::Uint8Array;
use plyground_engine::{Error, Fault, Limit, decode};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, HtmlInputElement};
use yew::prelude::*;

use crate::listen::use_events;

pub fn file_button(label: String, onfile: Callback<File>) -> Html {
    chooser(label, false, first(onfile))
}

/// The same, for any number of files.
pub fn files_button(label: String, onfiles: Callback<Vec<File>>) -> Html {
    chooser(label, true, onfiles)
}

fn chooser(label: String, multiple: bool, onfiles: Callback<Vec<File>>) -> Html {
    let onchange = move |event: Event| {
        let chooser: HtmlInputElement = event.target_unchecked_into();
        onfiles.emit(listed(chooser.files()));
        // So that the same file can be chosen again.
        chooser.set_value("");
    };
    html! { <label class="button">{label}<input type="file" class="unseen" {multiple} {onchange}/></label> }
}

#[hook]
pub fn use_dropped_file(onfile: Callback<File>) {
    use_dropped_files(first(onfile));
}

/// Anywhere on the page, since a file that missed its target would take the page's place.
#[hook]
pub fn use_dropped_files(onfiles: Callback<Vec<File>>) {
    let on_drag = move |event: Event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            if event.type_() == "drop" {
                onfiles.emit(listed(data.files()));
            }
        }
    };
    use_events(None, &["dragover", "drop"], on_drag.into());
}

fn first(onfile: Callback<File>) -> Callback<Vec<File>> {
    (move |files: Vec<File>| files.into_iter().take(1).for_each(|file| onfile.emit(file))).into()
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files
        .iter()
        .flat_map(|files| (0..files.length()).filter_map(|index| files.get(index)))
        .collect()
}

pub async fn read_bytes(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

pub async fn read_text(file: &File) -> Result<String, Error> {
    Limit::Bytes.check(file.size() as usize)?;
    decode(&read_bytes(file).await.ok_or(Fault::NotText)?)
}
