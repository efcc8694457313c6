import pytest

REVIEW = {
    "@type": "ClaimReview",
    "url": "https://check.example/bridge",
    "claimReviewed": "The bridge is closed",
    "name": "The bridge is open",
    "datePublished": "2025-03-01",
    "inLanguage": "en",
    "author": [{"@type": "Organization", "name": "Check"}],
    "reviewRating": {"ratingValue": 1, "alternateName": "Pants on fire"},
    "itemReviewed": {
        "author": {"name": "A mayor"},
        "appearance": [{"url": "https://x.com/ann/status/7"}, "https://a.example/x"],
    },
}


@pytest.mark.parametrize(
    "document",
    [
        REVIEW,
        {"@graph": [{"@type": "WebPage"}, REVIEW]},
        {
            "@type": "DataFeed",
            "dataFeedElement": [{"@type": "DataFeedItem", "item": [REVIEW]}, {"item": None}],
        },
    ],
)
def test_a_claim_review_is_found_at_any_depth_and_is_no_verdict(read, document):
    found = read(document)
    (check,) = found.fact_checks.values()
    assert (check["claim"], check["rating"], check["publisher"]) == (
        "The bridge is closed",
        "Pants on fire",
        "Check",
    )
    assert check["post_ids"] == ["7"]
    assert (found.claims, found.count("posts")) == ({}, 0)


def test_googles_copy_of_a_review_is_the_same_fact_check(read):
    review = {
        "publisher": {"name": "Check"},
        "url": REVIEW["url"],
        "title": REVIEW["name"],
        "textualRating": "Pants on fire",
        "reviewDate": "2025-03-01T00:00:00Z",
        "languageCode": "en",
    }
    claims = [{"text": text, "claimReview": [review]} for text in ("The bridge is closed", "It fell")]
    found = read({"claims": [*claims, {"claimReview": [{}]}]})
    ((key, expected),) = read(REVIEW | {"itemReviewed": None}).fact_checks.items()
    assert found.fact_checks[key] == expected
    assert (len(found.fact_checks), found.report.skipped) == (2, 1)
