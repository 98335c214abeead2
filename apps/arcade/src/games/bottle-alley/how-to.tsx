import { PALETTE } from '@sundown/assets/look/palette.ts';
import { gatlingBarrels, gatlingBody } from '../../art/scenery/gatling.ts';
import { createCatalogue } from '../../messages/catalogue.ts';
import { Panel, Strip } from '../setup-view/how-to.tsx';
import { Burst, Cutout, Figure, Line, Shout, Sights, Twinkle } from '../setup-view/marks.tsx';
import { figure, prop } from '../setup-view/photo.ts';
import english from './messages/how-to.en.json' with { type: 'json' };
import { t as play } from './messages/play.ts';
import { PRIZES } from './rules/tuning.ts';
import { firing } from './view/gunners.ts';
import { MODELS } from './view/targets.ts';

const t = createCatalogue(english);

const [BOTTLE, GOLD, KEG] = [MODELS.bottle, MODELS.gold, MODELS.keg].map((model) => prop(1.3, model));
const GATLING = prop(2.2, (builder) =>
  builder.at({ position: [-0.25, 0, 0], rotation: [0, 1.75, 0] }, () => {
    gatlingBody(builder);
    gatlingBarrels(builder);
  }),
);
const FIRING = figure('dolores', firing, 0.7);
const CHEERING = figure('dolores', 'cheer');
const SCARED = figure('dolores', 'handsUp', -0.3);

const SCALLOP = 'v8a6.25 6 0 0 0 12.5 0v-8Z';

function Booth() {
  return (
    <>
      <path d="M-2 108H102V132H-2Z" fill={PALETTE.teal} />
      <path d="M-2 104H102V109H-2Z" fill={PALETTE.woodPale} />
      {[0, 1, 2, 3, 4, 5, 6, 7].map((flap) => (
        <path key={flap} d={`M${flap * 12.5} -2${SCALLOP}`} fill={flap % 2 ? PALETTE.cream : PALETTE.red} />
      ))}
    </>
  );
}

const CURTAIN = ['#33205e', '#7a4ab0'] as const;

export function HowTo() {
  return (
    <Strip description={t('description')}>
      <Panel sky={CURTAIN} gesture="hold" title={t('fire')} caption={t('fire.caption')}>
        <Booth />
        <Line d="M-2 52Q20 24 46 30T102 62" width={1.2} dashes="0 6" />
        <Cutout of={BOTTLE} x={18} y={38} size={36} turn={-14} motion="rock" />
        <Burst x={70} y={40} size={17} colour={PALETTE.flash} depth={0.5} motion="pulse" />
        <Cutout of={BOTTLE} x={70} y={39} size={44} turn={18} />
        <Sights x={70} y={40} size={19} />
        <Line d="M66 132L76 108L88 132" colour={PALETTE.woodDark} width={3} />
        <Figure of={FIRING} x={53} y={130} size={84} />
        <Cutout of={GATLING} x={78} y={99} size={54} turn={-84} />
        <Line d="M78 68l-5-18" colour={PALETTE.gold} dashes="4 6" />
        <Burst x={80} y={74} size={8} spikes={7} depth={0.5} motion="pulse" />
        <Shout x={40} y={21} size={18} turn={-8} colour="#7df0c0" motion="bob">
          {play('points', { points: PRIZES.bottle })}
        </Shout>
      </Panel>
      <Panel sky={['#b0508c', '#ffc36a']} title={t('gold')} caption={t('gold.caption')}>
        <Booth />
        <Cutout of={GOLD} x={50} y={46} size={66} turn={8} motion="rock" />
        <Twinkle x={17} y={30} size={8} />
        <Twinkle x={84} y={24} size={6} />
        <Figure of={CHEERING} x={27} y={146} size={92} />
        <Shout x={73} y={88} size={28} turn={-8} motion="bob">
          {play('points', { points: PRIZES.gold })}
        </Shout>
      </Panel>
      <Panel sky={CURTAIN} gesture="release" title={t('release')} caption={t('release.caption')} isWarning>
        <Booth />
        <Burst x={42} y={46} size={36} colour={PALETTE.orange} motion="pulse" />
        <Cutout of={KEG} x={42} y={45} size={62} turn={-10} motion="rock" />
        <Figure of={SCARED} x={72} y={144} size={92} />
        <Shout x={78} y={24} size={22} turn={8} colour="#ff9d8a">
          {play('points', { points: PRIZES.keg })}
        </Shout>
      </Panel>
    </Strip>
  );
}
