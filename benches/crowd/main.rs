//! Steps the crowd scene: `cargo bench --bench crowd [-- STEPS]`.
//!
//! `.ci/instructions` runs it under callgrind for two lengths, and takes the difference.

mod scene;

use std::time::Instant;

const BODIES: u32 = 1000;

fn main() -> platform_walker::Result<()> {
    let steps: u32 =
        std::env::args().skip(1).find_map(|argument| argument.parse().ok()).unwrap_or(3000);
    let mut crowd = scene::Crowd::new(BODIES)?;
    let (start, mut events) = (Instant::now(), 0);
    for _ in 0..steps {
        events += crowd.step()?.len();
    }
    let each = start.elapsed().as_secs_f64() * 1e9 / (f64::from(steps) * f64::from(BODIES));
    println!("{BODIES} bodies, {steps} steps: {each:.1} ns a body-step");
    println!(
        "{events} events, {} on the ground, checksum {}",
        crowd.on_the_ground(),
        crowd.world.checksum()
    );
    Ok(())
}
