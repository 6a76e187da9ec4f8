//! Opening the window.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::window::Conf;

use crate::draw::{HEIGHT, WIDTH};

/// The window starts at this many times the size of a screen.
const SCALE: i32 = 3;

/// No window could be opened, for this reason.
#[derive(Debug)]
pub struct NoWindow(String);

impl fmt::Display for NoWindow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a window needs a display with OpenGL, and none was opened: {}", self.0)
    }
}

impl std::error::Error for NoWindow {}

/// Opens the window, and runs a loop in it until either ends. In a browser it returns at once, and the
/// loop goes on.
///
/// # Errors
///
/// If there is no display, or it has no OpenGL.
pub fn open(frames: impl Future<Output = ()> + 'static) -> Result<(), NoWindow> {
    static IS_OPEN: AtomicBool = AtomicBool::new(false);
    let is_open = || IS_OPEN.load(Ordering::Relaxed);
    let conf = Conf {
        window_title: "Walker Arcade".into(),
        window_width: WIDTH * SCALE,
        window_height: HEIGHT * SCALE,
        high_dpi: true,
        ..Conf::default()
    };
    let frames = async {
        IS_OPEN.store(true, Ordering::Relaxed);
        frames.await;
    };

    // macroquad panics if it cannot open a window. A panic after that is a fault, and is left alone.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if is_open() {
            report(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, frames))) {
        Ok(()) => Ok(()),
        Err(panic) if is_open() => panic::resume_unwind(panic),
        Err(panic) => {
            let written = panic.downcast_ref::<String>().map(String::as_str);
            let cause = written.or_else(|| panic.downcast_ref::<&str>().copied());
            Err(NoWindow(cause.unwrap_or("no cause was given").into()))
        }
    }
}
