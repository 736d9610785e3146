//! A chart's vertical axis.

use plyground_words::Lang;

const MOST_STEPS: f64 = 6.0;

pub struct Scale {
    /// From the bottom up, each with its label.
    pub ticks: Vec<(f64, String)>,
    is_log: bool,
}

impl Scale {
    /// From 1 to the power of ten above `largest`.
    pub fn log(largest: f64, lang: Lang) -> Self {
        let decades = (largest as u64).max(10).ilog10() + 1;
        let ticks =
            (0..=decades).map(|decade| (10_u64.pow(decade) as f64, power_of_ten(decade, lang)));
        Self { ticks: ticks.collect(), is_log: true }
    }

    /// Round numbers that take in this range.
    pub fn linear(least: f64, most: f64, lang: Lang) -> Self {
        let hundredths =
            (0..10).flat_map(|decade| [1, 2, 5].map(|digit| digit * 10_u64.pow(decade)));
        let mut steps = hundredths.map(|hundredths| hundredths as f64 / 100.0);
        let step = steps.find(|step| (most - least) / step <= MOST_STEPS).unwrap_or(most);
        let places = u32::from(step < 1.0) + u32::from(step < 0.1);
        let first = (least / step).floor() as u32;
        let ticks = (first..=((most / step).ceil() as u32).max(first + 1))
            .map(|tick| f64::from(tick) * step);
        Self {
            ticks: ticks.map(|value| (value, lang.fixed(value, places))).collect(),
            is_log: false,
        }
    }

    /// How far up a value is, from 0 to 1.
    pub fn height(&self, value: f64) -> f64 {
        let along = |value: f64| if self.is_log { value.log10() } else { value };
        let [least, most] = [0, self.ticks.len() - 1].map(|tick| along(self.ticks[tick].0));
        ((along(value) - least) / (most - least)).clamp(0.0, 1.0)
    }
}

fn power_of_ten(exponent: u32, lang: Lang) -> String {
    if exponent <= 4 {
        return lang.number(10_u64.pow(exponent));
    }
    let raised = exponent.to_string().into_bytes().into_iter();
    format!(
        "10{}",
        raised
            .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into()))
            .collect::<String>()
    )
}

#[test]
fn a_linear_scale_has_a_few_round_ticks() {
    let labels = |least, most| -> Vec<String> {
        Scale::linear(least, most, Lang::Fr).ticks.into_iter().map(|tick| tick.1).collect()
    };
    assert_eq!(labels(0.0, 53.5), ["0", "10", "20", "30", "40", "50", "60"]);
    assert_eq!(labels(4.31, 4.68), ["4,3", "4,4", "4,5", "4,6", "4,7"]);
}
