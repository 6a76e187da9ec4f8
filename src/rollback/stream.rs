//! Replays that are written and checked as they go, in bounded memory.

use std::io::{self, BufReader, Read, Write};
use std::vec::Vec;

use super::file::{Encoder, Reader, Whole, compact, json};
use super::player::Verifier;
use super::steps::Steps;
use super::{Divergence, Replay, SIMULATION_VERSION};
use crate::checksum::Checksum;
use crate::compact::{Source, cut_short};
use crate::error::{Error, ErrorKind, Result};
use crate::json::decode_text;
use crate::limits;
use crate::stored::{Form, Format};
use crate::world::{Recorder, Registry, Snapshot, WalkerWorld};

/// Records a world into a file or any other writer, a second at a time, and keeps only the steps that are not written
/// yet. After a crash, the file opens up to its last whole second.
///
/// ```
/// use platform_walker::rollback::{Replay, ReplayWriter};
/// use platform_walker::{Form, PlatformMap, Registry, WalkerWorld};
///
/// let mut world = WalkerWorld::new(PlatformMap::new(8, 8, 8)?);
/// let mut writer = ReplayWriter::new(&mut world, Vec::new(), Form::Compact);
/// for _ in 0..150 {
///     world.step();
///     writer.write(&world, world.steps())?;
/// }
///
/// let crashed = Replay::from_bytes(writer.get_ref(), &Registry::default())?;
/// assert!(crashed.is_cut_short() && crashed.last_step() == 120);
/// let file = writer.finish(&mut world)?;
/// assert_eq!(Replay::from_bytes(&file, &Registry::default())?.last_step(), 150);
/// # Ok::<(), platform_walker::Error>(())
/// ```
#[derive(Debug)]
pub struct ReplayWriter<W> {
    sink: W,
    encoder: Encoder,
    /// The recording as it began, to know it again.
    recording: Option<Recorder>,
    /// How many of its entries are encoded.
    encoded: u64,
    /// What the sink has yet to take.
    unsent: Vec<u8>,
}

impl<W: Write> ReplayWriter<W> {
    /// Starts a recording of the world, in place of any other.
    pub fn new(world: &mut WalkerWorld, sink: W, form: Form) -> Self {
        world.start_recording();
        let recording = world.recorder().cloned();
        Self { sink, encoder: Encoder::new(form), recording, encoded: 1, unsent: Vec::new() }
    }

    /// What it writes to.
    pub fn get_ref(&self) -> &W {
        &self.sink
    }

    /// Writes and flushes the steps up to `confirmed`, once there is a second of them. Call it once a frame, with the
    /// last step that no rollback can take back. A restore to before a written step is recorded as a jump.
    ///
    /// # Errors
    ///
    /// If the sink fails, or a snapshot cannot be stored. Nothing is lost, and a later call tries again.
    pub fn write(&mut self, world: &WalkerWorld, confirmed: u64) -> Result<()> {
        self.encode(world, confirmed.min(u64::MAX - 1), world.hz().into())?;
        self.send()
    }

    /// Writes all the steps that are left, ends the file and the recording, and gives the sink back.
    ///
    /// # Errors
    ///
    /// As for [`write`](Self::write). What was written opens as a file that is cut short.
    pub fn finish(mut self, world: &mut WalkerWorld) -> Result<W> {
        self.encode(world, u64::MAX, 0)?;
        self.encoder.end(&mut self.unsent);
        self.send()?;
        world.forget_recording();
        Ok(self.sink)
    }

    fn encode(&mut self, world: &WalkerWorld, confirmed: u64, fewest: u64) -> Result<()> {
        let own =
            world.recorder().zip(self.recording.as_ref()).filter(|(a, b)| a.is_same_recording(b));
        let lost = || {
            Error::new(
                ErrorKind::Invalid,
                "this is not the world that is being recorded, or it has begun another recording",
            )
        };
        let history = own.ok_or_else(lost)?.0.up_to_step(confirmed);
        if let Some(history) = history.filter(|own| own.length() >= self.encoded + fewest) {
            let ((start, steps), mut encoder) = (Steps::of(&history), self.encoder);
            let mut bytes = Vec::new();
            encoder.write(
                start.as_deref().map(|own| (SIMULATION_VERSION, own)),
                &steps,
                &mut bytes,
            )?;
            self.unsent.append(&mut bytes);
            (self.encoder, self.encoded) = (encoder, history.length());
            history.forget_earlier();
        }
        Ok(())
    }

    fn send(&mut self) -> Result<()> {
        let unwritable = |error: io::Error| {
            Error::new(ErrorKind::Io, format_args!("cannot be written: {error}"))
        };
        while !self.unsent.is_empty() {
            match self.sink.write(&self.unsent) {
                Ok(0) => return Err(unwritable(io::ErrorKind::WriteZero.into())),
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(unwritable(error)),
            }
            if self.unsent.is_empty() {
                self.sink.flush().map_err(unwritable)?;
            }
        }
        Ok(())
    }
}

/// What [`Replay::verify_reader`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// How many steps the file has.
    pub steps: u64,
    /// The last checksum, or the first step that is not as recorded.
    pub outcome: Result<Checksum, Divergence>,
    /// As [`Replay::is_cut_short`].
    pub is_cut_short: bool,
}

struct Verifying<'a> {
    registry: &'a Registry,
    progress: &'a mut dyn FnMut(u64),
    verifier: Option<Verifier>,
    steps: u64,
}

impl Reader for Verifying<'_> {
    fn start(&mut self, simulation: u32, world: Snapshot) {
        self.verifier = Some(Verifier::new(simulation, world));
    }

    fn block(&mut self, steps: &Steps) {
        for step in steps.iter() {
            self.verifier.iter_mut().for_each(|own| own.play(step, self.registry));
            self.steps += 1;
            (self.progress)(self.steps);
        }
    }
}

impl Replay {
    /// Reads a file of either form and any length, without holding its bytes.
    ///
    /// # Errors
    ///
    /// As for [`from_bytes`](Self::from_bytes), and if the source fails.
    pub fn from_reader(source: impl Read, registry: &Registry) -> Result<Self> {
        Whole::of(|whole| read(&mut { source }, registry, whole))
    }

    /// Plays such a file as it is read, in bounded memory. `progress` is told how many steps that is so far.
    ///
    /// # Errors
    ///
    /// As for [`from_reader`](Self::from_reader).
    pub fn verify_reader(
        source: impl Read,
        registry: &Registry,
        mut progress: impl FnMut(u64),
    ) -> Result<Verification> {
        let mut reader = Verifying { registry, progress: &mut progress, verifier: None, steps: 0 };
        let is_cut_short = read(&mut { source }, registry, &mut reader)?;
        let outcome = reader.verifier.ok_or_else(cut_short)?.outcome();
        Ok(Verification { steps: reader.steps, outcome, is_cut_short })
    }
}

fn read(source: &mut dyn Read, registry: &Registry, reader: &mut dyn Reader) -> Result<bool> {
    let start = Stream(&mut *source).take_bytes(Format::COMPACT_BYTES)?;
    let mut all = Stream(BufReader::new(Read::chain(start.as_slice(), source)));
    if Format::of_compact(&start).is_some() {
        compact::read(&mut all, registry, reader)
    } else if start.starts_with(b"{\n") {
        json::read(serde_json::Deserializer::from_reader(all.0), "", registry, reader)
    } else {
        // It is not as we wrote it, and may be in another encoding.
        let bytes = all.take_bytes(limits::FILE_BYTES as usize + 1)?;
        let text = decode_text(&bytes)?;
        json::read(serde_json::Deserializer::from_str(&text), &text, registry, reader)
    }
}

struct Stream<R>(R);

impl<R: Read> Source for Stream<R> {
    fn take_bytes(&mut self, count: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let outcome = self.0.by_ref().take(count as u64).read_to_end(&mut bytes);
        outcome.map(|_| bytes).map_err(Error::unreadable)
    }
}
