"""The study's web application. The page learns a truth only of an example, or after practice."""

import base64
import io
import secrets
from pathlib import Path
from typing import Annotated, Any

from flask import Flask, Response, abort, jsonify, request
from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError
from werkzeug.exceptions import HTTPException

from cartobench.errors import UserError
from cartobench.images import read_image
from cartobench.trial.deck import Deck, guide_to
from cartobench.trial.store import (
    MAPS_CHANGED,
    UNSEEN,
    AnswerStore,
    Item,
    Participant,
    Role,
    Turn,
    kept_image,
    sha256,
)

PROCEDURE = {"task", "trials", "practice_trials", "exposure_s", "positive_share", "early_answers"}
COOKIE_LIFE_S = 30 * 24 * 3600
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

Measure = Annotated[float, Field(ge=0, allow_inf_nan=False)] | None


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Start(Request):
    scripted: bool = True  # only the page vouches for a person


class OfSitting(Request):
    participant: int | None = None  # whose tab this is; tabs share the cookie


class Show(OfSitting):
    position: NonNegativeInt
    ticket: Annotated[str, Field(min_length=8, max_length=64)]


class Viewing(Request):
    exposure_ms: Measure = None
    response_ms: Measure = None
    image_width_px: Measure = None
    tab_hidden: bool = False
    reloaded: bool = False


class Answer(OfSitting):
    position: NonNegativeInt
    reply: str
    viewing: Viewing


class Study:
    """The handlers of the page's requests."""

    def __init__(self, deck: Deck, store: AnswerStore, rehearsal: bool) -> None:
        self.deck, self.store, self.rehearsal = deck, store, rehearsal
        practice, scored = deck.counts
        dealt = {"practice_trials": practice, "trials": scored, "charts": deck.charts}
        self.procedure = deck.settings.model_dump(include=PROCEDURE) | dealt
        # Browsers share cookies between ports, so each study and its rehearsal names its own.
        self.cookie = "participant-" + sha256(f"{store.folder.resolve()} {rehearsal}".encode())[:12]

    def state(self) -> Response:
        person = self.store.participant(request.cookies.get(self.cookie, ""))
        if person is not None:
            return jsonify(self._progress(person))
        return jsonify(
            stage="welcome",
            procedure=self.procedure,
            rehearsal=self.rehearsal,
            min_map_px=self.deck.settings.min_map_px,
            kinds=[_posed(item) for item in self.deck.kinds],
        )

    def start(self) -> Response:
        claim = Start.model_validate(request.get_json())
        if self.store.participant(request.cookies.get(self.cookie, "")):
            abort(409, "Another tab has started a sitting.")
        if not self.deck.is_current():
            print(MAPS_CHANGED, flush=True)
            raise UserError(MAPS_CHANGED)
        scripted = self.rehearsal or claim.scripted or "Headless" in request.user_agent.string
        token = secrets.token_urlsafe(24)
        limit = self.deck.settings.max_participants
        number = self.store.enrol(token, scripted, self.procedure, limit)
        self.store.deal(number, self.deck.draw(number))
        note = " (a script or rehearsal: never reported)" if scripted else ""
        print(f"Participant {number} started{note}.", flush=True)
        response = jsonify(self._progress(Participant(number, scripted, self.procedure)))
        response.set_cookie(self.cookie, token, COOKIE_LIFE_S, httponly=True, samesite="Lax")
        return response

    def show(self) -> Response:
        asked = Show.model_validate(request.get_json())
        person = self._person(asked)
        turn = _current(self.store.turns(person.number))
        if turn is None or turn.position != asked.position:
            abort(409, "That is not the current trial.")
        images = [
            _bare_png(kept_image(self.store.folder, original, digest))
            for original, digest in zip(turn.item.images, turn.item.hashes, strict=True)
        ]
        if not self.store.show(person.number, turn.position, asked.ticket):
            abort(409, "These maps have been shown already.")
        return jsonify(images=images, **(_solved(turn) if turn.role == Role.EXAMPLE else {}))

    def answer(self) -> Response:
        given = Answer.model_validate(request.get_json())
        person = self._person(given)
        turns = self.store.turns(person.number)
        if given.position >= len(turns) or not turns[given.position].shown:
            abort(409, "That trial has not been shown.")
        turn = turns[given.position]
        if given.reply not in (*turn.item.options, UNSEEN):
            abort(400, "That is none of the options.")
        self.store.answer(person.number, turn.position, given.reply, given.viewing.model_dump())
        feedback = _solved(turn) | {"reply": turn.reply or given.reply} if turn.role else None
        return jsonify(self._progress(person) | {"feedback": feedback})

    def leave(self) -> Response:
        """Free this browser for the next participant."""
        self._person(OfSitting.model_validate(request.get_json()))
        response = jsonify({})
        response.delete_cookie(self.cookie)
        return response

    def _person(self, sender: OfSitting) -> Participant:
        person = self.store.participant(request.cookies.get(self.cookie, ""))
        if person is None or sender.participant not in (None, person.number):
            abort(409, "This tab's sitting is not the one that this browser is in.")
        return person

    def _progress(self, person: Participant) -> dict[str, Any]:
        turns = self.store.turns(person.number)
        turn = _current(turns)
        about = {
            "participant": person.number,
            "scripted": person.scripted,
            "rehearsal": self.rehearsal,
            "procedure": person.procedure,
            "min_map_px": self.deck.settings.min_map_px,
        }
        if turn is None:
            scored = [
                done for done in turns if done.role == Role.SCORED and done.reply and done.seen
            ]
            right = sum(done.reply == done.item.truth for done in scored)
            return about | {"stage": "done", "correct": right, "total": len(scored)}
        block = [other.position for other in turns if other.role == turn.role]
        return (
            about
            | _posed(turn.item)
            | {
                "stage": "trial",
                "position": turn.position,
                "role": turn.role.name.lower(),
                "number": block.index(turn.position) + 1,
                "total": len(block),
                "shown": turn.shown,
            }
        )


def _posed(item: Item) -> dict[str, Any]:
    guide = guide_to(item)
    return {
        "question": item.question,
        "options": item.options,
        "maps": len(item.images),
        **{name: getattr(guide, name) for name in ("title", "prompt", "how")},
    }


def _solved(turn: Turn) -> dict[str, str]:
    return {"truth": turn.item.truth, "why": guide_to(turn.item).why.format(truth=turn.item.truth)}


def _current(turns: list[Turn]) -> Turn | None:
    return next((turn for turn in turns if turn.reply is None), None)


def _bare_png(path: Path) -> str:
    """The pixels alone, with no name and no metadata that could tell the place."""
    pixels = read_image(path)
    pixels.info.clear()
    data = io.BytesIO()
    pixels.save(data, "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(data.getvalue()).decode()


def create_app(deck: Deck, store: AnswerStore, secret: str = "", rehearsal: bool = False) -> Flask:
    """Serve under /`secret`/. With no secret, only requests made on this machine are answered."""
    root = f"/{secret}" if secret else ""
    app = Flask(__name__, static_folder="page", static_url_path=root)
    app.config["MAX_CONTENT_LENGTH"] = 16_384
    if not secret:
        app.config["TRUSTED_HOSTS"] = ["localhost", "127.0.0.1"]
    study = Study(deck, store, rehearsal)
    app.add_url_rule(f"{root}/", "page", lambda: app.send_static_file("index.html"))
    app.add_url_rule(f"{root}/api/state", view_func=study.state)
    for handler in (study.start, study.show, study.answer, study.leave):
        app.add_url_rule(f"{root}/api/{handler.__name__}", view_func=handler, methods=["POST"])

    @app.before_request
    def refuse_proxies() -> None:
        if not secret and any(name in request.headers for name in ("Forwarded", "X-Forwarded-For")):
            abort(403, "Serving to others needs a secret link: use `cartobench trial --share`.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    app.register_error_handler(HTTPException, lambda e: ({"error": e.description}, e.code))
    app.register_error_handler(ValidationError, lambda _: ({"error": "Malformed request."}, 400))
    app.register_error_handler(UserError, lambda e: ({"error": str(e)}, 403))
    return app
