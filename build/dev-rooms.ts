import type { Plugin } from 'vite';
import type * as AppModule from '../apps/server/src/app.ts';
import { DEFAULTS } from '../apps/server/src/settings.ts';

const OURS = /^\/(api\/|metrics$|server\.json$)/;

/** Hosts rooms on the dev server's address. They start when a page first asks, and again once their code has changed. */
export const devRooms = (): Plugin => ({
  name: 'dev-rooms',
  configureServer(vite) {
    let app: Promise<AppModule.App> | undefined;
    let stopped: Promise<unknown> = Promise.resolve();

    async function open() {
      await stopped;
      const { openApp } = (await vite.ssrLoadModule('/apps/server/src/app.ts')) as typeof AppModule;
      const location = { data: process.env.SUNDOWN_DATA || undefined, database: process.env.SUNDOWN_DATABASE };
      return openApp({ ...DEFAULTS, ...location }, { invite: () => vite.resolvedUrls?.network[0] });
    }

    function stop() {
      if (app) stopped = app.then((running) => running.stop(0)).catch(() => {});
      app = undefined;
    }

    vite.middlewares.use((request, response, next) => {
      if (OURS.test(request.url!)) (app ??= open()).then(({ handle }) => handle(request, response, next), next);
      else next();
    });
    vite.httpServer?.on('close', stop).on('upgrade', (request, socket, head) => {
      if (!request.url!.startsWith('/rooms/')) return;
      if (app) app.then(({ upgrade }) => upgrade(request, socket, head)).catch(() => socket.destroy());
      else socket.destroy();
    });
    vite.watcher.on('change', (file) => vite.environments.ssr.moduleGraph.getModulesByFile(file) && stop());
  },
});
