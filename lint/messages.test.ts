import { expect, test } from 'vitest';
import { reportedBy } from './testing.ts';

const CATALOGUE = {
  'words.ts': "import english from './words.en.json'; export const t = createCatalogue(english);",
  'words.en.json': JSON.stringify({
    plain: 'Play',
    cards: '{count, plural, one {# card for {name}} other {# cards}}',
    marked: 'Press <key>Fire</key>',
    'item.lasso': 'Lasso',
    'item.fuse': 'Fuse of {seconds}',
  }),
};

function expectReported(rule, faulty, allowed) {
  const cases = [...faulty, ...allowed];
  const files = cases.map((code, index) => [`${index}.tsx`, `import { t, t as other } from './words.ts'; ${code}`]);
  const reported = reportedBy([rule], { ...CATALOGUE, ...Object.fromEntries(files) });
  expect(cases.filter((_, index) => reported.has(`${index}.tsx`))).toEqual(faulty);
}

test('a message must be given all its values, and only once the language is known', () => {
  expectReported(
    'messages/calls',
    [
      "t('plain');",
      "() => t('cards');",
      "() => t('cards', { count });",
      "() => other('cards', { name });",
      "() => t(isOver ? 'plain' : 'cards');",
      '() => t(`item.${kind}`);',
      "() => t.rich('marked', {});",
      "t.later('cards', { count });",
    ],
    [
      "t.later('plain');",
      "() => t('cards', { count, name });",
      "() => t('cards', values);",
      "() => t('cards', { ...values });",
      '() => t(`item.${kind}`, { seconds });',
      "() => t.rich('marked', { key });",
    ],
  );
});

test('words that a player reads may not stand in the markup', () => {
  expectReported(
    'messages/loose',
    [
      '<p>Play</p>;',
      '<p>Играть</p>;',
      "<p>{'Play'}</p>;",
      '<p>{`${count} cards`}</p>;',
      "<p>{isOver ? t('plain') : 'Pause'}</p>;",
      "<p>{name || 'Stranger'}</p>;",
      '<a aria-label="Back" />;',
      "<input placeholder={'Name'} />;",
    ],
    ["<p>{t('plain')}</p>;", '<p>{a} · {b}&nbsp;×2</p>;', '<a class="back" href="#/store" />;', '<img alt="" />;'],
  );
});
