"""A made-up run in the shape of a real one, with accuracies that the caller sets."""

from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from cartobench.records import as_records, write_records

REGIONS = {"US-NY": (42.8, -75.5), "US-AZ": (34.0, -111.7), "US-HI": (20.7, -157.0)}
CHARTS = Path("data/charts/main")


def make_sites(count):
    rng = np.random.default_rng(0)
    regions = np.resize(list(REGIONS), count)
    lat, lon = (np.array([REGIONS[name] for name in regions]) + rng.normal(0, 0.7, (count, 2))).T
    idents = [f"S{number}" for number in range(count)]
    names = [f"Field {ident}" for ident in idents]
    return pd.DataFrame({"ident": idents, "name": names, "region": regions, "lat": lat, "lon": lon})


def map_items(sites, protocol="strict", areas=12):
    """A yes and a no row for each site."""
    rows = [
        {
            "item": f"{site.ident}-{truth}",
            "truth": truth,
            "images": f"{CHARTS}/vfr/{site.ident}.png|{CHARTS}/ifr/{other}.png",
            "cluster": f"area{place % areas}",
            "lat": site.lat,
            "lon": site.lon,
        }
        for place, site in enumerate(sites.itertuples())
        for truth, other in [("yes", site.ident), ("no", sites["ident"].iloc[place - 1])]
    ]
    return pd.DataFrame(rows).assign(study="maps", kind="yes_no", source="drawn", protocol=protocol)


def geo_items(count, language):
    number = np.arange(count)
    rng = np.random.default_rng(1)
    return pd.DataFrame(
        {
            "item": [f"q{one}" for one in number],
            "question": [f"How far is place {one} from Èkó? ({language})" for one in number],
            "truth": number.astype(str),
            "category": np.resize(["coordinates", "calculations", "descriptions"], count),
            "cluster": [f"place{one}" for one in rng.integers(count // 3, size=count)],
            "wording": [f"wording{one % 20}" for one in number],
            "lat": 6.5 + rng.normal(0, 0.06, count),
            "lon": 3.4 + rng.normal(0, 0.15, count),
            "form": np.resize(["distance", "nearest"], count),
            "core": number < 30,
            "well_known": number % 4 == 0,
            "tier": np.resize(["basic", "basic", "harder"], count),
            "base_item": [f"q{one}" for one in number],
        }
    ).assign(study="geo", kind="distance", source="made-up places", language=language, region="Èkó")


def answered(items, accuracy, seed=0, **system):
    """Graded records in which each row is right with probability `accuracy`."""
    rng = np.random.default_rng(seed)
    right = rng.random(len(items)) < accuracy
    rows = items.assign(score=right * 1.0, grade=np.where(right, "correct", "wrong"))
    rows["parsed"] = rows["truth"].where(right, "other")
    if (rows["kind"] == "yes_no").all():
        yes = (rows["truth"] == "yes") == right
        rows["parsed"] = np.where(yes, "yes", "no")
        rows["probability"] = 0.5 + np.where(yes, 0.5, -0.5) * rng.random(len(rows))
    return as_records(rows.assign(reply=rows["parsed"], status="answered").assign(**system))


def skipped(records):
    return unanswered(records, len(records), "skipped")


def unanswered(records, count, status="failed"):
    """The records with their first `count` replies missing, or cut off if `status` says so."""
    records, first = records.copy(), records.index[:count]
    records.loc[first, ["status", "grade", "parsed", "reply"]] = status, "failed", "", ""
    records.loc[first, ["score", "probability"]] = 0.0, np.nan
    return records


def every_experiment(sites, models=("Small",), prompts=3, questions=90):
    """The records of each system of both studies."""
    seeds = iter(range(10**6))

    def system(items, accuracy, experiment, model, variant="", **more):
        fields = {"experiment": experiment, "model": model, "variant": variant, **more}
        return answered(items, accuracy, next(seeds), **fields)

    for protocol, flattery in [("strict", 0), ("study", 0.1)]:
        items = map_items(sites, protocol)
        test = items.head(max(len(items) * 3 // 20 * 2, 48))
        for model in models:
            for prompt in ["best", *range(1, prompts + 1)]:
                variant, question = f"layout=separate, prompt={prompt}", f"Prompt {prompt}?"
                asked = test if prompt == "best" else items
                rows = system(asked, 0.5, "zero_shot", model, variant, question=question)
                yield skipped(rows) if prompt == prompts and model == models[0] else rows
                yield system(test, 0.65 + flattery, "probe", model, f"{variant}, classifier=best")
            yield system(items, 0.5, "zero_shot", model, "layout=stacked, prompt=2")
        for name in ("best", "logistic", "svm"):
            yield system(test, 0.7 + flattery, "difference", "Encoder", f"classifier={name}")

    test = test.assign(protocol="strict")
    rng = np.random.default_rng(2)
    offsets = {
        "offset_error_px": rng.exponential(4, len(test)),
        "overlap": rng.uniform(0.55, 1, len(test)),
    }
    yield system(test, 0.99, "matcher", "matcher")
    yield system(test, 0.9, "matcher", "matcher", "samples=shifted", **offsets)
    choices = test.assign(kind="choice", options="A|B|C|D", truth="A", category="rotation")
    pets = test.assign(source="pets", protocol="", images="", lat=np.nan, lon=np.nan)
    for model in models:
        yield system(pets, 0.8 if model == models[0] else 1, "sanity", model)
        yield system(choices, 0.25, "harder", model, "system=zero_shot, question=rotation")
        for control, accuracy in [("none", 0.65), ("swapped", 0.6), ("blanked", 0.5)]:
            yield system(test, accuracy, "control", model, f"system=probe, control={control}")
    for cue, accuracy in [("nothing", 0.99), ("names", 0.97), ("lines", 0.55)]:
        yield system(test, accuracy, "cue", "matcher", f"system=matcher, without={cue}")

    for language, penalty in [("en", 0), ("yo", 0.15)]:
        asked = geo_items(questions, language)
        yield system(asked, 0.6, "no_model", "")
        for model in models:
            yield system(asked, 0.2 - penalty, "closed_book", model)
            yield system(asked, 0.95, "rule_assisted", model, "grounded")
            for variant, accuracy in [("sql", 0.5), ("tools", 0.7)]:
                evidence = "SELECT name FROM places WHERE id = " + asked["truth"]
                yield system(asked, accuracy - penalty, "rag", model, variant, evidence=evidence)
            typos = asked.head(20).assign(item=asked["item"] + "-typo", question="Hwo far?")
            yield system(typos, 0.4, "rag", model, "tools", protocol="typo")


def write_run(project, systems, sites=None, picture=None):
    """Write a project's grades, and its charts and samples if there are sites."""
    grades = project / "data/grades/all.parquet"
    records = pd.concat(systems)
    write_records(records, grades)
    if sites is not None:
        for style in ("vfr", "ifr"):
            (project / CHARTS / style).mkdir(parents=True, exist_ok=True)
            for place, ident in enumerate(sites["ident"]):
                path = project / CHARTS / style / f"{ident}.png"
                if picture:
                    path.write_bytes(picture(style, place))
                else:
                    Image.new("RGB", (16, 16), (place % 256, 120, 200)).save(path)
        sites.to_csv(project / CHARTS / "sites.csv", index=False)
        splits = np.resize(["train", "train", "test", "gap"], len(sites))
        table = pd.DataFrame(
            {"site_a": sites["ident"], "split": splits, "source": records["source"].iloc[0]}
        )
        table.to_csv(project / "data/samples.csv", index=False)
    return [grades]
