import hashlib
import json

import pytest
from standins.chat_server import ChatServer
from standins.project import Project

REPLIES = ["Yes, they do.", "No, they differ.", "About 5 km.", "I do not know.", "It is in Ikeja."]


def by_content(body):
    """A reply that depends on the words alone, so that only the same prompt gets the same one."""
    contents = [message["content"] for message in body["messages"]]
    texts = [text if isinstance(text, str) else text[-1]["text"] for text in contents]
    return REPLIES[hashlib.sha256(json.dumps(texts).encode()).digest()[0] % len(REPLIES)]


@pytest.fixture(scope="session")
def server():
    with ChatServer(by_content) as chat:
        yield chat


@pytest.fixture(scope="session")
def settings(server):
    return {
        "models": [{"id": "ours", "layouts": ["separate"], "server": {"base_url": server.url}}],
        "sites": {"count": 12},
        "maps": {
            **{"protocols": ["strict"], "prompts": [2], "encoders": [], "matcher": False},
            **{"system_prompt": "You read charts.", "examples": 1},
            "harder": {"kinds": ["rotation"], "count": 2},
        },
        "geo": {"methods": ["closed_book"], "questions": 12},
    }


@pytest.fixture(scope="session")
def published(tmp_path_factory, settings):
    """A finished run on a chat server, exported with its answers and without."""
    folder = tmp_path_factory.mktemp("published")
    project = Project.create(folder / "project", folder / "cache", settings)
    project.run("reports/index.html")
    project.call("cartobench", "export")
    project.call("cartobench", "export", "--without-answers", "--out", "blind")
    return project
