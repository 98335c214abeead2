import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite';

const SOURCE = '@sundown/source';

/** Resolves the core to its source, so that nothing has to be built before it runs. */
export const fromSource = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
} satisfies UserConfig;
