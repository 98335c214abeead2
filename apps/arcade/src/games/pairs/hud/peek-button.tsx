import { Pad, type Control } from '../../../input/control.ts';
import { pressable } from '../../../input/pressable.ts';
import { Prompt } from '../../../ui/prompt.tsx';
import { Act } from '../rules/controls.ts';
import { PEEK, POINTS } from '../rules/numbers.ts';
import { signed } from '../words.ts';
import { useTable, type HudProps } from './display.ts';
import './peek-button.css';

export const PEEK_CONTROL: Control = {
  id: 'pairs/peek',
  player: 0,
  type: Act.peek,
  label: () => 'Peek',
  keys: ['KeyP'],
  buttons: [Pad.west],
};

/** Its eye opens when the ring is full. */
export function PeekButton(props: HudProps) {
  const cost = Math.min(-POINTS.peek, useTable(props).ledger.total);
  const fill = props.display.peekFill.value;
  const isReady = fill === 1;
  return (
    <div class="corner bottom right">
      <button
        type="button"
        class="peek"
        aria-label="Peek"
        aria-describedby="peek-terms"
        aria-disabled={!isReady}
        style={{ '--fill': `${fill}turn` }}
        {...pressable(PEEK_CONTROL)}
      >
        <svg class="glyph" viewBox="0 0 24 18" aria-hidden="true">
          <path
            d={
              isReady ? 'M2 9Q12 -3 22 9Q12 21 2 9ZM12 7a2 2 0 1 0 .01 0' : 'M2 6Q12 16 22 6M5 9l-2 4M12 11v5M19 9l2 4'
            }
          />
        </svg>
        <b>Peek</b>
        <small id="peek-terms" hidden={!isReady}>
          {PEEK.cards} cards, <em>{cost > 0 ? signed(-cost) : 'free'}</em>
        </small>
        <Prompt control={PEEK_CONTROL} />
      </button>
    </div>
  );
}
