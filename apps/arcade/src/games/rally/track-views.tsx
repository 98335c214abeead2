import './custom/views/views.css';
import type { TrackViews } from '../presentation.ts';
import { Facts, Medals } from './custom/views/facts.tsx';
import { TrackMap } from './custom/views/map.tsx';

export const trackViews: TrackViews = { Map: TrackMap, Facts, Medals };
