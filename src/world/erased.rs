//! A controller or a provider of any type behind one trait. This is the one place that erases types.

use alloc::boxed::Box;
use core::any::Any;

use super::{Context, Controller, PartState, Placer, SurfaceProvider};
use crate::digest::Encoder;
use crate::error::Result;
use crate::json::Json;
use crate::stage::Phase;
use crate::surface::Surface;

pub(crate) trait Part: Send + Sync {
    fn kind(&self) -> &str;
    /// The user's own value.
    fn value(&self) -> &dyn Any;
    fn value_mut(&mut self) -> &mut dyn Any;
    fn boxed(&self) -> Box<dyn Part>;
    /// Becomes a copy of `source` if that is of the same type, and says whether it was.
    fn copy_from(&mut self, source: &dyn Part) -> bool;
    fn encode(&self, out: &mut Encoder) -> Result<()>;
    fn to_tree(&self) -> Result<Json>;
    /// Another of its own type.
    fn read_like(&self, json: &Json) -> Result<Box<dyn Part>>;
    fn check(&self) -> Result<()>;
    fn run(&mut self, world: &mut Context<'_>, surfaces: &mut Placer<'_>);
    fn is_still(&self, _: &Surface) -> bool {
        false
    }
    fn leave(&mut self, _: &mut Context<'_>) {}
}

macro_rules! erase {
    ($Wrapper:ident, $Trait:ident, |$own:ident, $world:ident, $surfaces:pat_param| $run:expr, $more:item) => {
        pub(crate) struct $Wrapper<T>(pub T);

        impl<T: $Trait> Part for $Wrapper<T> {
            fn kind(&self) -> &str {
                T::KIND
            }

            fn value(&self) -> &dyn Any {
                &self.0
            }

            fn value_mut(&mut self) -> &mut dyn Any {
                &mut self.0
            }

            fn boxed(&self) -> Box<dyn Part> {
                Box::new(Self(self.0.clone()))
            }

            fn copy_from(&mut self, source: &dyn Part) -> bool {
                source.value().downcast_ref().map(|source| self.0.clone_from(source)).is_some()
            }

            fn encode(&self, out: &mut Encoder) -> Result<()> {
                out.value(&self.0)
            }

            fn to_tree(&self) -> Result<Json> {
                Json::of(&self.0)
            }

            fn read_like(&self, json: &Json) -> Result<Box<dyn Part>> {
                Ok(Box::new(Self(json.read()?)))
            }

            fn check(&self) -> Result<()> {
                self.encode(&mut Encoder::refusing_floats())?;
                self.0.check()
            }

            fn run(&mut self, $world: &mut Context<'_>, $surfaces: &mut Placer<'_>) {
                let $own = &mut self.0;
                $run
            }

            $more
        }
    };
}

erase!(
    AsProvider,
    SurfaceProvider,
    |provider, world, surfaces| provider.place(world, surfaces),
    fn is_still(&self, surface: &Surface) -> bool {
        self.0.is_still(surface)
    }
);
erase!(
    AsController,
    Controller,
    |controller, world, _| match world.phase {
        Phase::Sense => controller.sense(world),
        _ => controller.think(world),
    },
    fn leave(&mut self, world: &mut Context<'_>) {
        self.0.leave(world);
    }
);

/// A part of a kind that the registry does not know. It keeps its state, and does nothing.
#[derive(Clone)]
pub(crate) struct Unknown(pub PartState);

impl Part for Unknown {
    fn kind(&self) -> &str {
        &self.0.kind
    }

    fn value(&self) -> &dyn Any {
        self
    }

    fn value_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn boxed(&self) -> Box<dyn Part> {
        Box::new(self.clone())
    }

    fn copy_from(&mut self, _: &dyn Part) -> bool {
        false
    }

    fn encode(&self, out: &mut Encoder) -> Result<()> {
        out.value(&self.0.state.digest())
    }

    fn to_tree(&self) -> Result<Json> {
        Ok(self.0.state.clone())
    }

    fn read_like(&self, json: &Json) -> Result<Box<dyn Part>> {
        Ok(Box::new(Self(PartState { state: json.clone(), ..self.0.clone() })))
    }

    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn run(&mut self, _: &mut Context<'_>, _: &mut Placer<'_>) {}
}
