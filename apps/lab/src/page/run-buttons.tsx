interface Props {
  live: { isPaused: boolean; togglePause: () => void; restart: () => void };
  isDemo: boolean;
}

export function RunButtons({ live, isDemo }: Props) {
  return (
    <>
      <button type="button" class="toggle" onClick={live.togglePause}>
        {live.isPaused ? 'Play' : 'Pause'}
      </button>
      <button type="button" class="toggle" onClick={live.restart}>
        {isDemo ? 'Restart' : 'Demo'}
      </button>
    </>
  );
}
