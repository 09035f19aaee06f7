// Chooses the screen from the game's latest view. A screen has an `element`. If it changes it has an `update`,
// and if it has a place for the game's notes it has a `tell`.

import { preload, sentence } from "./dom.js";
import { codeScreen, nameScreen, questionScreen, renameScreen } from "./joining.js";
import { fetchWords, Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { seatScreen } from "./seat.js";
import { wardrobeScreen } from "./wardrobe.js";

const DICE = ["1", "2", "3", "4", "5", "6", "blur"].map((face) => `dice/${face}`);
const NOTE_STAYS = 6000; // ms
const DOUBLE_TAP = 450;
const DRAW_AGAIN = 500;

class Page {
  constructor(words) {
    this.speak(words);
    this.latest = null; // the game's view for this phone
    this.chosen = null; // the id of the player who is shown while nobody on this phone is up
    this.aside = null; // "adding", "dressing" or "renaming", until that is done
    this.draft = ""; // a name that is half typed
    this.wish = null; // the message that waits for its answer, as `{id, kind, note}`
    this.link = new Link(this);
    this.pictures = preload(DICE);
    addEventListener("error", () => this.drawAgain());
  }

  speak(words) {
    Object.assign(this, { words, texts: words.texts, screenKey: null });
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
    this.latest = this.wish = null;
    this.show("code", () => codeScreen(this, problem));
  }

  lost(isLost) {
    const notice = document.getElementById("lost");
    notice.textContent = this.texts.lost;
    notice.hidden = !isLost;
  }

  dropped(id) {
    if (this.wish?.id === id) this.wish = null;
  }

  view(view) {
    const before = this.latest;
    this.latest = view;
    if (view.racing && before?.racing === false && this.aside === "dressing") this.aside = null;
    if (view.answered.includes(this.wish?.id)) this.answered(view, before);
    // A phone whose own language we lack follows the game's.
    if (view.language !== this.words.language && view.language !== before?.language) {
      fetchWords().then((words) => {
        this.speak(words);
        this.render();
      });
    }
    this.render();
  }

  /** Ask for a seat or a name, unless the last wish is still on its way: a double tap is one wish. */
  ask(message) {
    if (this.wish) return;
    this.wish = { id: this.link.say(message), kind: message.kind, note: this.latest.note?.key };
    const app = document.getElementById("app");
    app.classList.add("tapped");
    setTimeout(() => app.classList.remove("tapped"), DOUBLE_TAP);
  }

  answered(view, before) {
    const { kind, note } = this.wish;
    const newcomer = view.seats.find(({ id }) => !before.seats.some((seat) => seat.id === id));
    this.wish = null;
    if (newcomer) {
      this.draft = "";
      this.chosen = newcomer.id;
      this.aside = view.racing ? null : "dressing";
    } else if (kind === "rename" && view.note?.key === note) this.aside = "dressing";
  }

  turnTo(aside, chosen = this.chosen) {
    this.aside = aside;
    this.chosen = chosen;
    this.render();
  }

  /** The game's note, unless it has been shown. */
  get note() {
    return this.latest.note?.key === recall("note") ? null : this.latest.note;
  }

  markAsRead() {
    remember("note", this.latest.note.key);
  }

  render() {
    if (!this.latest) return;
    const { seats } = this.latest;
    const note = this.note;
    const throwing = this.screen?.keeps?.(seats) ?? seats.find((seat) => seat.up);
    const seat = seats.find((one) => one.id === this.chosen) ?? seats[0];
    if (seat?.id !== this.chosen && this.aside !== "adding") this.aside = null;
    this.chosen = seat?.id;
    if (throwing) this.show("seat", () => seatScreen(this), throwing);
    else if (note?.ask) this.show(`question/${note.key}`, () => questionScreen(this, note));
    else if (!seat || this.aside === "adding") this.show(`name/${!seat}`, () => nameScreen(this, !seat));
    else if (this.aside === "renaming") this.show("rename", () => renameScreen(this, seat), seat);
    else if (this.aside === "dressing") this.show("wardrobe", () => wardrobeScreen(this), seat);
    else this.show("seat", () => seatScreen(this), seat);
    if (note && !note.ask) {
      this.markAsRead();
      this.tell(note.text);
    }
  }

  tell(text) {
    if (this.screen.tell) return this.screen.tell(text);
    const notice = document.getElementById("note");
    notice.replaceChildren(sentence(text));
    notice.hidden = false;
    clearTimeout(this.noteTimer);
    this.noteTimer = setTimeout(() => notice.toggleAttribute("hidden", true), NOTE_STAYS);
  }

  /** After an error the screen may be half made, so it is made anew. */
  drawAgain() {
    clearTimeout(this.drawTimer);
    this.drawTimer = setTimeout(() => {
      this.screenKey = this.screen = null;
      if (this.latest) this.render();
      else this.shutOut();
    }, DRAW_AGAIN);
  }

  show(key, makeScreen, seat = null) {
    const isNew = key !== this.screenKey;
    if (isNew) {
      this.screen = makeScreen();
      this.screenKey = key;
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
document.addEventListener(
  "contextmenu",
  (event) => event.target.matches?.("input") || event.preventDefault(),
);
document.body.dataset.started = "";
fetchWords().then((words) => new Page(words).start());
