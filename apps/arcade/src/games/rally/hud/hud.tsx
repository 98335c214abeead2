import type { ComponentChildren } from 'preact';
import { CountIn } from '../../../ui/count-in.tsx';
import { rosterFor } from '../rules/roster.ts';
import { seatControls } from '../view/controls.ts';
import type { RallyPlay } from '../view/moment.ts';
import { type Dashboard, showsButtons } from './dashboard.ts';
import { ButtonsSwitch, ItemDial, Pedals, SpurDial, Steering } from './driving.tsx';
import type { Gauges } from './gauges.ts';
import { Notices, Position, Timing } from './instruments.tsx';
import { Minimap } from './minimap.tsx';
import { CupStandings, LiveStandings } from './standings.tsx';
import './hud.css';
import './driving.css';
import './tables.css';
import './forced-colours.css';

interface HudProps {
  play: RallyPlay;
  dashboard: Dashboard;
}

/** One player's part of the screen. */
function Seat({ play, dashboard, gauges }: HudProps & { gauges: Gauges }) {
  const { options, watching } = play;
  const controls = seatControls(options)[gauges.player];
  const hasButtons = showsButtons.value && !watching;
  return (
    <div class={`seat ${hasButtons ? 'with-buttons' : ''}`}>
      <Position gauges={gauges} field={rosterFor(options).length} />
      <Timing gauges={gauges} />
      <Notices gauges={gauges} controls={controls} />
      {gauges.isRacing.value && (
        <>
          <div class="corner left map">
            <Minimap chart={dashboard.chart} player={gauges.player} />
            {options.mode !== 'versus' && !watching && <ButtonsSwitch />}
          </div>
          {hasButtons && <Steering controls={controls} />}
          <div class="corner bottom right tools" inert={watching}>
            <SpurDial gauges={gauges} control={controls.spur} />
            {options.mode !== 'trial' && <ItemDial gauges={gauges} control={controls.item} />}
            {hasButtons && <Pedals controls={controls} />}
          </div>
        </>
      )}
    </div>
  );
}

export function Hud({ play, dashboard, children }: HudProps & { children: ComponentChildren }) {
  const { gauges, panel, title, atPodium, countIn } = dashboard;
  return (
    <>
      {children}
      <div class={`seats ${gauges.length > 1 ? 'shared' : ''}`} hidden={atPodium.value}>
        {gauges.map((own) => (
          <Seat key={own.player} play={play} dashboard={dashboard} gauges={own} />
        ))}
      </div>
      {title.value && <h2 class="track-title">{title.value}</h2>}
      <CountIn word={countIn.word} />
      {panel.value === 'live' && <LiveStandings play={play} dashboard={dashboard} />}
      {panel.value === 'cup' && <CupStandings play={play} dashboard={dashboard} />}
    </>
  );
}
