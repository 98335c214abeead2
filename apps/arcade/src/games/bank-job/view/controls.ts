import { partyControls } from '../../party-view/controls.ts';
import { t } from '../messages/play.ts';

export const controls = partyControls({ id: 'bank-job', label: t.later('crack'), continuous: true });
