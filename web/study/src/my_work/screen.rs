//! The page, put together.

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::JsString;
use plyground_engine::Link;
use plyground_model::work::{self, Filter, Item, Kind};
use plyground_model::{Action, Fact, Progress, World};
use plyground_play::browser::{self, Browser};
use plyground_play::games::listings;
use plyground_play::{Shell, stars, streak};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, select, typed};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::backup::Backup;
use super::entry::{self, Change, Entry};
use super::words;

/// Only so many are drawn at first, however many there are.
const PAGE: usize = 24;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub filter: Filter,
}

#[function_component]
pub fn MyWork(Props { shell, filter }: &Props) -> Html {
    let lang = shell.lang;
    let Items { items, deleted, onchange, reload } = use_items(shell);
    let shown = use_kept("items shown", || PAGE);

    let wanted = plain(&filter.search);
    let is_listed = |item: &&Item| {
        filter.kind.is_none_or(|kind| kind == item.kind)
            && (wanted.trim().is_empty() || has_words(item, &wanted, lang))
    };
    let listed: Vec<&Item> = items.iter().filter(is_listed).collect();
    let entries = listed.iter().take(*shown).map(|&item| {
        let (key, onchange) = (item.id.clone(), onchange.clone());
        match deleted.contains(item) {
            true => html! { <entry::Deleted {key} {lang} item={item.clone()} {onchange}/> },
            false => html! { <Entry {key} shell={shell.clone()} item={item.clone()} {onchange}/> },
        }
    });
    let more = (listed.len() > *shown).then(|| {
        let (set_shown, next) = (shown.setter(), *shown + 2 * PAGE);
        Button::new(say!(lang, "Show more")).on_press((move |()| set_shown.set(next)).into())
    });
    let found = listed.iter().filter(|item| !deleted.contains(item)).count() as u64;
    let progress = Progress::load(&Browser);
    let is_empty = items.len() == deleted.len() && progress.facts().is_empty();
    let safety = say!(
        lang,
        "Your work is kept in this browser, on this device only. A browser may clear it, as Safari \
         does after seven days without a visit, so export what matters."
    );
    html! {
        <main class="my-work">
            <header>
                <h1>{say!(lang, "My work")}</h1>
                <Backup shell={shell.clone()} {is_empty} onimport={reload}/>
            </header>
            {achievements(&progress, lang).unwrap_or_default()}
            if items.is_empty() {
                {nothing_yet(shell)}
            } else {
                {filters(shell, filter, &items)}
                <p class="note" role="status">{count!(lang, found, "{count} item", "{count} items")}</p>
                <ul class="items">{for entries}</ul>
                {more}
            }
            <p class="note">{safety}</p>
        </main>
    }
}

struct Items {
    /// Those that were just deleted are among them, so that each Undo stands in its item's place.
    items: Vec<Item>,
    deleted: Vec<Item>,
    onchange: Callback<(Item, Change)>,
    reload: Callback<()>,
}

#[hook]
fn use_items(shell: &Shell) -> Items {
    let stored = use_state(|| Item::all(&Browser));
    let deleted = use_kept("deleted items", Vec::<Item>::new);
    let set_stored = stored.setter();
    let reload = Callback::from(move |()| set_stored.set(Item::all(&Browser)));
    let (on_storage, has_work) = (reload.clone(), !stored.is_empty());
    use_effect_with(has_work, move |&has_work| {
        if has_work {
            browser::ask_to_persist();
        }
        // Another tab has saved something.
        let listener = EventListener::new(&window(), "storage", move |_| on_storage.emit(()));
        || drop(listener)
    });

    // An import may have brought one back.
    let is_gone = |item: &&Item| stored.iter().all(|other| other.id != item.id);
    let gone: Vec<Item> = deleted.iter().filter(is_gone).cloned().collect();
    let mut items = (*stored).clone();
    for item in &gone {
        let place = items.iter().position(|other| other.changed < item.changed);
        items.insert(place.unwrap_or(items.len()), item.clone());
    }

    let (dispatch, refresh, gone_before) = (shell.dispatch.clone(), reload.clone(), gone.clone());
    let onchange = Callback::from(move |(item, change): (Item, Change)| {
        let changed = match change {
            Change::Rename { name, is_first_key } => item.renamed(&Browser, &name, is_first_key),
            Change::Copy(name) => item.copied(&Browser, &name),
            Change::Restore => item,
            Change::Delete => {
                let item = Item::load(&Browser, &item.id).unwrap_or(item);
                work::delete(&Browser, &item);
                deleted.set([&gone_before[..], &[item]].concat());
                return refresh.emit(());
            }
        };
        if !changed.save(&Browser) {
            dispatch.emit(Action::StorageRefused);
        }
        // A renamed item stays where it is, under the reader's hand.
        let mut items = (*stored).clone();
        match items.iter_mut().find(|other| other.id == changed.id) {
            Some(old) => {
                *old = changed;
                stored.set(items);
            }
            None => refresh.emit(()),
        }
    });
    Items { items, deleted: gone, onchange, reload }
}

fn filters(shell: &Shell, filter: &Filter, items: &[Item]) -> Html {
    let lang = shell.lang;
    let is_there =
        |&kind: &Kind| filter.kind == Some(kind) || items.iter().any(|it| it.kind == kind);
    let kinds =
        Kind::ALL.iter().copied().filter(is_there).map(|it| (Some(it), words::kinds(it, lang)));
    let kinds = [(None, say!(lang, "Everything"))].into_iter().chain(kinds);
    let (search, kind) = (filter.search.clone(), filter.kind);
    let set_kind =
        shell.dispatch.reform(move |kind| Action::Filter(Filter { kind, search: search.clone() }));
    let oninput =
        shell.dispatch.reform(move |event| Action::Filter(Filter { kind, search: typed(event) }));
    html! {
        <div class="filters" role="search">
            <input type="search" value={filter.search.clone()} {oninput} autocomplete="off"
                aria-label={say!(lang, "Search my work")} placeholder={say!(lang, "Find…")}/>
            <label class="unseen" for="kind">{say!(lang, "Kind")}</label>
            {select("kind", filter.kind, kinds, set_kind)}
        </div>
    }
}

/// The streak and the stars, once there are any.
fn achievements(progress: &Progress, lang: Lang) -> Option<Html> {
    progress.facts().iter().find(|fact| !matches!(fact, Fact::Understood { .. }))?;
    let games = listings().filter(|game| game.contest.is_some());
    let games =
        games.map(|game| html! { <li>{(game.title)(lang)}{stars(progress, game.name, lang)}</li> });
    Some(html! {
        <section class="card achievements" aria-label={say!(lang, "Streak and stars")}>
            {streak(progress, Browser.today(), None, lang)}
            <ul>{for games}</ul>
        </section>
    })
}

fn nothing_yet(shell: &Shell) -> Html {
    let line = say!(
        shell.lang,
        "Nothing yet. Each game that you play is kept here by itself, and so is each word list, tree, \
         position or machine that you make."
    );
    html! {
        <div class="card no-work">
            <p>{line}</p>
            <a class="button primary" href={shell.href("")}>{say!(shell.lang, "Choose a game")}</a>
        </div>
    }
}

/// Whether each of these words is in an item's name, its kind, its game or its link.
fn has_words(item: &Item, wanted: &str, lang: Lang) -> bool {
    let link = Link::parse(&item.link).unwrap_or_default();
    let values = Vec::from_iter(link.keys().filter_map(|key| link.get(key))).join(" ");
    let (kind, game) = (words::kind(item.kind, lang), words::game(item, lang));
    let text =
        plain(&format!("{} {} {kind} {game} {values}", item.name, words::usual_name(item, lang)));
    wanted.split_whitespace().all(|word| text.contains(word))
}

/// Without capitals or accents.
fn plain(text: &str) -> String {
    let decomposed = String::from(JsString::from(text).normalize("NFD")).to_lowercase();
    decomposed.chars().filter(|sign| !('\u{300}'..='\u{36f}').contains(sign)).collect()
}
