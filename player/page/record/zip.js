// @ts-check
// The chat in a zip file: the twin of player/chats/chatfile.py. Only the index and the chat are read,
// so an export with gigabytes of photos costs no more.

import { message } from "../game/messages.js";

/** @import { Patterns } from "./patterns.js" */
/** @typedef {{name: string, method: number, check: number, packed: number, size: number, start: number}} Member */

const END_MARK = 0x06054b50;
const END_BYTES = 22;
const MOST_COMMENT = 0xffff;
const [STORED, DEFLATED] = [0, 8];
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);

export class ZipError extends Error {}

/** @type {(file: Blob, patterns: Patterns, mostBytes: number) => Promise<Blob>} */
export async function zippedChat(file, { zipped }, mostBytes) {
  try {
    const members = await membersOf(file);
    const [texts, parts] = [zipped.text, zipped.part].map((pattern) =>
      members.filter(({ name }) => new RegExp(`^${pattern}$`).test(name)),
    );
    if (parts.length === 0 && texts.length !== 1) throw new ZipError(message("files.zipLacksChat"));
    const wanted = parts.length > 0 ? parts : texts;
    if (wanted.reduce((sum, { size }) => sum + size, 0) > mostBytes) {
      throw new ZipError(message("files.chatTooLarge", { megabytes: mostBytes >> 20 }));
    }
    const contents = [];
    for (const member of wanted) contents.push(await unpacked(file, member));
    return parts.length > 0 ? new Blob(["[", ...contents.flatMap((part) => [",", part]).slice(1), "]"]) : contents[0];
  } catch (error) {
    throw error instanceof ZipError ? error : new ZipError(message("files.zipDamaged"));
  }
}

/** @param {Blob} part */
const viewOf = async (part) => new DataView(await part.arrayBuffer());

/**
 * The offsets are those of the format's end record and central directory.
 * @type {(file: Blob) => Promise<Member[]>}
 */
async function membersOf(file) {
  const tail = await viewOf(file.slice(-END_BYTES - MOST_COMMENT));
  let end = tail.byteLength - END_BYTES;
  while (tail.getUint32(end, true) !== END_MARK) end--; // it throws if there is none
  const [bytes, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  const index = await viewOf(file.slice(start, start + bytes));
  const members = [];
  for (let at = 0; at < bytes; ) {
    const [method, name, extra, comment] = [10, 28, 30, 32].map((offset) => index.getUint16(at + offset, true));
    const [check, packed, size, start] = [16, 20, 24, 42].map((offset) => index.getUint32(at + offset, true));
    members.push({ name: new TextDecoder().decode(new DataView(index.buffer, at + 46, name)), method, check, packed, size, start });
    at += 46 + name + extra + comment;
  }
  return members;
}

/** @type {(file: Blob, member: Member) => Promise<Blob>} */
async function unpacked(file, { method, check, packed, size, start }) {
  const header = await viewOf(file.slice(start, start + 30));
  const from = start + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const content = file.slice(from, from + packed);
  if (method === STORED && packed === size) return content;
  if (!globalThis.DecompressionStream) throw new ZipError(message("files.zipUnsupported"));
  // Dressed as gzip, it has its checksum tested, and needs no "deflate-raw", which came only with Chrome 103.
  const gzip = new Blob([GZIP_HEADER, content, Uint32Array.of(check, size)]);
  const reader = gzip.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces = [];
  for (let piece, left = size; (piece = (await reader.read()).value); pieces.push(piece)) {
    if ((left -= piece.length) < 0) throw new RangeError("larger than it says");
  }
  return new Blob(pieces);
}
