"""The real page, in a browser that pretends to be a phone."""

from tests.window.waiting import PATIENCE

SMALL = 320, 520  # the smallest iPhone, less Safari's bars
NOTE_VIBRATIONS = "window.vibrations = []; navigator.vibrate = (pattern) => vibrations.push(pattern);"
# The reels leave the screen a second after the last stop, and a busy machine may look later than that.
NOTE_STOPS = """new MutationObserver(() => {
    const reels = [...document.querySelectorAll(".reel")];
    if (reels.length) window.lastReels = reels.map((reel) => reel.dataset.stopped);
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-stopped"]});"""

# Nothing is covered, off the screen or cut off, and a finger can hit every button.
MISFITS = """() => [...document.querySelectorAll(
    "button, input, h1, h2, p:not(#said), .reel, .hints span, .needed, .honk img")]
    .filter((part) => getComputedStyle(part).visibility === "visible" && !part.closest(".known"))
    .filter((part) => {
        const box = part.getBoundingClientRect();
        const off = box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        const small = Math.min(box.width, box.height) < 40;
        const awkward = part.matches("button") && (small || !part.contains(hit));
        const outer = part.parentElement.closest(".panel, .honk")?.getBoundingClientRect() ?? box;
        const spills = !part.matches(".needed") && (box.top < outer.top - 1 || box.bottom > outer.bottom + 1);
        return box.height && (spills || off || awkward || part.scrollWidth > part.clientWidth + 1);
    }).map((part) => part.outerHTML)"""


class Handset:
    """One phone's browser. `until` runs the game while it waits."""

    def __init__(self, browser, until, locale="en-GB", size=SMALL, scale=1):
        self.until = until
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            is_mobile=True,
            has_touch=True,
            locale=locale,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(NOTE_VIBRATIONS + NOTE_STOPS)
        self.page = self.context.new_page()
        self.faults, self.asked = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.on("response", lambda answer: answer.status == 404 and self.faults.append(answer.url))

    def shows(self, selector, text=None):
        return self.page.locator(selector, has_text=text).first.is_visible()

    def wait(self, selector, text=None):
        self.until(lambda: self.shows(selector, text))
        return self.page.locator(selector, has_text=text).first

    def tap(self, selector, text=None):
        self.wait(selector, text).tap()

    def type(self, text):
        field = self.wait("#app:not(.tapped) input")
        field.fill(text)
        field.press("Enter")

    def join(self, link, name):
        self.page.goto(link)
        self.type(name)
        self.tap(".done")
        self.wait(".honk")
        return self

    def lock(self, locked):
        change = """(hidden) => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(change, locked)

    def touch(self, x=0.5, y=0.8):
        """Anywhere, in shares of the screen."""
        size = self.page.viewport_size
        self.page.touchscreen.tap(x * size["width"], y * size["height"])

    @property
    def is_up(self):
        return self.shows("[aria-busy=false] :is(.throw:enabled, .manual:not([inert]), .reel.live)")

    @property
    def stopped(self):
        return tuple(int(face) for face in self.page.evaluate("lastReels") if face)

    def stop_a_reel(self):
        """Gives the faces so far. A touch that follows the last too closely is ignored, so it touches on."""
        before = len(self.stopped)
        return self.until(lambda: self.touch() or (len(faces := self.stopped) > before and faces))

    def throw(self, faces=(3, 4)):
        """In whichever way the page asks. Gives the dice that the page showed, if it shows any."""
        self.until(lambda: self.is_up)
        if self.shows(".manual"):
            for face in faces:
                self.tap(f".faces [aria-label='{face}']")
            self.tap(".hop")
            return faces
        if self.shows(".automatic"):
            return self.touch()
        reels = self.page.locator(".reel").count()
        while len(faces := self.stop_a_reel()) < reels:
            pass
        return faces
