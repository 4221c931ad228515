"""The pictures as a phone shows them on a full battleline."""

from itertools import combinations
from pathlib import Path
from statistics import fmean

import kf_widgets as kf
from kf_widgets import widgets
from kf_widgets.widgets.cards.card_parts import picture_facts

# Each picture's middle, 30 pixels wide, and then blurred to the colours of 5 by 5 patches.
AT_A_GLANCE = """async faces => {
    const { drawing } = await import("./cards/art.js");
    const [small, blurred] = [30, 5].map(size => new OffscreenCanvas(size, size).getContext("2d"));
    blurred.imageSmoothingQuality = "high";
    return Promise.all(faces.map(async face => {
        const image = Object.assign(new Image(), { src: "data:image/svg+xml," + encodeURIComponent(drawing(face)) });
        await image.decode();
        small.drawImage(image, -12, 0, 54, 30);
        blurred.drawImage(small.canvas, 0, 0, 5, 5);
        return [...blurred.getImageData(0, 0, 5, 5).data].filter((_, index) => index % 4 < 3);
    }));
}"""
# The mean difference of a colour's channel, out of 255.
TELLS_APART = 10


def test_no_two_creatures_of_a_house_look_alike_at_a_glance(page):
    faces = [picture_facts(card.printed) for card in kf.CARDS.values() if card.type == "creature"]
    folder = Path(widgets.__file__).parent
    page.route("**/*", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route("**/*.js", lambda route: route.fulfill(path=folder / route.request.url.split("/", 3)[3]))
    page.goto("http://localhost/")
    seen = zip(faces, page.evaluate(AT_A_GLANCE, faces), strict=True)
    differences = {
        (one["id"], other["id"]): fmean(abs(a - b) for a, b in zip(colours, others, strict=True))
        for (one, colours), (other, others) in combinations(seen, 2)
        if one["house"] == other["house"]
    }
    assert [pair for pair, difference in differences.items() if difference < TELLS_APART] == []
