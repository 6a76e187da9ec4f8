//! Plays the crowd of `crowd.ts` in Rust. The first line of its input is a snapshot. Each other is a number of steps, which it
//! answers with the nanoseconds of one and the checksum.

use std::error::Error;
use std::hint::black_box;
use std::io::stdin;
use std::time::Instant;

use platform_walker::{Button, Facing, Intent, Registry, Snapshot, WalkerWorld};

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = stdin().lines();
    let start = lines.next().ok_or("no snapshot")??;
    let mut world = WalkerWorld::from(Snapshot::from_json(&start, &Registry::default())?);
    let mind = |(index, id): (u32, _)| {
        let way = if index % 2 == 1 { Facing::Left } else { Facing::Right };
        (id, way, 40 + index * 37 % 120, index % 40)
    };
    let mut minds: Vec<_> = (0..).zip(world.ids()).map(mind).collect();
    let (mut events, mut positions) = (Vec::new(), Vec::new());
    for line in lines {
        let (steps, start): (u32, _) = (line?.parse()?, Instant::now());
        for _ in 0..steps {
            for (id, way, jump_every, jump_in) in &mut minds {
                if world.body(*id).is_some_and(|body| body.sensors().hit_wall) {
                    *way = -*way;
                }
                *jump_in = jump_in.checked_sub(1).unwrap_or(*jump_every - 1);
                world.set_intent(
                    *id,
                    Intent::toward(*way).with_button(Button::Jump, *jump_in == 0),
                )?;
            }
            world.step();
            events.clear();
            world.drain_into(&mut events);
            positions.clear();
            positions.extend(world.bodies().map(|body| body.position()));
            black_box((&events, &positions));
        }
        println!("{} {}", start.elapsed().as_nanos() / u128::from(steps.max(1)), world.checksum());
    }
    Ok(())
}
