//! The dialog.

use plyground_engine::Link;
use plyground_jobs::Qr;
use plyground_ui::svg::{self, all, path, rect};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, Icon, trouble};
use plyground_words::{Lang, say};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::offer::{Offer, Offers};
use crate::browser::{self, address, clipboard};

/// The blank margin that a scanner needs, in squares.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
struct Choices {
    offer: Option<Offer>,
    is_unaided: bool,
    is_large: bool,
    /// Whether the last copy worked.
    copied: Option<bool>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub offers: Offers,
}

#[function_component]
pub fn Share(Props { lang, offers }: &Props) -> Html {
    // Computers may play on behind the dialog; the link stays as it was when Share was pressed.
    let (offers, lang) = (use_memo((), |()| offers.clone()), *lang);
    let is_unaided = offers.forbids_help;
    let choices = use_state(|| Choices {
        offer: offers.links.first().map(|&(offer, _)| offer),
        is_unaided,
        is_large: false,
        copied: None,
    });
    let now = Choices { copied: None, ..*choices };
    let choose = |next: Choices| {
        let setter = choices.setter();
        Callback::from(move |()| setter.set(next))
    };
    let copy = |text: String| {
        let setter = choices.setter();
        Callback::from(move |()| {
            let (setter, text) = (setter.clone(), text.clone());
            spawn_local(async move {
                setter.set(Choices { copied: Some(clipboard::copy(&text).await), ..now })
            });
        })
    };

    let link = now.offer.and_then(|offer| offers.link(offer, now.is_unaided));
    let url = address::absolute(link.as_ref());
    let qr = qr_code(lang, &use_job(Some(Qr { text: url.clone() })));
    let card = offers
        .score_card
        .clone()
        .filter(|_| now.offer == Some(Offer::Challenge))
        .unwrap_or_default();
    let message = format!("{card}\n{url}").trim().to_owned();

    let kinds = offers.links.iter().map(|&(offer, _)| {
        Button::new(offer.words(lang).0)
            .pressed(now.offer == Some(offer))
            .on_press(choose(Choices { offer: Some(offer), ..now }))
    });
    let unaided = now.offer.map(|_| {
        let onchange = choose(Choices { is_unaided: !now.is_unaided, ..now }).reform(|_| ());
        html! {
            <label class="check">
                <input type="checkbox" checked={now.is_unaided} {onchange}/>
                {say!(lang, "No hints or undo until the end")}
            </label>
        }
    });
    let sheet = browser::has_share_sheet().then(|| {
        let (card, url) = (card.clone(), url.clone());
        Button::new(say!(lang, "Send"))
            .icon(Icon::Share)
            .on_press((move |()| browser::open_share_sheet(&card, &url)).into())
    });
    let result = choices.copied.map(|worked| match worked {
        true => say!(lang, "Copied."),
        false => say!(lang, "The browser would not copy it: select it, and copy it yourself."),
    });
    let snippet = snippet(link, lang);
    let size = Button::new(match now.is_large {
        true => say!(lang, "Make the QR code smaller"),
        false => say!(lang, "Enlarge the QR code"),
    });
    let resize = size.class("link").on_press(choose(Choices { is_large: !now.is_large, ..now }));
    html! {
        <div class={classes!("sharing", now.is_large.then_some("enlarged"))}>
            <div class="presets offers">{for kinds}</div>
            <p>{now.offer.map_or(say!(lang, "This link opens Plyground."), |it| it.words(lang).1)}</p>
            <p class="score-card">{card}</p>
            {unaided}
            <div class="copy">
                <input readonly=true value={url} aria-label={say!(lang, "Link")}/>
                {Button::new(say!(lang, "Copy")).class("primary").on_press(copy(message))}
                {sheet}
            </div>
            <p class="note" role="status">{result}</p>
            <div class="scan">{qr}{resize}</div>
            <details ontoggle={|event: Event| event.target_unchecked_into::<web_sys::Element>().scroll_into_view()}>
                <summary>{say!(lang, "Embed it in Moodle or in slides")}</summary>
                <div class="copy">
                    <input readonly=true value={snippet.clone()} aria-label="HTML"/>
                    {Button::new(say!(lang, "Copy the HTML")).on_press(copy(snippet))}
                </div>
            </details>
        </div>
    }
}

fn qr_code(lang: Lang, run: &Run<(), (u32, String)>) -> Html {
    match run {
        Run::Done((0, _)) => {
            html! { <p>{say!(lang, "This link is too long for a QR code.")}</p> }
        }
        Run::Done((side, outline)) => {
            let frame = [
                -QUIET_ZONE,
                -QUIET_ZONE,
                *side as i32 + 2 * QUIET_ZONE,
                *side as i32 + 2 * QUIET_ZONE,
            ];
            svg::figure(
                "qr",
                frame,
                say!(lang, "QR code"),
                all([rect("", frame, 0), path("", outline.clone())]),
            )
        }
        Run::Failed(why) => trouble::view(why, lang),
        _ => html! { <div class="qr"/> },
    }
}

fn snippet(link: Option<Link>, lang: Lang) -> String {
    let mut link = link.unwrap_or_default();
    link.set("embed", 1);
    link.set("lang", lang.tag());
    let source = address::absolute(Some(&link)).replace('&', "&amp;");
    let allow = "fullscreen; clipboard-write; web-share";
    format!(
        r#"<iframe src="{source}" title="Plyground" width="100%" height="640" allow="{allow}"></iframe>"#
    )
}
