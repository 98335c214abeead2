import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { createCatalogue } from '../../messages/catalogue.ts';
import type { Options } from '../contract.ts';
import { Panel, Strip } from '../setup-view/how-to.tsx';
import { At, Burst, Desert, Figure, Line } from '../setup-view/marks.tsx';
import { figure } from '../setup-view/photo.ts';
import english from './messages/how-to.en.json' with { type: 'json' };

const t = createCatalogue(english);

const WAITING = figure('sheriff', 'hover', 0.6);
const RIVAL = figure('slim', 'hover', -0.6);
const FIRING = figure('sheriff', 'drawn', -0.2);
const TRICKED = figure('slim', 'dazed', -0.2);

const DUSK = ['#6a3a9a', '#ff9a6a'] as const;
const Street = () => <Desert y={80} rock="#b8587c" ground="#eeac74" />;

/** A picture that the sky shows in a round of the Trick Duel. */
function Sign({ name, x, y, size }: { name: EmblemName; x: number; y: number; size: number }) {
  return (
    <At x={x} y={y} motion="rock">
      <circle r={size * 0.68} fill={PALETTE.cream} />
      <svg x={-size / 2} y={-size / 2} width={size} height={size}>
        <Icon name={name} />
      </svg>
    </At>
  );
}

export function HowTo({ options }: { options: Options }) {
  const hasSigns = options.mode !== 'duel';
  const kind = hasSigns ? 'tricks' : 'duel';
  return (
    <Strip description={t(`description.${kind}`)}>
      <Panel sky={DUSK} gesture="release" title={t('wait')} caption={t(`wait.caption.${kind}`)}>
        <circle cx="54" cy="62" r="22" fill={PALETTE.flash} stroke="none" />
        <Street />
        <Figure of={WAITING} x={25} y={88} size={76} />
        <Figure of={RIVAL} x={73} y={125} size={100} />
        {hasSigns && (
          <>
            <Sign name="hat" x={19} y={17} size={18} />
            <Sign name="skull" x={50} y={15} size={18} />
            <Sign name="stallion" x={81} y={17} size={18} />
          </>
        )}
      </Panel>
      <Panel sky={[PALETTE.orange, '#ffe08a']} gesture="press" title={t('fire')} caption={t(`fire.caption.${kind}`)}>
        <Street />
        <Figure of={FIRING} x={62} y={126} size={108} />
        <Burst x={28} y={26} size={33} spikes={14} depth={0.25} colour={PALETTE.red} motion="pulse" />
        <Sign name="revolver" x={28} y={26} size={30} />
      </Panel>
      <Panel sky={['#2f2a7a', '#a05aa8']} title={t(`foul.${kind}`)} caption={t('foul.caption')} isWarning>
        <Desert y={80} rock="#6a4090" ground="#b8706e" />
        <Sign name={hasSigns ? 'chili' : 'revolver'} x={28} y={26} size={30} />
        <Line d="M42 32l16 16M58 32l-16 16" colour="#f0503f" width={5} />
        <Figure of={TRICKED} x={56} y={114} size={108} />
        <Burst x={18} y={62} size={7} spikes={5} depth={0.5} motion="bob" />
        <Burst x={84} y={56} size={6} spikes={5} depth={0.5} motion="pulse" />
      </Panel>
    </Strip>
  );
}
