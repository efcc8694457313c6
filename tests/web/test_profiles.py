import json
from contextlib import nullcontext
from xml.sax.saxutils import escape

import numpy as np
import pytest
from click.testing import CliRunner

from analysis.learning import catalogue
from analysis.learning.reading import predictions
from analysis.learning.training import train
from core.learning.model import Model
from core.progress import silent
from tests.cases import write_table
from tests.nlp.spreader.invented import both_labels, texts
from whospread.commands import profiles
from whospread.workbench import Workbench


def write_pan(folder, language, rows):
    folder.mkdir(parents=True)
    for name, _, _, written in rows:
        documents = "".join(f"<document>{escape(text)}</document>" for text in written)
        text = f'<author lang="{language}"><documents>{documents}</documents></author>'
        (folder / f"{name.replace('-', '')}.xml").write_text(text, "utf-8")
    if truth := [
        f"{name.replace('-', '')}:::{int(label == 'spreader')}" for name, label, *_ in rows if label
    ]:
        (folder / "truth.txt").write_text("\n".join(truth))


def test_an_untrained_case_says_which_data_to_obtain(bench, client):
    page = client.get("/profiles").text
    assert all(words in page for words in ("PAN 2020", "TweepFake", "<code>whospread train spreader</code>"))
    assert client.get("/profiles/nobody").status_code == 404
    assert [client.get(f"/profiles?prevalence={value}").status_code for value in ("0", "2", "nan", "x")] == [
        400
    ] * 4


def test_pan_accounts_are_trained_on_predicted_and_explained(bench, client):
    for language in ("en", "es"):
        write_pan(bench.folder / "train" / language, language, both_labels(language, 13))
    calm = texts("", "en", "other", 12)
    unlabelled = [
        ("loud", None, None, [*calm, *(f"{text} <script>" for text in texts("", "en", "spreader", 60))]),
        ("calm", None, None, texts("", "en", "other")),
        ("brief", None, None, texts("", "en", "spreader", 3)),
    ]
    write_pan(bench.folder / "test" / "en", "en", unlabelled)
    bench.load(bench.folder / "train", bench.folder / "test")
    summary = train(bench.case, bench.graph, silent, task="spreader", seeds=1)
    assert {code: each["items"] for code, each in summary["by_language"].items()} == {"en": 26, "es": 26}
    assert summary["accuracy"] > 0.9
    predicted = {
        row["id"]: (row["label"], row["abstain"])
        for row in predictions(bench.case, bench.graph, "spreader", {})
    }
    assert predicted == {"loud": ("spreader", False), "calm": ("other", False), "brief": ("spreader", True)}

    loud = client.get("/api/profiles/loud?prevalence=0.1").json["spreader"]
    assert [(row["language"], row["tested"], row["prevalence"]) for row in loud["meaning"]] == [
        ("en", 26, 0.1),
        ("es", 26, 0.1),
    ]
    assert {post["text"] for post in loud["lowered"]["posts"]} <= set(calm)
    page = client.get("/profiles/loud").text
    assert "Suppose that 2% of accounts" in page
    assert "&lt;script&gt;" in page
    brief = client.get("/api/profiles/brief").json["spreader"]
    assert brief.keys() == {"model", "abstain", "reason"}
    assert "it has 3." in client.get("/profiles/brief").text

    among = client.get("/api/profiles?query=shocking").json["spreaders"]
    assert (among["answered"], among["flagged"]) == (14, 14)
    assert "If none were a spreader" in client.get("/profiles").text


class Beeps(Model):
    """Takes any post that beeps for a machine's."""

    def features(self, tables):
        return tables.roots["text"].str.contains("beep").to_numpy()

    def fit(self, features, lesson):
        return []

    def logits(self, features, rows):
        return 3.0 * np.column_stack([features[rows], ~features[rows], np.zeros(len(rows))])

    def state(self):
        return {}, {}

    def restore(self, state):
        pass


def test_shares_are_corrected_for_the_errors_that_the_test_showed(bench, client, monkeypatch):
    entry = catalogue.Entry("default", ("generated",), f"{__name__}:Beeps", "Beeps")
    monkeypatch.setattr(catalogue, "MODELS", (entry,))
    workbench = Workbench(bench.case, bench.graph, silent, has_workers=False)
    monkeypatch.setattr(profiles, "workbench_for", lambda _: nullcontext(workbench))
    # Half of the machines' posts do not beep, so 20 that beep among 100 stand for 40.
    rows = [(f"person{n % 5}", f"a day by the sea {n}", "human", "human") for n in range(200)]
    rows += [
        (f"machine{n % 5}", f"a day by the sea {n} {'beep' * (n % 2)}!", "bot", "gpt2") for n in range(200)
    ]
    # These never beep, so no count of beeps can say how many there are.
    rows += [(f"mimic{n % 5}", f"a day by the sea {n}?", "bot", "rnn") for n in range(50)]
    bench.load(
        write_table(bench.folder / "train.csv", ("screen_name", "text", "account.type", "class_type"), *rows)
    )
    new = [("asked", f"a day by the lake {n} {'beep' * (n < 20)}") for n in range(100)]
    bench.load(write_table(bench.folder / "new.csv", ("screen_name", "text"), *new))

    found = json.loads(
        CliRunner().invoke(profiles.shares, ["--query", "lake", "--json"], catch_exceptions=False).stdout
    )
    human, machine = found["shares"]
    assert (human["label"], machine["count"], machine["share"]) == ("human", 20, pytest.approx(0.4, abs=0.01))
    assert found["unrecognised"] == ["rnn"]
    assert machine["low"] < 0.3 < 0.5 < machine["high"]
    assert (
        "predates today's language models" in CliRunner().invoke(profiles.shares, ["--query", "lake"]).stdout
    )
    assert client.get("/api/profiles/x:@asked").json["generated"]["shares"] == found["shares"]
    page = client.get("/profiles").text
    assert "450 have no score" in page
    assert "a person, or a recurrent network" in page
    assert "predates today" in page
