// The reels. The phone spins them itself and says where it stopped them, so the network has no say in a throw.
// A position counts faces: face number `round(position)` of the strip is on the pay line.

import { countdown, needed } from "./dice.js";
import { button, make, picture, refill, timeOf, vibrate } from "./dom.js";
import { recall, remember } from "./memory.js";

const SLOTS = 4; // faces in the window at once. Each changes its picture only while it is out of sight.
const FRAMES_KEPT = 240;
const LONGEST_REFRESH = 1000 / 60; // ms

/** The item at this place of an endless repetition, also before its start. */
const looped = (items, index) => items[((index % items.length) + items.length) % items.length];

class Reel {
  constructor({ strip, faceSeconds, wild }) {
    Object.assign(this, { strip, faceSeconds, wild });
    // Anywhere, so that a reload or a pause is no help in aiming.
    this.position = Math.floor(Math.random() * strip.length);
    this.slots = Array.from({ length: SLOTS }, () => make("i"));
    this.label = make("b.verdict");
    this.element = make(`div.reel${wild ? ".wild" : ""}`, {}, ...this.slots, this.label);
  }

  /** A wild reel shows a new face in every frame. */
  turn(seconds) {
    this.position += this.wild ? 1 : seconds / this.faceSeconds;
    this.draw();
  }

  /** The position as the game counts it: the strip is a loop. */
  onStrip(position) {
    const laps = Math.floor(Math.round(position) / this.strip.length);
    return Math.max(0, position - laps * this.strip.length);
  }

  faceAt(position) {
    return looped(this.strip, Math.round(position));
  }

  draw() {
    const first = Math.floor(this.position) - 1;
    for (let index = first; index < first + SLOTS; index++) {
      const slot = looped(this.slots, index);
      slot.dataset.face = this.faceAt(index);
      slot.style.transform = `translateY(${(this.position - index) * 100}%)`;
    }
  }

  settle(position, face = this.faceAt(position)) {
    if (this.face === `${face}`) return;
    this.face = `${face}`;
    this.position = Math.round(position);
    this.draw();
    // The game's word is final: time may have run out, or the television may have stopped the reel.
    const thrown = looped(this.slots, this.position);
    thrown.dataset.face = face;
    for (const slot of this.slots) slot.classList.toggle("beside", slot !== thrown);
    this.element.dataset.stopped = face;
  }
}

export function reels(page, turn, counts, done, seat) {
  const { texts, doublePress, longestFrame } = page.words;
  const all = turn.reels.map((reel) => new Reel(reel));
  const live = () => all.find((reel) => !reel.face);
  const frames = []; // when each reached the glass, and where the reels stood in it
  const stops = [...(recall("stops")?.[turn.ticket] ?? [])];
  const [hints, words, clock, need] = [make("div.hints"), make("span"), countdown(), needed()];
  const prompt = button(
    ".prompt.panel.primary",
    (event) => event.detail || touch(event),
    words,
    clock.element,
  );
  const machine = make("div.machine.panel.dark", {}, ...all.map((reel) => reel.element), need.element);
  const element = make(
    "div.reels",
    {},
    machine,
    make("div.aims", {}, hints, turn.track && stretch(turn.track, seat)),
    prompt,
  );
  let lastFrame = null;
  let lastStop = Number.NEGATIVE_INFINITY;

  function frame(now) {
    if (!element.isConnected || !live()) return;
    const passed = now - (lastFrame ?? now);
    lastFrame = now;
    for (const reel of all) if (!reel.face) reel.turn(Math.min(passed / 1000, longestFrame));
    // What is drawn now is seen from the screen's next refresh.
    const seenFrom = Math.max(now + Math.min(passed, LONGEST_REFRESH), performance.now());
    frames.push({ seenFrom, positions: all.map((reel) => reel.position) });
    if (frames.length > FRAMES_KEPT) frames.shift();
    requestAnimationFrame(frame);
  }

  /** A busy phone runs this late, so it goes by the touch's own time. */
  function touch(event) {
    const [reel, timeStamp] = [live(), timeOf(event)];
    const seen = frames.filter(({ seenFrom }) => seenFrom <= timeStamp).pop();
    if (!reel || !seen || !counts(timeStamp) || timeStamp - lastStop < doublePress * 1000) return;
    lastStop = timeStamp;
    const number = all.indexOf(reel);
    stops[number] = reel.onStrip(seen.positions[number]);
    // Kept before it is shown, so that a reload gives no second try even while the Wi-Fi is down.
    remember("stops", { [turn.ticket]: stops });
    vibrate(30);
    send();
  }

  function send() {
    page.link.say({ kind: "stop", ticket: turn.ticket, stops: [...stops] });
    for (const [number, stop] of stops.entries()) if (!all[number].face) all[number].settle(stop);
    if (!live()) done();
    show();
  }

  function show() {
    for (const reel of all) reel.element.classList.toggle("live", reel === live());
    const asked = live()?.wild ? texts.stopWild : texts.stop;
    words.textContent = page.latest.rehearsing ? `${asked}\n${texts.rehearsal}` : asked;
    prompt.disabled = !live();
    const before = all.slice(0, -1).map((reel) => reel.face ?? "");
    const aims = turn.hints?.[before.join("")] ?? [];
    refill(hints, aims, () => aims.map(hint));
  }

  requestAnimationFrame(frame);
  if (stops.length > turn.stops.length) send();
  return {
    element,
    touch,
    update(latest) {
      for (const [number, { index, face, verdict }] of latest.stops.entries()) {
        stops[number] = all[number].onStrip(index);
        all[number].settle(index, face);
        all[number].label.textContent = texts[verdict] ?? "";
        all[number].label.dataset.verdict = verdict;
      }
      clock.update(latest);
      need.update(latest);
      show();
    },
  };
}

/** A face, and beside it what it leads to. */
function hint({ face, picture: leads, end, luck }) {
  const bad = luck === "bad" && picture("icons/bad", "luck");
  const thing = leads ? picture(leads) : make("b", {}, `${end}`);
  return make("span.panel.field", {}, picture(`dice/${face}`), thing, bad);
}

/** The squares in reach, after the one with the player's own goose. */
function stretch([, ...squares], seat) {
  const stone = ({ square, picture: shows, sand }) =>
    make(`span${sand ? ".sand" : ""}`, {}, shows && picture(shows), make("b", {}, `${square}`));
  const own = make("span.own", {}, picture(`geese/${seat.colour}-stand`));
  return make("div.track", {}, own, ...squares.map(stone));
}
