import { Icon } from '@sundown/assets/look/icon.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { grouped } from '../../words.ts';
import { cardsWith } from '../rules/table.ts';
import { boardOf } from '../summary.ts';
import { CardButtons } from './card-buttons.tsx';
import { useTable, type HudProps } from './display.ts';
import { PeekButton } from './peek-button.tsx';
import { Seats, TurnBanner } from './seats.tsx';
import './floats.css';
import './hud.css';

function ScoreSheet(props: HudProps) {
  const { play, display } = props;
  const { ledger, moves } = useTable(props);
  const board = boardOf(play.options);
  const best = board && play.best(board);
  return (
    <div class={`panel sheet ${play.options.mode}`} data-look={display.scoreLook.value}>
      {board ? (
        <Stat label="Score" id="score" look="big">
          {grouped(ledger.total)}
        </Stat>
      ) : (
        <Seats {...props} />
      )}
      <hr />
      <Stat label="Moves" id="moves" look="line">
        {moves}
      </Stat>
      {play.options.mode !== 'relaxed' && (
        <Stat label={play.speed < 100 ? 'Slow time' : 'Time'} id="timer" look="line">
          {display.clock}
        </Stat>
      )}
      {board && (
        <Stat label="Best" id="best-score" look="line">
          {best === undefined ? '--' : grouped(best)}
        </Stat>
      )}
    </div>
  );
}

function PairsSheet(props: HudProps) {
  const table = useTable(props);
  const { Card, Matched, pairs, found, ledger } = table;
  const closesIn = props.display.closesIn.value;
  const matched = cardsWith(table, Matched);
  return (
    <div class="panel sheet">
      <Stat label="Pairs" id="pairs-found" look="line">
        {found}
        <small> / {pairs}</small>
      </Stat>
      <div class="found" data-pairs={pairs} aria-hidden="true">
        {Array.from({ length: pairs }, (_, order) => {
          const card = matched.find((candidate) => Matched.order[candidate] === order);
          return <span key={order}>{card !== undefined && <Icon name={Card.face[card]} />}</span>;
        })}
      </div>
      <hr />
      {closesIn ? (
        <Stat label="Closes in" id="closes-in" look="line">
          {closesIn}
        </Stat>
      ) : (
        <Stat label="Streak" id="streak" look="line">
          <span key={ledger.streak} class={ledger.streak > 0 ? 'chip' : undefined}>
            {ledger.streak}
          </span>
        </Stat>
      )}
    </div>
  );
}

function Floats({ display }: HudProps) {
  if (display.screen.value !== 'playing') return null;
  return (
    <div aria-hidden="true">
      {display.floats.value.map(({ id, line, text, place, rank }) => {
        const { x, y, width } = display.spots.value[place];
        const style = { '--x': `${x}px`, '--y': `${y}px`, '--card': `${width}px`, '--rank': rank };
        return (
          <b key={id} class={`pin outlined float ${line}`} style={style}>
            {text}
          </b>
        );
      })}
    </div>
  );
}

function RestNotice({ display }: HudProps) {
  return (
    <div role="status">
      {display.isClockHeld.value && display.screen.value === 'playing' && (
        <p class="panel resting">
          <b>Clock stopped</b> It goes on with your next press.
        </p>
      )}
    </div>
  );
}

export function PairsHud(props: HudProps) {
  const grid = props.display.grid.value;
  if (!grid) return null;
  return (
    <div class={`pairs-hud ${grid.shape}`}>
      <CardButtons {...props} />
      {props.play.options.mode === 'versus' ? <TurnBanner {...props} /> : <PeekButton {...props} />}
      <div class="corner top left">
        <ScoreSheet {...props} />
      </div>
      <div class="corner progress">
        <PairsSheet {...props} />
      </div>
      <Floats {...props} />
      <RestNotice {...props} />
    </div>
  );
}
