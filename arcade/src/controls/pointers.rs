//! The mouse, the fingers and the focus, gathered from a window's events.

use std::collections::BTreeMap;

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// What the mouse and the fingers did in a frame. It takes events as an [`EventHandler`], and keeps each
/// press, so that a tap which begins and ends between two frames is not lost.
#[derive(Clone, Debug, Default)]
pub struct Pointers {
    density: f32,
    /// By id: where each finger landed, and where it is.
    fingers: BTreeMap<u64, (Vec2, Vec2)>,
    presses: Vec<Vec2>,
    hover: Option<Vec2>,
    is_touch: bool,
    lost_focus: bool,
}

impl Pointers {
    /// Forgets the last frame's events. The next are in the display's pixels, of which a unit has `density`.
    pub fn begin_frame(&mut self, density: f32) {
        self.presses.clear();
        (self.density, self.hover, self.lost_focus) = (density, None, false);
    }

    /// Where a finger or the left button went down in this frame.
    pub fn presses(&self) -> impl Iterator<Item = Vec2> {
        self.presses.iter().copied()
    }

    /// Where each finger that is down landed, and where it is now. A press of this frame counts as one.
    pub fn held(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.fingers.values().copied().chain(self.presses().map(|at| (at, at)))
    }

    /// Where the mouse is, if it moved in this frame.
    pub fn hover(&self) -> Option<Vec2> {
        self.hover
    }

    /// Whether the screen has been touched since a key was last pressed, which is when a pad is wanted.
    pub fn is_touch(&self) -> bool {
        self.is_touch
    }

    /// Whether the window lost the focus or was hidden in this frame.
    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }
}

impl EventHandler for Pointers {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.hover = Some(vec2(x, y) / self.density);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.presses.push(vec2(x, y) / self.density);
        }
    }

    fn key_down_event(&mut self, _: KeyCode, _: KeyMods, _: bool) {
        self.is_touch = false;
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let at = vec2(x, y) / self.density;
        match phase {
            TouchPhase::Started => {
                self.fingers.insert(id, (at, at));
                self.presses.push(at);
                self.is_touch = true;
            }
            TouchPhase::Moved => {
                self.fingers.entry(id).and_modify(|(_, now)| *now = at);
            }
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.fingers.remove(&id);
            }
        }
    }

    /// The end of a touch may go to another window.
    fn window_minimized_event(&mut self) {
        self.fingers.clear();
        self.lost_focus = true;
    }
}
