import { starPoints } from '../../../art/mesh/patterns.ts';
import type { Control } from '../../../input/control.ts';
import { deviceOf } from '../../../input/device.ts';
import type { pressable } from '../../../input/pressable.ts';
import { Prompt } from '../../../ui/prompt.tsx';
import { t } from '../messages/play.ts';
import { ROUNDS_TO_WIN } from '../rules/duel/duel.ts';
import { anchored, type Anchor } from './anchors.ts';
import type { Lane } from './lanes.ts';
import { Stars } from './panels.tsx';
import type { DuellistReadout } from './readout.ts';
import { milliseconds } from './words.ts';

export type Pressable = Partial<ReturnType<typeof pressable>>;

interface Strip {
  anchor: Anchor;
  control: Control;
  presses: Pressable;
}

/** They differ in shape, not only in colour. */
const SIGNS = {
  act: (
    <>
      <polygon points={starPoints(11, 48, 35).join(' ')} />
      <path d="M-9-27H9L5 9H-5ZM0 14a7 7 0 1 0 .01 0" />
    </>
  ),
  spare: (
    <>
      <circle r="36" />
      <path d="M-24-7H24V7H-24Z" />
    </>
  ),
  doze: <path d="M-34-30h38v11L-16 3h20v11h-38V3l20-22h-20ZM14 12h26v8L27 34h13v8H14v-8l13-14H14Z" />,
};

/** The key to press, or on a touch screen a gun sight. */
function Trigger({ control }: { control: Control }) {
  if (deviceOf(control.player) !== 'touch') return <Prompt control={control} />;
  return (
    <kbd>
      <svg class="glyph" viewBox="0 0 24 24">
        <path d="M12 5a7 7 0 1 0 .01 0M12 1v7M12 16v7M1 12h7M16 12h7" />
      </svg>
    </kbd>
  );
}

/** The whole strip of the screen over a lane is its button. */
export function LaneButton({ lane, anchor, control, presses }: Strip & { lane: Lane }) {
  const { label, sign, isTall, isHot, hint, left, dial } = lane;
  const words = hint && <b class="hint outlined">{hint}</b>;
  return (
    <button class={`lane ${isHot ? 'hot' : ''}`} aria-label={label} style={anchored(anchor)} {...presses}>
      {sign && (
        <svg class={`sign ${sign} ${isTall ? 'tall' : ''}`} viewBox="-54 -54 108 108" aria-hidden="true">
          {SIGNS[sign]}
        </svg>
      )}
      {dial !== undefined && <span class="dial" style={`--fill: ${dial}`} />}
      {dial !== undefined && words}
      <span class={`trigger ${left === undefined ? '' : 'timed'}`} style={`--fill: ${left ?? 0}`} aria-hidden="true">
        {dial === undefined && words}
        <Trigger control={control} />
      </span>
    </button>
  );
}

interface DuellistStrip {
  duellist: DuellistReadout;
  /** Whether the referee has not counted a shot of theirs in this round. */
  isVoid: boolean;
  anchor: Anchor;
  /** Undefined for a duellist who is not played at this screen. */
  control: Control | undefined;
  presses: Pressable;
}

export function DuellistButton({ duellist, isVoid, anchor, control, presses }: DuellistStrip) {
  const { name, wins, time, hasWon, isComputer, isOwn } = duellist;
  const fault = time === 'falseStart' ? t('falseStart') : time === null && isVoid && t('void');
  const said = fault || (typeof time === 'number' && milliseconds(time));
  const standing = t(isComputer ? 'duellist.computer' : 'duellist', { name, wins, goal: ROUNDS_TO_WIN });
  return (
    <button
      class="lane seat"
      aria-label={said ? `${standing}, ${said}` : standing}
      style={anchored(anchor)}
      {...presses}
    >
      {said && <b class={`time outlined ${fault ? 'penalty' : hasWon ? 'won' : ''}`}>{said}</b>}
      <span class={`panel nameplate ${isOwn ? 'own' : ''}`}>
        {isOwn && <em>{t('you')}</em>}
        {control && !isComputer && (
          <span class="trigger">
            <Trigger control={control} />
          </span>
        )}
        <span>
          {isComputer && <small>{t('computer')}</small>}
          <b>{name}</b>
          <Stars filled={wins} of={ROUNDS_TO_WIN} label={t('rounds')} />
        </span>
      </span>
    </button>
  );
}
