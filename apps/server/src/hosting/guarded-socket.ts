import { EventEmitter } from 'node:events';
import { Protocol } from '@colyseus/core';
import { Channel, FAREWELL, type Exclusion } from '@sundown/arcade/headless';
import type { WebSocket } from 'ws';
import { createRateLimit } from '@sundown/core';

/** Milliseconds for a page to acknowledge that it has joined. */
export const GREETING = 10_000;
/** A page with this many bytes waiting for it is not reading. It is cut off, and may come back. */
export const MOST_UNREAD = 512 * 1024;
/** WebSocket pings and pongs: a second, and at once. */
const CONTROL_RATE = [5, 20] as const;

const isAcknowledgement = (frame: Buffer) => frame.length === 1 && frame[0] === Protocol.JOIN_ROOM;
const isBytes = (frame: Buffer) =>
  frame[0] === Protocol.ROOM_DATA_BYTES && (frame[1] === Channel.room || frame[1] === Channel.game);

/**
 * What Colyseus gets in place of a page's socket. It lets through one acknowledgement, and then bytes on our two
 * channels. So nothing that a page sends reaches Colyseus' decoders, or gets past a room's rate limits.
 */
export class GuardedSocket extends EventEmitter {
  readonly #socket: WebSocket;
  readonly #onEnd: (reason: string) => void;
  #isExpected: (frame: Buffer) => boolean = () => false;
  #isGreeted = false;

  /** `onEnd` is told why the server has ended the connection. */
  constructor(socket: WebSocket, onEnd: (reason: string) => void) {
    super();
    this.#socket = socket;
    this.#onEnd = onEnd;
    const greeting = setTimeout(() => this.#cutOff('silent'), GREETING);
    const mayPing = createRateLimit(...CONTROL_RATE);
    const onControl = () => mayPing(performance.now()) || this.#cutOff('flood');
    socket.on('ping', onControl).on('pong', onControl);
    // ws closes it, with the code for a message that is too long or is no WebSocket frame.
    socket.on('error', () => onEnd('malformed'));
    socket.on('close', (code) => {
      clearTimeout(greeting);
      this.emit('close', code);
    });
    socket.on('message', (frame: Buffer) => {
      if (!this.#isOpen) return;
      if (!this.#isExpected(frame)) return this.close(FAREWELL, 'malformed' satisfies Exclusion);
      if (this.#isExpected !== isBytes) clearTimeout(greeting);
      this.#isExpected = isBytes;
      this.emit('message', frame);
    });
  }

  get #isOpen() {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(frame: Uint8Array) {
    if (!this.#isOpen) return;
    if (this.#socket.bufferedAmount > MOST_UNREAD) return this.#cutOff('unread');
    if (!this.#isGreeted) this.#isExpected = isAcknowledgement;
    this.#isGreeted = true;
    // The state is encoded into one buffer, which is written over while a slow socket still waits with it.
    this.#socket.send(frame[0] === Protocol.ROOM_DATA_BYTES ? frame : Buffer.from(frame));
  }

  close(code?: number, reason?: string) {
    if (this.#isOpen && reason) this.#onEnd(reason);
    this.#socket.close(code, reason);
  }

  #cutOff(reason: string) {
    if (this.#isOpen) this.#onEnd(reason);
    this.#socket.terminate();
  }
}
