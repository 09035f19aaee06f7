"""Checking a stop against what was on the glass. The test hands out the reels' frames, one by one."""

HELD_FRAMES = """
    const realFrame = requestAnimationFrame.bind(window);
    let waiting = [];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    window.drawFrames = async (count) => {
        for (let frame = 0; frame < count; frame++) {
            const now = await new Promise(realFrame);
            for (const draw of waiting.splice(0)) draw(now);
        }
        // Until the last of them is on the glass, and a double press is ruled out.
        const until = performance.now() + 260;
        while (performance.now() < until) await new Promise(realFrame);
    };
"""
# The picture in the very middle of the live reel, as the browser has laid it out, and the time.
ON_THE_PAY_LINE = """() => {
    const reel = document.querySelector(".reel.live"), window = reel.getBoundingClientRect();
    const away = (face) => Math.abs(face.getBoundingClientRect().top * 2 + face.getBoundingClientRect().height
        - window.top * 2 - window.height);
    const [face, next] = [...reel.querySelectorAll("i")].sort((a, b) => away(a) - away(b));
    const style = getComputedStyle(face, reel.matches(".wild") ? "::after" : null);
    const pips = Number(style.backgroundImage.match(/(\\d)\\.webp/)[1]);
    return [pips, away(next) - away(face) > 0.1, Date.now() - 5];
}"""


def stop_and_compare(phone, frames, late_by, where):
    """Touch after so many frames, and let the page hear of it some frames later. Gives the face."""
    page, clear = phone.page, False
    while not clear:  # Two faces may be exactly as near.
        page.evaluate("(count) => drawFrames(count)", frames)
        face, clear, when = page.evaluate(ON_THE_PAY_LINE)
    before = phone.stopped
    if late_by:
        page.evaluate("(count) => drawFrames(count)", late_by)
    point = {"x": where[0] * page.viewport_size["width"], "y": where[1] * page.viewport_size["height"]}
    screen = phone.context.new_cdp_session(page)
    for kind, points in (("touchStart", [point]), ("touchEnd", [])):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when / 1000}
        )
    screen.detach()
    assert phone.stopped == (*before, face)
    return face
