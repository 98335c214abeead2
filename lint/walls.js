// The walls between layers, as an oxlint plugin. docs/architecture.md gives the reasons.
import { posix, relative, sep } from 'node:path';

const ARCADE = 'apps/arcade/src';
const RULES = new RegExp(`^${ARCADE}/games/([^/]+/(rules|tracks)|common)/`);
const CONTRACTS = ['contract', 'room-rules', 'referee-rules'].map((name) => `${ARCADE}/games/${name}.ts`);
const IN_A_GAME = new RegExp(`^${ARCADE}/games/(?!common/|party-view/|setup-view/)([^/]+)/`);
const within =
  (...folders) =>
  (path) =>
    folders.some((folder) => path.startsWith(folder));
const inArcade = (...folders) => within(...folders.map((folder) => `${ARCADE}/${folder}`));
const gameOf = (path) => IN_A_GAME.exec(path)?.[1];
const isTest = (path) => /\.(test|spec)\.|\/testing\//.test(path);
const appOf = (path) => /^apps\/([^/]+)\//.exec(path)?.[1];

const DRAWING = ['messages/', 'stage/', 'art/'];
const PAGE = [...DRAWING, 'audio/', 'input/', 'ui/'];

/** What each of the arcade's folders may import besides itself. None lists the shell, which may import them all. */
const LAYERS = {
  'messages/': [],
  'stage/': [],
  'audio/': [],
  'art/': ['messages/', 'stage/'],
  'input/': ['messages/', 'games/contract.ts'],
  'ui/': ['messages/', 'stage/', 'audio/', 'input/'],
  'games/': PAGE,
  'runs/': ['messages/', 'games/'],
  'headless.ts': ['messages/', 'games/', 'runs/', 'night/', 'protocol/'],
  'night/': ['games/'],
  'protocol/': ['games/', 'runs/', 'night/'],
  'play/': ['messages/', 'games/', 'runs/', 'protocol/'],
  'online/': ['games/', 'runs/', 'protocol/', 'play/'],
  'profile/': ['messages/', 'art/', 'input/controller.ts', 'games/', 'runs/'],
  'town/': [...DRAWING, 'games/', 'profile/'],
};

/** For the files that `from` matches, each import must pass `allows`. Paths start at the root of the repository. */
const WALLS = [
  {
    from: within('packages/core/src/'),
    allows: (target) => target === 'bitecs' || target.startsWith('packages/core/src/'),
    why: 'The core needs only bitecs.',
  },
  {
    from: within('apps/'),
    allows: (target) => !/^(packages\/|@sundown\/core\/)/.test(target),
    why: "Use the core's public API: import from '@sundown/core'.",
  },
  {
    from: within('apps/', 'packages/'),
    allows: (target, path) => !appOf(target) || appOf(target) === appOf(path),
    why: "An app's files are its own. Import what its package exports, such as '@sundown/arcade/headless'.",
    holdsForTests: true,
  },
  {
    from: within('apps/server/'),
    allows: (target) =>
      !target.startsWith('@sundown/') || ['@sundown/core', '@sundown/arcade/headless'].includes(target),
    why: 'Of ours, the server imports only the core and the headless export.',
  },
  {
    from: within('apps/lab/'),
    allows: (target) => !/^(three|@sundown\/arcade)\b/.test(target),
    why: 'The lab shows the core alone, without three.js or the arcade.',
  },
  {
    from: (path) => RULES.test(path),
    allows: (target) => ['@sundown/core', 'bitecs', ...CONTRACTS].includes(target) || RULES.test(target),
    why: 'Rules run in Node, and import only the core, bitecs, the game contract and other rules.',
  },
  {
    from: (path) => path.startsWith(ARCADE) && path !== `${ARCADE}/games/catalogue.ts`,
    allows: (target, path) => !gameOf(target) || gameOf(target) === gameOf(path),
    why: "Only the catalogue reaches into a game's folder.",
  },
  ...Object.entries(LAYERS).map(([folder, below]) => ({
    from: inArcade(folder),
    allows: (target) => !target.startsWith(ARCADE) || inArcade(folder, ...below)(target),
    why: `Imports run one way: ${folder} may use only ${below.join(', ') || 'itself'}.`,
  })),
  {
    from: inArcade('headless.ts', 'messages/', 'runs/', 'night/', 'protocol/', 'play/'),
    allows: (target) => !/^(three|preact|@preact|howler)/.test(target) && !/\/presentation\.tsx?$/.test(target),
    why: 'This also runs in Node, for the command.',
  },
];

const pathOf = (context) => relative(context.cwd, context.filename).replaceAll(sep, '/');

const imports = {
  create(context) {
    const path = pathOf(context);
    const walls = WALLS.filter(({ from, holdsForTests }) => from(path) && (holdsForTests || !isTest(path)));
    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const target = source.value.startsWith('.') ? posix.join(path, '..', source.value) : source.value;
      for (const { allows, why } of walls) if (!allows(target, path)) context.report({ node: source, message: why });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

/** The rest of `Math` differs between engines in its last digits, or is random. */
const EXACT_MATH = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI LN2 SQRT2 SQRT1_2'.split(' '),
);
const OUTSIDE_WORLD = new Set(
  'Date performance crypto Intl window document navigator localStorage globalThis setTimeout setInterval requestAnimationFrame'.split(
    ' ',
  ),
);
/** It is the one part of the core that is about the calendar. */
const CALENDAR = 'packages/core/src/time/midnight.ts';

const exact = {
  create(context) {
    const path = pathOf(context);
    if (isTest(path) || path === CALENDAR || !(RULES.test(path) || path.startsWith('packages/core/src/'))) return {};
    const report = (node, what) =>
      context.report({ node, message: `${what} would let a replay differ from the play.` });
    const checkPower = (node) => node.operator.startsWith('**') && report(node, '`**`');
    return {
      BinaryExpression: checkPower,
      AssignmentExpression: checkPower,
      Identifier(node) {
        if (node.name !== 'Math' || EXACT_MATH.has(node.parent.property?.name)) return;
        report(node.parent, `\`${context.sourceCode.getText(node.parent)}\``);
      },
      'Program:exit'() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
          if (OUTSIDE_WORLD.has(identifier.name)) report(identifier, `\`${identifier.name}\``);
        }
      },
    };
  },
};

export default { meta: { name: 'walls' }, rules: { imports, exact } };
