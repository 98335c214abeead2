import type { ComponentChildren } from 'preact';
import type { Control } from '../../input/control.ts';
import { deviceOf } from '../../input/device.ts';
import { pressable } from '../../input/pressable.ts';
import { t as common } from '../../messages/common.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { ROBOT, SeatBadge, seatStyle } from '../../ui/seat-badge.tsx';
import { lettersOfLine } from '../../ui/letters.ts';
import { t } from './words.ts';

/** What a game says of one seat. */
export interface Plate<Data> {
  /** The props of the game's `Readout`. */
  readout: Data;
  /** The same for a screen reader: `3 of 5 tumblers`. */
  standing: string;
  /** `hot` lights it, to ask for a press; `hurt` reddens it; `out` dims it. */
  look?: 'hot' | 'hurt' | 'out';
  /** Whether its button is held. */
  isDown?: boolean;
}

interface PlateProps extends Omit<Plate<unknown>, 'readout'> {
  seat: number;
  name: string;
  isComputer: boolean;
  isYou: boolean;
  /** Undefined for a seat that is not played at this screen. */
  control: Control | undefined;
  children: ComponentChildren;
}

function Key({ isComputer, control }: Pick<PlateProps, 'isComputer' | 'control'>) {
  if (isComputer) {
    return (
      <span class="key computer">
        <svg viewBox="0 0 16 16">
          <path d={ROBOT} />
        </svg>
        <small>{t('computer')}</small>
      </span>
    );
  }
  if (!control) return null;
  return (
    <span class="key">
      {deviceOf(control.player) === 'touch' ? <kbd class="touch" /> : <Prompt control={control} />}
    </span>
  );
}

export const YouTag = ({ seat }: { seat: number }) => (
  <span class="you-tag" style={seatStyle(seat)}>
    {common('you')}
  </span>
);

/** Its whole share of the strip is the seat's touch button. */
export function SeatPlate({ seat, name, isComputer, isYou, control, standing, look, isDown, children }: PlateProps) {
  const props = {
    class: `plate ${look ?? ''} ${isDown ? 'down' : ''}`,
    style: seatStyle(seat),
    'aria-label': t(isComputer ? 'plate.computer' : 'plate', { name, standing }),
  };
  const face = (
    <span class="face" aria-hidden="true">
      {isYou ? <YouTag seat={seat} /> : <SeatBadge seat={seat} />}
      <b class="name" style={lettersOfLine(name)}>
        {name}
      </b>
      <span class="readout">{children}</span>
      <Key isComputer={isComputer} control={control} />
    </span>
  );
  return control ? (
    <button {...props} {...pressable(control)}>
      {face}
    </button>
  ) : (
    <div {...props} role="img">
      {face}
    </div>
  );
}
