//! A world, whatever steps it, and the ways to reach it from inside a hook and outside.

use std::cell::{RefCell, RefMut};
use std::sync::LazyLock;

use platform_walker::rollback::{Player, Replay, SnapshotRing};
use platform_walker::testing::SyncTest;
use platform_walker::{
    Call, Context, Event, Form, Registry, Snapshot, Tracer, WalkerWorld, WorldOptions,
};
use platform_walker_ggrs::Session;
use wasm_bindgen::prelude::*;

use super::hooks::{Hooks, Link, Provider, Scripts};
use super::profiles::ProfileTexts;
use super::session::{Mailbox, Online};
use super::tape;
use crate::crossing::{Outcome, duration, from_json, refusal};

/// How many steps `save` keeps.
const SAVED_STEPS: u32 = 128;

pub static REGISTRY: LazyLock<Registry> =
    LazyLock::new(|| Registry::default().with_controller::<Scripts>().with_provider::<Provider>());

/// What steps a world.
pub enum Driver {
    Game(Box<WalkerWorld>),
    /// With the world to go back to.
    SyncTest(Box<SyncTest<'static>>, Box<WalkerWorld>),
    Session(Box<Session<Mailbox>>, Online),
    Replay(Box<Player<'static>>),
}

impl Driver {
    pub fn world(&self) -> &WalkerWorld {
        match self {
            Self::Game(world) => world,
            Self::SyncTest(test, _) => test.world(),
            Self::Session(session, _) => session.world(),
            Self::Replay(player) => player.world(),
        }
    }

    pub fn world_mut(&mut self) -> Outcome<&mut WalkerWorld> {
        match self {
            Self::Game(world) => Ok(world),
            Self::SyncTest(test, _) => Ok(test.world_mut()),
            Self::Session(..) => {
                Err(refusal("only its hooks can change a world that is in a session"))
            }
            Self::Replay(_) => {
                Err(refusal("only its hooks can change a world that plays a replay"))
            }
        }
    }
}

/// A world. Every method takes a shared borrow, since a hook calls them while a step is under way.
#[wasm_bindgen]
pub struct World {
    driver: RefCell<Driver>,
    link: Link,
    saved: RefCell<SnapshotRing>,
    /// That of a session which has been left.
    pub(crate) last_replay: RefCell<Option<Replay>>,
    pub(crate) profiles: RefCell<ProfileTexts>,
}

/// A world as it was before a change that may have to be undone.
#[wasm_bindgen]
pub struct Mark(Snapshot);

impl From<Driver> for World {
    fn from(driver: Driver) -> Self {
        let saved = SnapshotRing::new(SAVED_STEPS).into();
        Self {
            driver: driver.into(),
            link: Link::default(),
            saved,
            last_replay: RefCell::default(),
            profiles: RefCell::default(),
        }
    }
}

impl World {
    /// The driver, unless a hook is asking.
    pub fn driver(&self) -> Outcome<RefMut<'_, Driver>> {
        self.driver.try_borrow_mut().map_err(|_| {
            refusal("a hook cannot step, save, restore or checksum its own world, nor start or stop anything that does")
        })
    }

    #[inline]
    pub fn read<T>(&self, read: impl FnOnce(Tracer<'_>) -> Outcome<T>) -> Outcome<T> {
        match self.driver.try_borrow() {
            Ok(driver) => read(driver.world().into()),
            Err(_) => self.link.in_hook(|world| read((&**world).into())),
        }
    }

    #[inline]
    pub fn change<T>(&self, change: impl FnOnce(&mut Context<'_>) -> Outcome<T>) -> Outcome<T> {
        match self.driver.try_borrow_mut() {
            Ok(mut driver) => change(&mut driver.world_mut()?.context()),
            Err(_) => self.link.in_hook(change),
        }
    }

    /// Does what may run hooks or rewind, and leaves the game's objects with the states that the world then has.
    pub fn drive<T>(
        &self,
        hooks: &Hooks,
        act: impl FnOnce(&mut Driver) -> Outcome<T>,
    ) -> Outcome<T> {
        let mut driver = self.driver()?;
        let outcome = self.link.with(hooks, || act(&mut driver));
        self.link.load(hooks, driver.world().controller(Scripts::ID)).and(outcome)
    }

    /// The states come first, since the game may lack one of the snapshot's controllers.
    fn become_snapshot(&self, hooks: &Hooks, snapshot: &Snapshot) -> Outcome {
        let mut driver = self.driver()?;
        let world = driver.world_mut()?;
        self.link.reload(hooks, snapshot.controller(Scripts::ID))?;
        world.restore(snapshot);
        Ok(())
    }
}

pub fn taped(tracer: Tracer<'_>, events: &[Event]) -> Outcome<usize> {
    tape::write(Vec::from_iter(events.iter().map(|event| tracer.event(event))))
}

#[wasm_bindgen]
impl World {
    /// A map alone is a world that nothing steps.
    pub fn of_map(text: &str) -> Outcome<Self> {
        Ok(Driver::Game(WalkerWorld::new(from_json(text)?).into()).into())
    }

    /// A new world on this one's map.
    pub fn on_same_map(&self, hz: u32, max_steps: u32, seed: u64) -> Outcome<Self> {
        let mut options = WorldOptions::default();
        (options.hz, options.max_steps, options.seed) = (hz, max_steps, seed);
        let map = self.read(|tracer| Ok(tracer.stage().map().clone()))?;
        Ok(Driver::Game(WalkerWorld::with_options(map, &options)?.into()).into())
    }

    pub fn hz(&self) -> Outcome<u32> {
        self.read(|tracer| Ok(tracer.stage().hz()))
    }

    pub fn steps(&self) -> Outcome<f64> {
        self.read(|tracer| Ok(tracer.stage().steps() as f64))
    }

    pub fn leftover(&self) -> Outcome<f64> {
        Ok(match &*self.driver()? {
            Driver::Session(session, _) => session.leftover(),
            driver => driver.world().leftover(),
        }
        .to_f64())
    }

    pub fn checksum(&self) -> Outcome<String> {
        Ok(self.driver()?.world().checksum().to_string())
    }

    pub fn random(&self) -> Outcome<f64> {
        self.change(|world| Ok((world.rng().next_u64() >> 11) as f64 / (1_u64 << 53) as f64))
    }

    /// Makes a call as a scene has it. For `add`, it gives the body's name.
    pub fn call(&self, text: &str) -> Outcome<Option<String>> {
        self.change(|world| match Call::from_json(text, world.map())? {
            Call::Add(def) => {
                let id = world.add(*def)?;
                Ok(world.body(id).map(|body| body.name()))
            }
            call => Ok(world.apply(&call, &REGISTRY).map(|()| None)?),
        })
    }

    pub fn add_provider(&self, hooks: &Hooks, id: &str, serial: u32) -> Outcome {
        self.link.with(hooks, || {
            self.change(|world| Ok(world.add_provider(id, Provider::new(id, serial))?))
        })
    }

    pub fn mark(&self) -> Outcome<Mark> {
        Ok(Mark(self.driver()?.world_mut()?.snapshot()))
    }

    pub fn undo(&self, hooks: &Hooks, mark: &Mark) -> Outcome {
        self.become_snapshot(hooks, &mark.0)
    }

    /// Takes the states of the game's objects, which it has changed outside a hook.
    pub fn set_states(&self, text: &str) -> Outcome {
        self.link.store(self.driver()?.world_mut()?, text)
    }

    /// Gives the game's objects the world's states again.
    pub fn reload_states(&self, hooks: &Hooks) -> Outcome {
        self.link.reload(hooks, self.driver()?.world().controller(Scripts::ID))
    }

    pub fn step(&self, hooks: &Hooks) -> Outcome {
        self.drive(hooks, |driver| match driver {
            Driver::SyncTest(test, _) => test.step().map(drop).map_err(|mut failure| {
                failure.culprit.take_if(|id| id == Scripts::ID);
                refusal(failure)
            }),
            driver => driver.world_mut().map(WalkerWorld::step),
        })
    }

    pub fn tick(&self, hooks: &Hooks, seconds: f64) -> Outcome<u32> {
        self.drive(hooks, |driver| Ok(driver.world_mut()?.tick(duration("seconds", seconds)?)))
    }

    pub fn drain(&self) -> Outcome<usize> {
        let mut driver = self.driver()?;
        let world = driver.world_mut()?;
        let events = world.drain();
        taped((&*world).into(), &events)
    }

    /// What `drain` would give.
    pub fn undrained(&self) -> Outcome<usize> {
        let mut copy = self.driver()?.world().clone();
        let events = copy.drain();
        taped((&copy).into(), &events)
    }

    pub fn events(&self) -> Outcome<usize> {
        self.read(|tracer| taped(tracer, &tracer.stage().events()))
    }

    pub fn snapshot(&self) -> Outcome<String> {
        Ok(self.driver()?.world().snapshot().to_json()?)
    }

    pub fn compact_snapshot(&self) -> Outcome<Vec<u8>> {
        Ok(self.driver()?.world().snapshot().to_bytes(Form::Compact)?)
    }

    pub fn restore(&self, hooks: &Hooks, file: &[u8]) -> Outcome {
        self.become_snapshot(hooks, &Snapshot::from_bytes(file, &REGISTRY)?)
    }

    pub fn save(&self) -> Outcome {
        self.saved.borrow_mut().save(self.driver()?.world());
        Ok(())
    }

    pub fn roll_back(&self, hooks: &Hooks, step: f64) -> Outcome {
        let saved = self.saved.borrow();
        let snapshot = saved.get(step as u64);
        let missing = || {
            refusal(format_args!("step {step} is not among the last {SAVED_STEPS} that were saved"))
        };
        self.become_snapshot(hooks, snapshot.ok_or_else(missing)?)
    }

    pub fn start_sync_test(&self) -> Outcome {
        let mut driver = self.driver()?;
        let world = driver.world_mut()?;
        let copy = world.clone();
        let test = SyncTest::new(copy.clone(), &REGISTRY);
        *driver = Driver::SyncTest(test.into(), std::mem::replace(world, copy).into());
        Ok(())
    }

    pub fn end_sync_test(&self, hooks: &Hooks) -> Outcome {
        let mut driver = self.driver()?;
        if let Driver::SyncTest(test, before) = &mut *driver {
            *driver = Driver::Game(std::mem::replace(before, test.world().clone().into()));
        }
        self.link.reload(hooks, driver.world().controller(Scripts::ID))
    }
}
