import numpy as np
import pytest

from core.errors import InputError
from core.learning.fitted import Fitted
from core.learning.study import Study
from core.learning.workspace import Workspace
from nlp.generated.usernames import UNSEEN, UsernameModel
from nlp.tuning import loop
from nlp.tuning.models import NO_TEXT, FineTuned, MarBertModel
from nlp.tuning.retweeters import RetweeterModel
from tests.nlp.tuning.tiny import CUES, cued, save_transformer, sentence, tables_of

QUICK = {"epochs": 8, "batch": 16, "rate": 0.005}


def study(kind, tables, folder, **options):
    return Study(kind, tables, split="event", options={"pretrained": folder, **QUICK, **options})


def chances(fitted, tables):
    return fitted.predict(tables)["probabilities"].to_numpy()


def accuracy(fitted, tables):
    return np.mean(
        np.array(fitted.classes)[chances(fitted, tables).argmax(axis=1)] == tables.items["label"].to_numpy()
    )


def reloaded(fitted, folder):
    fitted.save(folder, {})
    return Fitted.load(folder, type(fitted.model), Workspace())


@pytest.mark.parametrize("layers", ["1", "2", "all"])
def test_it_learns_a_cue_names_it_and_survives_storage(tiny_bert, tmp_path, layers):
    fitted, unseen = study(FineTuned, cued(), tiny_bert, layers=layers).final(), cued(40, seed=1)
    assert accuracy(fitted, unseen) >= 0.95
    evidence = fitted.explain(unseen.only(unseen.items["id"][:1]), fitted.classes.index("false"))
    assert evidence["text"][0] == CUES["false"] and evidence["effect"][0] > 0
    assert chances(reloaded(fitted, tmp_path), unseen) == pytest.approx(chances(fitted, unseen))


def test_it_learns_in_bf16(tiny_bert, monkeypatch):
    monkeypatch.setattr(loop, "has_bf16", lambda: False)
    plain = study(FineTuned, cued(), tiny_bert, layers=2).final()
    monkeypatch.setattr(loop, "has_bf16", lambda: True)
    halved, unseen = study(FineTuned, cued(), tiny_bert, layers=2).final(), cued(40, seed=1)
    assert accuracy(halved, unseen) >= 0.95
    assert (chances(halved, unseen) != chances(plain, unseen)).any()


def test_a_cancelled_training_goes_on_to_the_same_model(tiny_bert, tmp_path):
    run, heard = study(FineTuned, cued(), tiny_bert, epochs=3), []

    def cancel(message, fraction=None):
        if message.startswith("epoch 3"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run.final(cancel, tmp_path)
    resumed = run.final(lambda message, fraction=None: heard.append(message), tmp_path)
    assert {message for message in heard if message.startswith("epoch")} == {"epoch 3 of 3"}
    assert chances(resumed, cued(10)) == pytest.approx(chances(run.final(), cued(10)))


def test_a_model_refuses_other_frozen_layers(tmp_path):
    fitted = study(FineTuned, cued(), save_transformer(tmp_path / "base"), epochs=1).final()
    fitted.save(tmp_path / "model", {})
    save_transformer(tmp_path / "base", seed=1)
    with pytest.raises(InputError, match="other weights"):
        Fitted.load(tmp_path / "model", FineTuned, Workspace())


def test_an_arabic_preset_abstains_on_other_scripts(tiny_bert):
    fitted = study(MarBertModel, cued(), tiny_bert, epochs=1).final()
    assert set(fitted.predict(cued(4))["doubt"]) == {NO_TEXT}


def test_batches_hold_every_text_once_and_pad_little():
    random = np.random.default_rng(0)
    lengths = random.integers(1, 100, 1000)
    batches = loop.shuffled_batches(["x" * length for length in lengths], 16, random)
    assert sorted(np.concatenate(batches)) == list(range(1000))
    assert sum(lengths[rows].max() * len(rows) for rows in batches) < 1.2 * lengths.sum()


def camps(count, seed, retweeters=4):
    """The text says nothing, and each label has its own retweeters."""
    random = np.random.default_rng(seed)
    rows = [{"text": sentence(random), "label": list(CUES)[number % 2]} for number in range(count)]
    retweets = [
        (number, f"{row['label']}{account}")
        for number, row in enumerate(rows)
        for account in random.choice(20, retweeters, replace=False)
    ]
    return tables_of(rows, retweets)


def test_retweeters_tell_what_the_text_does_not(tiny_bert, tmp_path):
    fitted = reloaded(study(RetweeterModel, camps(120, 0), tiny_bert, threshold=3).final(), tmp_path)
    assert accuracy(fitted, camps(40, 1)) >= 0.95
    assert all("more than 3 retweeters" in doubt for doubt in fitted.predict(camps(4, 1, 3))["doubt"])
    assert np.isfinite(chances(fitted, cued(1))).all()


def test_nothing_is_learnt_from_posts_at_the_threshold(tiny_bert):
    with pytest.raises(InputError, match="Only 0 training posts have more than 4 retweeters"):
        study(RetweeterModel, camps(60, 0), tiny_bert, threshold=4).final()


def test_the_username_decides_and_a_new_one_is_doubted(tiny_bert, tmp_path):
    random = np.random.default_rng(0)

    def posts(handles):
        return tables_of(
            [
                {"text": sentence(random), "handle": name, "label": "rnn" if "bot" in name else "human"}
                for name in handles
            ]
        )

    fitted = reloaded(study(UsernameModel, posts(["ann", "annbot"] * 60), tiny_bert).final(), tmp_path)
    assert accuracy(fitted, posts(["Ann", "annbot"] * 10)) == 1
    assert fitted.predict(posts(["ann", "cat"]))["doubt"].to_list() == [None, UNSEEN]
