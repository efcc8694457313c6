import threading
import time
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest

from core.errors import OutageError
from graph_models import case_node
from graph_models.graph import Lease, LeaseLostError
from graph_models.queries.accounts import account_cards
from graph_models.results import Run
from graph_models.schema import USER
from tests.cases import tweet
from workers import records
from workers.catalogue import KINDS, Kind
from workers.runner import run_job


@pytest.fixture
def job(bench, monkeypatch):
    """Queues a job that calls the given function with its progress."""

    def queue(work, then=(), essential=False):
        monkeypatch.setattr(Kind, "run", lambda kind, case, graph, progress: work(progress))
        kind = Kind("Trial", "graph", "", None, essential=essential)
        monkeypatch.setitem(KINDS, "trial", kind)
        return records.create(bench.graph, [("trial", {}), *then])

    return queue


def states(bench, job_ids):
    return [records.get(bench.graph, job_id)["state"] for job_id in job_ids]


def test_each_job_goes_to_one_claimant(bench):
    job_ids = [records.create(bench.graph, [("evaluate", {})])[0] for _ in range(30)]
    with ThreadPoolExecutor(4) as pool:
        claimed = list(pool.map(lambda job_id: records.claim(bench.graph, job_id), sorted(job_ids * 4)))
    assert sum(map(bool, claimed)) == len(job_ids)


def test_a_job_waits_for_the_one_before_it_and_for_a_rival_writer(bench):
    first, second = records.create(bench.graph, [("load", {}), ("spread", {})])
    (rival,) = records.create(bench.graph, [("load", {})])
    assert records.claim(bench.graph, second) is None
    assert records.claim(bench.graph, first)
    assert records.startable(bench.graph) == []
    records.finish(bench.graph, first, 1, "done")
    assert {job["id"] for job in records.startable(bench.graph)} == {second, rival}


def test_a_dead_workers_job_is_queued_again_until_it_is_hopeless(bench):
    (job_id,) = records.create(bench.graph, [("spread", {})])
    for attempt in range(1, records.MOST_ATTEMPTS + 1):
        assert records.claim(bench.graph, job_id)["attempt"] == attempt
        records.finish(bench.graph, job_id, attempt - 1, "done")  # the earlier worker, come back to life
        records.requeue_abandoned(bench.graph)
        assert states(bench, [job_id]) == ["running"]
        bench.graph.write("MATCH (j:Job) SET j.lease = datetime() - duration('PT1S')")
        records.requeue_abandoned(bench.graph)
    assert states(bench, [job_id]) == ["failed"]


@pytest.mark.parametrize(("essential", "followers"), [(True, "cancelled"), (False, "queued")])
def test_a_failure_is_recorded_and_stops_only_what_needs_it(bench, job, essential, followers):
    job_ids = job(lambda progress: 1 / 0, [("spread", {}), ("communities", {})], essential)
    run_job(bench.case, bench.graph, job_ids[0])
    assert states(bench, job_ids) == ["failed", followers, followers]
    assert len(records.startable(bench.graph)) == (not essential)
    assert "ZeroDivisionError" in records.get(bench.graph, job_ids[0])["error"]


def test_a_running_job_shows_its_progress_and_can_be_cancelled(bench, job):
    def work(progress):
        for _ in range(600):
            progress("half-way", 0.5)
            if records.get(bench.graph, job_id)["message"] == "half-way":
                records.cancel(bench.graph, job_id)
            time.sleep(0.1)

    (job_id,) = job(work)
    run_job(bench.case, bench.graph, job_id)
    assert states(bench, [job_id]) == ["cancelled"]


def test_a_worker_that_was_cut_off_loses_its_open_write_and_can_begin_no_other(bench):
    (job_id,) = records.create(bench.graph, [("spread", {})])
    fenced = bench.graph.under(Lease(job_id, records.claim(bench.graph, job_id)["attempt"]))
    holds_lock, is_back = threading.Event(), threading.Event()

    def write_and_vanish(transaction):
        transaction.run("MATCH (c:Case) SET c.stamp = 'late'").consume()
        holds_lock.set()
        is_back.wait(60)

    with ThreadPoolExecutor(1) as worker:
        late = worker.submit(fenced.transact, write_and_vanish)
        holds_lock.wait(60)
        records.give_up(bench.graph, *fenced.lease)
        assert states(bench, [job_id]) == ["queued"]
        is_back.set()
    assert late.exception() and case_node.stamp(bench.graph) != "late"
    records.claim(bench.graph, job_id)
    with pytest.raises(LeaseLostError):
        Run(fenced, "spread").publish({})


def test_a_job_that_meets_an_outage_is_tried_again_and_then_fails_with_its_cause(bench, job):
    def work(progress):
        raise OutageError("The storage is away.")

    (job_id,) = job(work)
    seen = []
    for _ in range(records.MOST_ATTEMPTS):
        run_job(bench.case, bench.graph, job_id)
        seen += states(bench, [job_id])
    assert seen == ["queued", "queued", "failed"]
    assert records.get(bench.graph, job_id)["error"] == "The storage is away."


def test_nothing_is_computed_from_half_an_import(bench):
    (load,), (spread,) = (records.create(bench.graph, [(kind, {})]) for kind in ("load", "spread"))
    records.claim(bench.graph, load)
    with pytest.raises(OSError), case_node.changing_data(bench.graph):
        raise OSError
    assert records.startable(bench.graph) == []
    records.finish(bench.graph, load, 1, "failed")
    run_job(bench.case, bench.graph, spread)
    assert records.get(bench.graph, spread)["error"] == case_node.PARTLY_LOADED


def test_ranks_are_not_shown_until_all_are_written(bench):
    bench.load_tweets(tweet(1, "ann"))
    run = Run(bench.graph, "communities")
    run.set_properties(USER, pl.DataFrame({"id": ["ann"], "pagerank": [2.0]}))
    assert account_cards(bench.graph, ["ann"])["ann"]["pagerank"] is None
    run.publish({})
    assert account_cards(bench.graph, ["ann"])["ann"]["pagerank"] == 2
