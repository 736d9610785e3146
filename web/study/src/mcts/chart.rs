//! How the playouts are shared among the root's moves, as the search goes on.

use plyground_engine::search::Score;
use plyground_ui::figures::{Chart, Point, Series, Style};
use plyground_words::say;

use super::frame::Frame;
use super::sentence::fate;

const MOST_SERIES: usize = 5;
const POINTS: usize = 20;

pub fn of(frame: &Frame) -> Chart {
    let (samples, lang, done) = (&frame.samples, frame.lang, frame.scores[0].visits as usize);
    let mut moves = Vec::from_iter(frame.children(0));
    moves.sort_by_key(|&child| frame.scores[child].rank());
    moves.truncate(MOST_SERIES);
    moves.sort_unstable();
    let name = |child: usize| {
        let known =
            samples.winners.iter().flatten().find(|(played, _)| played == frame.played(child));
        let fate =
            known.map(|&(_, winner)| format!(" ({})", fate(winner, samples.nodes[0].side, lang)));
        frame.played(child).to_owned() + &fate.unwrap_or_default()
    };
    let mut series = Vec::from_iter(moves.iter().map(|&it| Series {
        name: name(it),
        points: Vec::new(),
        lost_at: None,
    }));

    let stride = samples.iterations.len().div_ceil(POINTS);
    let mut scores = vec![Score::default(); samples.nodes.len()];
    for (count, iteration) in (1_usize..).zip(&samples.iterations[..done]) {
        samples.count(iteration, &mut scores);
        for (line, &child) in
            series.iter_mut().zip(&moves).filter(|_| count.is_multiple_of(stride) || count == done)
        {
            let y = 100.0 * f64::from(scores[child].visits) / count as f64;
            line.points.push(Point { x: count as u32, y, margin: None });
        }
    }
    let xs = (0..=4).map(|quarter| (quarter * samples.iterations.len() / 4) as u32);
    Chart {
        title: say!(lang, "Share of the playouts (%)"),
        axis: match samples.winners {
            Some(_) => say!(lang, "Playouts. In brackets: the exact answer"),
            None => say!(lang, "Playouts"),
        },
        xs: xs.map(|x| (x, lang.number(x.into()))).collect(),
        series,
        style: Style::Percent,
        beyond: String::new(),
    }
}
