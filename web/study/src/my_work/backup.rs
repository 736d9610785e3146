//! Export and Import.

use js_sys::Date;
use plyground_model::Action;
use plyground_model::work::{self, BadBackup, MOST_BACKUP_BYTES, Merged};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::Button;
use plyground_ui::export::download;
use plyground_ui::files::{file_button, use_dropped_file};
use plyground_words::{Lang, count, say};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub is_empty: bool,
    pub onimport: Callback<()>,
}

#[function_component]
pub fn Backup(Props { shell, is_empty, onimport }: &Props) -> Html {
    let lang = shell.lang;
    let outcome = use_state(|| None::<Result<Merged, BadBackup>>);
    let (set_outcome, onimport, dispatch) =
        (outcome.setter(), onimport.clone(), shell.dispatch.clone());
    let onfile = Callback::from(move |file: File| {
        let (set_outcome, onimport, dispatch) =
            (set_outcome.clone(), onimport.clone(), dispatch.clone());
        spawn_local(async move {
            let outcome = import(file).await;
            if outcome.is_ok_and(|merged| merged.was_refused) {
                dispatch.emit(Action::StorageRefused);
            }
            dispatch.emit(Action::ReloadProgress);
            set_outcome.set(Some(outcome));
            onimport.emit(());
        });
    });
    use_dropped_file(onfile.clone());

    let save = Button::new(say!(lang, "Export")).enabled(!is_empty);
    let report = outcome.map(|outcome| match outcome {
        Ok(merged) => html! { <p class="import-report" role="status">{merging(merged, lang)}</p> },
        Err(fault) => {
            html! { <p class="import-report error" role="alert">{refusal(fault, lang)}</p> }
        }
    });
    html! { <>{save.on_press((|()| export()).into())}{file_button(say!(lang, "Import"), onfile)}{report}</> }
}

fn export() {
    let now = Date::new_0();
    let name = format!(
        "work-{}-{:02}-{:02}.json",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date()
    );
    download(&name, "application/json", &work::export(&Browser)).ok();
}

async fn import(file: File) -> Result<Merged, BadBackup> {
    if file.size() as usize > MOST_BACKUP_BYTES {
        return Err(BadBackup::TooLarge);
    }
    let bytes = JsFuture::from(file.array_buffer()).await.map_err(|_| BadBackup::Foreign)?;
    work::import(&Browser, &js_sys::Uint8Array::new(&bytes).to_vec())
}

fn merging(Merged { added, updated, known, results, .. }: Merged, lang: Lang) -> String {
    let [added, updated, known] = [added, updated, known].map(|count| count as u64);
    let parts = [
        (results as u64, say!(lang, "Stars and daily results were merged.")),
        (added, count!(lang, added, "{count} item added.", "{count} items added.")),
        (
            updated,
            count!(
                lang,
                updated,
                "{count} item brought up to date.",
                "{count} items brought up to date."
            ),
        ),
        (
            known,
            count!(
                lang,
                known,
                "{count} item was here already.",
                "{count} items were here already."
            ),
        ),
    ];
    let parts =
        Vec::from_iter(parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, part)| part));
    if parts.is_empty() { say!(lang, "That file holds no items.") } else { parts.join(" ") }
}

fn refusal(fault: BadBackup, lang: Lang) -> String {
    let cause = match fault {
        BadBackup::Foreign => say!(lang, "That is not a file that Export made."),
        BadBackup::TooLarge => {
            let most = MOST_BACKUP_BYTES >> 20;
            say!(lang, "That file is over {most} MB, and so is not one that Export made.")
        }
        BadBackup::Newer => {
            say!(
                lang,
                "A newer Plyground made that file. Go to the home page and reload it, to get that one."
            )
        }
        BadBackup::Broken { line } => {
            say!(lang, "That file is damaged or cut short, at line {line}.")
        }
        BadBackup::BadProgress => {
            say!(lang, "That file is damaged: its stars and results cannot be read.")
        }
        BadBackup::BadItem { number } => {
            say!(lang, "That file is damaged: its item {number} cannot be read.")
        }
    };
    format!("{cause} {}", say!(lang, "Nothing was changed."))
}
