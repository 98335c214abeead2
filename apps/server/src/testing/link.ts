import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createRandom } from '@sundown/core';

/**
 * A network between pages and a server on loopback, as a TCP relay with an address of its own. `ping` is there and back,
 * give or take `jitter`, in milliseconds, and both may be changed at any time.
 */
export async function openLink(server, { ping = 0, jitter = 0, seed = 1 } = {}) {
  const random = createRandom(seed, 'link');
  const sockets = new Set();
  let heldUntil = 0;
  let isCut = false;

  /** Passes on data and the end in order, each when it is due. */
  function relay(from, to, way) {
    const queue = [];
    let timer;
    function flow() {
      const dueOfFirst = () => Math.max(queue[0].due, heldUntil) - performance.now();
      while (queue.length > 0 && dueOfFirst() < 0.5) queue.shift().deliver();
      timer = queue.length > 0 ? setTimeout(flow, dueOfFirst()) : undefined;
    }
    function put(deliver) {
      queue.push({ deliver, due: performance.now() + (link.ping + random.between(-link.jitter, link.jitter)) / 2 });
      if (!timer) flow();
    }
    from.on('data', (data) => {
      link.traffic[way].bytes += data.length;
      link.traffic[way].packets++;
      link.onData?.(way, data);
      put(() => to.write(data));
    });
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      put(() => to.destroySoon());
    });
    sockets.add(from);
  }

  const listener = createServer({ noDelay: true }, (page) => {
    if (isCut) return void page.destroy();
    const upstream = connect({ port: Number(new URL(server).port), host: '127.0.0.1', noDelay: true });
    relay(page, upstream, 'up');
    relay(upstream, page, 'down');
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  const link = {
    url: new URL(`http://127.0.0.1:${listener.address().port}/`),
    ping,
    jitter,
    traffic: { up: { bytes: 0, packets: 0 }, down: { bytes: 0, packets: 0 } },
    /** Delivers nothing for a while, and then all of it. Neither end is told. */
    stall: (time) => (heldUntil = performance.now() + time),
    /** Breaks every connection, and refuses new ones until `mend`. */
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => (isCut = false),
    close() {
      link.cut();
      listener.close();
    },
  };
  return link;
}
