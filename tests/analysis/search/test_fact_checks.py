from tests.analysis.search.invented import CARRIERS, CHATTER, CLAIM

CHECKS = {
    "water": "A mayor added bleach to a town's drinking water, poisoning residents.",
    "moon": "The moon landing was filmed in a studio.",
    "shark": "A photograph shows a shark swimming on a flooded motorway.",
    "garlic": "Eating garlic cures the flu.",
    "bridge": "A mayor sold the town's bridge to a foreign company.",
    "tax": "The government will tax bicycles from January.",
}


def add(bench, answers=None, **properties):
    bench.graph.write(
        """CREATE (f:FactCheck) SET f = $properties
        WITH f MATCH (t:Tweet {id: $answers}) CREATE (f)-[:ANSWERS]->(t)""",
        properties={"kind": "fact-check"} | properties,
        answers=answers,
    )


def test_the_nearest_five_are_listed_and_only_a_real_answer_is_likely(bench, indexed):
    bench.load_tweets(*CARRIERS)
    for name, claim in CHECKS.items():
        # The wrong link must not lift its fact-check.
        add(bench, "1" if name == "moon" else None, id=name, claim=claim, rating="False")
    water, garlic, absent = indexed().fact_checks([CLAIM, "Comer ajo cura la gripe", "Owls are robots"])
    assert [len(found) for found in (water, garlic, absent)] == [5, 5, 5]
    assert [(check["id"], check["rating"]) for check in water if check["likely"]] == [("water", "False")]
    assert [check["score"] for check in water] == sorted((check["score"] for check in water), reverse=True)
    assert garlic[0]["id"] == "garlic"
    assert not any(check["likely"] for check in absent)


def test_a_note_is_found_by_its_words_or_by_its_post(bench, indexed):
    bench.load_tweets(*CARRIERS, *CHATTER)
    add(bench, "1", id="on-post", kind="community-note", text="Lab results were normal that week.")
    add(bench, "100", id="elsewhere", kind="community-note", text="This picture is from 2011.")
    add(bench, id="by-words", kind="community-note", text="The mayor put no bleach in the drinking water.")
    (found,) = indexed().fact_checks([CLAIM])
    assert {check["id"] for check in found if check["likely"]} == {"on-post", "by-words"}
