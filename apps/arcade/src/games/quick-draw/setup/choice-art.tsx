import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Character } from '../../contract.ts';
import type { ChoiceArtProps } from '../../presentation.ts';
import { ModeArt, Tile, type ModeLook } from '../../setup-view/choice-art.tsx';
import type { QuickDraw, QuickDrawOptions } from '../rules/modes.ts';
import { faceOf } from '../view/faces.ts';
import { WallPoster } from './posters.tsx';

const MODES: Record<QuickDrawOptions['mode'], ModeLook> = {
  classic: [PALETTE.orange, 'revolver'],
  bounty: [PALETTE.teal, 'moneybag'],
  duel: [PALETTE.red, 'revolver', 'revolver'],
  tricks: [PALETTE.violet, 'revolver', 'chili'],
};

export function ChoiceArt({ option, value, play }: ChoiceArtProps<QuickDrawOptions, QuickDraw>) {
  if (option === 'mode') return <ModeArt look={MODES[value as QuickDrawOptions['mode']]} />;
  if (option === 'poster') return <WallPoster id={value} play={play} />;
  if (option !== 'rival') return null;
  return (
    <Tile tint={PALETTE.rockDark}>
      <img src={faceOf(value as Character)} alt="" />
    </Tile>
  );
}
