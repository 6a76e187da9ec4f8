// A session between the tabs of one browser. Over a network, `send` and `receive` would be a WebRTC channel's or a WebSocket's.
import { Session, type WalkerWorld } from "platform-walker";

interface Letter {
  datagram: Uint8Array;
  from: string;
  to: string;
}

/** The first tab gets the lock, and keeps it until it is closed. */
function isFirstTab(): Promise<boolean> {
  return new Promise((resolve) => {
    void navigator.locks.request("gem-cellar-host", { ifAvailable: true }, (lock) => {
      resolve(lock !== null);
      return new Promise(() => undefined);
    });
  });
}

export async function hostOrJoin(world: WalkerWorld): Promise<Session> {
  const own = (await isFirstTab()) ? "host" : crypto.randomUUID();
  const channel = new BroadcastChannel("gem-cellar");
  const send = (datagram: Uint8Array, to: string): void => {
    channel.postMessage({ datagram, from: own, to } satisfies Letter);
  };
  const session =
    own === "host" ? Session.host(world, { send, playersToStart: 1 }) : Session.join(world, "host", { send });
  channel.onmessage = ({ data }: MessageEvent<Letter>) => {
    if (data.to === own) session.receive(data.datagram, data.from);
  };
  addEventListener("pagehide", () => {
    session.leave();
  });
  return session;
}

/** A hidden tab draws no frames and has slow timers, but a worker's timer goes on. */
export function whileHidden(act: () => void): void {
  const code = new Blob(["setInterval(() => postMessage(0), 8)"], { type: "text/javascript" });
  new Worker(URL.createObjectURL(code)).onmessage = () => {
    if (document.hidden) act();
  };
}
