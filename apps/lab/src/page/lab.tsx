import { Icon } from '@sundown/assets/look/icon.tsx';
import { EXHIBITS } from '../exhibits/catalogue.ts';
import { HITCH } from '../rig/bench.ts';
import { READING_INTERVAL } from '../rig/lane.ts';
import { REWIND, RewindSection } from '../worlds/rewind/section.tsx';
import { ROLLBACK, RollbackSection } from '../worlds/rollback/section.tsx';
import { ExhibitSection } from './exhibit-section.tsx';
import { Skyline } from './skyline.tsx';

export function Lab() {
  return (
    <>
      <header class="hero">
        <Skyline />
        <a class="button" href="./">
          ‹ Arcade
        </a>
        <h1 class="outlined">Timing Lab</h1>
        <p class="ribbon">Same play, same result, on any screen</p>
        <p class="pitch">
          <code>@sundown/core</code> keeps time for your own bitecs world. Roll a game back, rewind one, and watch each
          tool run at 20, 60 and 144 Hz beside the usual per-frame code. Gold buttons take over from the demo, and{' '}
          <b>Hitch</b> drops frames.
        </p>
      </header>
      <nav aria-label="Exhibits">
        {[ROLLBACK, REWIND, ...EXHIBITS].map(({ id, title, emblem }) => (
          <a key={id} href={`#${id}`}>
            <Icon name={emblem} />
            {title}
          </a>
        ))}
      </nav>
      <main>
        <RollbackSection />
        <RewindSection />
        {EXHIBITS.map((exhibit) => (
          <ExhibitSection key={exhibit.id} exhibit={exhibit} />
        ))}
      </main>
      <footer>
        <h2>How the lab runs the tools</h2>
        <dl>
          <div>
            <dt>Six simulated screens</dt>
            <dd>
              All get the same commands at the same times. The ticks under a picture are its frames of the last second,
              and a hitch withholds {HITCH} ms of them. Your own screen shows as many as it can; Slow shows more.
            </dd>
          </div>
          <div>
            <dt>Two loops</dt>
            <dd>
              The Sundown side updates to a command’s time stamp, gives the command, and updates to the end of the
              frame. The per-frame side handles the input that has arrived, then updates once.
            </dd>
          </div>
          <div>
            <dt>Live numbers</dt>
            <dd>
              They are read every {READING_INTERVAL} ms, when all three rates have a frame at the same instant. Each
              listing is the file that runs.
            </dd>
          </div>
        </dl>
        <a class="button primary" href="./">
          Play the games built on it
        </a>
      </footer>
    </>
  );
}
