import type { Plugin } from 'vite';

// three's renderer refers to every shader and subsystem, so tree shaking can't drop those that the arcade never uses.

/** The shaders of the materials in use, of their shadows, and the chunk that the renderer adds to each by name. */
const KEPT_SHADERS = /^(?:(?:meshbasic|meshlambert|depth|distance)_(?:vert|frag)|colorspace_pars_fragment)$/;

/** Chunks that those shaders include, but that do nothing unless a feature below is used. They are left empty. */
const EMPTIED_CHUNKS =
  /^(?:envmap|(?:bump|normal|light|ao|displacement|alpha)map|morph[a-z]+|clipping|logdepthbuf|batching|alphahash|dithering)_/;

/** What needs a shader or a subsystem that is cut. To use one, take it off this list and keep what it needs. */
const CUT_FEATURES =
  /\b(?:Mesh(?:Phong|Standard|Physical|Toon|Matcap|Normal)|Points|Sprite|Shadow|LineDashed)Material\b|\bnew (?:Points|Sprite)\(|\b(?:(?:env|bump|normal|light|ao|displacement|alpha)Map|morphAttributes|clippingPlanes|logarithmicDepthBuffer|BatchedMesh|alphaHash|dithering|toneMapping|outputBufferType)\b|\bscene\.(?:environment|background)\b|\.xr\b/;

/** Each call, and what takes its place. */
const CUT_CALLS = {
  'new WebXRManager( _this, _gl )':
    'Object.assign( new EventDispatcher(), { enabled: false, isPresenting: false, dispose() {}, setAnimationLoop() {}, getEnvironmentBlendMode() {} } )',
  'new PMREMGenerator( renderer )': 'null',
  'new WebGLOutput( _outputBufferType, canvas.width, canvas.height, antialias, depth, stencil )': 'null',
  'value = getDFGLUT()': 'value = null',
};

const CHUNK_TABLE = /(?<=^const ShaderChunk = \{\n).*?(?=\n\};)/ms;

function cut(code: string, part: string | RegExp, replacement: string): string {
  const pieces = code.split(part);
  if (pieces.length === 1) throw new Error(`three has changed, and no longer has ${part}. Update trim-three.ts.`);
  return pieces.join(replacement);
}

/** Keeps in the table of shaders only those in use and all that they include. */
function keepUsedShaders(code: string): string {
  const rows = CHUNK_TABLE.exec(code)?.[0].matchAll(/(\w+): ([\w$]+)/g) ?? [];
  const variables = new Map([...rows].map(([, name, variable]) => [name, variable]));
  const sources = new Map(
    [...code.matchAll(/^(?:var|const) ([\w$]+) = (".*");$/gm)].map(([, name, text]) => [name, text]),
  );
  const kept = new Set([...variables.keys()].filter((name) => KEPT_SHADERS.test(name)));
  for (const name of kept) {
    for (const [, included] of sources.get(variables.get(name)!)!.matchAll(/#include +<(\w+)>/g)) kept.add(included);
  }
  const rowOf = (name: string) => `${name}: ${EMPTIED_CHUNKS.test(name) ? '""' : variables.get(name)}`;
  return cut(code, CHUNK_TABLE, [...kept].map(rowOf).join(',\n'));
}

/** Fails the build where the arcade reaches for something that is cut. */
export const trimThree = (): Plugin => ({
  name: 'trim-three',
  apply: 'build',
  transform(code, id) {
    if (id.endsWith('/three/build/three.module.js')) {
      return Object.entries(CUT_CALLS).reduce(
        (rest, [call, standIn]) => cut(rest, call, standIn),
        keepUsedShaders(code),
      );
    }
    const feature = id.includes('/apps/arcade/src/') && CUT_FEATURES.exec(code);
    if (feature) this.error(`${feature[0]} needs a part of three that build/trim-three.ts cuts.`);
    return undefined;
  },
});
