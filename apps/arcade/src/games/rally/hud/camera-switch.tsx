import { useLayoutEffect, useRef } from 'preact/hooks';
import { Pad } from '../../../input/control.ts';
import { connectedPads } from '../../../input/pads.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { Prompt } from '../../../ui/prompt.tsx';
import { useFrames } from '../../../ui/use-frames.ts';
import { t } from '../messages/play.ts';
import type { Following } from '../view/camera/following.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { Driver } from './standings.tsx';

/** Shaped like controls, so that `Prompt` can show them. They never reach the rules, so they work in a replay too. */
const [PREVIOUS, NEXT] = (
  [
    {
      by: -1,
      glyph: 'back',
      id: 'rally/camera/previous',
      label: t.later('camera.previous'),
      keys: ['KeyB'],
      buttons: [Pad.leftBumper],
    },
    {
      by: 1,
      glyph: 'next',
      id: 'rally/camera/next',
      label: t.later('camera.next'),
      keys: ['KeyN'],
      buttons: [Pad.rightBumper],
    },
  ] as const
).map((move) => ({ ...move, player: 0 }));
const MOVES = [PREVIOUS, NEXT];

const movesHeldOnPads = () =>
  MOVES.filter(({ buttons }) => connectedPads().some((pad) => pad.buttons[buttons[0]]?.pressed));

function useKeysAndPads(move: Following['move']) {
  // A bumper that is still down from the race is no press.
  const held = useRef(MOVES);
  useFrames(() => {
    const now = movesHeldOnPads();
    for (const pressed of now) if (!held.current.includes(pressed)) move(pressed.by);
    held.current = now;
  });
  useLayoutEffect(() => {
    function onKey({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      const pressed = MOVES.find(({ keys }) => keys[0] === code);
      if (pressed && !repeat && !ctrlKey && !metaKey && !altKey) move(pressed.by);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [move]);
}

/** Moves the camera from kart to kart. */
export function CameraSwitch({ play, following }: { play: RallyPlay; following: Following }) {
  const panel = useRef<HTMLDivElement>(null);
  const viewed = following.viewed.value;
  // The HUD is inert under a menu.
  useKeysAndPads((by) => panel.current?.closest('[inert]') || following.move(by));
  const button = (move: typeof NEXT) => (
    <button class="quiet" aria-label={move.label()} onClick={() => following.move(move.by)}>
      <Glyph name={move.glyph} />
      <Prompt control={move} />
    </button>
  );
  return (
    <div class="panel camera-switch" role="group" aria-label={t('camera')} ref={panel}>
      {button(PREVIOUS)}
      <b id="followed" aria-live="polite">
        {viewed.length > 1 ? t('camera.split') : <Driver seat={viewed[0]} play={play} />}
      </b>
      {button(NEXT)}
    </div>
  );
}
