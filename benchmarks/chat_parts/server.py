"""A chat server that says yes after a delay, and tells at /window how fast it was asked."""

import asyncio
import socket
import sys
import time

from aiohttp import web

CHOICE = {"index": 0, "message": {"role": "assistant", "content": "Yes"}, "finish_reason": "stop"}
USAGE = {"prompt_tokens": 900, "completion_tokens": 1, "total_tokens": 901}
REPLY = {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "usage": USAGE}
times = []


async def complete(request):
    start = time.monotonic()
    async for _ in request.content.iter_any():
        pass
    await asyncio.sleep(float(sys.argv[1]) - (time.monotonic() - start))
    times.append((start, time.monotonic()))
    return web.json_response(REPLY | {"choices": [CHOICE]})


async def window(_):
    starts, ends = zip(*times, strict=True)
    times.clear()
    return web.json_response({"requests": len(starts), "seconds": max(ends) - min(starts)})


app = web.Application()
app.add_routes([web.post("/v1/chat/completions", complete), web.get("/window", window)])
listening = socket.create_server(("127.0.0.1", 0), backlog=256)
print(f"http://127.0.0.1:{listening.getsockname()[1]}", flush=True)
web.run_app(app, sock=listening, print=None)
