// Two quick taps are one action. Whatever lies under the finger for the second, be it the same
// button with a new word or a tile that has moved there, was not what the player aimed at.

const MILLISECONDS = 450;
const PIXELS = 24;

let last = null; // the latest click, if it acted

/** A click handler that a second tap cannot repeat. A key's clicks all have one place, so it holds for them too. */
export function once(action, milliseconds = MILLISECONDS) {
  return (event) => {
    last = { until: event.timeStamp + milliseconds, clientX: event.clientX, clientY: event.clientY };
    action(event);
  };
}

function isRepeat(event) {
  if (!last || event.timeStamp > last.until) return false;
  return Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < PIXELS;
}

function stopRepeat(event) {
  if (!isRepeat(event)) {
    last = null;
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("mousedown", stopRepeat, true); // which would move the focus
document.addEventListener("click", stopRepeat, true);
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") last = null;
  else if (event.repeat) event.preventDefault();
});
