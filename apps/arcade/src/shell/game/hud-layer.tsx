import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameLoop } from '../runner/game-loop.ts';

interface HudLayerProps {
  runner: GameLoop;
  title: string;
  /** A menu lies over a game that runs on. */
  isCovered?: boolean;
}

/**
 * Holds the game's own HUD, and gives it back its focus after a pause. It is an application with the focus inside,
 * or a screen reader would keep the digits and the arrows for itself.
 */
export function HudLayer({ runner, title, isCovered }: HudLayerProps) {
  const { Hud } = runner.view.value;
  const { play, id } = runner.attempt.value;
  const isPlaying = runner.screen.value === 'playing' && !isCovered;
  const layer = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (!isPlaying) return;
    lastFocused.current?.focus();
    if (document.activeElement === document.body) layer.current!.focus();
  }, [isPlaying]);

  return (
    <div
      class="hud"
      ref={layer}
      role="application"
      aria-labelledby="playing"
      tabIndex={-1}
      translate={false}
      inert={!isPlaying}
      onFocusIn={({ target }) => (lastFocused.current = target as HTMLElement)}
    >
      <h1 id="playing" class="unseen">
        {title}
      </h1>
      <Hud key={id} play={play} />
    </div>
  );
}
