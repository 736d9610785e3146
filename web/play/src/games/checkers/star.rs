//! Drawing the star and its marbles, whatever the position.

use plyground_engine::checkers::{Hole, HoleSet};
use plyground_ui::seat_class;
use plyground_ui::svg::{self, Point, all, ball, circle, group, path, polygon, rect};
use yew::Html;

pub fn centre(hole: Hole) -> Point {
    let (half_holes, rows) = hole.place();
    (i32::from(half_holes) * 22, i32::from(rows) * 38)
}

/// Each seat has a mark as well as a colour.
pub fn marble(seat: usize) -> Html {
    let marks = [
        "M0-4a4 4 0 1 0 .1 0z",
        "M-6-2h12v4h-12z",
        "M0-6 6 4H-6z",
        "M-4-4h8v8h-8z",
        "M0-6 6 0 0 6-6 0z",
        "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
    ];
    group(yew::classes!("marble", seat_class(seat)), (0, 0), all([ball(18), path("", marks[seat])]))
}

/// A tint over a point's holes. Its thick round stroke makes the margin.
pub fn tint(holes: HoleSet, seat: usize) -> Html {
    let centres: Vec<Point> = holes.map(centre).collect();
    let sum = centres.iter().fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
    let from_the_middle = |&(x, y): &Point| (x * 10 - sum.0).pow(2) + (y * 10 - sum.1).pow(2);
    let corners: Vec<Point> =
        centres.iter().copied().filter(|at| from_the_middle(at) > 600 * 600).collect();
    group(seat_class(seat), (0, 0), polygon("home-point", &corners))
}

/// An arc from each landing to the next.
pub fn trail(class: &'static str, stops: &[Point]) -> Html {
    let arcs = stops.windows(2).map(|pair| {
        let [(x0, y0), (x1, y1)] = [pair[0], pair[1]];
        let is_a_step = (x1 - x0).abs() + (y1 - y0).abs() <= 60;
        let (bend_x, bend_y) =
            if is_a_step { (0, 0) } else { ((y0 - y1) * 2 / 5, (x1 - x0) * 2 / 5) };
        format!("M{x0} {y0}Q{} {} {x1} {y1}", (x0 + x1) / 2 + bend_x, (y0 + y1) / 2 + bend_y)
    });
    path(class, arcs.collect::<String>())
}

/// A corner of a board: the holes that fit, some marbles, and a route that ends in a ring.
fn vignette(frame: svg::Frame, marbles: &[(&str, usize)], route: &[&str]) -> Html {
    let [left, top, width, height] = frame;
    let fits = |&(x, y): &Point| {
        (left + 12..left + width - 12).contains(&x) && (top + 12..top + height - 12).contains(&y)
    };
    let at = |name: &str| Hole::parse(name).map(centre).unwrap_or_default();
    let route: Vec<Point> = route.iter().map(|name| at(name)).collect();
    let drawing = all([
        rect("wood-patch", frame, height / 9),
        all(Hole::all().map(centre).filter(fits).map(|at| circle("hole", at, 8))),
        all(route.last().map(|&end| circle("reachable", end, 15))),
        all(marbles.iter().map(|&(hole, seat)| group("", at(hole), marble(seat)))),
        trail("route", &route),
    ]);
    svg::picture(frame, drawing)
}

pub fn picture() -> Html {
    let marbles =
        [("k3", 0), ("j4", 0), ("k6", 0), ("k8", 0), ("h5", 1), ("g4", 1), ("h8", 1), ("i7", 1)];
    vignette([-156, -106, 312, 212], &marbles, &["k3", "i4", "g6"])
}

pub fn illustrations() -> [Html; 3] {
    [
        vignette([-28, -69, 100, 100], &[("i5", 0)], &["i5", "h6"]),
        vignette([-66, -66, 132, 132], &[("j5", 0), ("i5", 1)], &["j5", "h6"]),
        vignette(
            [-72, -336, 144, 144],
            &[("a1", 0), ("b1", 0), ("b2", 0), ("c1", 0), ("c2", 0), ("c3", 0)],
            &[],
        ),
    ]
}
