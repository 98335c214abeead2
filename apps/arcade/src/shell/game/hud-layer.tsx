import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Runner } from '../runner/runner.ts';

/** Holds the game's own HUD, and gives it back its focus after a pause. */
export function HudLayer({ runner, title }: { runner: Runner; title: string }) {
  const { Hud } = runner.view.value;
  const { play, id } = runner.round.value;
  const isPlaying = runner.screen.value === 'playing';
  const lastFocused = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (isPlaying) lastFocused.current?.focus();
  }, [isPlaying]);

  return (
    <div class="hud" inert={!isPlaying} onFocusIn={({ target }) => (lastFocused.current = target as HTMLElement)}>
      <h1 class="unseen">{title}</h1>
      <Hud key={id} play={play} />
    </div>
  );
}
