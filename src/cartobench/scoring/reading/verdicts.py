"""Reading yes or no."""

import re

from cartobench.scoring.reading.reply import Mention, ReplyText, agreed

_PAUSE = r"[.,;:!?(}\]|\n]|- |-$|$|[^\w\s'/-]"


def read_verdict(reply: ReplyText) -> str | None:
    """ "yes", "no", or None where the reply gives neither or both."""
    for aside in reply.find("<both_verdicts>|<not_a_verdict>"):
        reply.blank(*aside.span())
    stated = _stated(reply)
    if final := reply.final(stated):
        return final[0].value
    # "Rivers: yes" is one line of a checklist, and weighs less than a verdict on the whole.
    whole = [verdict for verdict in stated if not _is_checklist_item(reply, verdict)]
    if verdict := agreed(whole):
        return verdict
    if concluding := reply.concluding(whole):
        return concluding[-1].value
    if whole:
        return _settle(reply, whole)
    implied = _implied(reply)
    return agreed(reply.final(implied) or reply.concluding(implied) or stated or implied)


def _stated(reply: ReplyText) -> list[Mention[str]]:
    found, patterns = [], reply.vocabulary.forward
    for word in reply.find("(?P<no><no>)|<yes>"):
        mention = Mention("no" if word["no"] else "yes", *word.span())
        plain = patterns["<plain_verdict>"].fullmatch(word[0])
        usual = plain or word[0] == "no"
        led = r"^\W*|[:=]|<final_answer>" + (r"|[,;>]|- |<verdict_lead>" if usual else "")
        pause = _PAUSE + ("|<clause_opener>" if word[0] == "no" else "")
        opens = reply.follows(mention, led) or (usual and reply.is_bold(mention))
        if not opens:
            continue
        ends = plain or reply.precedes(mention, pause) or (usual and reply.stands_alone(mention))
        if not usual and reply.precedes(mention, "[,!] ?"):  # "Absolutely, no" or "Indeed, ..."
            ends = not reply.holds(
                "<plain_verdict>|<negation>|<different>", range(mention.end, len(reply.text))
            )
        set_aside = reply.follows(mention, "<discarded>") or _opens_a_refusal(reply, mention)
        set_aside = set_aside or reply.precedes(mention, "(only )?<supposition>")
        if ends and not set_aside and not reply.is_asked(mention):
            found.append(mention)
    return found


def _opens_a_refusal(reply: ReplyText, verdict: Mention[str]) -> bool:
    """ "No, I cannot view images" says nothing of the maps."""
    return (
        verdict.value == "no"
        and reply.precedes(verdict, ",")
        and any(span.start == verdict.end + 1 for span in reply.refusals)
        and bool(reply.vocabulary.forward[" ?<speaker>"].match(reply.unblanked, verdict.end + 1))
    )


def _is_checklist_item(reply: ReplyText, verdict: Mention[str]) -> bool:
    previous = reply.text[: verdict.start].rstrip()
    return bool(re.search(r"\w ?[:?]$", previous[-3:])) and not reply.concluding([verdict])


def _settle(reply: ReplyText, verdicts: list[Mention[str]]) -> str | None:
    """Between verdicts that conflict, one that opens or closes the reply, but not both."""
    first, last = verdicts[0], verdicts[-1]
    opening = [first] if reply.opens(first) else []
    closing = [last] if reply.closes(last) and reply.stands_alone(last) else []
    return agreed(opening + closing)


def _implied(reply: ReplyText) -> list[Mention[str]]:
    """Statements that two maps show the same place or do not."""
    patterns, question = reply.vocabulary.forward, reply.question.lower()
    if patterns["<asks_difference>"].search(question) and not patterns["<asks_sameness>"].search(
        question
    ):
        return []
    found = []
    for claim in reply.find("(?P<same><same>)|<different>"):
        mention = Mention("", *claim.span())
        clause = patterns["[,;:]|<contrast>"].split(reply.before(mention))[-1] + claim[0]
        if patterns["<supposition>"].search(clause) or reply.after(mention).rstrip().endswith("?"):
            continue
        negated = bool(patterns["<negation>"].search(clause))
        found.append(mention._replace(value="yes" if bool(claim["same"]) != negated else "no"))
    return found
