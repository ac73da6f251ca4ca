"""Using the order form as a manager would."""

import re

from axe_playwright_python.base import AXE_SCRIPT

from tests.site.order_form.stages import order_of

UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
AXE = """async rules => {
  const found = await axe.run({ runOnly: rules ?? undefined, resultTypes: ["violations"], preload: false });
  return found.violations.map(rule => `${rule.id}: ${rule.nodes[0].html} ${rule.nodes[0].failureSummary}`);
}"""


def text(tab):
    return tab.input_value("#order-text")


def orders(tab):
    """The orders in the text, by their entries."""
    blocks = re.findall(r"(?s)# --- united order ---.*?# --- end ---\n", text(tab))
    return {re.search(r"for: \w+/(\S+)", block)[1]: order_of(block) for block in blocks}


def shown(tab, name):
    return tab.locator(f'[data-show="{name}"]').last.text_content()


def notes(tab, kind):
    return [each.rsplit(" ", 1)[0] for each in tab.locator(f"#send li.{kind}").all_text_contents()]


def enter(tab, fields):
    tab.evaluate(UNFOLD)
    for name, value in fields.items():
        field = tab.locator(f'[name="{name}"]')
        if name.startswith("place."):
            tab.check(f'[name="{name}"][value="{value}"]')
        elif isinstance(value, bool):
            field.set_checked(value)
        else:
            (field.select_option if field.evaluate("field => !!field.options") else field.fill)(str(value))


def tap_players(tab, *keys):
    """Taps shirts on the pitch by their numbers, or gaps such as `V3`."""
    for key in keys:
        tab.tap(f'[data-key="{key}"]')


def turn_to(tab, entry, season="01"):
    tab.select_option("#order-date", f"{season}/{entry}")


def press(tab, action):
    tab.click(f'[data-action="{action}"]')


def seal(tab):
    """A manager without a key takes the new words that he is offered."""
    press(tab, "seal")
    tab.wait_for_selector("#sealed-text:visible, #new-words", timeout=60_000)
    if tab.is_visible("#new-words"):
        tab.click("#new-words [type=submit]")
    tab.wait_for_selector("#sealed-text", timeout=60_000)
    return tab.input_value("#sealed-text")


def seal_in_form(tab, page, fields=None):
    """The text to post, for an order with these fields. `page` is the path of a club's order.html."""
    tab.goto(page.as_uri())
    enter(tab, fields or {})
    return seal(tab)


def assert_accessible(tab, width=320):
    tab.set_viewport_size({"width": width, "height": 740})
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    tab.evaluate(AXE_SCRIPT)
    assert tab.evaluate(AXE) == []
    tab.emulate_media(color_scheme="dark")
    assert tab.evaluate(AXE, ["color-contrast", "link-in-text-block"]) == []


class Thumb:
    """Taps only where the screen shows the target, and counts the taps and the pixels that it must scroll."""

    # How far the target is from the part of the screen that the bar leaves free.
    OUT_OF_REACH = """target => {
      const { top, bottom } = target.getBoundingClientRect(), bar = document.querySelector('.order-bar');
      const floor = bar.contains(target) ? innerHeight : bar.getBoundingClientRect().top;
      return Math.round(top < 0 ? top : Math.max(0, bottom - floor));
    }"""

    def __init__(self, tab, address):
        self.tab, self.taps, self.scrolled = tab, 0, 0
        tab.emulate_media(reduced_motion="reduce")
        tab.goto(address)

    def tap(self, *selectors):
        for selector in selectors:
            target = self.tab.locator(selector)
            self.tab.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            distance = target.evaluate(self.OUT_OF_REACH)
            self.tab.evaluate("distance => scrollBy(0, distance)", distance)
            box = target.bounding_box()
            self.tab.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.taps, self.scrolled = self.taps + 1, self.scrolled + abs(distance)
