import { SPEEDS } from '../../runs/run.ts';
import { Sheet } from '../pages/sheet.tsx';
import { Selector, Slider, Switch, Volumes } from './fields.tsx';
import { FullScreenSwitch } from './full-screen.tsx';
import { Nickname } from './nickname.tsx';
import { YourData } from './your-data.tsx';

export function SettingsPage() {
  return (
    <Sheet screen="settings" title="Settings">
      <div class="columns">
        <section>
          <h2>You</h2>
          <Nickname />
          <Selector
            name="speed"
            label="Game speed"
            choices={SPEEDS.map((speed) => [speed, `${speed}%`, 'Each speed has its own records'])}
          />
          <h2>Sound</h2>
          <Volumes />
          <h2>Picture</h2>
          <Selector
            name="quality"
            label="Quality"
            choices={[
              ['auto', 'Auto', 'Follows the frame rate'],
              ['low', 'Low'],
              ['medium', 'Medium'],
              ['high', 'High'],
            ]}
          />
          <Switch name="reduceMotion" label="Reduce motion" />
          <Switch name="largeText" label="Larger text" />
          <FullScreenSwitch />
        </section>
        <section>
          <h2>Controls</h2>
          <Selector
            name="autoAccelerate"
            label="Auto-accelerate"
            choices={[
              ['touch', 'On touch'],
              ['always', 'Always'],
              ['never', 'Never'],
            ]}
          />
          <div>
            <Slider name="deadZone" label="Dead zone" min={0.05} max={0.5} />
            <Slider name="sensitivity" label="Steering" min={0.5} max={2} />
          </div>
          <Switch name="rumble" label="Rumble" />
          <p class="aside">Keys and pad buttons are changed in each game’s setup.</p>
          <YourData />
          <a class="button" href="./third-party-notices.txt" target="_blank">
            Third-party notices
          </a>
        </section>
      </div>
    </Sheet>
  );
}
