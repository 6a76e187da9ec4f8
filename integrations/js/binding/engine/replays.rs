//! Recording a world, and playing a recording.

use platform_walker::Form;
use platform_walker::rollback::{Player, Replay};
use wasm_bindgen::prelude::*;

use super::hooks::Hooks;
use super::world::{Driver, REGISTRY, World, taped};
use crate::crossing::{Outcome, refusal};

impl Driver {
    fn player(&mut self) -> Outcome<&mut Player<'static>> {
        if let Self::Replay(player) = self {
            Ok(player)
        } else {
            Err(refusal("the world plays no replay"))
        }
    }
}

#[wasm_bindgen]
impl World {
    pub fn start_recording(&self) -> Outcome {
        match &mut *self.driver()? {
            Driver::Session(session, online) => online.record(session),
            driver => driver.world_mut()?.start_recording(),
        }
        Ok(())
    }

    pub fn stop_recording(&self) -> Outcome {
        self.last_replay.take();
        match &mut *self.driver()? {
            Driver::Session(_, online) => online.stop_recording(),
            driver => drop(driver.world_mut()?.stop_recording()),
        }
        Ok(())
    }

    pub fn replay(&self, is_json: bool) -> Outcome<Vec<u8>> {
        let replay = match &*self.driver()? {
            Driver::Session(_, online) => online.replay()?,
            driver => driver.world().replay().or_else(|| self.last_replay.borrow().clone()),
        };
        let replay = replay
            .ok_or_else(|| refusal("nothing is being recorded: call startRecording first"))?;
        Ok(replay.to_bytes(if is_json { Form::Json } else { Form::Compact })?)
    }

    pub fn of_replay(file: &[u8]) -> Outcome<Self> {
        let player = Replay::from_bytes(file, &REGISTRY)?.into_player(REGISTRY.clone());
        Ok(Driver::Replay(player.into()).into())
    }

    pub fn last_step(&self) -> Outcome<f64> {
        Ok(self.driver()?.player()?.replay().last_step() as f64)
    }

    pub fn play_step(&self, hooks: &Hooks) -> Outcome<bool> {
        self.drive(hooks, |driver| driver.player()?.step().map_err(refusal))
    }

    pub fn seek(&self, hooks: &Hooks, step: f64) -> Outcome {
        self.drive(hooks, |driver| driver.player()?.seek(step as u64).map_err(refusal))
    }

    pub fn played_events(&self) -> Outcome<usize> {
        let mut driver = self.driver()?;
        let player = driver.player()?;
        taped(player.world().into(), player.events())
    }
}
