import { clickWithExtraFingers } from '@sundown/assets/look/extra-fingers.ts';
import { keepTextLive } from '@sundown/assets/look/live-text.ts';
import { render } from 'preact';
import { Lab } from './page/lab.tsx';
import { applySettings } from './page/settings.ts';

applySettings();
clickWithExtraFingers();
keepTextLive(document.body);

// A canvas is not redrawn when a font arrives, so wait for the pictures' lettering. Without it they use a fallback.
await document.fonts.load('800 1em "Barlow Condensed"').catch(() => []);
render(<Lab />, document.getElementById('lab')!);
// The browser looked for the link's exhibit before there was one.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
