import './tricks.css';
import { formatNumber } from '../../../../messages/format.ts';
import { t } from '../../messages/play.ts';
import { BELLS, type TimingTrick, type Trick } from '../../rules/duel/tricks.ts';
import { COUNTDOWN } from '../../view/calls.ts';
import { Pictures } from './pictures.tsx';
import { countSign, type Sign, type TrickReadout } from './trick-readout.ts';

const bell = (count: number): Sign => ({ pictures: ['bell'], figure: formatNumber(count) });

const onItsWay = (trick: TimingTrick, progress: number) => ({
  wait: [{ moving: { trick, progress } }],
  fire: [{ moving: { trick, progress: 1 } }],
});

/** Calls to wait through, and calls to fire on. */
const EXAMPLES: Record<Trick, (faces: TrickReadout['faces']) => Record<'wait' | 'fire', Sign[]>> = {
  decoys: () => ({ wait: [{ pictures: ['hat'] }, { pictures: ['skull'] }], fire: [{ pictures: ['revolver'] }] }),
  bells: () => ({ wait: Array.from({ length: BELLS - 1 }, (_, index) => bell(index + 1)), fire: [bell(BELLS)] }),
  names: ({ own, others }) => ({
    wait: [...others.slice(0, 1).map((face) => ({ face })), { pictures: ['stallion'] }],
    fire: own.map((face) => ({ face })),
  }),
  twins: () => ({ wait: [{ pictures: ['boot', 'cactus'] }], fire: [{ pictures: ['cactus', 'cactus'] }] }),
  countdown: () => ({
    wait: Array.from({ length: COUNTDOWN.from }, (_, beat) => countSign(beat)),
    fire: [{ figure: formatNumber(0) }],
  }),
  coin: () => onItsWay('coin', 0.4),
  noon: () => onItsWay('noon', 0.6),
};

/** A cross and a tick, so that the two differ in more than colour. */
const MARKS = { wait: 'M5 5l14 14M19 5L5 19', fire: 'M3 13l6 7L21 4' };

function RuleCard({ trick, heading, faces }: TrickReadout) {
  const examples = EXAMPLES[trick](faces);
  return (
    <div class="rule">
      <small>{heading}</small>
      <h2>{t(`trick.${trick}`)}</h2>
      <div class="examples" aria-hidden="true">
        {(['wait', 'fire'] as const).map((kind) => (
          <div key={kind} class={kind} style={`--count: ${examples[kind].length}`}>
            <div>
              {examples[kind].map((sign, index) => (
                <Pictures key={index} {...sign} />
              ))}
            </div>
            <span>
              <svg viewBox="0 0 24 24">
                <path d={MARKS[kind]} />
              </svg>
              {t(trick === 'names' ? `trick.names.${kind}` : `trick.${kind}`)}
            </span>
          </div>
        ))}
      </div>
      <p>{t(`trick.${trick}.rule`)}</p>
    </div>
  );
}

/** The round's rule, and the call in the sky. */
export function TrickSigns(readout: TrickReadout) {
  const { trick, isAnnounced, sign } = readout;
  return (
    <>
      {isAnnounced ? <RuleCard {...readout} /> : <p class="panel reminder">{t(`trick.${trick}.rule`)}</p>}
      {sign && (
        <div class="call">
          <Pictures {...sign} />
          {sign.word && (
            <h2 class="outlined" style={`--letters: ${sign.word.length}`}>
              {sign.word}
            </h2>
          )}
        </div>
      )}
    </>
  );
}
