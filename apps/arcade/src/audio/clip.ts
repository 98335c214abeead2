import { Howl, Howler } from 'howler';

/** What this file needs of howler beyond its public API. The version is pinned, and the tests run the real library. */
interface HowlInternals {
  _webAudio: boolean;
  _soundById(id: number): { _node: { bufferSource: AudioBufferSourceNode } };
}

/** The stretch of a file that repeats, in ms. */
export interface LoopPoints {
  start: number;
  length: number;
}

/** One file in one format. */
export class Clip extends Howl {
  #settle: (isLoaded: boolean) => void = () => {};

  constructor(url: string, codec: string, loop?: LoopPoints) {
    const sprite = loop && { __default: [loop.start, loop.length, true] as [number, number, boolean] };
    // Silent by itself: whoever starts it connects it to the mixer.
    super({ src: [url], format: [codec], sprite, preload: false, volume: 0 });
  }

  /** Resolves with whether the file could be fetched and decoded. */
  fetch(): Promise<boolean> {
    return new Promise((resolve) => {
      this.#settle = resolve;
      this.load();
    });
  }

  /** Plays it, and hands over the source, so that its pitch can glide without a timer for every change. */
  start(): AudioBufferSourceNode {
    // Howler doesn't follow a context that it didn't resume itself, and would queue the sound.
    Object.assign(Howler, { state: Howler.ctx.state });
    const id = this.play();
    const source = this.#internals._soundById(id)._node.bufferSource;
    source.disconnect();
    source.addEventListener('ended', () => this.stop(id));
    return source;
  }

  /** After a network error howler would turn to an audio element, which the mixer can't reach. */
  override load(): this {
    if (this.#internals._webAudio) return super.load();
    this.#settle(false);
    return this;
  }

  /** Takes howler's events at once. It would deliver them by timers, which a page can have throttled or frozen. */
  protected _emit(event: string): this {
    if (event === 'load' || event === 'loaderror') this.#settle(event === 'load');
    return this;
  }

  get #internals(): HowlInternals {
    return this as unknown as HowlInternals;
  }
}
