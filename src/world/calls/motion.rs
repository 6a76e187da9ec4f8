//! The calls that move a body, or take its control away.

use super::Noting;
use crate::body::{BodyId, Knock};
use crate::error::Result;
use crate::number::{Fx, Point};
use crate::world::{Call, Context, WalkerWorld};

macro_rules! calls {
    ($($Owner:ty),*) => {$(
        /// Moving and stunning bodies. Places are in units and speeds in units/s; y points down.
        impl $Owner {
            /// Makes a body ignore its intent for a time. It still falls and is carried. 0 ends a stun,
            /// with no event.
            ///
            /// # Errors
            ///
            /// If the body does not exist, or the time is negative or past the [`limits`](crate::limits).
            pub fn stun(&mut self, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
                let seconds = seconds.into();
                self.state.stage.stun(id, seconds, false)?;
                self.noted(|| Call::stun(id, seconds))
            }

            /// Stuns a body upside down: it is [`flipped`](crate::Body::flipped) meanwhile.
            ///
            /// # Errors
            ///
            /// As for [`stun`](Self::stun).
            pub fn flip(&mut self, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
                let seconds = seconds.into();
                self.state.stage.stun(id, seconds, true)?;
                self.noted(|| Call::flip(id, seconds))
            }

            /// Throws a body, which ignores its intent until it lands or the knock's time is up. A climber
            /// in an opening narrower than its box stays on the ladder, unless it becomes a ghost.
            ///
            /// # Errors
            ///
            /// If the body does not exist, or a figure is past the [`limits`](crate::limits).
            pub fn knock(&mut self, id: BodyId, knock: Knock) -> Result<()> {
                self.state.stage.knock(id, knock)?;
                self.noted(|| Call::knock(id, knock))
            }

            /// Sets a body's speeds and leaves it in control, for a stomp or a spring. An upward speed
            /// starts a jump that cannot be cut short; any speed ends a dash, and takes it off whatever it
            /// holds but a rope.
            ///
            /// # Errors
            ///
            /// If the body does not exist, or a speed is past the [`limits`](crate::limits).
            pub fn launch(
                &mut self,
                id: BodyId,
                vx: impl Into<Fx>,
                vy: impl Into<Fx>,
            ) -> Result<()> {
                self.launch_some(id, Some(vx.into()), Some(vy.into()))
            }

            /// The same for the speed across only.
            ///
            /// # Errors
            ///
            /// As for [`launch`](Self::launch).
            pub fn launch_x(&mut self, id: BodyId, vx: impl Into<Fx>) -> Result<()> {
                self.launch_some(id, Some(vx.into()), None)
            }

            /// The same for the speed downward only.
            ///
            /// # Errors
            ///
            /// As for [`launch`](Self::launch).
            pub fn launch_y(&mut self, id: BodyId, vy: impl Into<Fx>) -> Result<()> {
                self.launch_some(id, None, Some(vy.into()))
            }

            pub(crate) fn launch_some(
                &mut self,
                id: BodyId,
                vx: Option<Fx>,
                vy: Option<Fx>,
            ) -> Result<()> {
                self.state.stage.launch(id, vx, vy)?;
                self.noted(|| Call::Launch { id: id.into(), vx, vy })
            }

            /// Moves a body as far as it can go, across and then down, keeping its mode and speed.
            ///
            /// # Errors
            ///
            /// If the body does not exist, or a distance is more than the highest
            /// [speed](crate::limits::SPEED) covers in a second.
            pub fn shift(
                &mut self,
                id: BodyId,
                dx: impl Into<Fx>,
                dy: impl Into<Fx>,
            ) -> Result<()> {
                let (dx, dy) = (dx.into(), dy.into());
                self.state.stage.shift(id, dx, dy)?;
                self.noted(|| Call::shift(id, dx, dy))
            }

            /// Shifts a body in every step from now on, at speeds in units/s: wind, or a current.
            ///
            /// # Errors
            ///
            /// If the body does not exist, or a speed is past the [`limits`](crate::limits).
            pub fn set_drift(
                &mut self,
                id: BodyId,
                vx: impl Into<Fx>,
                vy: impl Into<Fx>,
            ) -> Result<()> {
                let (vx, vy) = (vx.into(), vy.into());
                self.state.stage.set_drift(id, vx, vy)?;
                self.noted(|| Call::set_drift(id, vx, vy))
            }

            /// Puts a body at rest in a new place, as if it were added there. It ends a knock, but not
            /// a stun.
            ///
            /// # Errors
            ///
            /// If the body does not exist, or the place is past the [`limits`](crate::limits).
            pub fn teleport(
                &mut self,
                id: BodyId,
                x: impl Into<Fx>,
                feet: impl Into<Fx>,
            ) -> Result<()> {
                let (x, feet) = (x.into(), feet.into());
                self.state.stage.teleport(id, x, feet)?;
                self.noted(|| Call::teleport(id, x, feet))
            }

            /// The same with its feet at a point, such as a marker.
            ///
            /// # Errors
            ///
            /// As for [`teleport`](Self::teleport).
            pub fn teleport_to(&mut self, id: BodyId, feet: impl Into<Point>) -> Result<()> {
                let Point { x, y } = feet.into();
                self.teleport(id, x, y)
            }

            /// Puts a body on the ladder in a column, at its present height. Gives `false`, and changes
            /// nothing, if there is no ladder there that it could be on.
            ///
            /// # Errors
            ///
            /// If the body does not exist.
            pub fn grab_ladder(&mut self, id: BodyId, col: i32) -> Result<bool> {
                let grabbed = self.state.stage.grab_ladder(id, col)?;
                self.note(|| Call::grab_ladder(id, col));
                Ok(grabbed)
            }

            /// Fixes a body's rope to any point, in place of the one that it has. It holds until the
            /// grapple or the jump button is pressed. Gives `false`, and changes nothing, if the body cannot
            /// grapple just now, or the point is out of range or, for a rope that wraps, behind a solid.
            ///
            /// # Errors
            ///
            /// If the body does not exist, or the point is past the [`limits`](crate::limits).
            pub fn attach_rope(
                &mut self,
                id: BodyId,
                x: impl Into<Fx>,
                y: impl Into<Fx>,
            ) -> Result<bool> {
                let (x, y) = (x.into(), y.into());
                let attached = self.state.stage.attach_rope(id, x, y)?;
                self.note(|| Call::attach_rope(id, x, y));
                Ok(attached)
            }

            /// Makes a body let go of its rope, if it has one, as the button would.
            ///
            /// # Errors
            ///
            /// If the body does not exist.
            pub fn release_rope(&mut self, id: BodyId) -> Result<()> {
                self.state.stage.release_rope(id)?;
                self.noted(|| Call::release_rope(id))
            }

            /// Gives a body back its air jumps, wall jumps and dashes, as a landing would, and ends its
            /// dash's cooldown.
            ///
            /// # Errors
            ///
            /// If the body does not exist.
            pub fn refill(&mut self, id: BodyId) -> Result<()> {
                self.state.stage.refill(id)?;
                self.noted(|| Call::refill(id))
            }

            /// Makes a body [`invulnerable`](crate::Body::invulnerable) for a time. 0 ends that.
            ///
            /// # Errors
            ///
            /// As for [`stun`](Self::stun).
            pub fn set_invulnerable(&mut self, id: BodyId, seconds: impl Into<Fx>) -> Result<()> {
                let seconds = seconds.into();
                self.state.stage.set_invulnerable(id, seconds)?;
                self.noted(|| Call::set_invulnerable(id, seconds))
            }
        }
    )*};
}

calls!(WalkerWorld, Context<'_>);
