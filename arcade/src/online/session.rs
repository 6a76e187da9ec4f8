//! GGRS, which trades the players' inputs and says when to roll back.

use std::fmt;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use ggrs::{GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionState};
use platform_walker::Intent;

use super::Timeline;

/// How many steps late a player's own input takes effect. A link this quick needs no rollback.
pub const INPUT_DELAY: u64 = 2;
/// How many steps are guessed before the match waits for the other player.
const MOST_GUESSED: u32 = 12;
/// A peer that is ahead waits in one frame of this many, which is hard to see.
const WAIT_EVERY: u32 = 4;
/// The peer notices silence itself, so GGRS must not.
const NEVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);

struct Config;

impl ggrs::Config for Config {
    type Input = Intent;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The timeline keeps the snapshots.
    type State = ();
    /// There is one other side.
    type Address = ();
}

/// One end of a line for GGRS's messages. The real socket also carries other packets, so GGRS gets this.
struct Line(Sender<Message>, Receiver<Message>);

impl ggrs::NonBlockingSocket<()> for Line {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.0.send(message.clone()).ok();
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        self.1.try_iter().map(|message| ((), message)).collect()
    }
}

pub struct Session {
    ggrs: P2PSession<Config>,
    line: Line,
    slot: usize,
    /// The last step that the player was asked about, and the answer.
    asked: (u64, Intent),
    /// Frames left in which to let the other side catch up.
    slowed: u32,
}

impl Session {
    pub fn new(slot: u8) -> Self {
        let ((to_ggrs, from_us), (to_us, from_ggrs), slot) = (channel(), channel(), slot.into());
        let ggrs = ggrs::SessionBuilder::new()
            .with_input_delay(INPUT_DELAY as usize)
            .with_max_prediction_window(MOST_GUESSED as usize)
            .with_disconnect_timeout(NEVER)
            .add_player(PlayerType::Local, slot)
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), 1 - slot))
            .and_then(|builder| builder.start_p2p_session(Line(to_us, from_us)))
            .expect("there are two players, in slots 0 and 1");
        Self { ggrs, line: Line(to_ggrs, from_ggrs), slot, asked: (0, Intent::NONE), slowed: 0 }
    }

    pub fn hear(&mut self, message: Message) {
        self.line.0.send(message).ok();
    }

    pub fn outgoing(&mut self) -> impl Iterator<Item = Message> {
        self.line.1.try_iter()
    }

    /// Deals with what was heard, and says whether this frame should advance.
    pub fn poll(&mut self) -> bool {
        self.ggrs.poll_remote_clients();
        for event in self.ggrs.events() {
            if let GgrsEvent::WaitRecommendation { skip_frames } = event {
                self.slowed = skip_frames.min(MOST_GUESSED) * WAIT_EVERY;
            }
        }
        self.slowed = self.slowed.saturating_sub(1);
        self.ggrs.current_state() == SessionState::Running && self.slowed % WAIT_EVERY != 1
    }

    /// Corrects the past if need be, and runs a step unless too many are guessed already.
    pub fn advance(&mut self, timeline: &mut Timeline, input: impl FnOnce(u64) -> Intent) {
        // The inputs of frame 0 make step 1. While GGRS waits it keeps the first input that it was given,
        // so to ask again would lose a tap.
        let step = steps(self.ggrs.current_frame() + 1) + INPUT_DELAY;
        if self.asked.0 != step {
            self.asked = (step, input(step));
        }
        let present = steps(self.ggrs.current_frame());
        self.ggrs.add_local_input(self.slot, self.asked.1).expect("the slot is ours");
        let requests = self.ggrs.advance_frame().expect("it is running, and has our input");

        let (mut from, mut inputs) = (present, Vec::new());
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, Some(()), None),
                GgrsRequest::LoadGameState { frame, .. } => from = steps(frame),
                GgrsRequest::AdvanceFrame { inputs: both } => inputs.push([both[0].0, both[1].0]),
            }
        }
        let (again, new) = inputs.split_at((present - from) as usize);
        if !again.is_empty() {
            timeline.correct(from, again);
        }
        new.iter().for_each(|&intents| timeline.step(intents));
        timeline.confirm(steps(self.ggrs.confirmed_frame() + 1));
    }
}

/// How many steps have run at the start of a frame.
fn steps(frame: ggrs::Frame) -> u64 {
    frame.try_into().unwrap_or(0)
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("slot", &self.slot).finish_non_exhaustive()
    }
}
