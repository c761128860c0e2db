//! One run, played at a chosen speed for a page that asks for frames.

mod cards;
mod diary;
mod frame;
mod pace;
mod show;

use super::document::checked;
use super::line::{Command, Line};
use super::wire::seed_of;
use super::wire::watch::{WatchCommand, WatchNews};
use ridotto_casino::RunSeed;
use show::Show;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

impl Command for WatchCommand {}

pub(super) fn serve(line: &Line<WatchCommand>) {
    let mut show: Option<Show> = None;
    loop {
        let rest = show.as_mut().and_then(Show::advance).unwrap_or(Duration::MAX);
        match line.commands.recv_timeout(rest) {
            Ok(first) => {
                for command in std::iter::once(first).chain(line.commands.try_iter()) {
                    obey(command, &mut show, line);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn obey(command: WatchCommand, show: &mut Option<Show>, line: &Line<WatchCommand>) {
    match (command, show) {
        (WatchCommand::Start { scenario, seed, run, seek }, show) => {
            *show = None;
            let started = checked(&line.folder, &scenario).and_then(|scenario| {
                Ok(Show::new(scenario, RunSeed { seed: seed_of(&seed)?, run: run.into() }, seek))
            });
            line.tell(&match started {
                Ok(started) => WatchNews::Started { cast: Box::new(show.insert(started).cast()) },
                Err(faults) => WatchNews::Refused { faults },
            });
        }
        (WatchCommand::Frame, None) => line.tell_bytes(frame::empty()),
        (_, None) => {}
        (WatchCommand::Frame, Some(show)) => line.tell_bytes(show.frame()),
        (WatchCommand::Status, Some(show)) => {
            line.tell(&WatchNews::Status { status: Box::new(show.status()) });
        }
        (WatchCommand::Play, Some(show)) => show.pace.play(),
        (WatchCommand::Pause, Some(show)) => show.pace.pause(),
        (WatchCommand::Step, Some(show)) => {
            show.pace.pause();
            show.step();
        }
        (WatchCommand::Speed { factor }, Some(show)) => show.pace.set_speed(factor),
        (WatchCommand::Movement { key, value }, Some(show)) => show.adjust(&key, value),
        (WatchCommand::Select { selection }, Some(show)) => show.select(selection),
        (WatchCommand::Heat { kind }, Some(show)) => show.choose_heat(kind),
    }
}
