import type { ComponentChildren } from 'preact';
import { stampOf } from '../../../input/stamp.ts';
import { t as screens } from '../../../messages/game-screens.ts';
import { useFocus } from '../../browser/hooks.ts';
import { FullScreenSwitch } from '../../widgets/full-screen.tsx';
import { Volumes } from '../../widgets/setting-fields.tsx';

interface LiveMenuProps {
  title: string;
  /** Why there is no pause. */
  note: string;
  onClose(this: void, stamp: number): void;
  /** The buttons after Resume. */
  children: ComponentChildren;
}

/** In place of a pause, in a game that a server runs. The game goes on behind it. */
export function LiveMenu({ title, note, onClose, children }: LiveMenuProps) {
  return (
    <div class="overlay match-menu">
      <section class="panel menu pause-menu" role="dialog" aria-labelledby="menu-title" aria-describedby="why">
        <h1 id="menu-title">{title}</h1>
        <p class="aside" id="why">
          {note}
        </p>
        <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={(event) => onClose(stampOf(event))}>
          {screens('pause.resume')}
        </button>
        {children}
        <Volumes />
        <FullScreenSwitch />
      </section>
    </div>
  );
}
