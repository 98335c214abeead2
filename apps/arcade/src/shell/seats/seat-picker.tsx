import './seats.css';
import './compact.css';
import './large.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { SeatLimits } from '../../games/seat-picker-spec.ts';
import { spareKeySets, TOUCH, USUAL, type Controller } from '../../input/controller.ts';
import { lastDevice } from '../../input/device.ts';
import type { KeySetName } from '../../input/key-sets.ts';
import { announce } from '../../ui/announce.ts';
import { CharacterRow } from './character-row.tsx';
import { describeOccupant, nameOf } from './describe.ts';
import { AddComputer, EmptyCard, JoinButton } from './empty-card.tsx';
import {
  addComputer,
  addPerson,
  canAddComputer,
  canAddPerson,
  NO_LIMITS,
  peopleOf,
  type Occupants,
} from './occupants.ts';
import { ChoosingHint, SeatCard } from './seat-card.tsx';
import { SeatDialog } from './seat-dialog.tsx';
import { useJoining } from './use-joining.ts';
import { t } from './words.ts';

interface SeatPickerProps {
  /** `large` fills a screen of its own; `compact` is one row of a setup. */
  size: 'large' | 'compact';
  occupants: Occupants;
  onChange(this: void, occupants: Occupants): void;
  limits?: SeatLimits;
  /** Goes at the foot of a seat's card. */
  extra?(this: void, seat: number): ComponentChildren;
  /** The person in a seat pressed up (−1) or down (1), which may change what `extra` shows. */
  onStep?(this: void, seat: number, by: number): void;
}

/** Says and sounds who has come, gone or changed character. */
function tellOf(before: Occupants, after: Occupants) {
  const had = (id: string) => before.find((other) => other.id === id);
  const come = after.find(({ id, player }) => !had(id) || had(id)?.player?.controller !== player?.controller);
  const gone = before.find(({ id }) => !after.some((other) => other.id === id));
  const recast = after.find(({ id, seat }) => had(id)?.seat.character !== seat.character);
  if (come) announce(t('joined', { name: nameOf(come), controller: describeOccupant(come) }));
  else if (gone) announce(t('left', { name: nameOf(gone) }));
  else if (recast) announce(nameOf({ seat: recast.seat }));
  if (come) playSound('coin');
}

/** A card for each seat, where people join by a press and choose who they are. Its parent keeps the occupants. */
export function SeatPicker({ size, occupants, onChange, limits = NO_LIMITS, extra, onStep }: SeatPickerProps) {
  const isLarge = size === 'large';
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  const latest = useRef(occupants);
  latest.current = occupants;
  const [opened, setOpened] = useState<{ id: string; isTyping?: boolean }>();
  const open = occupants.find(({ id }) => id === opened?.id);

  function update(next: Occupants) {
    tellOf(latest.current, next);
    latest.current = next;
    onChange(next);
  }

  // A change may take away the button that made it.
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    [...root.current!.querySelectorAll<HTMLElement>('.who, :checked')].at(-1)?.focus({ preventScroll: true });
  });

  const joining = useJoining({
    current: () => latest.current,
    limits,
    isEager: isLarge,
    onChange: update,
    onStep,
    onName: (id) => setOpened({ id, isTyping: lastDevice.value === 'pad' }),
  });

  const controllers = peopleOf(occupants).map(({ player }) => player?.controller);
  const spareSets = spareKeySets(controllers);

  /** Where nobody has joined by a press, one more person shares the game's own controls with the rest. */
  function addByClick(set: KeySetName) {
    const isUsual = controllers.length > 0 && controllers.every((controller) => controller?.kind === 'usual');
    const own: Controller = lastDevice.value === 'touch' ? TOUCH : { kind: 'keys', set };
    update(addPerson(occupants, isUsual ? USUAL : own, limits));
  }

  const hasRoom = canAddPerson(occupants, limits);
  const onComputer = canAddComputer(occupants, limits) ? () => update(addComputer(occupants)) : undefined;
  const isAlone = !isLarge && occupants.length === 1 && !onComputer;
  // A compact card has no room for its own hint.
  const chooser = isLarge ? undefined : occupants.findLast(({ id }) => joining.isChoosing(id))?.player;
  const empty = isLarge ? spareSets.slice(0, limits.seats - occupants.length) : [];
  return (
    <div class={`seat-picker ${size}`} ref={root} role="group" aria-label={t('title')}>
      {(!isLarge || (hasRoom && empty.length === 0)) && (
        <div class="seats-title">
          {chooser && <ChoosingHint controller={chooser.controller} />}
          {!isLarge && !chooser && <span class="label">{t(isAlone ? 'character' : 'title')}</span>}
          {hasRoom && <JoinButton set={spareSets[0]} isEager={isLarge} onClick={addByClick} />}
        </div>
      )}
      {isAlone && <CharacterRow occupants={occupants} occupant={occupants[0]} onChange={update} />}
      {!isAlone && (
        <ul>
          {occupants.map((occupant, seat) => (
            <SeatCard
              key={occupant.id}
              {...{ occupants, occupant, limits, isLarge }}
              isChoosing={joining.isChoosing(occupant.id)}
              presses={joining.presses[occupant.id]}
              onTap={() => joining.react(occupant.id)}
              onOpen={() => setOpened({ id: occupant.id })}
              onChange={update}
            >
              {extra?.(seat)}
            </SeatCard>
          ))}
          {empty.map((set, index) => (
            <EmptyCard key={index} seat={occupants.length + index}>
              {hasRoom && <JoinButton set={set} isEager onClick={addByClick} />}
              {onComputer && <AddComputer onClick={onComputer} />}
            </EmptyCard>
          ))}
          {!isLarge && onComputer && (
            <EmptyCard seat={occupants.length}>
              <AddComputer onClick={onComputer} />
            </EmptyCard>
          )}
        </ul>
      )}
      {open && (
        <SeatDialog
          {...{ occupants, limits }}
          occupant={open}
          startsTyping={opened?.isTyping}
          onChange={update}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
