"""Made-up shops, and what a run in one showed."""

from asgiref.sync import async_to_sync

from giftgenius.runs.results import load_result

JEWELS = [
    ("Leaf Necklace", "Necklace", 45, "Hammered silver leaf on a fine chain."),
    ("Sunrise Necklace", "Necklace", 60, "A gold disc with engraved rays."),
    ("Velvet Choker", "Necklace", 18, "Black velvet with one glass bead."),
    ("Locket", "Necklace", 140, "Holds two photographs."),
    ("Hoop Earrings", "Earrings", 28, "Small gold hoops."),
    ("Owl Earrings", "Earrings", 35, "Silver owls with amber eyes."),
    ("Teardrop Earrings", "Earrings", 48, "Turquoise on silver hooks."),
    ("Rope Bracelet for Men", "Bracelet", 32, "Navy cord with a steel shackle, for sailing."),
    ("Charm Bracelet", "Bracelet", 39, "Five enamel charms."),
]
CLOTHES = [
    ("Hoodie", "Clothing > Hoodies", 45),
    ("Hoodie with Zipper", "Clothing > Hoodies", 45),
    ("Polo", "Clothing > Tshirts", 20),
    ("Beanie", "Clothing > Accessories", 20),
    ("Cap", "Clothing > Accessories", 18),
    ("Belt", "Clothing > Accessories", 65),
    ("Sunglasses", "Clothing > Accessories", 90),
    ("Album", "Music", 15),
]
EARRINGS = "Earrings for my sister, up to $50"


def result(run):
    return async_to_sync(load_result)(run)


def titles(run):
    return [gift.title for gift in result(run).gifts]
