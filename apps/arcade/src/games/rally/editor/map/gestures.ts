// What pointers do on the map.
import { sliceAt } from '../../tracks/course.ts';
import { distanceBetween, type Flat } from '../../tracks/geometry.ts';
import { nearestPlace } from '../model/road.ts';
import { type Drag, listenToPointers } from '../pointers.ts';
import type { Session } from '../session.ts';
import { dragHandle, type Handle, handleNear, handlesOf, type PartHandle } from './handles.ts';
import { type MapView, shiftView, toGround } from './view.ts';

/** How near a press must be to a handle. */
const REACH = { touch: 22, mouse: 15 }; // px

/** What a pointer would take hold of at a pixel: a handle, the road, or nothing. */
export function targetAt(
  session: Session,
  view: MapView,
  pixel: Flat,
  pointerType: string,
): Handle | 'road' | undefined {
  const point = toGround(view, pixel);
  const reach = REACH[pointerType === 'touch' ? 'touch' : 'mouse'] / view.scale;
  const { design, road } = session.sketch.value;
  const slice = sliceAt(road, nearestPlace(road, point).distance);
  const isOnRoad = distanceBetween(slice, point) < Math.max(slice.wall, reach / 2);
  const handles = handlesOf(design, session.selected.value, view.scale);
  return handleNear(handles, point, reach) ?? (isOnRoad ? 'road' : undefined);
}

export function createGestures(session: Session, currentView: () => MapView) {
  function dragPart(handle: PartHandle, view: MapView, pixel: Flat): Drag {
    // Each move starts from the design as it was, so bends that had to shrink on the way grow back.
    const design = session.design.value;
    const grabbed = toGround(view, pixel);
    session.selected.value = handle.part;
    return {
      move(to) {
        // Or the map would fit itself to the track, under the pointer.
        session.mapView.value ??= view;
        if (session.selected.value !== handle.part) return;
        const { x, z } = toGround(currentView(), to);
        const next = dragHandle(design, handle, { x: handle.at.x + x - grabbed.x, z: handle.at.z + z - grabbed.z });
        if (next !== design) session.show(next);
      },
      end: () => session.finish(),
      cancel: session.cancel,
    };
  }

  function dragMarker(view: MapView, pixel: Flat): Drag {
    const move = (to: Flat) => session.mark(nearestPlace(session.sketch.value.road, toGround(view, to)).distance);
    session.selected.value = undefined;
    move(pixel);
    return { move };
  }

  const pan = (view: MapView, pixel: Flat): Drag => ({
    move: (to) => void (session.mapView.value = shiftView(view, pixel, to)),
    end(isTap) {
      if (isTap) session.selected.value = undefined;
    },
  });

  return listenToPointers({
    press(pixel, { pointerType, button }) {
      session.finish();
      const view = currentView();
      const target = button === 0 ? targetAt(session, view, pixel, pointerType) : undefined;
      if (target === 'road') return dragMarker(view, pixel);
      if (target && target.kind !== 'new-corner') return dragPart(target, view, pixel);
      if (!target || !session.startCorner(target.distance)) return pan(view, pixel);
      return dragPart({ kind: 'part', part: session.selected.value!, at: target.at }, view, pixel);
    },
    pinch: (from, to, zoom) => void (session.mapView.value = shiftView(currentView(), from, to, zoom)),
  });
}
