import { vi } from 'vitest';

const CLIP_SECONDS = 1;

/** Jumps to each target at its start time: these tests are about where a value goes, not how it gets there. */
class FakeParameter {
  events = [];
  changes = 0;

  constructor(public value) {}

  setValueAtTime(value, time) {
    this.events.push({ value, time });
    this.changes += 1;
  }

  setTargetAtTime(value, time) {
    if (!Number.isFinite(value)) throw new TypeError('The provided float value is non-finite');
    this.setValueAtTime(value, time);
  }

  cancelScheduledValues(time) {
    this.events = this.events.filter((event) => event.time <= time);
  }

  at(time) {
    return this.events.findLast((event) => event.time <= time)?.value ?? this.value;
  }
}

class FakeNode extends EventTarget {
  gain = new FakeParameter(1);
  output = undefined;

  constructor(public context) {
    super();
  }

  connect(node) {
    return (this.output = node);
  }

  disconnect() {
    this.output = undefined;
  }
}

class FakeSource extends FakeNode {
  playbackRate = new FakeParameter(1);
  endsAt = Infinity;

  start() {
    this.context.sources.push(this);
    if (!this.loop) this.endsAt = this.context.currentTime + CLIP_SECONDS;
  }

  stop(time) {
    this.endsAt = Math.min(this.endsAt, time);
  }
}

class FakeContext extends EventTarget {
  state = 'suspended';
  currentTime = 0;
  sources = [];
  destination = new FakeNode(this);
  refusesResume = false;

  createGain = () => new FakeNode(this);
  createWaveShaper = () => new FakeNode(this);
  createStereoPanner = () => Object.assign(new FakeNode(this), { pan: new FakeParameter(0) });
  createBufferSource = () => new FakeSource(this);
  decodeAudioData = async (file) => ({ file, duration: file.includes('music/') ? 60 : CLIP_SECONDS });
  suspend = async () => this.become('suspended');
  resume = async () => {
    await Promise.resolve();
    if (this.refusesResume) throw new Error('Failed to start the audio device');
    this.become('running');
  };

  become(state) {
    this.state = state;
    this.dispatchEvent(new Event('statechange'));
  }
}

/**
 * A page with locked audio and frozen timers, and a fresh copy of the audio layer on the real howler.
 * `answer` gives each file's HTTP status, or 'offline', or 'never'.
 */
export async function openPage({ answer = (_file) => 200, hasWebAudio = true } = {}) {
  const context = new FakeContext();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const navigator = { userAgent: '', appVersion: '', vendor: '', userActivation: { hasBeenActive: false } };
  const requested = [];

  class FakeRequest {
    open(_method, url) {
      this.response = /(sounds|music)\/[\w-]+\.\w+$/.exec(url)[0];
    }

    send() {
      requested.push(this.response);
      this.status = answer(this.response);
      if (this.status !== 'never') queueMicrotask(() => (this.status === 'offline' ? this.onerror() : this.onload()));
    }
  }

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const globals = {
    window: { navigator, location: { protocol: 'http:' } },
    navigator,
    document,
    XMLHttpRequest: FakeRequest,
    Audio: class {
      canPlayType = () => 'probably';
    },
    AudioContext: hasWebAudio
      ? function () {
          return context;
        }
      : undefined,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  // Howler outlives the reset, with its cache of decoded files.
  const { Howler } = await import('howler');
  while (Howler._howls.length > 0) Howler._howls[0].unload();
  Howler.init();

  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    ...(await import('../audio.ts')),
    context,
    requested,
    settle,
    activation: navigator.userActivation,

    async tap() {
      navigator.userActivation.hasBeenActive = true;
      document.dispatchEvent(new Event('pointerup'));
      await settle();
    },

    async setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
      await settle();
    },

    pass(seconds) {
      context.currentTime += seconds;
      const ended = context.sources.filter((source) => source.endsAt <= context.currentTime);
      context.sources = context.sources.filter((source) => !ended.includes(source));
      for (const source of ended) source.dispatchEvent(new Event('ended'));
      vi.advanceTimersByTime(seconds * 1000);
    },

    /** What reaches the speakers now, with its volume as it enters the limiter. */
    heard() {
      if (context.state !== 'running') return [];
      return context.sources.map(trace).filter((sound) => sound.volume > 0);
    },
  };
}

function trace(source) {
  const { currentTime, destination } = source.context;
  const path = [];
  for (let node = source; node; node = node.output) path.push(node);
  const gains = path.filter((node) => !node.output?.curve).map((node) => node.gain.at(currentTime));
  return {
    file: source.buffer.file,
    volume: path.includes(destination) ? gains.reduce((product, gain) => product * gain) : 0,
    rate: source.playbackRate.at(currentTime),
    pan: path.find((node) => node.pan)?.pan.at(currentTime),
  };
}
