/** What decides the memory that JSON takes once it is parsed. Its length does not: `{},` grows twentyfold. */
export interface JsonSize {
  /** Numbers, texts, lists and objects. */
  values: number;
  /** Of all its texts and keys. */
  letters?: number;
  /** Rows in a run file's table, whose numbers don't count as values. */
  actions?: number;
}

/** A row is a list of five numbers. */
const VALUES_IN_ROW = 6;

function endOfText(json: string, start: number): number {
  let index = start + 1;
  while (index < json.length && json[index] !== '"') index += json[index] === '\\' ? 2 : 1;
  return index;
}

/** Measures JSON without parsing it. It `isUnclosed` if it ends before its last brace. */
export function measureJson(json: string, hasTable: boolean): Required<JsonSize> & { isUnclosed: boolean } {
  let [values, letters, tableValues, braces, brackets] = [0, 0, 0, 0, 0];
  let isInTable = false;
  for (let index = 0; index < json.length; index++) {
    const sign = json[index];
    if (sign === '"') {
      const start = index;
      index = endOfText(json, start);
      letters += index - start - 1;
      // The table follows its key, and holds no text.
      isInTable = hasTable && braces === 1 && brackets === 0 && json.startsWith('"actions"', start);
    } else if (sign === ',' || sign === '[' || sign === '{') {
      if (sign === '{') braces++;
      if (sign === '[') brackets++;
      if (isInTable && braces === 1 && brackets > 0 && brackets <= 2) tableValues++;
      else values++;
    } else if (sign === '}') braces--;
    else if (sign === ']') brackets--;
  }
  return { values, letters, actions: tableValues / VALUES_IN_ROW, isUnclosed: braces > 0 };
}
