import { Pad, type Control } from '../../../input/control.ts';
import { pressable } from '../../../input/pressable.ts';
import { Prompt } from '../../../ui/prompt.tsx';
import { ActionType } from '../rules/actions.ts';
import { PEEK, POINTS } from '../rules/tuning.ts';
import type { ComponentChildren } from 'preact';
import { formatSigned } from '../../../messages/format.ts';
import { t } from '../messages/play.ts';
import { useTable, type HudProps } from '../view/display.ts';
import './peek-button.css';

export const PEEK_CONTROL: Control = {
  id: 'pairs/peek',
  player: 0,
  type: ActionType.peek,
  label: t.later('peek'),
  keys: ['KeyP'],
  buttons: [Pad.west],
};

/** Its eye opens when the ring is full. */
export function PeekButton(props: HudProps) {
  const cost = Math.min(-POINTS.peek, useTable(props).state.ledger.total);
  const fill = props.display.peekFill.value;
  const isReady = fill === 1;
  return (
    <div class="corner bottom right">
      <button
        type="button"
        class="peek"
        aria-label={t('peek')}
        aria-describedby="peek-cost"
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
        <b>{t('peek')}</b>
        <small id="peek-cost" hidden={!isReady}>
          {t.rich<ComponentChildren>(cost > 0 ? 'peek.cost' : 'peek.free', {
            cards: PEEK.cards,
            points: formatSigned(-cost),
            em: (words: ComponentChildren) => <em>{words}</em>,
          })}
        </small>
        <Prompt control={PEEK_CONTROL} />
      </button>
    </div>
  );
}
