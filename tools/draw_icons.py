"""Makes the site's PNG icons from its icon.svg, in Chromium: `python tools/draw_icons.py`."""

import shutil

from playwright.sync_api import sync_playwright

from kf_widgets.site.building.home_screen import ICONS, THEME_COLOUR

# A phone cuts its own shape out of these, so they fill the square and keep the mark away from its edges.
TO_BE_CUT = f"body {{ background: {THEME_COLOUR} }} #mark {{ transform-origin: center; scale: 0.85 }}"
WANTED = (("any", 192, ""), ("any", 512, ""), ("maskable", 512, TO_BE_CUT), ("apple", 180, TO_BE_CUT))


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for purpose, size, style in WANTED:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{drawing}")
            page.screenshot(path=ICONS / f"{purpose}-{size}.png", omit_background=True)


if __name__ == "__main__":
    main()
