"""The same requests from a plain asyncio loop, or from Inspect with its defaults."""

import asyncio
import base64
import csv
import json
import sys
from functools import lru_cache
from pathlib import Path

peer, url, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
with (folder / "samples.csv").open() as table:
    pairs = [(row["a"], row["b"]) for row in csv.DictReader(table)]
work = [(pair, text) for pair in pairs for text in json.loads((folder / "prompts").read_text())]


@lru_cache(64)
def picture(path):
    data = base64.b64encode(Path(path).read_bytes()).decode()
    return {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data}"}}


async def plain():
    import aiohttp

    waiting = iter(work)

    async def worker(session, out):
        for pair, text in waiting:
            content = [*map(picture, pair), {"type": "text", "text": text}]
            body = {"model": "m", "messages": [{"role": "user", "content": content}]}
            async with session.post(f"{url}/chat/completions", json=body) as response:
                print(json.dumps(await response.json()), file=out, flush=True)

    async with aiohttp.ClientSession() as session:
        with (folder / "replies.jsonl").open("w") as out:
            await asyncio.gather(*(worker(session, out) for _ in range(8)))


def inspect():
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageUser, ContentImage, ContentText, get_model

    contents = ([*(ContentImage(image=p) for p in pair), ContentText(text=t)] for pair, t in work)
    task = Task([Sample([ChatMessageUser(content=content)]) for content in contents])
    model = get_model("openai-api/local/m", base_url=url, api_key="none")
    eval(task, model=model, log_dir=str(folder / "logs"), display="none")


asyncio.run(plain()) if peer == "plain" else inspect()
