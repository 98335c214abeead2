// A tool can be dragged onto the map, as well as pressed.
import { nearestPlace } from '../model/road.ts';
import type { Tool } from '../model/things.ts';
import { pointOf } from '../pointers.ts';
import type { Session } from '../session.ts';
import { type MapView, toGround } from './view.ts';

const FORMAT = 'application/x-track-tool';

export const carry = (tool: Tool) => ({
  draggable: true,
  onDragStart: ({ dataTransfer }: DragEvent) => dataTransfer!.setData(FORMAT, tool),
});

export function listenToDrops(session: Session, view: MapView) {
  /** The arrow follows the tool, and so the 3D view shows where it would go. */
  function follow(event: DragEvent) {
    if (!event.dataTransfer!.types.includes(FORMAT)) return undefined;
    event.preventDefault();
    const place = nearestPlace(session.sketch.value.road, toGround(view, pointOf(event)));
    session.mark(place.distance);
    return place;
  }
  return {
    onDragEnter: follow,
    onDragOver: follow,
    onDrop(event: DragEvent) {
      const place = follow(event);
      if (place) session.add(event.dataTransfer!.getData(FORMAT) as Tool, place.offset);
    },
  };
}
