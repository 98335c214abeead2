import { decodeTrack } from '../../apps/arcade/src/games/rally/custom/code.ts';
import { centreOf } from './devices.ts';
import { profileOf } from './visits.ts';

/** The codes of the stored drafts, latest first. */
export async function draftCodes(arcade) {
  const { tracks = {} } = await profileOf(arcade);
  return Object.values(tracks)
    .filter(({ isDraft }) => isDraft)
    .sort((one, other) => other.at - one.at)
    .map(({ code }) => code);
}

export const latestDraft = async (arcade) => decodeTrack((await draftCodes(arcade))[0]);

export const cornerOnMap = ({ page }, number) =>
  centreOf(page.locator('.editor-map .handle', { hasText: new RegExp(`^${number}$`) }));

/** A finger or the mouse, whichever the device has. Only fingers can be at two points. */
export async function pointerOf({ page, context, contextOptions }) {
  if (contextOptions.hasTouch) {
    const session = await context.newCDPSession(page);
    const send =
      (type) =>
      (...points) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd') };
  }
  const move = ({ x, y }) => page.mouse.move(x, y);
  return { down: (point) => move(point).then(() => page.mouse.down()), move, up: () => page.mouse.up() };
}

export async function drag(pointer, from, right, down) {
  await pointer.down(from);
  for (const share of [0.5, 1]) await pointer.move({ x: from.x + right * share, y: from.y + down * share });
  await pointer.up();
}
