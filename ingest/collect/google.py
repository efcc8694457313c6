"""Google Fact Check Tools: the fact-checks that publishers have marked up as ClaimReview."""

import httpx
import msgspec

from core.errors import InputError
from core.settings import PREFIX
from ingest.collect.service import Json, Service, address_of, credential
from ingest.collect.source import Mills, Page, Request, Source, given
from ingest.readers.documents.fact_checks import Response


class _Search(Source):
    def request(self, cursor: str | None, funds: Mills) -> Request:
        return Request(self.path, self.query | given(pageSize=100, pageToken=cursor))

    def read(self, page: Json, asked: httpx.QueryParams) -> Page:
        found = msgspec.convert(page, Response)
        reviews = [review for claim in found.claims or () for review in claim.claim_review]
        return Page(len(reviews), found.next_page_token, [review.review_date or "" for review in reviews])


def search(query: str | None, site: str | None, lang: str | None, max_age_days: int | None) -> Source:
    if not (query or site):
        raise InputError("Give words to search for, or a publisher's --site.")
    key = credential("GOOGLE_KEY", "a Google API key with the Fact Check Tools API enabled")
    address = address_of("GOOGLE_URL", "https://factchecktools.googleapis.com")
    # In a header, the key stays out of the addresses that are saved with the pages.
    service = Service("Google", address, f"Check {PREFIX}GOOGLE_KEY.", {"X-Goog-Api-Key": key}, [key])
    asked = given(query=query, reviewPublisherSiteFilter=site, languageCode=lang, maxAgeDays=max_age_days)
    return _Search(service, "fact-checks", "/v1alpha1/claims:search", asked, "fact-checks")
