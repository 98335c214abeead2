import { PALETTE } from '@sundown/assets/look/palette.ts';
import { dynamite } from '../../art/scenery/dynamite.ts';
import { createCatalogue } from '../../messages/catalogue.ts';
import { Panel, Strip } from '../setup-view/how-to.tsx';
import { Arrowhead, At, Burst, circle, Cutout, Desert, Figure, Line, Shout, Sights } from '../setup-view/marks.tsx';
import { figure, prop } from '../setup-view/photo.ts';
import english from './messages/how-to.en.json' with { type: 'json' };
import { t as play } from './messages/play.ts';
import { CAMP_POSES } from './view/poses.ts';

const t = createCatalogue(english);

const STICK = prop(1.5, dynamite);
const THROWING = figure('ruby', 'throw', 0.7);
const CATCHING = figure('sheriff', CAMP_POSES.reaching, -0.2);
const BLASTED = figure('gus', 'hit');

const NIGHT = ['#2f2a7a', '#b068b4'] as const;
const Camp = () => <Desert y={84} rock="#5b3f94" ground="#b8706e" />;

function Stick(place: { x: number; y: number; turn: number }) {
  return (
    <At {...place} motion="rock">
      <Cutout of={STICK} x={0} y={0} size={62} />
      <Burst x={4.5} y={-25} size={8} spikes={7} depth={0.5} motion="pulse" />
    </At>
  );
}

export function HowTo() {
  return (
    <Strip description={t('description')}>
      <Panel sky={NIGHT} gesture="press" title={t('throw')} caption={t('throw.caption')}>
        <Camp />
        <Figure of={THROWING} x={24} y={92} size={98} />
        <Figure of={CATCHING} x={73} y={125} size={92} />
        <Line d="M76 24Q86 34 83 50" dashes="1 6" />
        <Arrowhead x={82} y={53} turn={102} />
        <Stick x={56} y={25} turn={-66} />
        <Sights x={73} y={110} size={10} motion="sweep" />
      </Panel>
      <Panel sky={NIGHT} gesture="press" title={t('catch')} caption={t('catch.caption')}>
        <Camp />
        <Figure of={CATCHING} x={66} y={124} size={128} />
        <At x={66} y={104}>
          <Line d={circle(13)} colour={PALETTE.gold} />
        </At>
        <At x={66} y={104} motion="close">
          <Line d={circle(22.4)} />
        </At>
        <Stick x={19} y={36} turn={-20} />
      </Panel>
      <Panel sky={['#5b1f4a', '#e0503c']} title={t('blast')} caption={t('blast.caption')} isWarning>
        <Desert y={96} rock="#7a2848" ground="#a8453c" />
        <Burst x={50} y={80} size={56} spikes={12} colour={PALETTE.orange} motion="pulse" />
        <Burst x={50} y={80} size={38} turn={15} spikes={12} colour="#ffe36a" />
        <Cutout of={BLASTED} x={46} y={82} size={120} motion="rock" />
        <Shout x={50} y={17} size={26} width={68} turn={-6} colour={PALETTE.flash}>
          {play('banner.blast')}
        </Shout>
      </Panel>
    </Strip>
  );
}
