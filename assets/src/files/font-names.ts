/** Sizes in bytes of the parts of a TrueType file, and of its table of names. */
const FILE = { header: 12, entry: 16 };
const NAMES = { header: 6, record: 12 };
/** The family, the unique name, the full name and the PostScript name. The copyright notice is not among them. */
const RENAMED_IDS = [1, 3, 4, 6];
const POSTSCRIPT_ID = 6;

/** Where the file's directory lists the table of names. */
function findEntry(font: Buffer): number {
  const entries = Array.from({ length: font.readUInt16BE(4) }, (_, index) => FILE.header + index * FILE.entry);
  return entries.find((at) => font.toString('latin1', at, at + 4) === 'name')!;
}

/** The names in a TrueType font, each with the bytes of its record. They must be UTF-16, as those for Windows are. */
export function namesOf(font: Buffer): { id: number; text: string; record: Buffer }[] {
  const table = font.subarray(font.readUInt32BE(findEntry(font) + 8));
  const texts = table.subarray(table.readUInt16BE(4));
  return Array.from({ length: table.readUInt16BE(2) }, (_, index) => {
    const record = Buffer.from(table.subarray(NAMES.header + index * NAMES.record).subarray(0, NAMES.record));
    const bytes = texts.subarray(record.readUInt16BE(10)).subarray(0, record.readUInt16BE(8));
    return { id: record.readUInt16BE(6), text: new TextDecoder('utf-16be').decode(bytes), record };
  });
}

/** Adds a new table of names at the end. The result needs subsetting, which drops the old one and mends the checksums. */
export function renameFont(font: Buffer, from: string, to: string): Buffer {
  const names = namesOf(font);
  let offset = 0;
  const texts = names.map(({ id, text, record }) => {
    const family = id === POSTSCRIPT_ID ? to.replaceAll(' ', '') : to;
    const bytes = Buffer.from(RENAMED_IDS.includes(id) ? text.replace(from, family) : text, 'utf16le').swap16();
    record.writeUInt16BE(bytes.length, 8);
    record.writeUInt16BE(offset, 10);
    offset += bytes.length;
    return bytes;
  });
  const header = Buffer.alloc(NAMES.header);
  header.writeUInt16BE(names.length, 2);
  header.writeUInt16BE(NAMES.header + names.length * NAMES.record, 4);

  const renamed = Buffer.concat([font, header, ...names.map(({ record }) => record), ...texts]);
  renamed.writeUInt32BE(font.length, findEntry(font) + 8);
  renamed.writeUInt32BE(renamed.length - font.length, findEntry(font) + 12);
  return renamed;
}
