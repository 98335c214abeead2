import { clickWithExtraFingers } from '@sundown/assets/look/extra-fingers.ts';
import { keepTextLive } from '@sundown/assets/look/live-text.ts';
import { render } from 'preact';
import { loadSounds } from './audio/audio.ts';
import { learnKeyboardLayout } from './input/keyboard-layout.ts';
import { watchDevices } from './input/device.ts';
import { App } from './shell/app.tsx';
import { startBoards } from './shell/boards/start.ts';
import { applySettings } from './shell/browser/apply-settings.ts';
import { catchCrashes, crash } from './shell/browser/crash.ts';
import { startLanguage } from './shell/browser/choose-language.ts';
import { openDisplay } from './shell/browser/display.ts';
import { listenToMenuInput } from './shell/browser/menu-input.ts';
import { startProfile } from './shell/browser/start-profile.ts';
import { watchCalendar } from './shell/browser/today.ts';
import { keepOfflineCopy } from './shell/browser/updates.ts';
import { followAddress } from './shell/routing/navigation.ts';

catchCrashes();
startProfile();
learnKeyboardLayout();
watchDevices();
clickWithExtraFingers();
keepTextLive(document.body);
listenToMenuInput();
applySettings();
watchCalendar();
startBoards();
void loadSounds(['click', 'coin']);

// Signs and cards are lettered on canvases, which don't wait for a font.
const fonts = ['400 1em "Sundown Poster"', '800 1em "Barlow Condensed"'].map((font) => document.fonts.load(font));
void Promise.all([startLanguage(), Promise.allSettled(fonts)]).then(start, () => {
  // With no words in any language, only the page itself can say what is wrong.
  document.getElementById('unfetched')!.hidden = false;
  document.querySelector('progress')!.hidden = true;
});

function start() {
  return Promise.resolve()
    .then(followAddress)
    .then(() => openDisplay(document.querySelector('canvas')!))
    .catch(crash)
    .then(() => render(<App />, document.getElementById('app')!))
    .then(keepOfflineCopy);
}
