const SOURCES = import.meta.glob<string>(['./exhibits/*/{exact,naive}.ts', './worlds/*/{rules,reel,network}.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of the very file that runs, by its folder and its name. */
export const sourceOf = (id: string, file: string) =>
  SOURCES[`./exhibits/${id}/${file}.ts`] ?? SOURCES[`./worlds/${id}/${file}.ts`];
