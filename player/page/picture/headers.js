// What a picture's file says of itself. Decoding a huge one could take all of a phone's memory, and
// some browsers decode half a file without complaint, which would lose the lower rows.

const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];
const JPEG_SCAN = 0xda;
const JPEG_END = 0xd9;

/** {pixels, isWhole} for a PNG, JPEG, WebP, GIF or BMP file. Of any other kind, nothing is known: null. */
export function readHeader(buffer) {
  const view = new DataView(buffer);
  const readers = { "\x89PNG": png, "\xff\xd8": jpeg, RIFF: webp, GIF8: gif, BM: bmp };
  try {
    const signature = Object.keys(readers).find((start) => text(view, 0, start.length) === start);
    return signature ? readers[signature](view) : null;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { pixels: 0, isWhole: false }; // the reader ran off the end of the file
  }
}

function text(view, start, length) {
  return String.fromCharCode(...new Uint8Array(view.buffer, start, length));
}

function png(view) {
  let chunk = 8;
  while (chunk + 8 <= view.byteLength && text(view, chunk + 4, 4) !== "IEND") chunk += 12 + view.getUint32(chunk);
  return { pixels: view.getUint32(16) * view.getUint32(20), isWhole: chunk + 8 <= view.byteLength };
}

function jpeg(view) {
  let pixels = 0;
  let at = 2;
  while (view.getUint8(at + 1) !== JPEG_SCAN) {
    const marker = view.getUint8(at + 1);
    if (JPEG_FRAMES.includes(marker)) pixels = view.getUint16(at + 5) * view.getUint16(at + 7);
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2); // 0xff is padding
  }
  const bytes = new Uint8Array(view.buffer, at);
  return { pixels, isWhole: bytes.some((byte, place) => byte === 0xff && bytes[place + 1] === JPEG_END) };
}

function webp(view) {
  const bits = (at, skipped, count) => (view.getUint32(at, true) >>> skipped) & (2 ** count - 1);
  const pixelsByKind = {
    "VP8 ": () => bits(26, 0, 14) * bits(26, 16, 14),
    VP8L: () => (bits(21, 0, 14) + 1) * (bits(21, 14, 14) + 1),
    VP8X: () => (bits(24, 0, 24) + 1) * (bits(27, 0, 24) + 1),
  };
  const pixels = pixelsByKind[text(view, 12, 4)]?.() ?? 0;
  return { pixels, isWhole: view.getUint32(4, true) + 8 <= view.byteLength };
}

function gif(view) {
  return { pixels: view.getUint16(6, true) * view.getUint16(8, true), isWhole: true };
}

function bmp(view) {
  const pixels = Math.abs(view.getInt32(18, true) * view.getInt32(22, true));
  return { pixels, isWhole: view.getUint32(2, true) <= view.byteLength };
}
