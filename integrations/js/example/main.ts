// Gem Cellar: Phaser draws and reads the keys, and the world moves everything.
import * as Phaser from "phaser";
import { createWalkerWorld, init, loadLevel, type Session, type WalkerIntent, type WalkerWorld } from "platform-walker";
import { addRules, type Rules } from "./rules.js";
import { hostOrJoin, whileHidden } from "./tabs.js";

const FRAMES = { plank: 2, gem: 4, idle: 5, walk: 6, air: 8, climb: 9 };
const TINTS: Record<string, number> = { player1: 0x4fd6e8, player2: 0xff7ab8 };

function say(words: string): void {
  const status = document.getElementById("status");
  if (status && status.textContent !== words) status.textContent = words;
}

class Cellar extends Phaser.Scene {
  readonly #images = new Map<string, Phaser.GameObjects.Image>();
  #keys: Phaser.Types.Input.Keyboard.CursorKeys | undefined;
  #before = performance.now();

  constructor(
    readonly world: WalkerWorld,
    readonly rules: Rules,
    readonly session: Session,
  ) {
    super();
  }

  preload(): void {
    this.load.spritesheet("tiles", "tiles.png", { frameWidth: 16 });
    this.load.tilemapTiledJSON("cellar", "cellar.tmj");
  }

  create(): void {
    const tilemap = this.make.tilemap({ key: "cellar" });
    tilemap.createLayer("terrain", tilemap.addTilesetImage("tiles") ?? "tiles");
    this.#keys = this.input.keyboard?.createCursorKeys();
    whileHidden(() => {
      this.#advance();
    });
  }

  #intent(): Partial<WalkerIntent> {
    if (!this.#keys) return {};
    const { left, right, up, down, space } = this.#keys;
    return {
      x: Number(right.isDown) - Number(left.isDown),
      y: Number(down.isDown) - Number(up.isDown),
      jump: space.isDown,
    };
  }

  #advance(): void {
    const now = performance.now();
    this.session.tick((now - this.#before) / 1000, () => this.#intent());
    this.#before = now;
  }

  override update(): void {
    this.#advance();
    // A rollback can add or remove any body, so each frame shows just what the world has.
    for (const image of this.#images.values()) image.setVisible(false);
    for (const id of this.world.ids()) this.#drawBody(id);
    for (const { id, left, right, top, dx, dy } of this.world.surfaces()) {
      const back = 1 - this.world.leftover;
      this.#image(id, FRAMES.plank)
        .setOrigin(0)
        .setPosition(left - dx * back, top - dy * back)
        .setDisplaySize(right - left, 16);
    }
    const you = `player${(this.session.localSlots[0] ?? -1) + 1}`;
    const scores = Object.entries(this.rules.state.scores).map(
      ([id, score]) => `${id === you ? "You" : "Rival"}: ${score}.`,
    );
    say(this.session.ending?.message ?? (this.session.status === "playing" ? scores.join(" ") : "Connecting."));
  }

  #drawBody(id: string): void {
    const { enabled, facing, mode, vx, tags } = this.world.peek(id);
    const { x, feet } = this.world.interpolate(id);
    const stride = vx === 0 ? FRAMES.idle : FRAMES.walk + ((this.world.steps >> 3) % 2);
    const frame = tags.includes("gem")
      ? FRAMES.gem
      : mode === "ground"
        ? stride
        : mode === "climb"
          ? FRAMES.climb
          : FRAMES.air;
    this.#image(id, frame)
      .setPosition(x, feet)
      .setFlipX(facing < 0)
      .setVisible(enabled);
  }

  #image(id: string, frame: number): Phaser.GameObjects.Image {
    const image =
      this.#images.get(id) ??
      this.add
        .image(0, 0, "tiles")
        .setOrigin(0.5, 1)
        .setTint(TINTS[id] ?? 0xffffff);
    this.#images.set(id, image);
    return image.setFrame(frame).setVisible(true);
  }
}

try {
  await init();
  const { map } = await loadLevel("cellar.tmj");
  const world = createWalkerWorld({ map });
  const scene = new Cellar(world, addRules(world), await hostOrJoin(world));
  const scale = { width: map.width, height: map.height, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH };
  new Phaser.Game({
    parent: "game",
    backgroundColor: 0x221c2e,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    scale,
    scene,
  });
} catch (error) {
  say(String(error));
  throw error;
}
