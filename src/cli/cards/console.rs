//! The keyboard and the screen.

use ridotto_syntax::wording::printable;
use std::io::{self, BufRead, IsTerminal, Read, Write};

pub(super) struct Console {
    screen: Box<dyn Write>,
}

impl Console {
    /// When standard output is kept for a JSON document, the game is shown on standard error.
    pub(super) fn new(is_output_kept: bool) -> Self {
        Self {
            screen: if is_output_kept { Box::new(io::stderr()) } else { Box::new(io::stdout()) },
        }
    }

    pub(super) fn say(&mut self, line: &str) {
        self.write(&(printable(line) + "\n"));
    }

    /// The next line that is typed, or `None` when there will be no more.
    pub(super) fn ask(&mut self, prompt: &str) -> Option<String> {
        const LONGEST_LINE: u64 = 1_000;
        self.write(prompt);
        let (mut keyboard, mut line) = (io::stdin().lock(), Vec::new());
        let length = keyboard.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            keyboard.skip_until(b'\n').ok()?;
        }
        if length == 0 || !keyboard.is_terminal() {
            self.write("\n");
        }
        (length > 0).then(|| {
            String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()
        })
    }

    /// Wipes the screen and what has scrolled off it.
    pub(super) fn clear(&mut self) {
        if io::stdin().is_terminal() || io::stdout().is_terminal() {
            self.write("\u{1b}[H\u{1b}[2J\u{1b}[3J");
        }
    }

    fn write(&mut self, text: &str) {
        // With the screen gone, play still runs to the end of its input and saves its record.
        self.screen.write_all(text.as_bytes()).and_then(|()| self.screen.flush()).ok();
    }
}
