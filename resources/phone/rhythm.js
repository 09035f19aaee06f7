// Tells a child who keeps tapping from a player who means a touch, as the television does for buttons.

import { timeOf } from "./dom.js";

const [QUICK, SLOWEST] = [600, 2500]; // ms from tap to tap
const [GAPS, EVEN] = [3, 1.7];
const times = [];

document.addEventListener(
  "pointerdown",
  (event) => {
    times.push(timeOf(event));
    if (times.length > GAPS + 1) times.shift();
  },
  true,
);

/** Whether the last touch came hard on the one before, or kept up an even beat. */
export function isSteady() {
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  const even = gaps.length === GAPS && Math.max(...gaps) <= Math.min(SLOWEST, EVEN * Math.min(...gaps));
  return even || gaps[gaps.length - 1] < QUICK;
}
