import { useErrorBoundary } from 'preact/hooks';
import { crash, crashed } from './crash.ts';
import { GamePage } from './game/game-page.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { CrashMessage, RefusalMessage } from './messages.tsx';
import { visit } from './navigation.ts';
import type { Route } from './routes.ts';
import './shell.css';

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case 'lobby':
      return <Lobby />;
    case 'game':
      return <GamePage plan={route} />;
    case 'refused':
      return <RefusalMessage reason={route.reason} />;
  }
}

export function App() {
  useErrorBoundary(crash);
  const { route, number } = visit.value;
  return <main>{crashed.value ? <CrashMessage cause={crashed.value} /> : <Page key={number} route={route} />}</main>;
}
