"""Plain cards for a deck that a scenario leaves unsaid, so that there is something to draw."""

from __future__ import annotations

from collections.abc import Sequence

FILLER = {
    "brobnar": ("culf-the-quiet", "groke", "foozle", "pound"),
    "dis": ("charette", "dust-imp", "shooler", "binding-irons"),
    "logos": ("brain-eater", "professor-sutterkin", "research-smoko", "labwork"),
    "mars": ("skybooster-squadron", "mindwarper", "yxilx-dominator", "mars-first"),
    "sanctum": ("bordan-the-redeemed", "challe-the-safeguard", "rothais-the-fierce", "healing-blast"),
    "shadows": ("yantzee-gang", "knuckles-bolton", "umbra", "skeleton-key"),
    "untamed": ("knoxx", "mighty-tiger", "fanghouse", "regrowth"),
    "saurian": ("thero-centurion", "brutodon-auxiliary", "tricerian-legionary", "imperium"),
    "star-alliance": ("first-officer-frane", "lieutenant-khrkhar", "special-agent-fingers", "subdue"),
    "unfathomable": ("rustmiser", "sparkfist", "horrid-synan", "cup-of-water"),
    "ekwidon": ("gemcoat-vendor", "antiquities-dealer", "the-old-tinker", "auction-off"),
    "geistoid": ("paradrone", "summoned-counsel", "portal-guardian", "crepuscular-rays"),
    "skyborn": ("scalawag-finn", "shae-cloudkicker", "pirate-champion", "prop-dusting"),
    "redemption": ("azrael", "doomsayer", "growland", "indignant-tone"),
    "ouboros": ("daring-delt", "pip-the-pilferer", "zartoo-the-swift", "vanguard-wounds"),
}


def filler_deck(houses: Sequence[str]) -> list[str]:
    return [card for row in zip(*(FILLER[each] for each in houses), strict=True) for card in row]
