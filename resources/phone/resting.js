// Between throws: what last happened to everyone on this phone, and a goose to honk with.

import { dice, way } from "./dice.js";
import { button, make, picture, preload, refill, sentence } from "./dom.js";

const FLAP = 350; // ms

export function restingPanel(page) {
  const { texts } = page;
  const goose = make("img", { alt: "", draggable: false });
  const news = make("div.news.panel.card");
  const label = make("span.panel.chosen", {}, picture("icons/honk"), texts.honk);
  let seat;
  let flapping = null;
  const pose = () => {
    goose.src = `/geese/${seat.colour}-${flapping ? "honk" : seat.mood}.webp`;
    honk.classList.toggle("honking", Boolean(flapping));
  };
  const flap = () => {
    if (honk.disabled) return;
    page.link.shout({ kind: "honk", player: seat.id });
    clearTimeout(flapping);
    flapping = setTimeout(() => {
      flapping = null;
      pose();
    }, FLAP);
    pose();
  };
  // A finger counts as it lands. A click with no `detail` comes from a keyboard or a screen reader.
  const honk = button(".honk", (event) => event.detail || flap(), make("i", {}, goose), label);
  honk.onpointerdown = flap;
  const giveUp = () => page.link.say({ kind: "leave", player: seat.id });
  const cancel = button(".panel.cancel", giveUp, picture("icons/cross"), texts.cancel);
  return {
    element: make("div.resting", {}, make("div.telling", {}, news, cancel), honk),
    update({ seats, honks }, latest) {
      if (latest.colour !== seat?.colour) preload([`geese/${latest.colour}-honk`]);
      seat = latest;
      // What the others on this phone share with this player is said once.
      const told = [
        seat,
        ...seats.filter((other) => other.news !== seat.news || (other !== seat && other.dice)),
      ];
      const lines = told.map(({ colour, news, dice }) => ({ colour: told.length > 1 && colour, news, dice }));
      const { journey } = seat;
      refill(news, [lines, seat.cup, journey], () => [
        journey && way(journey.origin, journey.end, journey.pictures),
        ...lines.map(line),
        seat.cup && make("p.standing", {}, seat.cup),
      ]);
      cancel.hidden = !seat.waiting;
      honk.disabled = label.hidden = !honks;
      pose();
    },
  };
}

function line({ colour, news, dice: faces }) {
  const thrown = faces && make("span.last", {}, ...dice(faces));
  return make("p", {}, colour && picture(`geese/${colour}-head`), sentence(news), thrown);
}
