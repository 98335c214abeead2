import { useErrorBoundary } from 'preact/hooks';
import { crash, crashed } from './crash.ts';
import { GamePage } from './game/game-page.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { CrashMessage, RefusalMessage } from './messages.tsx';
import { visit } from './navigation.ts';
import { BadgesPage } from './pages/badges.tsx';
import { DailyPage, DailyRound } from './pages/daily.tsx';
import { RecordsPage } from './pages/records.tsx';
import { RunPage } from './pages/run.tsx';
import { StorePage } from './pages/store.tsx';
import type { Route } from './routes.ts';
import { SaveNotice } from './save-notice.tsx';
import { SettingsPage } from './settings/settings-page.tsx';
import { ShareDialog } from './share.tsx';
import { Toasts } from './toasts.tsx';
import './shell.css';

const PLAIN_PAGES = {
  lobby: Lobby,
  daily: DailyPage,
  records: RecordsPage,
  badges: BadgesPage,
  store: StorePage,
  settings: SettingsPage,
};

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case 'game':
      return <GamePage plan={route} />;
    case 'daily-round':
      return <DailyRound game={route.game} />;
    case 'run':
      return <RunPage run={route.run} />;
    case 'refused':
      return <RefusalMessage reason={route.reason} />;
    default: {
      const Plain = PLAIN_PAGES[route.page];
      return <Plain />;
    }
  }
}

export function App() {
  useErrorBoundary(crash);
  const { route, number } = visit.value;
  return (
    <main>
      {crashed.value ? <CrashMessage cause={crashed.value} /> : <Page key={number} route={route} />}
      <SaveNotice />
      <ShareDialog />
      <Toasts />
    </main>
  );
}
