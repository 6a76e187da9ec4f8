// The same crowd on Phaser's Arcade Physics.
import * as Phaser from "phaser";
import { type Engine, GRAVITY, HEIGHT, JUMP, MAX_FALL, Mind, startX, TILE, WALK, WIDTH } from "./crowd.js";

/** The game's own loop is stopped, and nothing is drawn. */
export async function onArcade(rows: string[], count: number): Promise<Engine> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    const physics = { default: "arcade", arcade: { gravity: { x: 0, y: GRAVITY }, useTree: false } };
    function create(this: Phaser.Scene): void {
      resolve(this);
    }
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, physics, scene: { create } });
  });
  scene.game.loop.stop();
  const data = rows.map((row) => Array.from(row, (glyph) => (glyph === "#" ? 0 : -1)));
  const tilemap = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const layer = tilemap.createLayer(0, tilemap.addTilesetImage("__WHITE") ?? "") as Phaser.Tilemaps.TilemapLayer;
  layer.setCollision(0);
  const { world } = scene.physics;
  world.setBounds(0, 0, tilemap.widthInPixels, tilemap.heightInPixels, true, true, false, true);
  const zones = Array.from({ length: count }, (_, index) =>
    scene.physics.add.existing(scene.add.zone(startX(index, rows), TILE - HEIGHT / 2, WIDTH, HEIGHT)),
  );
  const walkers = zones.map((zone, index) => ({
    body: (zone.body as Phaser.Physics.Arcade.Body).setCollideWorldBounds(true).setMaxVelocityY(MAX_FALL),
    mind: new Mind(index),
  }));
  scene.physics.add.collider(zones, layer);
  return {
    step(): void {
      for (const { body, mind } of walkers) {
        const jumps = mind.think(body.blocked.left || body.blocked.right);
        if (body.blocked.down) body.setVelocity(mind.way * WALK, jumps ? -JUMP : 0);
      }
      world.singleStep();
    },
    poses: () => walkers.map(({ body }) => ({ x: body.center.x, grounded: body.blocked.down })),
  };
}
