//! The table, for the projector and for a spreadsheet.

use plyground_coding::{Contestant, Results, Standing, rank};
use plyground_play::players::strategy_name;
use plyground_ui::figures::{Figure, Sheet};
use plyground_words::{Lang, say};

pub fn name(contestant: &Contestant, lang: Lang) -> String {
    match contestant {
        Contestant::Program(name) => name.clone(),
        &Contestant::Level(level) => {
            let level = strategy_name(level, lang);
            say!(lang, "Plyground ({level})")
        }
    }
}

pub fn sheet(results: &Results, is_against_secrets: bool, lang: Lang) -> Sheet {
    let count = |count: u32| Figure::count(count.into(), lang);
    let headings = match is_against_secrets {
        true => vec![say!(lang, "Codes found"), say!(lang, "Mean guesses")],
        false => vec![say!(lang, "Points"), say!(lang, "Wins"), say!(lang, "Draws")],
    };
    let figures = |it: &Standing| match (is_against_secrets, it.wins) {
        (true, 0) => vec![count(0), Figure::none()],
        (true, found) => {
            vec![count(found), Figure::fixed(f64::from(it.guesses) / f64::from(found), 2, lang)]
        }
        (false, _) => vec![
            Figure::fixed(it.points(), (it.draws % 2).min(1), lang),
            count(it.wins),
            count(it.draws),
        ],
    };
    let rows = rank(results).into_iter().map(|it| {
        let first =
            [Figure::Words(name(&results.contestants[it.contestant], lang)), count(it.rank as u32)];
        [first.into(), figures(&it), vec![count(it.losses), count(it.forfeits)]].concat()
    });
    let headings = [
        vec![say!(lang, "Player"), say!(lang, "Rank")],
        headings,
        vec![say!(lang, "Losses"), say!(lang, "Forfeits")],
    ];
    [Figure::headings(headings.concat())].into_iter().chain(rows).collect()
}

/// A long file name would push the figures out of sight.
pub fn with_short_names(mut sheet: Sheet) -> Sheet {
    const LONGEST: usize = 22;
    for name in sheet.iter_mut().filter_map(|row| row.first_mut()) {
        if name.text().chars().count() > LONGEST {
            *name = Figure::Words(name.text().chars().take(LONGEST - 1).chain(['…']).collect());
        }
    }
    sheet
}
