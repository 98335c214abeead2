// These run in the page before the arcade does, so each must stand alone.

/** Time and frames move only in `harness.advance`, at any refresh rate. Timeouts stay real. */
export function fakeFrames() {
  let now = 1000;
  let lastId = 0;
  let waiting = new Map();
  const stamps = new WeakMap();
  const realNow = performance.now.bind(performance);
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  const harness = (window.harness ??= {});
  harness.realNow = realNow;
  harness.isAwaited = () => waiting.size > 0;
  harness.frame = async (gap, draw = false) => {
    now += gap;
    const due = waiting;
    waiting = new Map();
    harness.blind = !draw;
    for (const callback of due.values()) callback(now);
    harness.blind = false;
    // The HUD renders in microtasks.
    for (let turn = 0; turn < 4; turn++) await Promise.resolve();
  };
  harness.advance = async (duration, gap, selector) => {
    for (let left = duration; left > 1e-6; left -= gap) {
      if (selector && document.querySelector(selector)) return true;
      await harness.frame(Math.min(gap, left));
    }
    return !selector || document.querySelector(selector) !== null;
  };
}

/** Time is real. With pictures, only the frame that `harness.frame` asks for is drawn, and it stays until the next is. */
export function realFrames() {
  const harness = (window.harness ??= {});
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const request = window.requestAnimationFrame;
  let isWanted = false;
  // Portraits are drawn between frames, and must show.
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      harness.blind = !isWanted;
      callback(now);
      harness.blind = false;
    });
  harness.frame = async (_gap, draw = false) => {
    isWanted = draw;
    await nextFrame();
    isWanted = false;
  };
}

/** Software rendering manages a few frames a second, so draw calls are counted but reach the GPU only for pictures. */
export function stubDrawing({ pictures, software }) {
  const harness = (window.harness ??= {});
  Object.assign(harness, { calls: 0, triangles: 0, programs: 0 });
  const gl = WebGL2RenderingContext.prototype;
  const triangles = {
    drawArrays: (_mode, _first, count) => count / 3,
    drawElements: (_mode, count) => count / 3,
    drawArraysInstanced: (_mode, _first, count, instances) => (count / 3) * instances,
    drawElementsInstanced: (_mode, count, _type, _offset, instances) => (count / 3) * instances,
    clear: undefined,
  };
  for (const [name, count] of Object.entries(triangles)) {
    const original = gl[name];
    gl[name] = function (...parameters) {
      if (count) {
        harness.calls++;
        harness.triangles += count(...parameters);
      }
      if (pictures && !harness.blind) original.apply(this, parameters);
    };
  }
  // Hides the software renderer's name, so that the page picks the quality that it would on a GPU.
  const getParameter = Reflect.get(gl, 'getParameter');
  gl.getParameter = function (name) {
    return name === this.RENDERER && !software ? 'Stubbed GPU' : getParameter.call(this, name);
  };
  const linkProgram = Reflect.get(gl, 'linkProgram');
  gl.linkProgram = function (program) {
    harness.programs++;
    linkProgram.call(this, program);
  };
}

/** Pictures are taken at the highest quality, however long the faked frames are. */
export function preferHighQuality() {
  const settings = { quality: { value: 'high', at: 1 } };
  const empty = { history: [], boards: {}, tallies: {}, badges: {}, owned: [], days: {} };
  if (location.protocol === 'about:' || localStorage.getItem('sundown:profile')) return;
  localStorage.setItem(
    'sundown:profile',
    JSON.stringify({ version: 1, epoch: 0, device: 'camera', settings, ...empty }),
  );
}

/** Logs each sound that howler starts, with the peak of its decoded file, and meters what comes out. */
export function listenToSounds() {
  const harness = (window.harness ??= {});
  harness.sounds = [];
  harness.loudest = 0;
  const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const peaks = new WeakMap();
  let metered;

  function meter(output) {
    if (!output || metered === output) return;
    metered = output;
    const analyser = new AnalyserNode(output.context, { fftSize: 8192 });
    const samples = new Float32Array(analyser.fftSize);
    output.connect(analyser);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      harness.loudest = Math.max(harness.loudest, peakOf(samples));
    }, 50);
  }

  function watch(Howl) {
    const { play } = Howl.prototype;
    Howl.prototype.play = function (sprite, internal) {
      meter(window.Howler.masterGain);
      const id = play.call(this, sprite, internal);
      if (internal || typeof sprite === 'number') return id;
      const buffer = this._soundById(id)?._node.bufferSource?.buffer;
      if (buffer && !peaks.has(buffer)) peaks.set(buffer, peakOf(buffer.getChannelData(0)));
      const [, name] = /([^/]+?)(?:-[\w-]{8})?\.(?:ogg|mp3)/.exec(String(this._src));
      harness.sounds.push({ name, at: performance.now(), peak: peaks.get(buffer) ?? 0 });
      return id;
    };
  }

  let Howl;
  Object.defineProperty(window, 'Howl', {
    get: () => Howl,
    set(value) {
      watch((Howl = value));
    },
  });
}
