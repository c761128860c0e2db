//! What long work needs: a progress bar, and a way to be stopped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ridotto_queue::Notice;
use ridotto_syntax::wording::printable;
use std::io::{Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A bar on standard error, drawn only if that is a terminal. It clears itself when dropped.
pub(super) fn bar(length: u64, counter: &str) -> ProgressBar {
    show(ProgressBar::new(length), &format!("{{wide_bar}} {counter}, {{eta}} left "))
}

/// Moves a bar whose length may grow, given the work done and the work planned.
pub(super) fn advance(bar: &ProgressBar) -> impl Fn(u64, u64) {
    |done, planned| {
        bar.set_length(planned);
        bar.set_position(done);
    }
}

/// A counter for work of unknown length.
pub(super) fn counter(counter: &str) -> ProgressBar {
    show(ProgressBar::no_length(), &format!("{{spinner}} {counter} "))
}

fn show(bar: ProgressBar, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

/// Passes on news of the queue, on standard error.
pub(super) fn tell(notice: Notice) {
    writeln!(stderr(), "{}", printable(&notice.to_string())).ok();
}

/// A flag that Ctrl-C, or a request to terminate, raises. A later one ends the process at once.
pub(super) fn stop_flag() -> &'static AtomicBool {
    /// Programs such as `timeout` send one signal twice, and the second must not cut tidying short.
    const GRACE: Duration = Duration::from_secs(2);
    static STOP: AtomicBool = AtomicBool::new(false);
    let mut first = None;
    let on_signal = move || {
        STOP.store(true, Ordering::Relaxed);
        if first.get_or_insert_with(Instant::now).elapsed() > GRACE {
            std::process::exit(1);
        }
    };
    // Without a handler Ctrl-C still ends the process, and no file is left half written.
    ctrlc::set_handler(on_signal).ok();
    &STOP
}
