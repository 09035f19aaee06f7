// Chooses the screen from the game's latest view. A screen has an `element` and, if it changes, an `update`.

import { preload } from "./dom.js";
import { codeScreen, nameScreen, waitingScreen } from "./joining.js";
import { fetchWords, Link } from "./link.js";
import { remember } from "./memory.js";
import { seatScreen } from "./seat.js";
import { wardrobeScreen } from "./wardrobe.js";

const DICE = ["1", "2", "3", "4", "5", "6", "blur"].map((face) => `dice/${face}`);

class Page {
  constructor(words) {
    this.words = words;
    this.texts = words.texts;
    this.latest = null; // the game's view for this phone
    this.chosen = null; // the name of the player who is shown, of those on this phone
    this.aside = null; // "adding" or "dressing", until that is done or somebody is up
    this.joining = false;
    this.link = new Link(this);
    this.pictures = preload(DICE);
    document.documentElement.lang = words.language;
    document.title = this.texts.title;
  }

  async start() {
    const code = new URLSearchParams(location.search).get("code");
    let problem = await this.link.enter(code);
    while (problem === "lost") {
      this.lost(true);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      problem = await this.link.enter(code);
    }
    this.lost(false);
    if (problem) this.shutOut(problem === "wrongCode" ? null : problem);
  }

  shutOut(problem = null) {
    this.latest = null;
    this.show("code", () => codeScreen(this, problem));
  }

  lost(isLost) {
    const notice = document.getElementById("lost");
    notice.textContent = this.texts.lost;
    notice.hidden = !isLost;
  }

  view(view) {
    const before = this.latest?.seats.map((seat) => seat.name) ?? [];
    const newcomer = view.seats.find((seat) => !before.includes(seat.name));
    if (newcomer && this.joining) {
      this.joining = false;
      this.chosen = newcomer.name;
      this.aside = view.racing ? null : "dressing";
    }
    if (view.seats.length || before.length) {
      const names = view.seats.map((seat) => seat.name);
      remember("names", names);
    }
    if (view.racing && this.latest?.racing === false && view.seats.length) this.aside = null;
    this.latest = view;
    this.render();
  }

  join(name) {
    this.joining = true;
    this.link.say({ kind: "join", name });
  }

  turnTo(aside, chosen = this.chosen) {
    this.aside = aside;
    this.chosen = chosen;
    this.render();
  }

  render() {
    if (!this.latest) return;
    const { seats, waiting } = this.latest;
    const kept = this.screen?.keeps?.(seats);
    const up = seats.find((seat) => seat.up);
    const seat = kept ?? up ?? seats.find((one) => one.name === this.chosen) ?? seats[0];
    if (up) this.aside = null;
    this.chosen = seat?.name;
    if (waiting && !up) this.show("waiting", () => waitingScreen(waiting));
    else if (!seat || this.aside === "adding") this.show(`name/${!seat}`, () => nameScreen(this, !seat));
    else if (this.aside === "dressing") this.show("wardrobe", () => wardrobeScreen(this), seat);
    else this.show("seat", () => seatScreen(this), seat);
  }

  show(key, makeScreen, seat = null) {
    const isNew = key !== this.screenKey;
    if (isNew) {
      this.screenKey = key;
      this.screen = makeScreen();
      document.getElementById("app").replaceChildren(this.screen.element);
    }
    this.screen.update?.(this.latest, seat);
    if (isNew) this.screen.element.querySelector("[autofocus]")?.focus();
    const colour = this.words.colours[seat?.colour ?? "sky"];
    document.body.style.setProperty("--own", colour);
    document.querySelector("meta[name=theme-color]").content = colour;
  }
}

// A long press must not bring up a menu over the reels.
document.addEventListener("contextmenu", (event) => event.target.matches("input") || event.preventDefault());
fetchWords().then((words) => new Page(words).start());
