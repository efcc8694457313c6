from itertools import product

from tests.cases import tweet

CLAIM = "The mayor poisoned the town's drinking water with bleach"
CARRIERS = [
    tweet(1, "ann", "BREAKING: the mayor poisoned the town's drinking water with bleach!"),
    tweet(2, "bob", "So our mayor put bleach in the drinking water and poisoned everyone #WaterScandal"),
    tweet(3, "cat", "No, the mayor did not poison the drinking water with bleach. It is a hoax."),
]
CHATTER = [
    tweet(100 + number, f"user{number}", f"{who} {what} {when}")
    for number, (who, what, when) in enumerate(
        product(
            ["My sister", "The goalkeeper", "Our teacher", "A tourist"],
            ["baked a lemon cake", "missed the train", "bought new shoes", "painted the fence", "sang"],
            ["today", "last night", "on Sunday"],
        )
    )
]


def ids(found):
    return set(found["id"])


def everything(finder, given):
    return [post for batch, _ in finder.all(given) for post in batch["id"]]
