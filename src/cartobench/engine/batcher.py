"""Continuous batching: a waiting chat starts as soon as another ends and memory allows."""

from collections import OrderedDict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

import torch
from torch import Tensor

from cartobench.engine.decoder import Decoder, Memory, Piece, Pieces, Prompt, Row
from cartobench.engine.drafting import Drafter
from cartobench.engine.writing import Writer

_MEMORY_BYTES = 2**31  # of keys and values; a GPU gives half of what it has free
_MOST_SLOTS = 2**16
_MOST_ROWS = 64
_STEP_TOKENS = 512  # bounds the activations of one pass
_HEADROOM = 48  # tokens that a reply is expected to add


@dataclass(eq=False)
class _Job:
    prompt: Prompt
    writer: Writer
    read: int = 0  # how many of its pieces the row holds
    row: Row = field(default_factory=Row)
    rejected: dict[int, int] = field(default_factory=dict)  # by piece, the tokens guessed wrongly
    accepted: int = 0  # of the last piece's draft

    def __post_init__(self) -> None:
        self.pieces = [*self.prompt.own]  # then the reply so far
        self._drafter = Drafter(i for p in (*self.prompt.shared, *self.pieces) for i in p.ids)
        if forced := self.writer.forced():
            self._drafter.add(forced)
            self.pieces.append(Piece(forced))

    def write(self, logits: Tensor) -> bool:
        """Pick a token. Returns whether the draft foresaw it, so that the next state is at hand."""
        tokens, last = (self.writer.pick(logits), *self.writer.forced()), self.pieces[-1]
        self._drafter.add(tokens)
        left = last.drafted - self.accepted
        if self.writer.reply is None and left and last.ids[-left:][: len(tokens)] == tokens:
            self.accepted += len(tokens)
            return True
        self.rejected[len(self.pieces) - 1], self.accepted = left, 0
        draft = self._drafter.draft()[: max(0, self.writer.room - len(self.writer.tokens))]
        self.pieces.append(Piece((*tokens, *draft), drafted=len(draft)))
        return False

    @property
    def need(self) -> int:
        held = sum(len(piece.ids) for piece in self.pieces) - sum(self.rejected.values())
        return held + max(self.rejected.values(), default=0) + min(_HEADROOM, self.writer.room)


class Batcher:
    """Not for several threads at once."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        on_gpu = decoder.runtime.device == "cuda"
        budget = torch.cuda.mem_get_info()[0] // 2 if on_gpu else _MEMORY_BYTES
        self._slots = min(budget // decoder.token_bytes, _MOST_SLOTS)
        self._reset(0)

    def write(self, prompts: Sequence[Prompt], writers: Sequence[Writer]) -> None:
        """Run until every writer has its reply."""
        jobs = [_Job(prompt, writer) for prompt, writer in zip(prompts, writers, strict=True)]
        waiting = deque(job for job in jobs if job.writer.reply is None)
        active: list[_Job] = []
        try:
            while waiting or active:
                active += self._admit(waiting, active)
                self._step(self._fitting(waiting, active))
                active = [job for job in active if job.writer.reply is None]
        except BaseException:
            self._slots //= 2  # memory may have run out, and the caller then tries again
            self._reset(0)
            raise

    def _reset(self, slots: int) -> None:
        self._memory = Memory(self._decoder, slots)
        #: Prompts that were answered lately, for the next turns of their chats to continue.
        self._earlier: OrderedDict[Prompt, Row] = OrderedDict()

    def _admit(self, waiting: deque[_Job], active: Sequence[_Job]) -> list[_Job]:
        """The jobs that start now. Prefixes other than the first job's count as memory too."""
        if not waiting or len(active) >= _MOST_ROWS:
            return []
        if not active and self._memory.size < max(self._slots, waiting[0].need):
            self._reset(max(self._slots, 2 * waiting[0].need))
        held = _paths((active or waiting)[0].prompt)
        used, new = 0, []
        for job in [*active, *waiting][:_MOST_ROWS]:
            paths = _paths(job.prompt) - held
            held |= paths
            used += job.need + sum(len(path[-1].ids) for path in paths)
            if job not in active:
                if used > self._memory.size:
                    break
                new.append(waiting.popleft())
        if fresh := [job for job in new if not self._resume(job)]:
            for job, row in zip(fresh, self._decoder.rows([j.prompt for j in fresh]), strict=True):
                job.row = row
        return new

    def _resume(self, job: _Job) -> bool:
        for count in reversed(range(1, len(job.prompt.own))):
            if row := self._earlier.pop(Prompt(job.prompt.shared, job.prompt.own[:count]), None):
                job.row, job.read = row, count
                return True
        return False

    def _fitting(self, waiting: deque[_Job], active: list[_Job]) -> list[_Job]:
        """The jobs of the next pass. If memory is short, the youngest go back to wait."""
        jobs, tokens = [], 0
        for job in active:
            size = len(job.pieces[job.read].ids)
            if job.read >= len(job.prompt.own) or tokens < _STEP_TOKENS:
                jobs.append(job)
                tokens += size
        while self._earlier and len(self._memory.free) < tokens:
            self._memory.release(self._earlier.popitem(last=False)[1])
        if len(self._memory.free) >= tokens:
            return jobs
        job = active.pop()
        self._memory.release(job.row)
        job.read = 0
        waiting.appendleft(job)
        return self._fitting(waiting, active)

    def _step(self, jobs: Sequence[_Job]) -> None:
        if not jobs:
            return
        pieces = {job.row: job.pieces[job.read] for job in jobs}
        states = self._decoder.advance(self._memory, pieces)
        starts = accumulate((1 + piece.drafted for piece in pieces.values()), initial=0)
        due = {j: at for j, at in zip(jobs, starts, strict=False) if j.read == len(j.pieces) - 1}
        if due:
            self._write(due, states)
        for job in jobs:
            kept = len(job.row.slots) - job.rejected.get(job.read, 0)
            self._memory.release(job.row, keep=kept)
            job.read += 1
            if job.writer.reply is not None:
                self._retire(job)

    def _write(self, starts: dict[_Job, int], states: Tensor) -> None:
        """Each job writes from its first state on, for as long as its draft holds."""
        logits, jobs = self._decoder.logits(states).cpu(), list(starts)
        while jobs:
            due = [starts[job] + job.accepted for job in jobs]
            allowed = self._allowed(logits[due], states[due], [job.writer for job in jobs])
            jobs = [job for job, scores in zip(jobs, allowed, strict=True) if job.write(scores)]

    def _allowed(self, logits: Tensor, states: Tensor, writers: Sequence[Writer]) -> Tensor:
        """Of the tokens that each may write. 16-bit logits often tie, so the leaders are exact."""
        for writer, scores in zip(writers, logits, strict=True):
            writer.restrict(scores)
        rough, leaders = logits.topk(4)
        exact = self._decoder.exact_logits(states, leaders.to(states.device)).cpu()
        return logits.scatter_(1, leaders, torch.where(rough.isfinite(), exact, rough))

    def _retire(self, job: _Job) -> None:
        if not job.writer.may_continue or job.prompt in self._earlier:
            self._memory.release(job.row)
            return
        self._memory.release(job.row, keep=sum(len(piece.ids) for piece in job.prompt.own))
        self._earlier[job.prompt] = job.row
        if len(self._earlier) > _MOST_ROWS:
            self._memory.release(self._earlier.popitem(last=False)[1])


def _paths(prompt: Prompt) -> set[Pieces]:
    return {prompt.shared[: end + 1] for end in range(len(prompt.shared))}
