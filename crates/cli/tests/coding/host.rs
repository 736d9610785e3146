use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

pub use futures::executor::block_on;
use plyground_coding::{Halt, Host, Sandbox, Silence};
use plyground_engine::mastermind::{Mastermind, Secret};
use plyground_engine::{Link, Rules};
use plyground_jobs::Job;
use plyground_model::{AnyRecord, games};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/python");
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Each Python holds a copy of the token, so that they can be counted.
pub struct Laptop(Rc<()>);

impl Laptop {
    pub fn running(&self) -> usize {
        Rc::strong_count(&self.0) - 1
    }
}

pub fn laptop() -> Laptop {
    games::add_teaching_boards();
    Laptop(Rc::default())
}

pub fn record(link: &str) -> Rc<dyn AnyRecord> {
    games::add_teaching_boards();
    games::record_of(&Link::parse(link).unwrap()).unwrap()
}

pub struct Python {
    child: Child,
    lines: Receiver<String>,
    _token: Rc<()>,
}

impl Host for Laptop {
    type Sandbox = Python;

    async fn open(&self) -> Result<Python, Halt> {
        let mut command = Command::new(PYTHON);
        command
            .args(["-B", "harness.py"])
            .current_dir(FOLDER)
            .env("PLYGROUND", env!("CARGO_BIN_EXE_plyground"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (output, (sender, lines)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Python { child, lines, _token: self.0.clone() })
    }

    async fn run<J: Job>(&self, job: J) -> Result<J::Answer, Halt> {
        Ok(job.run(&mut ())?)
    }
}

impl Sandbox for Python {
    /// No clock decides a test: a program that is to be late says so, by exiting with this status.
    async fn ask(&mut self, request: String, _millis: u32) -> Result<String, Silence> {
        writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
        match self.lines.recv_timeout(Duration::from_secs(200)) {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Disconnected)
                if self.child.wait().unwrap().code() == Some(124) =>
            {
                Err(Silence::Late)
            }
            Err(_) => Err(Silence::Crashed),
        }
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The text with one part changed, which must be there.
pub fn changed(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "{old}");
    source.replacen(old, new, 1)
}

pub fn with_a_chosen_code(link: &str, code: &str) -> String {
    let mut link = Link::parse(link).unwrap();
    Secret::Set(Mastermind::read(&link).unwrap().shape().parse_code(code).unwrap())
        .write(&mut link);
    link.to_string()
}
