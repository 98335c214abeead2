import type { ComponentChildren } from 'preact';
import { LEVELS } from '../../games/contract.ts';
import type { SeatLimits } from '../../games/seat-picker-spec.ts';
import type { Controller } from '../../input/controller.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { SeatBadge, seatStyle } from '../../ui/seat-badge.tsx';
import { lettersOf } from '../../ui/letters.ts';
import { describeOccupant, nameOf } from './describe.ts';
import { Robot } from './empty-card.tsx';
import { canRemove, change, cycle, remove, stepCharacter, type Occupant, type Occupants } from './occupants.ts';
import { PlayerButton } from './player-button.tsx';
import { Portrait } from './portrait.tsx';
import { t } from './words.ts';

interface SeatCardProps {
  occupants: Occupants;
  occupant: Occupant;
  limits: SeatLimits;
  isLarge: boolean;
  isChoosing: boolean;
  /** How often they have pressed. */
  presses: number | undefined;
  onTap(this: void): void;
  onOpen(this: void): void;
  onChange(this: void, occupants: Occupants): void;
  children: ComponentChildren;
}

export function ChoosingHint({ controller }: { controller: Controller }) {
  const [left, right, action] = (['left', 'right', 'action'] as const).map((role) => (
    <PlayerButton key={role} controller={controller} role={role} />
  ));
  return <span class="choosing-hint">{t.rich<ComponentChildren>('choosing', { left, right, action })}</span>;
}

/** What a large card has besides its face: the arrows, the way to leave, and a person's button or a computer's level. */
function CardControls({ occupants, occupant, limits, isChoosing, onTap, onChange }: Omit<SeatCardProps, 'children'>) {
  const { id, seat, player } = occupant;
  const name = nameOf(occupant);
  const step = (by: number) => onChange(stepCharacter(occupants, occupant, by));
  const level = seat.computer;
  return (
    <>
      <button class="step previous" aria-label={t('character.previous', { name })} onClick={() => step(-1)}>
        <Glyph name="back" />
      </button>
      <button class="step next" aria-label={t('character.next', { name })} onClick={() => step(1)}>
        <Glyph name="next" />
      </button>
      <div class="hands">
        {player && isChoosing && <ChoosingHint controller={player.controller} />}
        {player && !isChoosing && <PlayerButton controller={player.controller} tap={{ name, onPress: onTap }} />}
        {level && (
          <button
            class="level"
            aria-label={t('levelOf', { name, level: t(`level.${level}`) })}
            onClick={() => onChange(change(occupants, id, { seat: { ...seat, computer: cycle(LEVELS, level, 1) } }))}
          >
            <Robot /> {t(`level.${level}`)}
          </button>
        )}
        {canRemove(occupants, occupant, limits) && (
          <button
            class="remove"
            aria-label={t('remove.label', { name })}
            onClick={() => onChange(remove(occupants, id))}
          >
            <Glyph name="cross" />
          </button>
        )}
      </div>
    </>
  );
}

export function SeatCard(props: SeatCardProps) {
  const { occupants, occupant, isLarge, isChoosing, presses, onOpen, children } = props;
  const { seat, player } = occupant;
  const index = occupants.indexOf(occupant);
  const name = nameOf(occupant);
  const face = (
    <span class="face" data-beat={presses && presses % 2}>
      <Portrait key={seat.character} character={seat.character} />
      <SeatBadge seat={index} />
    </span>
  );
  return (
    <li class={`seat-card ${player ? 'person' : 'computer'} ${isChoosing ? 'choosing' : ''}`} style={seatStyle(index)}>
      {isLarge && face}
      <button
        class="who"
        aria-haspopup="dialog"
        aria-label={t('card', { number: index + 1, name, controller: describeOccupant(occupant) })}
        onClick={onOpen}
      >
        {!isLarge && face}
        <bdi>{name}</bdi>
        {isLarge && player && <Glyph name="pencil" />}
        {!isLarge && (
          <small style={seat.computer && lettersOf(t(`level.${seat.computer}`))}>
            {player && <PlayerButton controller={player.controller} />}
            {seat.computer && <Robot />}
            {seat.computer && t(`level.${seat.computer}`)}
          </small>
        )}
      </button>
      {isLarge && <CardControls {...props} />}
      {children && <div class="extra">{children}</div>}
    </li>
  );
}
