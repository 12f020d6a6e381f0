"""The cache, ordering and halving, around a back end that records what reaches it."""

import subprocess
import sys
from dataclasses import replace
from itertools import count, islice

import numpy as np
import pytest
from standins.pictures import noise

from cartobench.config.models import ModelSpec
from cartobench.engine.backend import Backend, yes_no_reply
from cartobench.engine.cached import CachedModel
from cartobench.engine.store import BlobStore
from cartobench.engine.types import Chat, Message, Reply
from cartobench.errors import UserError


class Echo(Backend):
    abilities = frozenset({"answer", "generate"})
    batch_size = chat_batch_size = 4
    workers = chat_workers = 3

    def __init__(self, revision="1", **attributes):
        super().__init__(ModelSpec(id="echo"))
        self.identity = {"revision": revision}
        self.asked, self.loads, self.fits, self.budget, self.status = [], 0, 99, 999, "answered"
        vars(self).update(attributes)

    def load(self):
        self.loads += 1

    def forward(self, scenes, prompts):
        if len(scenes) > self.fits:
            raise MemoryError
        return [[self._reply(said(images, p)) for p in prompts] for images in scenes]

    def generate(self, chats, max_tokens, stop):
        return [self._reply(chat.messages[-1].text) for chat in chats]

    def _reply(self, text):
        if len(self.asked) >= self.budget:
            raise UserError("The budget is spent.")
        self.asked.append(text)
        return Reply(text, self.status, 0.25, np.float32([1, 1 / 3]))


def said(images, prompt):
    return f"{[image.getpixel((0, 0)) for image in images]} {prompt}"


def forward(backend, seeds, prompts="ab"):
    scenes = [lambda seed=seed: [noise(seed)] for seed in seeds]
    return list(CachedModel(backend).forward(scenes, list(prompts)))


def test_replies_keep_their_order_and_repeats_are_computed_once():
    backend = Echo()
    seeds = [seed % 7 for seed in range(40)]
    texts = [[reply.text for reply in row] for row in forward(backend, seeds, "aba")]
    assert texts == [[said([noise(seed)], prompt) for prompt in "aba"] for seed in seeds]
    assert (len(backend.asked), backend.loads) == (14, 1)


def test_only_what_is_new_is_computed():
    first = forward(Echo(), [0, 1])
    again, more, other = Echo(), Echo(), Echo(revision="2")
    [[kept, _], _] = forward(again, [0, 1])
    forward(more, [1, 0, 2], "abc")
    forward(other, [0, 1])
    assert (again.loads, len(more.asked), len(other.asked)) == (0, 5, 4)
    assert replace(kept, embedding=None) == replace(first[0][0], embedding=None)
    np.testing.assert_array_equal(kept.embedding, first[0][0].embedding)


def test_every_generation_setting_is_in_the_key():
    backend, base = Echo(), Chat((Message("user", "a"),))
    chats = [
        base,
        Chat((Message("system", "a"),)),
        replace(base, choices=("x", "y")),
        replace(base, scene=lambda: [noise(0), noise(1)]),
        replace(base, scene=lambda: [noise(1), noise(0)]),
    ]
    for settings in [(5,), (6,), (5, ["."]), (5,)]:
        list(CachedModel(backend).generate(chats, *settings))
    assert len(backend.asked) == 15


@pytest.mark.parametrize("status", ["failed", "truncated"])
def test_failures_are_asked_again(status):
    forward(Echo(status=status), [0])
    assert [reply.status for reply in forward(Echo(), [0])[0]] == ["answered"] * 2


def test_replies_before_a_stop_are_kept():
    paid, resumed = Echo(budget=6, batch_size=1, workers=1), Echo()
    with pytest.raises(UserError, match="budget"):
        forward(paid, range(20))
    forward(resumed, range(20))
    assert (len(paid.asked), len(resumed.asked)) == (6, 34)


def test_batches_halve_until_they_fit():
    assert len(forward(Echo(fits=1), range(9))) == 9
    with pytest.raises(UserError, match="out of memory"):
        forward(Echo(fits=0), [99])


def test_an_unreadable_image_fails_alone(tmp_path):
    scenes = [(tmp_path / "absent.png").read_bytes, lambda: [noise(0)]]
    rows = CachedModel(Echo()).forward(scenes, ["a"])
    assert [reply.status for [reply] in rows] == ["failed", "answered"]


def test_scenes_are_taken_lazily():
    endless = (lambda seed=seed: [noise(seed)] for seed in count())
    assert len(list(islice(CachedModel(Echo()).forward(endless, ["a"]), 3))) == 3


def test_scores_that_are_not_finite_fail():
    assert yes_no_reply(float("nan")).status == "failed"


def test_parallel_jobs_killed_while_writing_leave_whole_values():
    job = (
        "import itertools, sys; from cartobench.engine.store import BlobStore\n"
        "store = BlobStore('s')\n"
        "for n in itertools.count():\n"
        "    store.put({f'{sys.argv[1]} {n}'.encode(): bytes(50_000)}); print(n, flush=True)"
    )
    jobs = {
        name: subprocess.Popen([sys.executable, "-c", job, name], stdout=subprocess.PIPE)
        for name in "xy"
    }
    for process in jobs.values():
        with process:
            assert len(list(islice(process.stdout, 10))) == 10
            process.kill()
    store = BlobStore("s")
    assert all(
        store.get(f"{name} {n}".encode()) == bytes(50_000) for name in jobs for n in range(10)
    )


def test_the_registry_does_not_import_torch():
    code = "import sys, cartobench.engine.registry; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
