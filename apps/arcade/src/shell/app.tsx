import { useErrorBoundary } from 'preact/hooks';
import { spoken } from './browser/choose-language.ts';
import { crash, crashed } from './browser/crash.ts';
import { lazy } from './routing/lazy.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { CrashMessage, RefusalMessage, FetchFailedMessage } from './pages/errors.tsx';
import { visit } from './routing/navigation.ts';
import type { Route } from './routing/routes.ts';
import { SaveNotice } from './widgets/save-notice.tsx';
import { Toasts } from './widgets/toasts.tsx';
import { hasFetchFailed } from './browser/updates.ts';
import './shell.css';

const GamePage = lazy(async () => (await import('./game/game-page.tsx')).GamePage);
const TrackPage = lazy(async () => (await import('./tracks/track-page.tsx')).TrackPage);
const EditorPage = lazy(async () => (await import('./editor/editor-page.tsx')).EditorPage);
const DailyRound = lazy(async () => (await import('./pages/daily.tsx')).DailyRound);
const NightPage = lazy(async () => (await import('./night/night-page.tsx')).loadNightPage());
const RoomPage = lazy(async () => (await import('./room/room-page.tsx')).loadRoomPage());
const BoardsPage = lazy(async () => (await import('./boards/board/boards-page.tsx')).BoardsPage);
const EntryPage = lazy(async () => (await import('./boards/board/entry-page.tsx')).EntryPage);
const GroupPage = lazy(async () => (await import('./boards/group/group-page.tsx')).GroupPage);
const RankedPage = lazy(async () => (await import('./ranked/ranked-page.tsx')).RankedPage);
const RunPage = lazy(async () => (await import('./pages/run.tsx')).RunPage);

const PLAIN_PAGES = {
  lobby: Lobby,
  daily: lazy(async () => (await import('./pages/daily.tsx')).DailyPage),
  records: lazy(async () => (await import('./pages/records.tsx')).RecordsPage),
  badges: lazy(async () => (await import('./pages/badges.tsx')).BadgesPage),
  store: lazy(async () => (await import('./pages/store.tsx')).StorePage),
  gallery: lazy(async () => (await import('./tracks/gallery-page.tsx')).GalleryPage),
  lesson: lazy(async () => (await import('./lesson/lesson-page.tsx')).LessonPage),
  settings: lazy(async () => (await import('./settings/settings-page.tsx')).SettingsPage),
};

function Page({ route }: { route: Route }) {
  if (hasFetchFailed.value) return <FetchFailedMessage />;
  switch (route.page) {
    case 'game':
      return <GamePage plan={route} />;
    case 'track':
      return <TrackPage route={route} />;
    case 'editor':
      return <EditorPage route={route} />;
    case 'daily-round':
      return <DailyRound game={route.game} />;
    case 'night':
      return <NightPage route={route} />;
    case 'room':
      return <RoomPage code={route.code} />;
    case 'boards':
      return <BoardsPage board={route.id} />;
    case 'entry':
      return <EntryPage entry={route.id} />;
    case 'group':
      return <GroupPage code={route.id} />;
    case 'ranked':
      return <RankedPage board={route.id} />;
    case 'run':
      return <RunPage source={route.source} />;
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
    <main key={spoken.value}>
      {crashed.value ? <CrashMessage cause={crashed.value} /> : <Page key={number} route={route} />}
      <SaveNotice />
      <Toasts />
    </main>
  );
}
