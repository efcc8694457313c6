import time
from concurrent.futures import ThreadPoolExecutor

from web.remembering import remembered


def test_people_who_ask_together_share_one_answer_whether_page_or_json(client):
    worked = []

    @remembered
    def slow():
        worked.append(True)
        time.sleep(0.3)
        return {"answer": len(worked)}

    def ask(address):
        with client.application.test_request_context(address):
            return slow()["answer"]

    assert ask("/spreaders?page=1") == 1
    with ThreadPoolExecutor(4) as people:
        assert list(people.map(ask, ["/spreaders?page=2", "/api/spreaders?page=2"] * 2)) == [2] * 4
