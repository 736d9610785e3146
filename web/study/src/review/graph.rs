//! The course of a game: who stood better, how far each had got, or the codes left.

use std::rc::Rc;

use plyground_jobs::review::{DECISIVE, Grade, Graded};
use plyground_play::Standing;
use plyground_ui::svg::{self, Point, all, circle, group, path, rect, text};
use plyground_ui::{Size, seat_class, use_size};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::words;
use crate::subject::Subject;

const MARGIN: i32 = 12;
const TOP: i32 = 24;
/// The look of each seat's line, where there are several.
const LINES: [&str; 6] = [
    "course-line",
    "course-line dashed",
    "course-line dotted",
    "course-line dash-dotted",
    "course-line short-dashed",
    "course-line black",
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub subject: Subject,
    pub grades: Rc<Vec<Graded>>,
    pub at: usize,
    pub turn: Option<usize>,
    pub onpick: Callback<usize>,
}

struct Course {
    title: String,
    /// Each line has a height from 0 to 1 at the start and after each move; and each its seat.
    lines: Vec<(usize, Vec<f64>)>,
    /// What the top and the bottom mean, if the middle is a level game.
    sides: Option<[String; 2]>,
    /// The figure at the start and after each move.
    figures: Vec<String>,
}

#[function_component]
pub fn Graph(props: &Props) -> Html {
    let frame = use_node_ref();
    let room = use_size(&frame).map(Size::at_usual_type);
    let Props { lang, subject, grades, onpick, .. } = props;
    let course = use_memo((grades.clone(), *lang), |(grades, lang)| course(subject, grades, *lang));
    let (node, onpick, count) = (frame.clone(), onpick.clone(), grades.len());
    let onclick = move |click: MouseEvent| {
        let Some(frame) = node.cast::<web_sys::Element>().map(|it| it.get_bounding_client_rect())
        else {
            return;
        };
        let along = (f64::from(click.client_x() - MARGIN) - frame.x())
            / (frame.width() - f64::from(2 * MARGIN));
        onpick.emit(((along * count as f64 + 0.5) as usize).clamp(1, count) - 1);
    };
    let figures = course.figures.iter().skip(1).map(|figure| html! { <li>{figure}</li> });
    html! {
        <section class="card course">
            <div ref={frame} {onclick}>{room.map(|room| draw(&course, props, room))}</div>
            <ol class="unseen" aria-label={course.title.clone()}>{for figures}</ol>
        </section>
    }
}

fn course(subject: &Subject, grades: &[Graded], lang: Lang) -> Course {
    let names = subject.names(lang);
    if let Some(first) = grades[0].luck {
        let left = grades.iter().filter_map(|it| Some(it.luck?.codes.1.max(1)));
        let counts: Vec<u32> = [first.codes.0].into_iter().chain(left).collect();
        let height = |&count: &u32| f64::from(count).log(first.codes.0.max(2).into());
        let figures = counts.iter().map(|&count| lang.number(count.into())).collect();
        let lines = vec![(grades[0].seat, counts.iter().map(height).collect())];
        return Course { title: say!(lang, "Codes left"), lines, sides: None, figures };
    }
    if let [first, second] = &names[..] {
        let for_first = |it: &Graded, worth: f64| if it.seat == 0 { worth } else { -worth };
        let start = for_first(&grades[0], grades[0].worth.0);
        let leads: Vec<f64> =
            [start].into_iter().chain(grades.iter().map(|it| for_first(it, it.worth.1))).collect();
        let limit = if grades[0].exact { f64::MAX } else { DECISIVE };
        let widest = leads.iter().fold(1.0, |widest: f64, lead| widest.max(lead.abs())).min(limit);
        let figure = |&lead: &f64| {
            let assessment =
                (subject.search_info.assessment)(&words::plain(lead.abs(), grades[0].exact), lang);
            let leader = if lead < 0.0 { second } else { first };
            if lead == 0.0 { assessment } else { say!(lang, "{leader}: {assessment}") }
        };
        return Course {
            title: say!(lang, "Who stood better"),
            lines: vec![(
                0,
                leads.iter().map(|lead| 0.5 + (lead / widest).clamp(-1.0, 1.0) / 2.0).collect(),
            )],
            sides: Some([first.clone(), second.clone()]),
            figures: leads.iter().map(figure).collect(),
        };
    }
    let plies = [grades[0].plies.0].into_iter().chain(grades.iter().map(|it| it.plies.1));
    let progress = |ply| {
        let subject = subject.at(ply);
        let share = |seat| match subject.standing(seat) {
            Some(Standing::Progress { done, of }) => f64::from(done) / f64::from(of.max(1)),
            _ => 1.0,
        };
        (0..names.len()).map(share).collect::<Vec<f64>>()
    };
    let shares: Vec<Vec<f64>> = plies.map(progress).collect();
    let leader = |shares: &Vec<f64>| {
        let seat = (0..shares.len())
            .fold(0, |best, seat| if shares[seat] > shares[best] { seat } else { best });
        let (name, percent) = (&names[seat], lang.fixed(100.0 * shares[seat], 0));
        say!(lang, "In the lead: {name}, {percent}% of the way")
    };
    Course {
        title: say!(lang, "The race"),
        lines: (0..names.len())
            .map(|seat| (seat, shares.iter().map(|it| it[seat]).collect()))
            .collect(),
        sides: None,
        figures: shares.iter().map(leader).collect(),
    }
}

fn draw(
    course: &Course,
    Props { grades, at, turn, .. }: &Props,
    Size { width, height }: Size,
) -> Html {
    let (span, bottom) = (width - 2 * MARGIN, height - MARGIN);
    let x = |step: usize| MARGIN + step as i32 * span / grades.len() as i32;
    let y = |share: f64| bottom - (share * f64::from(bottom - TOP - 6)) as i32;
    let outline =
        |points: &[Point]| points.iter().map(|(x, y)| format!(" {x} {y}")).collect::<String>();
    let points = |heights: &[f64]| {
        heights.iter().enumerate().map(|(step, &it)| (x(step), y(it))).collect::<Vec<Point>>()
    };
    let lines = course.lines.iter().map(|(seat, heights)| {
        let class = if course.sides.is_some() { "" } else { seat_class(*seat) };
        let line = LINES[if course.lines.len() > 1 { *seat } else { 0 }];
        group(class, (0, 0), path(line, format!("M{}", outline(&points(heights)))))
    });
    let (level, first_line) = (y(0.5), points(&course.lines[0].1));
    let area = |seat: usize, name: &String| {
        let side = [i32::min, i32::max][seat];
        let edge: Vec<Point> = with_crossings(&first_line, level)
            .into_iter()
            .map(|(x, y)| (x, side(y, level)))
            .collect();
        let shape = path("advantage", format!("M{MARGIN} {level}{}V{level}z", outline(&edge)));
        group(
            seat_class(seat),
            (0, 0),
            all([shape, text("start course-label", (MARGIN + 6, y([0.8, 0.2][seat])), name)]),
        )
    };
    let areas = course.sides.iter().flatten().enumerate().map(|(seat, name)| area(seat, name));
    let counts = first_line
        .iter()
        .zip(&course.figures)
        .filter(|_| grades[0].luck.is_some() && grades.len() <= 12);
    let counts = counts.map(|(&(x, y), count)| {
        text("tick", (x.clamp(28, width - 28), if y < level { y + 14 } else { y - 14 }), count)
    });
    let point = |place: usize| {
        let line = course
            .lines
            .iter()
            .find(|(seat, _)| *seat == grades[place].seat)
            .unwrap_or(&course.lines[0]);
        (x(place + 1), y(line.1[place + 1]))
    };
    let faults =
        (0..grades.len()).filter(|&it| grades[it].grade > Grade::Inaccuracy && grades.len() <= 150);
    let drawing = all([
        rect("shown-move", [x(at + 1) - 5, TOP - 2, 10, height - TOP], 4),
        all(areas),
        path(
            "grid",
            format!("M{MARGIN} {}h{span}", y(if course.sides.is_some() { 0.5 } else { 0.0 })),
        ),
        all(lines),
        all(counts),
        all(faults.map(|place| {
            group(seat_class(grades[place].seat), point(place), circle("fault", (0, 0), 4))
        })),
        all(turn.map(|place| circle("turning-point", point(place), 8))),
        text("start course-label", (MARGIN, 12), &course.title),
        text("end", (width - MARGIN, 12), &course.figures[at + 1]),
    ]);
    svg::figure("chart", [0, 0, width, height], course.title.clone(), drawing)
}

/// The line, with a point added wherever it crosses this height.
fn with_crossings(line: &[Point], level: i32) -> Vec<Point> {
    let mut points = vec![line[0]];
    for &[(x0, y0), (x1, y1)] in line.array_windows() {
        if (y0 - level) * (y1 - level) < 0 {
            points.push((x0 + (x1 - x0) * (level - y0) / (y1 - y0), level));
        }
        points.push((x1, y1));
    }
    points
}
