import { useState } from 'preact/hooks';
import { isStartDown } from '../../input/pads.ts';
import { isOver } from '../../night/night.ts';
import { useFocus } from '../browser/hooks.ts';
import { GamePage } from '../game/game-page.tsx';
import type { Plan } from '../runner/plan.ts';
import { useOwnButtonsFor } from '../seats/use-presses.ts';
import { Card } from './card.tsx';
import type { LocalNight } from './stored-night.ts';
import { useDelay } from './use-delay.ts';
import { t } from './words.ts';

const DEMO_WAIT = 4000;

/** The results' main button. */
function Onward({ night, plan, onDone }: Pick<RoundProps, 'night' | 'plan' | 'onDone'>) {
  const button = useFocus<HTMLButtonElement>();
  useDelay(DEMO_WAIT, plan.demo === true, onDone);
  useOwnButtonsFor(button, plan.party!);
  return (
    <button class="button primary" ref={button} onClick={onDone}>
      {t(isOver(night) ? 'onward.last' : 'onward')}
    </button>
  );
}

interface RoundProps {
  night: LocalNight;
  plan: Plan;
  onQuit(this: void): void;
  onDone(this: void): void;
  /** Another tab has moved the night on. */
  onStale(this: void): void;
}

/** One game of the night, from its card to its results. */
export function Round({ night, plan, onQuit, onDone, onStale }: RoundProps) {
  const [before] = useState(night);
  const isPlayed = night.played.length > before.played.length;
  return (
    <GamePage
      plan={plan}
      onQuit={isPlayed ? onDone : () => isStartDown() || onQuit()}
      card={(runner) => <Card {...{ night, plan, runner, onStale }} onBack={onQuit} />}
      onward={<Onward {...{ night, plan, onDone }} />}
    />
  );
}
