import { Icon } from '@sundown/assets/look/icon.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { entitiesWith } from '@sundown/core';
import type { ComponentChildren } from 'preact';
import { formatNumber } from '../../../messages/format.ts';
import { t } from '../messages/play.ts';
import { boardOf } from '../rules/options.ts';
import { CardButtons } from './card-buttons.tsx';
import { useTable, type HudProps } from '../view/display.ts';
import { PeekButton } from './peek-button.tsx';
import { isHandedOver, Seats, TurnBanner } from './seats.tsx';
import './popups.css';
import './hud.css';

function MovesAndTime(props: HudProps) {
  const { play, display } = props;
  return (
    <>
      <Stat label={t('hud.moves')} id="moves" look="line">
        {formatNumber(useTable(props).state.moves)}
      </Stat>
      {play.options.mode !== 'relaxed' && (
        <Stat label={t(play.speed < 100 ? 'hud.slow-time' : 'hud.time')} id="timer" look="line">
          {display.clock}
        </Stat>
      )}
    </>
  );
}

function ScoreSheet(props: HudProps) {
  const { play, display } = props;
  const best = play.best(boardOf(play.options)!);
  return (
    <div class="panel sheet" data-look={display.scoreLook.value}>
      <Stat label={t('hud.score')} id="score" look="big">
        {formatNumber(useTable(props).state.ledger.total)}
      </Stat>
      <hr />
      <MovesAndTime {...props} />
      <Stat label={t('hud.best')} id="best-score" look="line">
        {best === undefined ? '--' : formatNumber(best)}
      </Stat>
    </div>
  );
}

function PairsFound(props: HudProps) {
  const { pairs, state } = useTable(props);
  return (
    <Stat label={t('hud.pairs')} id="pairs-found" look="line">
      {formatNumber(state.found)}
      <small> / {formatNumber(pairs)}</small>
    </Stat>
  );
}

function ClosesIn({ display }: HudProps) {
  return (
    <Stat label={t('hud.closes-in')} id="closes-in" look="line">
      {display.closesIn}
    </Stat>
  );
}

function PairsSheet(props: HudProps) {
  const table = useTable(props);
  const { Card, Matched, pairs } = table;
  const { ledger } = table.state;
  const closesIn = props.display.closesIn.value;
  const matched = entitiesWith(table.world, Matched);
  return (
    <div class="panel sheet">
      <PairsFound {...props} />
      <div class="found" data-pairs={pairs} aria-hidden="true">
        {Array.from({ length: pairs }, (_, order) => {
          const card = matched.find((candidate) => Matched.order[candidate] === order);
          return <span key={order}>{card !== undefined && <Icon name={Card.face[card]} />}</span>;
        })}
      </div>
      <hr />
      {closesIn ? (
        <ClosesIn {...props} />
      ) : (
        <Stat label={t('hud.streak')} id="streak" look="line">
          <span key={ledger.streak} class={ledger.streak > 0 ? 'chip' : undefined}>
            {formatNumber(ledger.streak)}
          </span>
        </Stat>
      )}
    </div>
  );
}

function Popups({ display }: HudProps) {
  if (display.screen.value !== 'playing') return null;
  return (
    <div aria-hidden="true">
      {display.popups.value.map(({ id, line, text, place, rank }) => {
        const { x, y, width } = display.spots.value[place];
        const style = { '--x': `${x}px`, '--y': `${y}px`, '--card': `${width}px`, '--rank': rank };
        return (
          <b key={id} class={`pin outlined popup ${line}`} style={style}>
            {text}
          </b>
        );
      })}
    </div>
  );
}

function IdleNotice({ display }: HudProps) {
  return (
    <div role="status">
      {display.isClockHeld.value && display.screen.value === 'playing' && (
        <p class="panel idle">
          {t.rich<ComponentChildren>('hud.idle', { b: (words: ComponentChildren) => <b>{words}</b> })}
        </p>
      )}
    </div>
  );
}

function TurnOrPeek(props: HudProps) {
  const hasPeek = props.play.options.mode !== 'versus' && !isHandedOver(props.play, useTable(props), 0);
  return hasPeek ? <PeekButton {...props} /> : <TurnBanner {...props} />;
}

function SoloPanels(props: HudProps) {
  return (
    <>
      <div class="corner top left">
        <ScoreSheet {...props} />
      </div>
      <div class="corner progress">
        <PairsSheet {...props} />
      </div>
    </>
  );
}

function VersusPanels(props: HudProps) {
  return (
    <>
      <Seats {...props} />
      <div class="corner bottom left tally">
        <div class="panel">
          <MovesAndTime {...props} />
        </div>
      </div>
      <div class="corner bottom right tally">
        <div class="panel">{props.display.closesIn.value ? <ClosesIn {...props} /> : <PairsFound {...props} />}</div>
      </div>
    </>
  );
}

export function PairsHud(props: HudProps) {
  const grid = props.display.grid.value;
  if (!grid) return null;
  return (
    <div class={`pairs-hud ${grid.shape}`}>
      <CardButtons {...props} />
      <TurnOrPeek {...props} />
      {grid.seats > 0 ? <VersusPanels {...props} /> : <SoloPanels {...props} />}
      <Popups {...props} />
      <IdleNotice {...props} />
    </div>
  );
}
