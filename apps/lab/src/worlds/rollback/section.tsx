import { useRef, useState } from 'preact/hooks';
import { Code } from '../../page/code.tsx';
import { ControlButton } from '../../page/control-button.tsx';
import { RunButtons } from '../../page/run-buttons.tsx';
import { Section, type Heading } from '../../page/section.tsx';
import { useLive } from '../../page/use-live.ts';
import { Pen } from '../../picture/pen.ts';
import { milliseconds } from '../../rig/readings.ts';
import { sourceOf } from '../../sources.ts';
import { Match, type Screen } from './match.ts';
import { drawScramble } from './picture.ts';
import { YOU } from './rules.ts';
import { useSteering } from './use-steering.ts';

export const ROLLBACK: Heading = {
  id: 'rollback',
  title: 'Rollback',
  emblem: 'hat',
  api: 'createPredictingSession',
  story: 'Race a bot for coins over a slow link, with the buttons or the arrow keys. Both screens show the same match.',
};

const SCREENS = [
  {
    key: 'rollback',
    side: 'exact',
    name: 'Rollback',
    note: 'You move at once. The bot is a guess, which is sometimes wrong.',
  },
  {
    key: 'waiting',
    side: 'naive',
    name: 'Waiting',
    note: 'Nothing shows until it is certain, not even your own press.',
  },
] as const;

const BUTTONS = [
  { label: '‹ Left', command: 'press', release: 'release', value: -1 },
  { label: 'Right ›', command: 'press', release: 'release', value: 1 },
];

const [OPENING_LAG, MOST_LAG] = [240, 500];
/** The exhibit opens this far into the demo, in ms, with figures to show. */
const OPENING_TIME = 4000;

const figuresOf = (screen?: Screen) => [
  ['A press shows after', milliseconds(screen?.delay)],
  ['Rollbacks', `${screen?.rollbacks ?? 0}`],
  ['Coins taken back', `${screen?.withdrawn ?? 0}`],
];

const statusOf = (match?: Match) => ({
  figures: SCREENS.map(({ key }) => figuresOf(match?.[key])),
  heading: match?.headings[YOU] ?? 0,
  isDemo: match?.isDemo ?? true,
});

export function RollbackSection() {
  const stage = useRef<HTMLDivElement>(null);
  const [lag, setLag] = useState(OPENING_LAG);
  const live = useLive(stage, {
    open() {
      const match = new Match(lag);
      match.advance(OPENING_TIME);
      return match;
    },
    restart: () => new Match(lag),
    draw: (canvas, match, index) => drawScramble(new Pen(canvas), match[SCREENS[index].key], match.network.now),
    statusOf,
  });
  const hold = useSteering(stage, live.isOnScreen, (heading) => live.act((match) => match.steer(heading)));
  const { figures, heading, isDemo } = live.status;

  function changeLag(value: number) {
    setLag(value);
    live.change((match) => (match.network.lag = value));
  }

  return (
    <Section {...ROLLBACK} class="world">
      <div class="stage" ref={stage}>
        <div class="controls">
          <div class="steering">
            {BUTTONS.map((control) => (
              <ControlButton
                key={control.label}
                control={control}
                isDown={heading === control.value}
                poke={(command) => hold(control.label, command === 'press' ? control.value : 0)}
              />
            ))}
          </div>
          <div>
            <label class="lag">
              Lag
              <input
                type="range"
                aria-label="Lag, there and back"
                aria-valuetext={milliseconds(lag)}
                max={MOST_LAG}
                step={20}
                value={lag}
                onInput={({ currentTarget }) => changeLag(currentTarget.valueAsNumber)}
              />
              <b translate={false}>{milliseconds(lag)}</b>
            </label>
            <RunButtons live={live} isDemo={isDemo} />
          </div>
        </div>
        {SCREENS.map(({ key, side, name, note }, index) => (
          <div key={key} class={`side ${side}`} role="group" aria-label={name}>
            <header>
              <h3>{name}</h3>
              <p class="note">{note}</p>
            </header>
            <canvas class="scene" role="img" aria-label={`You and a bot run for coins: ${name}`} />
            <dl class="figures">
              {figures[index].map(([label, figure]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd translate={false}>{figure}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
      <div class="listings exact">
        <Code title="The rules, which know nothing of a network" source={sourceOf('rollback', 'rules')} isLong />
        <Code title="The link, and the two ways to play over it" source={sourceOf('rollback', 'network')} isLong />
      </div>
    </Section>
  );
}
