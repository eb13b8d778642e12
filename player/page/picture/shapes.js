// A letter's shape, in a form that changes little from font to font: for each zone of its box, how much
// edge faces each way. Unlike the pixels themselves, that hardly depends on a stroke's weight or exact place.

const SIDE = 24; // the letter is redrawn on a square of so many points
const BORDER = 2; // of those, left blank so that its outer edges count
const ZONES = 6; // each way
const DIRECTIONS = 8;
const ASPECT_WEIGHT = 0.1;

/** {edges, aspect, size} for some ink (see glyphs.js), or null if there is none. */
export function shapeOf(ink) {
  const box = boundsOf(ink);
  if (!box) return null;
  return { edges: edgesOf(redrawn(ink, box)), aspect: box.width / box.height, size: Math.max(box.width, box.height) };
}

/** 0 for the same shape, and seldom over 0.1 for one letter in two fonts. */
export function unlikeness(one, other) {
  let likeness = 0;
  for (let at = 0; at < one.edges.length; at++) likeness += one.edges[at] * other.edges[at];
  return 1 - likeness + ASPECT_WEIGHT * Math.log(one.aspect / other.aspect) ** 2;
}

function boundsOf({ values, width, height }) {
  const [columns, rows] = [new Float32Array(width), new Float32Array(height)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      columns[x] = Math.max(columns[x], values[at]);
      rows[y] = Math.max(rows[y], values[at]);
    }
  }
  const [across, down] = [extentOf(columns), extentOf(rows)];
  return across && { left: across.start, width: across.length, top: down.start, height: down.length };
}

/** Where the ink starts and how far it runs. In a small letter, the parts of a pixel at each end matter. */
function extentOf(darkest) {
  const isInk = (value) => value > 0.5;
  const [first, last] = [darkest.findIndex(isInk), Array.from(darkest, isInk).lastIndexOf(true)];
  if (first < 0) return null;
  const start = first + 1 - darkest[first] - (darkest[first - 1] ?? 0);
  const end = last + darkest[last] + (darkest[last + 1] ?? 0);
  return { start, length: Math.max(1, end - start) };
}

/** The letter stretched to fill the square. A thin one, such as I, is not stretched all the way. */
function redrawn(ink, box) {
  const fine = 3; // samples each way, for each point
  const room = SIDE - 2 * BORDER;
  const [width, height] = [Math.max(box.width, 0.55 * box.height), Math.max(box.height, 0.4 * box.width)];
  const [middleX, middleY] = [box.left + box.width / 2, box.top + box.height / 2];
  const points = new Float32Array(SIDE * SIDE);
  for (let row = 0; row < SIDE * fine; row++) {
    const y = middleY + (((row + 0.5) / fine - SIDE / 2) * height) / room;
    for (let column = 0; column < SIDE * fine; column++) {
      const x = middleX + (((column + 0.5) / fine - SIDE / 2) * width) / room;
      points[Math.floor(row / fine) * SIDE + Math.floor(column / fine)] += inkAt(ink, x - 0.5, y - 0.5);
    }
  }
  return points;
}

function inkAt({ values, width, height }, x, y) {
  const left = Math.floor(x);
  const top = Math.floor(y);
  if (left < 0 || top < 0 || left + 1 >= width || top + 1 >= height) return 0;
  const at = top * width + left;
  const upper = values[at] + (x - left) * (values[at + 1] - values[at]);
  const lower = values[at + width] + (x - left) * (values[at + width + 1] - values[at + width]);
  return upper + (y - top) * (lower - upper);
}

/** A list of length 1, as a vector, so that two are compared by their dot product. */
function edgesOf(points) {
  const edges = new Float32Array(ZONES * ZONES * DIRECTIONS);
  const zoneOf = (place) => ((place - 1) / (SIDE - 3)) * (ZONES - 1);
  for (let y = 1; y < SIDE - 1; y++) {
    for (let x = 1; x < SIDE - 1; x++) {
      const at = y * SIDE + x;
      const across = points[at + 1] - points[at - 1];
      const down = points[at + SIDE] - points[at - SIDE];
      const direction = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
      if (across || down) addEdge(edges, zoneOf(y), zoneOf(x), direction, Math.hypot(across, down));
    }
  }
  const length = Math.hypot(...edges);
  return edges.map((value) => value / length);
}

/** An edge is shared among the nearest zones and directions, so that a small shift makes a small change. */
function addEdge(edges, zoneY, zoneX, direction, strength) {
  const near = (whole, exact) => 1 - Math.abs(whole - exact);
  for (let y = Math.floor(zoneY); y <= Math.ceil(zoneY); y++) {
    for (let x = Math.floor(zoneX); x <= Math.ceil(zoneX); x++) {
      for (let way = Math.floor(direction); way <= Math.ceil(direction); way++) {
        const weight = near(y, zoneY) * near(x, zoneX) * near(way, direction);
        edges[(y * ZONES + x) * DIRECTIONS + (way % DIRECTIONS)] += weight * strength;
      }
    }
  }
}
