//! The ways to send a link: copied, by the device's share sheet, as a QR code, or embedded.

use plyground_engine::Link;
use plyground_jobs::Qr;
use plyground_ui::kept::use_kept;
use plyground_ui::svg::{self, all, path, rect};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, Icon, trouble};
use plyground_words::{Lang, say};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{self, address, clipboard};

/// The blank margin that a scanner needs, in squares.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    /// Without one, it is the home page that is sent.
    pub link: Option<Link>,
    /// Words to go with the link.
    pub message: AttrValue,
    /// What stands above the link.
    pub children: Html,
    /// What only a game offers, below the QR code: to embed it, and this.
    #[prop_or_default]
    pub for_a_game: Option<Html>,
}

#[function_component]
pub fn Ways(Props { lang, link, message, children, for_a_game }: &Props) -> Html {
    let (lang, url) = (*lang, address::absolute(link.as_ref()));
    let is_large = use_kept("large QR code", || false);
    // The address that was last copied, and whether that worked.
    let copied = use_state(|| None::<(String, bool)>);
    let copy = |text: String| {
        let (set_copied, url) = (copied.setter(), url.clone());
        Callback::from(move |()| {
            let (set_copied, url, text) = (set_copied.clone(), url.clone(), text.clone());
            spawn_local(async move { set_copied.set(Some((url, clipboard::copy(&text).await))) });
        })
    };
    let result =
        copied.as_ref().filter(|(copied, _)| *copied == url).map(|(_, worked)| match worked {
            true => say!(lang, "Copied."),
            false => say!(lang, "The browser would not copy it: select it, and copy it yourself."),
        });
    let copy_link = copy(format!("{message}\n{url}").trim().to_owned());
    let sheet = browser::has_share_sheet().then(|| {
        let (message, url) = (message.clone(), url.clone());
        let send = Button::new(say!(lang, "Send")).icon(Icon::Share);
        send.on_press((move |()| browser::open_share_sheet(&message, &url)).into())
    });

    let qr = qr_code(lang, &use_job(Some(Qr { text: url.clone() })));
    let size = Button::new(match *is_large {
        true => say!(lang, "Make the QR code smaller"),
        false => say!(lang, "Enlarge the QR code"),
    });
    let (set_large, was_large) = (is_large.setter(), *is_large);
    let resize = size.class("link").on_press((move |()| set_large.set(!was_large)).into());
    let snippet = snippet(link.clone(), lang);
    let reveal =
        |event: Event| event.target_unchecked_into::<web_sys::Element>().scroll_into_view();
    let for_a_game = for_a_game.clone().map(|more| {
        html! {
            <>
                <details ontoggle={reveal}>
                    <summary>{say!(lang, "Embed it in Moodle or in slides")}</summary>
                    <div class="copy">
                        <input readonly=true value={snippet.clone()} aria-label="HTML"/>
                        {Button::new(say!(lang, "Copy the HTML")).on_press(copy(snippet))}
                    </div>
                </details>
                {more}
            </>
        }
    });
    html! {
        <div class={classes!("sharing", is_large.then_some("enlarged"))}>
            {children.clone()}
            <div class="copy">
                <input readonly=true value={url.clone()} aria-label={say!(lang, "Link")}/>
                {Button::new(say!(lang, "Copy")).class("primary").on_press(copy_link)}
                {sheet}
            </div>
            <p class="note" role="status">{result}</p>
            <div class="scan">{qr}{resize}</div>
            {for_a_game}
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
