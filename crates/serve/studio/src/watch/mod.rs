//! One run, played at a chosen speed for a page that asks for frames.

mod cards;
mod diary;
mod frame;
mod pace;
mod run;

use crate::channel::{Channel, Command};
use crate::document::{checked, faults};
use crate::folder::Folder;
use crate::host::Host;
use crate::wire::seed_of;
use crate::wire::watch::{WatchCommand, WatchNews};
use ridotto_sim::RunSeed;
use run::WatchedRun;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

impl Command for WatchCommand {}

pub(crate) fn serve(folder: &Arc<Folder>, host: &dyn Host) {
    let channel = &Channel::new(folder, host);
    let mut watched: Option<WatchedRun> = None;
    loop {
        let mut rest = watched.as_mut().and_then(WatchedRun::advance).unwrap_or(Duration::MAX);
        loop {
            match channel.receive(std::mem::take(&mut rest)) {
                Ok(command) => obey(command, &mut watched, channel),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn obey(command: WatchCommand, watched: &mut Option<WatchedRun>, channel: &Channel<WatchCommand>) {
    match (command, watched) {
        (WatchCommand::Start { scenario, seed, run, seek }, watched) => {
            *watched = None;
            let started = checked(channel.folder, &scenario)
                .map_err(|report| faults(&report))
                .and_then(|scenario| {
                    Ok(WatchedRun::new(
                        scenario,
                        RunSeed { seed: seed_of(&seed)?, run: run.into() },
                        seek,
                    ))
                });
            channel.send(&match started {
                Ok(started) => {
                    WatchNews::Started { cast: Box::new(watched.insert(started).cast()) }
                }
                Err(faults) => WatchNews::Refused { faults },
            });
        }
        (WatchCommand::Frame, None) => channel.send_bytes(frame::empty()),
        (_, None) => {}
        (WatchCommand::Frame, Some(watched)) => channel.send_bytes(watched.frame()),
        (WatchCommand::Status, Some(watched)) => {
            channel.send(&WatchNews::Status { status: Box::new(watched.status()) });
        }
        (WatchCommand::Play, Some(watched)) => watched.pace.play(),
        (WatchCommand::Pause, Some(watched)) => watched.pace.pause(),
        (WatchCommand::Step, Some(watched)) => {
            watched.pace.pause();
            watched.step();
        }
        (WatchCommand::Speed { factor }, Some(watched)) => watched.pace.set_speed(factor),
        (WatchCommand::Movement { key, value }, Some(watched)) => watched.adjust(&key, value),
        (WatchCommand::Select { selection }, Some(watched)) => watched.select(selection),
        (WatchCommand::Heat { kind }, Some(watched)) => watched.choose_heat(kind),
    }
}
