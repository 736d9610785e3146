//! One heap: the strip of won and lost positions, filled in from the end of the game.

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::nim::{Nim, Theory};
use plyground_model::games::nim::NimView;
use plyground_play::Shell;
use plyground_ui::stepper::{Command, use_numbered_stepper};
use plyground_ui::{Button, Icon};
use plyground_words::{Lang, say};
use yew::prelude::*;

const LONGEST: u32 = 100;
const MOST_NAMED: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Rc<Record<Nim>>,
    pub theory: Rc<Theory>,
    pub filled: Option<u32>,
}

#[function_component]
pub fn Strip(Props { shell, record, theory, filled }: &Props) -> Html {
    let (nim, lang) = (record.rules(), shell.lang);
    let (end, largest) = (u32::from(nim.last_loses()), nim.heaps()[0].min(LONGEST));
    let onfill = shell.own_setter(|view: &mut NimView, filled| view.filled = Some(filled));
    let stepper = use_numbered_stepper(Some((end..=largest).count()), *filled, onfill);
    let newest = end + stepper.at as u32;
    let reached: Vec<u32> =
        nim.amounts().up_to(newest - end).map(|amount| newest - amount).collect();

    let cell = |size: u32| {
        let (class, letter, word) = match theory.are_won(&[size]) {
            _ if size > newest => ("", String::new(), String::new()),
            // In a race one thinks of the number that one says, not of the one that one is left with.
            false if nim.counts_up() => ("lost", "✓".to_owned(), say!(lang, "say it")),
            true if nim.counts_up() => ("won", "✗".to_owned(), say!(lang, "avoid it")),
            true => ("won", say!(lang, "W"), say!(lang, "won")),
            false => ("lost", say!(lang, "L"), say!(lang, "lost")),
        };
        let is_here = size == record.position().total();
        html! {
            <li class={classes!(class, reached.contains(&size).then_some("reached"), is_here.then_some("here"))}
                aria-current={(size == newest).then_some("step")}>
                <span>{name(nim, size)}</span><b aria-hidden="true">{letter}</b><span class="unseen">{word}</span>
            </li>
        }
    };
    let button = |label, icon, class, enabled, command| {
        let button = Button::new(label).icon(icon).class(class).enabled(enabled);
        button.on_press(stepper.command.reform(move |()| command))
    };
    let (is_begun, is_full) = (stepper.at > 0, newest == largest);
    let title = match nim.counts_up() {
        true => say!(lang, "Each count, from the goal back"),
        false => say!(lang, "Matches left, from the end of the game"),
    };
    html! {
        <>
            <h3>{title}</h3>
            <div class="toolbar filling">
                {button(say!(lang, "Empty the strip"), Icon::Start, "icon-only", is_begun, Command::To(0))}
                {button(say!(lang, "Back"), Icon::Back, "icon-only", is_begun, Command::Back)}
                {button(say!(lang, "Next"), Icon::Forward, "primary fill-next", !is_full, Command::Forward)}
                {button(say!(lang, "Fill the strip"), Icon::End, "icon-only", !is_full, Command::End)}
            </div>
            <p class="reasoning" role="status">{reasoning(nim, theory, newest, &reached, lang)}</p>
            {is_full.then(|| html! { <p>{pattern(nim, theory, largest, lang)}</p> })}
            <ol class="positions">{for (end..=largest).map(cell)}</ol>
            </>
    }
}

/// A position, as the board names it.
fn name(nim: &Nim, size: u32) -> String {
    if nim.counts_up() { nim.heaps()[0] - size } else { size }.to_string()
}

fn reasoning(nim: &Nim, theory: &Theory, size: u32, reached: &[u32], lang: Lang) -> String {
    let here = name(nim, size);
    if nim.counts_up() {
        return match reached
            .iter()
            .find(|&&next| !theory.are_won(&[next]))
            .map(|&next| name(nim, next))
        {
            Some(next) => say!(lang, "Avoid {here} (✗): the other player would then say {next}."),
            None if reached.is_empty() => say!(lang, "Say {here}, and you have won (✓)."),
            None => say!(lang, "Say {here} (✓): the other player can only reach numbers to avoid."),
        };
    }
    if let Some(&lost) = reached.iter().find(|&&next| !theory.are_won(&[next])) {
        let (amount, lost) = (size - lost, name(nim, lost));
        return say!(
            lang,
            "{here} is won (W): taking {amount} leaves the other player {lost}, which is lost."
        );
    }
    let mut names: Vec<String> = reached.iter().map(|&next| name(nim, next)).collect();
    if names.len() > MOST_NAMED {
        names.splice(2..names.len() - 1, ["…".to_owned()]);
    }
    match lang.any_of(&names) {
        _ if names.is_empty() && nim.last_loses() => {
            say!(lang, "{here} is lost (L) for the player to move: only the last match is left.")
        }
        _ if names.is_empty() => {
            say!(lang, "{here} is lost (L) for the player to move: no move is left.")
        }
        names => say!(
            lang,
            "{here} is lost (L): every move leaves the other player at {names}, and all are won."
        ),
    }
}

fn pattern(nim: &Nim, theory: &Theory, largest: u32, lang: Lang) -> String {
    let lost: Vec<u32> = (0..=largest).filter(|&size| !theory.are_won(&[size])).collect();
    let mut names: Vec<String> =
        lost.iter().take(MOST_NAMED + 3).map(|&size| name(nim, size)).collect();
    names.extend((names.len() < lost.len() || largest < nim.heaps()[0]).then(|| "…".to_owned()));
    let names = names.join(", ");
    let advice = match nim.counts_up() {
        true => say!(lang, "To win, say the ringed numbers: {names}."),
        false => say!(lang, "To win, always leave a lost position: {names}."),
    };
    let gaps: Vec<u32> = lost.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let rhythm = match gaps[..] {
        [gap, _, ..] if gaps.iter().all(|&other| other == gap) => {
            say!(lang, " They come every {gap}.")
        }
        _ => String::new(),
    };
    advice.replace("….", "…") + &rhythm
}
