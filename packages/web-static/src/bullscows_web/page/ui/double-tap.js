// When a tap makes its button vanish, the second half of a double tap lands on whatever has taken
// that place. Browsers count a mouse's clicks, but not all count taps: time and distance tell those.

const WITHIN_MS = 500;
const WITHIN_PIXELS = 30;

/** @type {{ control: Element, time: number, x: number, y: number } | undefined} */
let last;
let isMouse = false;

addEventListener("keydown", () => (last = undefined), true);
addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);
addEventListener("click", noteTap, true);

/** @param {MouseEvent} tap */
function noteTap(tap) {
  if (!tap.detail || isStray(tap)) return;
  const control = tap.target instanceof Element && tap.target.closest("button, dialog");
  last = control ? { control, time: tap.timeStamp, x: tap.clientX, y: tap.clientY } : undefined;
}

/** @param {MouseEvent} event */
function isStray({ detail: clicks, timeStamp, clientX, clientY }) {
  if (!clicks || !last || last.control.getClientRects().length) return false;
  if (isMouse) return clicks > 1;
  const distance = Math.hypot(clientX - last.x, clientY - last.y);
  return timeStamp - last.time < WITHIN_MS && distance < WITHIN_PIXELS;
}

/**
 * Let no such tap press or focus anything in `area`.
 * @param {HTMLElement} area
 */
export function ignoreStrayTaps(area) {
  area.addEventListener("mousedown", ignoreIfStray, true);
  area.addEventListener("click", ignoreIfStray, true);
}

/** @param {MouseEvent} event */
function ignoreIfStray(event) {
  if (!isStray(event)) return;
  event.preventDefault();
  event.stopPropagation();
}
