/** A page of an Ogg stream (RFC 3533). `position` is the count of samples decoded by its end. */
export interface Page {
  packets: Buffer[];
  position: number;
}

const HEADER_BYTES = 27;
const SEGMENT_BYTES = 255;
const FLAGS = { first: 2, last: 4 };
/** Any number will do; a fixed one keeps the files the same from run to run. */
const SERIAL_NUMBER = 1;
const CHECKSUM_POLYNOMIAL = 0x04c11db7;

export function writeOgg(pages: Page[]): Buffer {
  return Buffer.concat(
    pages.map(({ packets, position }, index) => {
      const segments = packets.flatMap(({ length }) => [
        ...Array<number>(Math.floor(length / SEGMENT_BYTES)).fill(SEGMENT_BYTES),
        length % SEGMENT_BYTES,
      ]);
      const page = Buffer.concat([Buffer.alloc(HEADER_BYTES), Buffer.from(segments), ...packets]);
      page.write('OggS');
      page.writeUInt8((index === 0 ? FLAGS.first : 0) | (index === pages.length - 1 ? FLAGS.last : 0), 5);
      page.writeBigUInt64LE(BigInt(position), 6);
      page.writeUInt32LE(SERIAL_NUMBER, 14);
      page.writeUInt32LE(index, 18);
      page.writeUInt8(segments.length, 26);
      page.writeInt32LE(checksum(page), 22);
      return page;
    }),
  );
}

function checksum(bytes: Buffer): number {
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? CHECKSUM_POLYNOMIAL : 0);
  }
  return sum;
}
