// Tells the lines of a call, but no values. Only the main thread is followed.
use std::cell::RefCell;
use std::io::Write;

#[derive(Default)]
struct Trace {
    answers: Option<std::fs::File>,
    plan: Vec<u64>,
    is_telling: bool,
    count: u64,
    depth: u64,
    outer: (u64, u32),
}

impl Trace {
    fn open() -> Self {
        if std::thread::current().name() != Some("main") {
            return Self::default();
        }
        let plan = std::env::var("CHESSBOARD_TRACE").unwrap();
        let mut options = std::fs::OpenOptions::new();
        Self {
            answers: options.append(true).open("answers.txt").ok(),
            plan: plan.rsplit(' ').map(|word| word.parse().unwrap()).collect(),
            is_telling: true,
            ..Self::default()
        }
    }

    fn tell(&self, event: std::fmt::Arguments) {
        if let (true, Some(mut answers)) = (self.is_telling, self.answers.as_ref()) {
            answers.write_all(format!("{event}\n").as_bytes()).unwrap();
        }
    }
}

thread_local!(static TRACE: RefCell<Trace> = RefCell::new(Trace::open()));

fn with_trace(work: impl FnOnce(&mut Trace)) {
    TRACE.with(|trace| work(&mut trace.borrow_mut()));
}

pub fn line(line: u32) {
    with_trace(|trace| {
        trace.count += 1;
        if trace.plan.last() == Some(&trace.count) {
            trace.plan.pop();
            trace.is_telling = trace.plan.pop() != Some(0);
        }
        if trace.depth == 1 {
            trace.outer = (trace.count, line);
        }
        trace.tell(format_args!("line {} {line}", trace.count));
    });
}

pub fn gave<Value>(value: Value) -> Value {
    let is_signed = matches!(std::any::type_name::<Value>(), "i32" | "i64" | "isize");
    // SAFETY: it is read only if it is an integer, and then as its own bytes.
    let bytes = || unsafe {
        let start = &value as *const Value as *const u8;
        std::slice::from_raw_parts(start, std::mem::size_of::<Value>())
    };
    let is_minus_one = is_signed && bytes().iter().all(|&byte| byte == u8::MAX);
    let text = if is_minus_one { "-1" } else { "" };
    with_trace(|trace| trace.tell(format_args!("gave {text}")));
    value
}

pub struct Frame;

pub fn enter(function: &str) -> Frame {
    with_trace(|trace| {
        trace.depth += 1;
        trace.tell(format_args!("enter {function}"));
    });
    Frame
}

impl Drop for Frame {
    fn drop(&mut self) {
        with_trace(|trace| {
            trace.tell(format_args!("leave"));
            trace.depth -= 1;
            if trace.depth == 0 {
                let was_telling = std::mem::replace(&mut trace.is_telling, true);
                let (step, line) = trace.outer;
                trace.tell(format_args!("end {} {step} {line}", trace.count));
                trace.is_telling = was_telling;
            }
        });
    }
}
