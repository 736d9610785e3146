//! The card, put together.

use plyground_model::Ending;
use std::cmp::Ordering;

use plyground_engine::{Link, Strategy};
use plyground_jobs::Playout;
use plyground_jobs::review::{Graded, Review, turning_point};
use plyground_model::view::Tab;
use plyground_model::{Action, Dialog, Feat, PlayState, Snapshot, games};
use plyground_ui::Button;
use plyground_ui::worker::{Run, use_job};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::{next, words};
use crate::games::present;
use crate::listing::ContestWords;
use crate::players::strategy_name;
use crate::shell::Shell;
use crate::stars::star;
use crate::streak::streak;

/// Whether the game is over and a person played it, or its link is a friend's answer.
pub fn has_a_result(play: &PlayState) -> bool {
    let (session, contest) = (&play.session, &play.contest);
    let is_an_answer =
        contest.own.is_some() && contest.to_beat.is_some() && session.record.length() == 0;
    let has_words = present(&session.record).listing().contest.is_some();
    has_words
        && !play.shows_help()
        && session.draft.is_empty()
        && (is_an_answer || play.snapshot().feat().is_some())
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub play: PlayState,
}

#[function_component]
pub fn ResultCard(Props { shell, play }: &Props) -> Html {
    let (lang, game, record) = (shell.lang, play.snapshot(), present(&play.session.record));
    let (feat, contest) = (game.feat(), &play.contest);
    let review = use_job(feat.map(|_| Review { link: record.link().to_string() }));
    let rivals_count = use_rival(shell, &game);
    let Some(words) = record.listing().contest else { return Html::default() };
    let grades = if let Run::Done(grades) = &review { &grades[..] } else { &[] };

    let comparison = match (feat, rivals_count.zip(game.opponent()), contest.par) {
        (Some(feat), _, Some(par)) => {
            Some(words::against_par(feat, par, record.info().measure, words, lang))
        }
        (Some(feat), Some((count, level)), _) => {
            Some(words::against_rival(feat, count, level, lang))
        }
        _ if game.rivals_game().is_some() => None,
        _ => game.player().and_then(|seat| words::accuracy(grades, seat, lang)),
    };
    let daily = contest.daily.filter(|_| feat.is_some() && contest.to_beat.is_none());
    let daily = daily.map(|date| {
        streak(&play.progress, play.today, play.progress.result(record.info().name, date), lang)
    });
    let duel = contest
        .to_beat
        .zip(feat.or(contest.own))
        .map(|(theirs, own)| side_by_side(own, theirs, &game, words, lang));
    let send = match contest.to_beat {
        Some(_) => say!(lang, "Answer your friend"),
        None => say!(lang, "Challenge a friend"),
    };
    // A lost game is seldom sent. It calls for another.
    let is_worth_sending =
        contest.to_beat.is_some() || feat.is_some_and(|it| it.ending == Ending::Won);
    let (send_class, next_class) =
        if is_worth_sending && feat.is_some() { ("primary", "") } else { ("", "primary") };
    let send =
        Button::new(send).class(send_class).on_press(shell.send(Action::Show(Some(Dialog::Share))));
    let decisive = turning_point(grades).map(|place| &grades[place]);
    let next = next::button(shell, play, game.has_beaten(rivals_count), decisive, next_class);
    let lines = html! {
        <div class="result-lines">
            <p>{words::caveat(play, feat, lang)}{comparison}</p>
            <p>{(!grades.is_empty()).then(|| moment(shell, &game, decisive))}</p>
        </div>
    };
    html! {
        <section class="card result not-in-lesson not-in-task" aria-label={say!(lang, "Your result")}>
            {earned_star(play, &game, rivals_count, lang)}
            {duel}
            {feat.map(|_| lines)}
            {daily}
            <div class="result-buttons">
                {feat.map(|_| send)}
                {next}
            </div>
        </section>
    }
}

/// What the rival needed for the same game, in a game that has one.
#[hook]
fn use_rival(shell: &Shell, game: &Snapshot) -> Option<u32> {
    let is_wanted = game.feat().is_some() && game.view.contest.par.is_none();
    let run = use_job(
        game.rivals_game().filter(|_| is_wanted).map(|link| Playout { link: link.to_string() }),
    );
    let played = if let Run::Done(link) = &run { Link::parse(link).ok() } else { None };
    let dispatch = shell.dispatch.clone();
    use_effect_with(game.opponent().zip(played.clone()), move |played| {
        played
            .iter()
            .for_each(|(level, link)| dispatch.emit(Action::RivalPlayed(*level, link.clone())));
    });
    Some(games::record_of(&played?)?.count(game.player()?))
}

fn earned_star(
    play: &PlayState,
    game: &Snapshot,
    rivals_count: Option<u32>,
    lang: Lang,
) -> Option<Html> {
    let is_earned = |&level: &Strategy| play.progress.has_star(game.record.info().name, level);
    let level =
        game.level_at_stake().filter(|_| game.has_beaten(rivals_count)).filter(is_earned)?;
    let level = strategy_name(level, lang);
    Some(html! { <p class="new-star">{star(true)}{say!(lang, "A star for beating “{level}”")}</p> })
}

fn side_by_side(
    own: Feat,
    theirs: Feat,
    game: &Snapshot,
    words: &ContestWords,
    lang: Lang,
) -> Html {
    let order = own.against(theirs, game.record.info().measure);
    let column = |name: String, feat: Feat, is_ahead: bool| {
        let help = feat.was_helped.then(|| html! { <small>{say!(lang, "with help")}</small> });
        html! {
            <div class={is_ahead.then_some("ahead")}>
                <dt>{name}</dt>
                <dd>{(words.feat)(feat, lang)}{help}</dd>
            </div>
        }
    };
    let verdict = match order {
        Ordering::Greater => say!(lang, "You did better!"),
        Ordering::Equal => say!(lang, "You are level."),
        Ordering::Less => say!(lang, "Your friend did better."),
    };
    html! {
        <div class="duel">
            <h3>{verdict}</h3>
            <dl>
                {column(say!(lang, "You"), own, order.is_gt())}
                {column(say!(lang, "Your friend"), theirs, order.is_lt())}
            </dl>
        </div>
    }
}

/// The move that decided the game. Review opens on it.
fn moment(shell: &Shell, game: &Snapshot, decisive: Option<&Graded>) -> Html {
    let open = shell.change(|view| (view.tab, view.reviewed) = (Some(Tab::Review), None));
    let line = words::moment(game, decisive, shell.lang);
    Button::new(line).class("link inline").on_press(open)
}
