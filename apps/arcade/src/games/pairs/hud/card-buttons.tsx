import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPointing } from '../../../input/device.ts';
import { isPointerless } from '../../../input/pressable.ts';
import { stampOf } from '../../../input/stamp.ts';
import { ActionType } from '../rules/actions.ts';
import { stateOf } from '../rules/readouts.ts';
import { t } from '../messages/play.ts';
import { cardsOn } from '../rules/table.ts';
import { isLocalTurn, localSeatToMove } from '../view/turn.ts';
import { cardLabel } from '../view/words.ts';
import { moveCursor } from '../layout/cursor.ts';
import { useTable, type HudProps } from '../view/display.ts';
import { listenToOwnControllers, takesKey, takesPointer } from './own-controllers.ts';
import { isHandedOver } from './seats.tsx';

/** CSS pixels. The button of a smaller card reaches into the gaps round it. */
const LEAST_TARGET = 44;

/** A real button over each card. They are one stop for Tab, and the arrow keys move among them. */
export function CardButtons(props: HudProps) {
  const { play, display } = props;
  const table = useTable(props);
  const group = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const cards = cardsOn(table);
  const isWatching = play.watching || play.shown.length === 0;
  const takesInput = display.screen.value === 'playing' && !isWatching;
  const canPickMissed = table.picksMissedCards && table.missLocks < table.missShows;
  const buttons = () => [...group.current!.querySelectorAll('button')];

  useLayoutEffect(() => {
    if (!takesInput) return undefined;
    const tabStop = () => buttons().findIndex(({ tabIndex }) => tabIndex === 0);
    function move(key: string, wraps = false) {
      const next = moveCursor(display.grid.value!, tabStop(), key, wraps);
      if (next !== undefined) buttons()[next].focus({ focusVisible: true });
      return next !== undefined;
    }
    function onKeyDown(event: KeyboardEvent) {
      // Enter may still be held from the Play button.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
      const clicksCard = ['Enter', ' '].includes(event.key) && group.current!.contains(event.target as Node);
      if (takesKey(play, event.code) ? move(event.key) : clicksCard) event.preventDefault();
    }
    buttons()[tabStop()].focus({ preventScroll: true, focusVisible: !isPointing });
    addEventListener('keydown', onKeyDown);
    const stop = listenToOwnControllers(play, { move, pick: (event) => pick(tabStop(), event) });
    return () => {
      removeEventListener('keydown', onKeyDown);
      stop();
    };
  }, [takesInput]);

  function canPick(place: number) {
    const state = stateOf(table, cards[place]);
    return (state === 'missed' ? canPickMissed : state === 'down' || state === 'glimpsed') && isLocalTurn(play);
  }

  function pick(place: number, event: Event) {
    const player = localSeatToMove(play);
    const stamp = stampOf(event);
    // Any card takes a seat back from the computer.
    if (play.isLive) {
      const asleep = play.shown.filter((seat) => isHandedOver(play, table, seat));
      for (const seat of asleep) play.send({ player: seat, type: ActionType.pick, value: place }, stamp);
    }
    if (player === undefined) return;
    if (play.isLive && canPick(place)) display.reaches.add(place, player);
    const { columns, rows, turn } = display.grid.value!;
    if (!table.state.columns && !play.isLive)
      play.send({ player, type: ActionType.arrange, value: turn === 0 ? columns : rows }, stamp);
    play.send({ player, type: ActionType.pick, value: place }, stamp);
  }
  const pointAt = (place?: number) => void (display.pointedAt.value = place);

  return (
    <div class="cards" role="group" aria-label={t('hud.cards')} ref={group}>
      {display.spots.value.map(({ x, y, skew, ...size }, place) => {
        const [width, height] = [size.width, size.height].map((span) => Math.max(span, LEAST_TARGET));
        const card = cards[place];
        const state = stateOf(table, card);
        return (
          <button
            key={place}
            type="button"
            class={canPick(place) ? 'can-pick' : undefined}
            aria-label={cardLabel(place, table.Card.face[card], state)}
            tabIndex={place === cursor ? 0 : -1}
            aria-disabled={isWatching || undefined}
            data-pressable
            style={{
              width: `${width}px`,
              height: `${height}px`,
              transform: `translate(${x - width / 2}px, ${y - height / 2}px) skewX(${skew}rad)`,
            }}
            onPointerDown={(event) => event.button === 0 && takesPointer(play) && pick(place, event)}
            onClick={(event) => isPointerless(event) && pick(place, event)}
            onPointerEnter={(event) => event.pointerType !== 'touch' && pointAt(place)}
            onPointerLeave={() => pointAt()}
            onFocus={({ currentTarget }) => {
              setCursor(place);
              if (currentTarget.matches(':focus-visible')) pointAt(place);
            }}
            onBlur={() => display.pointedAt.value === place && pointAt()}
          />
        );
      })}
    </div>
  );
}
