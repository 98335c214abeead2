import { PALETTE } from '@sundown/assets/look/palette.ts';
import {
  Color,
  DirectionalLight,
  InstancedMesh,
  Light,
  type Object3D,
  type PerspectiveCamera,
  type Scene,
  SpotLight,
  Vector2,
  WebGLRenderer,
} from 'three';
import { unloadScene } from './dispose.ts';
import { DETAIL_LAYER, QUALITIES, type Quality } from './quality.ts';
import type { Viewport } from './viewport.ts';

export interface Stage {
  quality: Quality;
  /** Fits the canvas to its CSS size and the screen's pixel ratio, then draws each viewport in its area. */
  draw(viewports: readonly Viewport[]): void;
  /** Compiles and uploads all that these scenes hold, hidden things and shadows included, then draws them. */
  warmUp(viewports: readonly Viewport[]): void;
  /** Draws a square picture with a transparent background and gives its URL. The last frame is then drawn again. */
  toImageUrl(scene: Scene, camera: PerspectiveCamera, pixels: number): string;
  /** How many times `draw` has run. */
  draws: number;
  /** True where there is no GPU, and the processor draws. */
  isSoftware: boolean;
  /** True from the loss of the GL context until the browser restores it. */
  isLost(): boolean;
  /** What the last `draw` cost, shadows included, and what the GPU holds. */
  measure(): Record<'calls' | 'triangles' | 'geometries' | 'textures' | 'programs', number>;
}

const INK = new Color(PALETTE.ink);

let created: Stage | undefined;

/** The stage that the shell made, for a view that wants a picture. */
export function currentStage(): Stage {
  if (!created) throw new Error('There is no stage yet: createStage comes first.');
  return created;
}

/** The page's one renderer. CSS sizes the canvas, whose top left is the origin of every viewport's area. */
export function createStage(canvas: HTMLCanvasElement): Stage {
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true, powerPreference: 'high-performance' });
  if (!context) {
    throw new Error('Sundown Arcade needs WebGL 2, which this browser has switched off or does not support.');
  }
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  renderer.info.autoReset = false;
  const size = new Vector2();
  let lastDrawn: readonly Viewport[] = [];
  let isOverwritten = false;
  // Asking the canvas in every frame would force a layout of whatever a HUD has just changed.
  const page = { clientWidth: 0, clientHeight: 0 };
  const measurePage = () => Object.assign(page, { clientWidth: canvas.clientWidth, clientHeight: canvas.clientHeight });
  addEventListener('resize', measurePage);

  function resize(width: number, height: number, pixelRatio: number): void {
    renderer.getSize(size);
    if (size.x === width && size.y === height && renderer.getPixelRatio() === pixelRatio) return;
    renderer.setDrawingBufferSize(width, height, pixelRatio);
  }

  function render(scene: Scene, camera: PerspectiveCamera, quality: Quality, prepare?: () => void): void {
    if (quality.detail) camera.layers.enable(DETAIL_LAYER);
    else camera.layers.disable(DETAIL_LAYER);
    for (const light of scene.children) {
      if (!(light instanceof DirectionalLight || light instanceof SpotLight)) continue;
      // Switching shadows off would recompile every shader. Instead the map is drawn once, then ignored.
      light.shadow.intensity = quality.shadows ? 1 : 0;
      light.shadow.autoUpdate = quality.shadows || !light.shadow.map;
    }
    prepare?.();
    renderer.render(scene, camera);
  }

  const stage: Stage = {
    quality: QUALITIES.high,
    draws: 0,

    draw(viewports) {
      stage.draws++;
      lastDrawn = viewports;
      isOverwritten = false;
      if (!page.clientWidth || !page.clientHeight) measurePage();
      const { clientWidth, clientHeight } = page;
      if (!clientWidth || !clientHeight) return;
      resize(clientWidth, clientHeight, Math.min(devicePixelRatio, stage.quality.pixelRatio));
      renderer.info.reset();
      renderer.setClearColor(INK, 1);
      renderer.setScissorTest(false);
      if (viewports.length !== 1) renderer.clear();
      renderer.setScissorTest(viewports.length > 1);
      for (const viewport of viewports) {
        const { x, y, width, height } = viewport.area;
        renderer.setViewport(x, clientHeight - y - height, width, height);
        renderer.setScissor(x, clientHeight - y - height, width, height);
        render(viewport.scene, viewport.camera, stage.quality, () => viewport.prepare?.());
      }
    },

    warmUp(viewports) {
      // A real frame, because `compile` misses the shadow programs; one pixel of it is enough.
      renderer.setScissorTest(true);
      renderer.setScissor(0, 0, 1, 1);
      for (const { scene, camera } of viewports) {
        const undo: (() => void)[] = [];
        scene.traverse((object) => undo.push(forceDrawn(object)));
        render(scene, camera, QUALITIES.high);
        for (const restore of undo) restore();
      }
      stage.draw(viewports);
    },

    toImageUrl(scene, camera, pixels) {
      resize(pixels, pixels, 1);
      renderer.setViewport(0, 0, pixels, pixels);
      renderer.setScissorTest(false);
      renderer.setClearColor(0, 0);
      render(scene, camera, QUALITIES.high);
      // Redraws the last frame before the browser paints, and only once for a batch of pictures.
      isOverwritten = true;
      queueMicrotask(() => isOverwritten && stage.draw(lastDrawn));
      return canvas.toDataURL();
    },

    isSoftware: /swiftshader|llvmpipe|software|basic render/i.test(rendererName(context)),
    isLost: () => context.isContextLost(),

    measure() {
      const { render: frame, memory, programs } = renderer.info;
      return { calls: frame.calls, triangles: frame.triangles, ...memory, programs: programs?.length ?? 0 };
    },
  };
  // Freed now, or three would later hand the lost context's buffers to the new one.
  canvas.addEventListener('webglcontextlost', () => lastDrawn.forEach(({ scene }) => unloadScene(scene)));
  // A new context has no shaders and no shadow maps, and the game may be paused and drawing nothing.
  canvas.addEventListener('webglcontextrestored', () => stage.warmUp(lastDrawn));
  return (created = stage);
}

function rendererName(context: WebGL2RenderingContext): string {
  const masked = String(context.getParameter(context.RENDERER));
  // Firefox gives the real name without the extension, and warns if that is used.
  const unmasking = masked === 'WebKit WebGL' && context.getExtension('WEBGL_debug_renderer_info');
  return unmasking ? String(context.getParameter(unmasking.UNMASKED_RENDERER_WEBGL)) : masked;
}

/** Makes sure that an object is drawn, and returns a function that undoes this. */
function forceDrawn(object: Object3D): () => void {
  const before = { visible: object.visible, frustumCulled: object.frustumCulled };
  // A hidden light stays hidden: the number of lights decides which shaders are compiled.
  Object.assign(object, { visible: object.visible || !(object instanceof Light), frustumCulled: false });
  if (object instanceof InstancedMesh && object.count === 0) {
    Object.assign(before, { count: 0 });
    object.count = Math.min(1, object.instanceMatrix.count);
  }
  return () => Object.assign(object, before);
}
