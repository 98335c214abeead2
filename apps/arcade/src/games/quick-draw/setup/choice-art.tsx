import type { Play } from '../../presentation.ts';
import type { QuickDraw, QuickDrawOptions } from '../rules/modes.ts';
import { WallPoster } from './posters.tsx';

interface ChoiceArtProps {
  option: string;
  value: string;
  play: Play<QuickDrawOptions, QuickDraw>;
}

export function ChoiceArt({ option, value, play }: ChoiceArtProps) {
  return option === 'poster' ? <WallPoster id={value} play={play} /> : null;
}
