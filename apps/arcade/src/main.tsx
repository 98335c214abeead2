import { clickWithExtraFingers } from '@sundown/assets/look/extra-fingers.ts';
import { keepTextLive } from '@sundown/assets/look/live-text.ts';
import { render } from 'preact';
import { loadSounds } from './audio/audio.ts';
import { learnKeyNames } from './input/key-names.ts';
import { watchDevices } from './input/device.ts';
import { openProfile, refreshProfile } from './profile/store.ts';
import { App } from './shell/app.tsx';
import { applySettings } from './shell/apply-settings.ts';
import { catchCrashes, crash } from './shell/crash.ts';
import { openDisplay } from './shell/display.ts';
import { listenToMenuInput } from './shell/menu-input.ts';
import { openPurse } from './shell/purse.tsx';
import { watchCalendar } from './shell/today.ts';
import { keepOfflineCopy } from './shell/updates.ts';

catchCrashes();
openProfile();
addEventListener('storage', refreshProfile);
learnKeyNames();
watchDevices();
clickWithExtraFingers();
keepTextLive(document.body);
listenToMenuInput();
applySettings();
openPurse();
watchCalendar();
void loadSounds(['click', 'coin']);

// Signs and cards are lettered on canvases, which don't wait for a font.
const fonts = ['400 1em "Sundown Poster"', '800 1em "Barlow Condensed"'].map((font) => document.fonts.load(font));
void Promise.allSettled(fonts)
  .then(() => openDisplay(document.querySelector('canvas')!))
  .catch(crash)
  .then(() => render(<App />, document.getElementById('app')!))
  .then(keepOfflineCopy);
