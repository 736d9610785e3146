//! A running program that answers each line with a line, and leaves nothing behind.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// In bytes. No move is nearly so long, and a line without end must not fill the memory.
const LONGEST_LINE: u64 = 4_096;

type Child = Mutex<Box<dyn ChildWrapper>>;

/// Each has a process group of its own, which the terminal's Ctrl-C does not reach.
static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

pub struct Process {
    child: Arc<Child>,
    questions: Sender<String>,
    answers: Receiver<String>,
}

/// Why no line came.
pub enum Silence {
    Late,
    Ended,
}

impl Process {
    pub fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(program, |command| {
            // plyground.py asks this very program for the rules.
            command.envs(std::env::current_exe().map(|path| ("PLYGROUND", path)));
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        // So that whatever it starts can be ended with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut running = RUNNING.lock().expect("no thread panics with it");
        let mut child = command.spawn()?;
        let (input, output) =
            child.stdin().take().zip(child.stdout().take()).expect("both are piped");
        let child = Arc::new(Mutex::new(child));
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        Ok(Self { child, questions: write_lines(input), answers: read_lines(output) })
    }

    pub fn ask(&self, question: String, patience: Duration) -> Result<String, Silence> {
        // If it has closed its input, the lack of an answer will say so.
        self.questions.send(question).ok();
        self.answers.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::Late,
            RecvTimeoutError::Disconnected => Silence::Ended,
        })
    }
}

/// On a thread, since a program that does not read would block the writer.
fn write_lines(mut input: impl Write + Send + 'static) -> Sender<String> {
    let (sender, lines) = mpsc::channel::<String>();
    thread::spawn(move || {
        lines.iter().try_for_each(|line| input.write_all((line + "\n").as_bytes()))
    });
    sender
}

fn read_lines(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut output = BufReader::new(output);
        loop {
            let mut line = Vec::new();
            let length =
                output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).unwrap_or(0);
            if length == 0 || sender.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                return;
            }
        }
    });
    lines
}

fn kill(child: &Child) {
    if let Ok(mut child) = child.lock() {
        // It fails only if all have ended already.
        child.start_kill().ok();
        child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.child);
    }
}

/// From now on, an interruption ends every program before it ends this one.
pub fn end_all_on_interruption() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        let running = RUNNING.lock().expect("no thread panics with it");
        running.iter().filter_map(Weak::upgrade).for_each(|child| kill(&child));
        std::process::exit(130);
    })
}
