//! A window as it crosses to the page. Most of its ends are infinite, and as numbers those would
//! be half of a trace's bytes.

use plyground_engine::search::{INFINITY, Value, Window};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(
    &Window { alpha, beta }: &Window,
    out: S,
) -> Result<S::Ok, S::Error> {
    [(alpha != -INFINITY).then_some(alpha), (beta != INFINITY).then_some(beta)].serialize(out)
}

pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Window, D::Error> {
    let [alpha, beta] = <[Option<Value>; 2]>::deserialize(input)?;
    Ok(Window { alpha: alpha.unwrap_or(-INFINITY), beta: beta.unwrap_or(INFINITY) })
}
