//! Running one order: natively, in a process of its own; or in the site's worker, in Chromium.
//!
//! Either way the order is in a file, the last message replaces it, and one line is printed with
//! the milliseconds and the peak memory in bytes.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use plyground_jobs::{Order, Port, unpack};

const FILE: &str = "target/bench-order";

pub struct Sample {
    pub millis: f64,
    /// 0 where the system does not tell.
    pub bytes: f64,
    pub message: Vec<u8>,
}

fn sample(order: &[u8], run: impl FnOnce() -> Result<String>) -> Result<Sample> {
    fs::write(FILE, order)?;
    let line = run()?;
    let (millis, bytes) = line.trim().split_once(' ').context("the run printed no figures")?;
    Ok(Sample { millis: millis.parse()?, bytes: bytes.parse()?, message: fs::read(FILE)? })
}

pub fn natively(order: &[u8]) -> Result<Sample> {
    sample(order, || {
        Ok(String::from_utf8(
            Command::new(std::env::current_exe()?).args(["--order", FILE]).output()?.stdout,
        )?)
    })
}

struct Last {
    started: Instant,
    message: Vec<u8>,
}

impl Port for Last {
    fn millis(&self) -> u32 {
        self.started.elapsed().as_millis() as u32
    }

    fn send(&mut self, message: &[u8]) {
        self.message = message.to_vec();
    }
}

/// What the process of its own does.
pub fn run_order(file: &Path) -> Result<()> {
    let order: Order = unpack(&fs::read(file)?).context("not an order")?;
    let mut port = Last { started: Instant::now(), message: Vec::new() };
    order.run(&mut port);
    let millis = port.started.elapsed().as_secs_f64() * 1e3;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .split("VmHWM:")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
    println!("{millis} {}", 1024 * peak.unwrap_or(0));
    Ok(fs::write(file, port.message)?)
}

/// The milliseconds that another program takes, from its start to its end.
pub fn command(line: &str) -> Result<f64> {
    let (mut words, started) = (line.split_whitespace(), Instant::now());
    let mut program = Command::new(words.next().context("a peer needs a command")?);
    ensure!(
        program
            .args(words)
            .output()
            .with_context(|| format!("cannot start `{line}`"))?
            .status
            .success(),
        "`{line}` failed"
    );
    Ok(started.elapsed().as_secs_f64() * 1e3)
}

/// `browser.js`, which answers each line that it is sent with one line.
pub struct Browser {
    driver: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Browser {
    pub fn start(is_plain: bool) -> Result<Self> {
        let mut node = Command::new("node");
        let mut driver = node
            .arg("crates/bench/browser.js")
            .args(is_plain.then_some("--plain"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let lines = BufReader::new(driver.stdout.take().context("no output")?).lines();
        Ok(Self { driver, lines })
    }

    pub fn ask(&mut self, question: &str) -> Result<String> {
        writeln!(self.driver.stdin.as_mut().context("no input")?, "{question}")?;
        Ok(self.lines.next().context("the browser stopped")??)
    }

    pub fn run(&mut self, order: &[u8]) -> Result<Sample> {
        sample(order, || self.ask(&format!("order {FILE}")))
    }
}

impl Drop for Browser {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        self.driver.wait().ok();
    }
}
