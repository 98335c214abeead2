import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { COLOURS } from '../../view/scenery/site/colours.ts';
import { IconButton } from '../icons.tsx';
import { pointOf } from '../pointers.ts';
import type { Session } from '../session.ts';
import { t } from '../words.ts';
import { listenToDrops } from './drops.ts';
import { FaultNote, Status } from './faults.tsx';
import { createGestures, targetAt } from './gestures.ts';
import { Ground } from './ground.tsx';
import { placeOf } from './handles.ts';
import { listenToKeys } from './keys.ts';
import { Marks } from './marks.tsx';
import { fitView, shiftView, toPixels } from './view.ts';

const MIDDLE = { x: 0, z: 0 };
const ZOOM_STEP = 1.5;
/** The lines of the grid, and the land on which corners may stand. */
const GRID = Array.from({ length: 21 }, (_, line) => `M${line * 50 - 500}-500v1000M-500 ${line * 50 - 500}h1000`).join(
  '',
);

export function TrackMap({ session }: { session: Session }) {
  const surface = useRef<HTMLDivElement>(null);
  const size = useSignal({ width: 300, height: 300 });
  const view = useComputed(() => session.mapView.value ?? fitView(session.design.value.corners, size.value));
  const gestures = useMemo(() => createGestures(session, () => view.value), [session]);
  const zoom = (direction: number) =>
    void (session.mapView.value = shiftView(view.value, MIDDLE, MIDDLE, ZOOM_STEP ** direction));

  useLayoutEffect(() => {
    const element = surface.current!;
    const measure = () => (size.value = { width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    element.focus({ preventScroll: true });
    return () => observer.disconnect();
  }, []);

  const { width, height } = size.value;
  const { x, z, scale } = view.value;
  const sketch = session.sketch.value;
  const selected = session.selected.value;
  const ground = useMemo(() => <Ground sketch={sketch} />, [sketch]);
  const { sand, blotch, slope } = COLOURS[sketch.design.look.theme].ground;

  // Brings a part into view when it is chosen, or has been moved out of it.
  useLayoutEffect(() => {
    if (!selected || session.isMidStep.value) return;
    const place = placeOf(sketch.design, selected);
    const pixel = toPixels(view.value, place);
    if (Math.abs(pixel.x) > width / 2 || Math.abs(pixel.z) > height / 2) session.mapView.value = undefined;
  }, [selected, session.code.value]);

  function showCursor(event: PointerEvent) {
    if (event.buttons) return;
    const target = targetAt(session, view.value, pointOf(event), event.pointerType);
    surface.current!.style.cursor = target === 'road' ? 'crosshair' : target ? 'pointer' : '';
  }

  return (
    <section class="editor-map" style={{ background: slope }}>
      <div
        ref={surface}
        role="application"
        tabIndex={0}
        aria-label={t('map')}
        aria-describedby="map-keys"
        onPointerMoveCapture={showCursor}
        {...gestures}
        {...listenToDrops(session, view.value)}
        {...listenToKeys(session, zoom)}
      >
        <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
          <g transform={`scale(${scale}) translate(${-x} ${-z})`}>
            <rect x="-500" y="-500" width="1000" height="1000" fill={sand} />
            <path class="grid" d={GRID} stroke={blotch} />
            {ground}
          </g>
          <Marks session={session} view={view.value} />
        </svg>
      </div>
      <p id="map-keys">{t('map.keys')}</p>
      <Status session={session} view={view.value} />
      <div class="zoom">
        <IconButton icon="plus" label={t('map.zoomIn')} onClick={() => zoom(1)} />
        <IconButton icon="minus" label={t('map.zoomOut')} onClick={() => zoom(-1)} />
        <IconButton icon="fit" label={t('map.fit')} onClick={() => (session.mapView.value = undefined)} />
      </div>
      <FaultNote session={session} view={view.value} size={size.value} />
    </section>
  );
}
