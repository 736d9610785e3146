//! Dragging and pinching, from the events of single pointers.

use super::camera::Spot;

/// A press that strays fewer pixels than this is still a click.
const SLACK: f64 = 6.0;

#[derive(Default)]
pub struct Gesture {
    pointers: Vec<(i32, Spot)>,
    travelled: f64,
}

/// A zoom about a point, then a drag.
#[derive(Debug, PartialEq)]
pub struct Motion {
    pub about: Spot,
    pub factor: f64,
    pub drag: Spot,
}

impl Gesture {
    pub fn press(&mut self, pointer: i32, at: Spot, is_first: bool) {
        if is_first {
            *self = Self::default();
        }
        self.pointers.push((pointer, at));
    }

    pub fn release(&mut self, pointer: i32) {
        self.pointers.retain(|&(other, _)| other != pointer);
    }

    pub fn is_a_drag(&self) -> bool {
        self.travelled > SLACK
    }

    pub fn slide(&mut self, pointer: i32, to: Spot) -> Option<Motion> {
        let (_, at) = self.pointers.iter_mut().find(|(other, _)| *other == pointer)?;
        let from = std::mem::replace(at, to);
        self.travelled += distance(from, to);
        let motion = match self.pointers.iter().find(|(other, _)| *other != pointer) {
            Some(&(_, still)) => {
                let factor = distance(still, to).max(1.0) / distance(still, from).max(1.0);
                Motion { about: still, factor, drag: (0.0, 0.0) }
            }
            None => Motion { about: to, factor: 1.0, drag: (to.0 - from.0, to.1 - from.1) },
        };
        self.is_a_drag().then_some(motion)
    }
}

fn distance(a: Spot, b: Spot) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tremor_is_a_click_and_two_fingers_zoom() {
        let mut gesture = Gesture::default();
        gesture.press(1, (0.0, 0.0), true);
        assert_eq!(gesture.slide(1, (0.0, 2.0)), None);
        gesture.press(2, (50.0, 2.0), false);
        let pinch = Motion { about: (0.0, 2.0), factor: 2.0, drag: (0.0, 0.0) };
        assert_eq!(gesture.slide(2, (100.0, 2.0)), Some(pinch));
    }
}
