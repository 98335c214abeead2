import { partyControls } from '../../party-view/controls.ts';
import { t } from '../messages/play.ts';

export const controls = partyControls({ id: 'bottle-alley', label: t.later('fire'), continuous: true });
