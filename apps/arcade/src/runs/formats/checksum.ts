/** 32-bit FNV-1a. It notices accidents; it does not stop forgers, which is the replay's job. */
export function checksum(data: Uint8Array | string): number {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
