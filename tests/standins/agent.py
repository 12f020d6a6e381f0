"""A competent agent behind the stand-in chat server.

It understands each question, which is to say that it knows its query. All else it learns from the
tools' results, as they reach it in the request.
"""

import json

from standins.chat_server import tool_call

from cartobench.geo.algebra.query import SIDES, parse_query
from cartobench.geo.methods.solutions import solution

DECLINED = "I do not know: that is not in the data."


def competent(questions, categories):
    meant = {row.question: row for row in questions.itertuples()}

    def respond(body):
        messages = body["messages"]
        asked = max(at for at, message in enumerate(messages) if message["role"] == "user")
        question, _, rows = messages[asked]["content"].partition("\nRows: ")
        row = meant[question]
        query = parse_query(row.query)
        if rows:
            return _read(row.form, query, json.loads(rows))
        tools = {tool["function"]["name"] for tool in body["tools"]}
        calls = solution("sql" if "run_sql" in tools else "tools", query, categories)
        results = [json.loads(m["content"]) for m in messages[asked:] if m["role"] == "tool"]
        try:
            return tool_call(*[calls.send(result) for result in (None, *results)][-1])
        except StopIteration:
            return _read(row.form, query, results[-1])

    return respond


def _read(form, query, result):
    row = result[0] if isinstance(result, list) and result else result
    if form == "unknown_fact" or not isinstance(row, dict) or "error" in row:
        return DECLINED
    if "bearing" in row:
        row["direction"] = SIDES[round(row["bearing"] / 45) % 8]
    if form == "is_on_side":
        return "Yes." if row.get("count") or query.side in row.get("direction", "") else "No."
    if query.get == "distance":
        return f"{row['km']:.2f} km"
    column = next(c for c in (query.get, "category", "area", "name") if c in row)
    return str(row[column])
