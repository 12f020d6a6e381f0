"""Processor time to grade one long reply, as a wordy chat model writes it, for each kind."""

import random
import time

import pandas as pd

from cartobench.scoring.grading import grade

REPLIES = 400
PLACES = ["Ikeja", "Yaba", "Surulere", "Apapa", "Agege", "Ikorodu", "Mushin", "Badagry", "Ojota"]
BACKGROUND = [
    "Lagos is a large and crowded city, and its districts run into one another.",
    "**{a}** lies on the mainland, and is known for its markets, offices and schools.",
    "Travel there depends heavily on traffic, which is worst in the morning and the evening.",
    "To work this out, I will first recall where each place is and then compare them.",
    "Many residents use buses or ferries, although the lagoon makes some journeys indirect.",
    "The area around {b} has grown quickly since 2010, and it now has many new estates.",
    "Keep in mind that maps differ a little, because boundaries are drawn in several ways.",
    "A local guide or a mapping service would give you the most recent details.",
]
#: For each kind: the question, the truth, the options and the sentences that answer.
KINDS = {
    "yes_no": (
        "Do these two maps show the same location?",
        "yes",
        "",
        "Both charts have a river with {n} bends. So yes, they show the same area.",
    ),
    "distance": (
        "How far is {a} from {b}?",
        "{n}",
        "",
        "By road it takes about 45 minutes for {m} km. In a straight line it is about {n} km.",
    ),
    "count": (
        "How many markets are in {a}?",
        "{n}",
        "",
        "Some are open on 2 days of the week. There are {n} markets in {a} in total.",
    ),
    "choice": (
        "Which is nearer to {c}, {a} or {b}?",
        "{a}",
        "{a}|{b}",
        "{b} is about {m} km away. Therefore, {a} is closer to {c}.",
    ),
    "place": (
        "Which district is nearest to {c}?",
        "{a}",
        "",
        "Several districts are within reach. The nearest one is {a}.",
    ),
    "direction": (
        "Which way is {a} from {b}?",
        "45",
        "",
        "The two are {n} km apart. {a} lies to the north-east of {b}.",
    ),
}


def long_replies(kind: str, rng: random.Random) -> pd.DataFrame:
    rows = []
    for _ in range(REPLIES):
        slots = dict(zip("abc", rng.sample(PLACES, 3), strict=True))
        slots |= {"n": rng.randint(3, 30), "m": rng.randint(40, 60)}
        question, truth, options, answer = (text.format(**slots) for text in KINDS[kind])
        reply = " ".join(rng.sample(BACKGROUND, len(BACKGROUND))).format(**slots)
        rows.append((kind, question, truth, options, f"{reply}\n\n{answer}", "en"))
    return pd.DataFrame(rows, columns=["kind", "question", "truth", "options", "reply", "language"])


if __name__ == "__main__":
    rng, total = random.Random(0), 0.0
    for kind in KINDS:
        grade(long_replies(kind, rng))  # compiles the patterns
        replies = long_replies(kind, rng)
        start = time.process_time()
        score = grade(replies)["score"].mean()
        each_ms = (time.process_time() - start) / REPLIES * 1000
        total += each_ms
        length = replies["reply"].str.len().mean()
        print(f"{kind}: {each_ms:.3f} ms for {length:.0f} characters, mean score {score:.2f}")
    print(f"mean: {total / len(KINDS):.3f} ms")
