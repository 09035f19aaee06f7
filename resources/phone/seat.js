// A player's own screen: who and where they are, and below that their throw or their honk.

import { answer, egg, target } from "./choices.js";
import { automaticDice, realDice } from "./dice.js";
import {
  button,
  labelled,
  make,
  nameHeading,
  nameTag,
  picture,
  refill,
  sentence,
  vibrate,
  zoomOut,
} from "./dom.js";
import { forfeit } from "./forfeit.js";
import { reels } from "./reels.js";
import { restingPanel } from "./resting.js";

const THROWS = { automatic: automaticDice, manual: realDice, reels, forfeit, answer, egg, target };
const RESULT_STAYS = 1100; // ms for which a finished throw stays up
const HANDOVER = 600; // if somebody else on this phone is up, whose time is running
const [QUIET, LONGEST_GUARD] = [400, 2000];
const FORFEIT_GUARD = [1500, Number.POSITIVE_INFINITY]; // steady tapping never gets through

export function seatScreen(page) {
  const header = make("header");
  const stage = make("div.stage");
  const element = make("main.seat", {}, header, stage);
  const resting = restingPanel(page);
  const finished = new Set(); // tickets of turns that are thrown here, though the game may not know yet
  let turn = null; // the throw that is on the screen

  function begin(seat) {
    const { ticket, mode } = seat.turn;
    const made = { ticket, stays: false };
    const counts = mode === "forfeit" ? guard(stage, ...FORFEIT_GUARD) : guard(stage);
    const finish = () => {
      finished.add(ticket);
      made.stays = true;
      setTimeout(
        () => {
          made.stays = false;
          page.render();
        },
        page.latest.seats.some((other) => other.up && other.id !== seat.id) ? HANDOVER : RESULT_STAYS,
      );
    };
    made.panel = THROWS[mode](page, seat.turn, counts, finish, seat);
    vibrate([120, 60, 120]);
    zoomOut();
    return made;
  }

  element.addEventListener("pointerdown", (event) => turn?.panel.touch?.(event));
  return {
    element,
    /** The seat that must stay on the screen for now, if any. */
    keeps: (seats) =>
      seats.find((seat) => seat.turn?.ticket === turn?.ticket && turn && (turn.stays || seat.up)),
    update(view, seat) {
      const isOpen = seat.up && !finished.has(seat.turn.ticket);
      if (!(turn && turn.ticket === seat.turn?.ticket && (isOpen || turn.stays))) {
        turn = isOpen ? begin(seat) : null;
      }
      const others = turn ? [] : view.seats.filter((one) => one !== seat);
      const facts = [seat.name, seat.colour, seat.square, seat.place, seat.eggs, seat.waiting, !turn];
      const tabs = others.map(({ id, name, colour }) => [id, name, colour]);
      refill(header, [facts, tabs], () => heading(page, seat, others, !turn));
      const shown = turn?.panel ?? resting;
      if (stage.firstChild !== shown.element) stage.replaceChildren(shown.element);
      element.classList.toggle("up", Boolean(turn));
      shown.update(turn ? seat.turn : view, seat);
      // The stage is replaced as a whole, which a screen reader would not notice.
      const said = turn ? `${page.texts.yourTurn} ${seat.turn.text ?? ""}` : seat.news;
      refill(document.getElementById("said"), [said, turn?.ticket], () => [sentence(said ?? "")]);
    },
  };
}

let guardTimer; // only the latest guard may say that the stage is ready

/** Says whether a touch counts. A finger that is still honking must not throw the dice. */
function guard(stage, quiet = QUIET, longest = LONGEST_GUARD) {
  const began = performance.now();
  let until = began + quiet;
  const show = () => {
    const left = until - performance.now();
    stage.setAttribute("aria-busy", left > 0);
    if (left > 0) guardTimer = setTimeout(show, left);
  };
  clearTimeout(guardTimer);
  show();
  return (at) => {
    if (at >= until) return true;
    until = Math.min(at + quiet, began + longest);
    return false;
  };
}

function heading(page, seat, others, canChange) {
  const tab = ({ id, name, colour }) =>
    button(".panel.tab", () => page.turnTo(null, id), picture(`geese/${colour}-head`), nameTag(name));
  const square = make("span.square", { role: "img" }, picture(seat.picture ?? "tiles/plain-0"));
  labelled(`${page.texts.square} ${seat.square}`, square);
  if (seat.square) square.append(make("b", {}, String(seat.square)));
  const eggs = Array.from({ length: seat.eggs ?? 0 }, () => picture("props/egg"));
  const [aside, icon, label] = seat.waiting
    ? ["adding", "plus", page.texts.addPlayer]
    : ["dressing", "pencil", page.texts.change];
  const change = labelled(
    label,
    button(".panel.change", () => page.turnTo(aside), picture(`icons/${icon}`)),
  );
  return [
    make(
      "div.who.panel.card",
      {},
      nameHeading(seat.name),
      picture(`geese/${seat.colour}-head`, "head"),
      seat.eggs > 0 &&
        labelled(`${page.texts.eggs}: ${seat.eggs}`, make("span.eggs", { role: "img" }, ...eggs)),
      seat.square !== undefined && square,
      seat.place && make("span.place", {}, picture("props/rosette"), make("b", {}, seat.place)),
    ),
    canChange && make("nav", {}, ...others.map(tab), change),
  ];
}
