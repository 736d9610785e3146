//! A sheet of clues from a newspaper or a textbook, read as it is typed.

use plyground_engine::Link;
use plyground_engine::mastermind::Row;
use plyground_jobs::mastermind::Examine;
use plyground_model::view::Tab;
use plyground_model::{Action, Printed};
use plyground_play::Shell;
use plyground_play::games::mastermind::words::answer;
use plyground_readers::clues::{Sheet, read};
use plyground_ui::kept::use_kept;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, Complaint, TextBox, checkbox, text_field};
use plyground_words::{Lang, say};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
}

#[function_component]
pub fn OwnSheet(Props { shell }: &Props) -> Html {
    let (lang, text) = (shell.lang, use_kept("clue sheet", String::new));
    let (listed, repeats) = (use_kept("symbols", String::new), use_kept("repeats", || false));
    // Once it is used it folds away, to leave room for the solution.
    let uses = use_kept("sheets used", || 0_u32);
    let was_begun = *use_memo(*uses, |&uses| uses == 0 && !text.is_empty());
    let (count, set_uses) = (*uses, uses.setter());
    let onuse = shell.dispatch.reform(move |link| {
        set_uses.set(count + 1);
        Action::Start(link)
    });

    let sheet = (!text.trim().is_empty()).then(|| read(&text));
    let symbols = match &sheet {
        Some(Ok(sheet)) if listed.trim().is_empty() => sheet.symbols(),
        _ => Sheet::read_symbols(&listed),
    };
    let puzzle = sheet.clone().map(|sheet| sheet?.puzzle(&symbols, *repeats));
    let error = puzzle
        .as_ref()
        .and_then(|it| it.as_ref().err())
        .map(|it| Complaint { words: it.words(lang), line: it.line });
    let puzzle = puzzle.and_then(Result::ok);
    let fit = use_job(puzzle.clone().map(|(link, rows)| Examine { link: link.to_string(), rows }));
    let verdict = match (&fit, puzzle) {
        (Run::Done(fit), Some((link, rows))) => match fit.solution(&symbols, lang) {
            Ok(_) => offer(link, &rows, &symbols, &onuse, lang),
            Err(why) => html! { <p class="error">{why}</p> },
        },
        (Run::Failed(why), _) => html! { <p class="error">{why.words(lang)}</p> },
        _ => Html::default(),
    };

    let (set_text, forget, set_listed, set_repeats) =
        (text.setter(), listed.setter(), listed.setter(), repeats.setter());
    let first_line = text.lines().next().map(str::to_owned);
    let ontyped = Callback::from(move |text: String| {
        // The symbols were listed for the sheet as it was. They stay while its first line does.
        if text.lines().next() != first_line.as_deref() {
            forget.set(String::new());
        }
        set_text.set(text);
    });
    let choices = sheet.and_then(Result::ok).map(|sheet| {
        let repeats = checkbox(
            say!(lang, "A symbol may repeat in the code"),
            *repeats,
            (move |it| set_repeats.set(it)).into(),
        );
        let list = text_field(
            "symbols",
            say!(lang, "The symbols that the code may hold"),
            symbols.join(" "),
            (move |it| set_listed.set(it)).into(),
        );
        html! { <>{as_read(&sheet, lang)}{list}{(!sheet.has_repeats()).then_some(repeats)}</> }
    });
    let note = say!(lang, "A guess and its answer on each line, in digits, letters or colours.");
    html! {
        <details class="card panel own-sheet not-projected not-in-task" key={count} open={was_begun}>
            <summary>{say!(lang, "Your own sheet of clues")}</summary>
            <div>
                <p class="note">{note}</p>
                <TextBox {lang} text={(*text).clone()} {error} placeholder="682 1 0" label={say!(lang, "Clues")}
                    ontyped={ontyped.clone()} onopened={ontyped}/>
                {choices.unwrap_or_default()}
                <div role="status">{verdict}</div>
            </div>
        </details>
    }
}

fn as_read(sheet: &Sheet, lang: Lang) -> Html {
    let rows = (1..).zip(&sheet.clues).map(|(number, clue): (u32, _)| {
        html! { <li>{number}{". "}<b>{clue.guess.join(" ")}</b>{" → "}{answer(clue.answer, lang)}</li> }
    });
    html! { <div class="note"><ol>{for rows}</ol>{sheet.remark(lang)}</div> }
}

fn offer(
    mut link: Link,
    rows: &[Row],
    symbols: &[String],
    onuse: &Callback<Link>,
    lang: Lang,
) -> Html {
    link.set("view", Tab::Puzzles.print());
    link.set("clues", Vec::from_iter(rows.iter().map(Row::to_string)).print());
    link.set("symbols", symbols.to_vec().print());
    let button = Button::new(say!(lang, "Use this puzzle"))
        .class("primary")
        .on_press(onuse.reform(move |()| link.clone()));
    html! { <><p>{say!(lang, "Just one code fits.")}</p>{button}</> }
}
