"""A small project for the human study, its real server, and a participant with no browser."""

import base64
import io
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pandas as pd
from PIL import Image
from PIL.PngImagePlugin import PngInfo

TRAINING_SITES = 4


def make_project(root, sites=40, source="drawn", blue=0, edge=32, folder="main"):
    """Each chart is one colour, whose red is its site's number and whose green is its style."""
    for green, style in enumerate(("vfr", "ifr")):
        charts = root / "data/charts" / folder / style
        charts.mkdir(parents=True, exist_ok=True)
        for site in range(sites):
            note = PngInfo()
            note.add_text("Title", f"SITE{site}")
            chart = Image.new("RGB", (edge, edge), (site, green, blue))
            chart.save(charts / f"SITE{site}.png", pnginfo=note)
    rows = []
    for split, group in (("train", range(TRAINING_SITES)), ("test", range(TRAINING_SITES, sites))):
        for index, site in enumerate(group):
            for other in (site, group[index - 1]):
                rows.append(
                    {
                        "item": f"SITE{site}-SITE{other}",
                        "a": f"../charts/{folder}/vfr/SITE{site}.png",
                        "b": f"../charts/{folder}/ifr/SITE{other}.png",
                        "truth": "yes" if site == other else "no",
                        "split": split,
                        "cluster": f"area{site // 2}",
                        "lat": 42.0,
                        "lon": -71.0,
                        "source": source,
                        "protocol": "strict",
                    }
                )
    (root / "data/samples").mkdir(exist_ok=True)
    pd.DataFrame(rows).to_csv(root / "data/samples/strict.csv", index=False)
    (root / "params.yaml").write_text("{}\n")


@contextmanager
def serving(root, *options, port=0):
    """Run `cartobench trial`; yields the process, with its link as `.url`."""
    main = "import sys; from cartobench.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", main, "trial", "--port", str(port), *options]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = process.stdout.readline().split()[-1]
            yield process
        finally:
            process.kill()


def decode(source):
    return Image.open(io.BytesIO(base64.b64decode(source.partition(",")[2])))


def sites_in(sources):
    return [decode(source).getpixel((0, 0))[0] for source in sources]


def look_and_tell(sources):
    first, second = sites_in(sources)
    return "yes" if first == second else "no"


class Participant:
    """Speaks to the server as the page does. `scripted=False` passes for a person."""

    def __init__(self, client: httpx.Client, scripted=False):
        self.client = client
        self.state = self.post("start", scripted=scripted)

    def post(self, name, **body):
        return self.client.post(f"api/{name}", json=body).raise_for_status().json()

    def show(self):
        return self.post("show", position=self.state["position"], ticket="a ticket")["images"]

    def answer(self, reply):
        viewing = {"exposure_ms": 10_000.0, "response_ms": 700.0}
        self.state = self.post(
            "answer", position=self.state["position"], reply=reply, viewing=viewing
        )

    def finish(self, decide=look_and_tell):
        while self.state["stage"] == "trial":
            self.answer(decide(self.show()))
        return self.state
