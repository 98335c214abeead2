/** As much of a renderer as a batch uses. `onDraw` is given each call, with the uniforms as they then stand. */
export function fakeRenderer(onDraw) {
  const uniforms = {};
  const setValue = (_gl, name, value) => (uniforms[name] = value);
  const drawElementsInstanced = (_mode, corners, _type, offset, copies) =>
    onDraw({ start: offset / Uint32Array.BYTES_PER_ELEMENT, corners, copies, uniforms });
  return {
    getContext: () => ({ drawElementsInstanced }),
    properties: { get: () => ({ currentProgram: { getUniforms: () => ({ setValue }) } }) },
    info: { update() {} },
  };
}
