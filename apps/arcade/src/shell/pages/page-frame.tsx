import type { ComponentChildren } from 'preact';
import { lettersOf } from '../../ui/letters.ts';
import { BackButton, MuteButton } from '../widgets/buttons.tsx';
import { useBack, useFocus, useScreen } from '../browser/hooks.ts';
import { useTown } from '../lobby/use-town.ts';
import { goToLobby } from '../routing/navigation.ts';
import { CoinCounter } from '../widgets/coin-counter.tsx';
import { ShareDialog } from '../widgets/share.tsx';
import '../widgets/fields.css';
import './page-frame.css';

interface PageFrameProps {
  screen: string;
  title: string;
  /** The way back, where that is not to the lobby. */
  onBack?(this: void): void;
  children: ComponentChildren;
}

/** A page of its own, over the town. */
export function PageFrame({ screen, title, onBack, children }: PageFrameProps) {
  useScreen(screen, title);
  useTown();
  useBack(onBack ?? goToLobby);
  return (
    <div class="overlay">
      <section class={`panel page ${screen}-page`} aria-labelledby="title">
        <header>
          <BackButton onBack={onBack} />
          <h1 id="title" tabIndex={-1} ref={useFocus<HTMLHeadingElement>()}>
            <span style={lettersOf(title)}>{title}</span>
          </h1>
          <CoinCounter />
          <MuteButton />
        </header>
        <div class="scrolls" tabIndex={screen === 'badges' ? 0 : undefined} role="group" aria-labelledby="title">
          {children}
        </div>
      </section>
      <ShareDialog />
    </div>
  );
}
