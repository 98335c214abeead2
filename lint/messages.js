// Holds the code to the message catalogues, as an oxlint plugin. The type checker sees to the ids.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isLiteralElement, isPoundElement, parse } from '@formatjs/icu-messageformat-parser';

/** The names of the values that a parsed message needs. */
const placeholdersOf = (message) =>
  message.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const inner = element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element.value, ...placeholdersOf(inner)];
  });

/** The messages of the catalogue that a module makes, if it makes one. */
function messagesOf(file) {
  const json = existsSync(file) && /^import \w+ from '(\..*?\.en\.json)'/m.exec(readFileSync(file, 'utf8'))?.[1];
  return json ? JSON.parse(readFileSync(join(dirname(file), json), 'utf8')) : undefined;
}

/** The ids that an expression can give, as far as its source tells. */
function idsOf(node, messages) {
  if (node.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap((one) => idsOf(one, messages));
  if (node.type === 'Literal') return node.value in messages ? [node.value] : [];
  if (node.type !== 'TemplateLiteral') return [];
  const pattern = new RegExp(`^${node.quasis.map(({ value }) => value.raw.replaceAll('.', '\\.')).join('[^.]+')}$`);
  return Object.keys(messages).filter((id) => pattern.test(id));
}

const isInFunction = (node) => Boolean(node) && (/Function/.test(node.type) || isInFunction(node.parent));

const calls = {
  create(context) {
    const catalogues = new Map([['t', messagesOf(context.filename)]]);
    return {
      ImportSpecifier({ imported, local, parent }) {
        if (imported.name === 't' || imported.name === 'Refusal')
          catalogues.set(local.name, messagesOf(join(context.filename, '..', parent.source.value)));
      },
      'CallExpression, NewExpression'(node) {
        const [id, values] = node.arguments;
        const messages = catalogues.get((node.callee.object ?? node.callee).name);
        if (!messages || !id) return;
        if (node.callee.property?.name !== 'later' && !isInFunction(node))
          context.report({ node, message: 'This runs before the language is known. Use `t.later`.' });
        const isKnown = !values || values.properties?.every(({ type, computed }) => type === 'Property' && !computed);
        const given = values?.properties?.map(({ key }) => key?.name) ?? [];
        for (const one of isKnown ? idsOf(id, messages) : []) {
          const missing = placeholdersOf(parse(messages[one])).find((name) => !given.includes(name));
          if (missing) context.report({ node, message: `The message "${one}" needs the value "${missing}".` });
        }
      },
    };
  },
};

const READ_ATTRIBUTE = /^(aria-(label|valuetext|description|roledescription)|label|title|placeholder|alt|text)$/;

const loose = {
  create(context) {
    const check = (node, text) =>
      /\p{L}/u.test(text) && context.report({ node, message: 'Words that a player reads belong in a catalogue.' });
    function checkExpression(node) {
      if (node?.type === 'Literal' && typeof node.value === 'string') check(node, node.value);
      else if (node?.type === 'TemplateLiteral') check(node, node.quasis.map(({ value }) => value.cooked).join(''));
      else if (node?.type === 'JSXExpressionContainer') checkExpression(node.expression);
      else if (node?.type === 'ConditionalExpression') [node.consequent, node.alternate].forEach(checkExpression);
      else if (node?.type === 'LogicalExpression') checkExpression(node.right);
    }
    return {
      JSXText: (node) => check(node, node.value.replace(/&\w+;/g, '')),
      JSXExpressionContainer: (node) => node.parent.type !== 'JSXAttribute' && checkExpression(node),
      JSXAttribute: ({ name, value }) => READ_ATTRIBUTE.test(name.name) && checkExpression(value),
    };
  },
};

export default { meta: { name: 'messages' }, rules: { calls, loose } };
