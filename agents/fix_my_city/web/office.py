"""The staff's routes for all but reports: categories, answers, templates, calls and the outbox."""

from typing import Annotated

from fastapi import Path
from pydantic import BaseModel

from agents.fix_my_city import categories
from agents.fix_my_city.notices import outbox
from agents.fix_my_city.office import answering, calls, services
from agents.fix_my_city.office.lists import ANSWERS, TEMPLATES, Answer, Template
from agents.fix_my_city.office.services import Service, Terms
from agents.fix_my_city.records import queue
from agents.fix_my_city.text import Text
from agents.fix_my_city.web.access import Visible, staff_router
from app import kit

routes = staff_router()
Id = Annotated[int, Path(ge=1, lt=2**31)]


class Alerts(BaseModel):
    urgent: int
    """Urgent reports that nobody has begun on."""
    calls: int
    failures: int


@routes.get("/alerts")
async def alerts(visible: Visible) -> Alerts:
    return Alerts(
        urgent=await queue.count_urgent(visible),
        calls=await calls.count_waiting(),
        failures=await outbox.count_failures(visible),
    )


@routes.get("/services")
async def list_services() -> list[Service]:
    return list((await services.by_code()).values())


@routes.post("/services", status_code=201)
async def add_service(terms: Terms, _administrator: kit.Administrator) -> Service:
    return await _learned(await services.add(terms))


@routes.put("/services/{code}")
async def change_service(code: Text, terms: Terms, _administrator: kit.Administrator) -> Service:
    return await _learned(await services.change(code, terms))


@routes.get("/answers")
async def list_answers() -> list[Answer]:
    return await ANSWERS.all()


@routes.post("/answers", status_code=204)
async def add_answer(answer: Answer) -> None:
    await ANSWERS.save(answer)
    await answering.learn()


@routes.put("/answers/{answer_id}", status_code=204)
async def change_answer(answer_id: Id, answer: Answer) -> None:
    await ANSWERS.save(answer, answer_id)
    await answering.learn()


@routes.delete("/answers/{answer_id}", status_code=204)
async def delete_answer(answer_id: Id) -> None:
    await ANSWERS.delete(answer_id)


@routes.get("/templates")
async def list_templates() -> list[Template]:
    return await TEMPLATES.all()


@routes.post("/templates", status_code=204)
async def add_template(template: Template) -> None:
    await TEMPLATES.save(template)


@routes.put("/templates/{template_id}", status_code=204)
async def change_template(template_id: Id, template: Template) -> None:
    await TEMPLATES.save(template, template_id)


@routes.delete("/templates/{template_id}", status_code=204)
async def delete_template(template_id: Id) -> None:
    await TEMPLATES.delete(template_id)


@routes.get("/calls")
async def list_calls() -> list[calls.Call]:
    return await calls.listed()


@routes.post("/calls/{call_id}/done", status_code=204)
async def finish_call(call_id: Id, clerk: kit.Staff) -> None:
    await calls.finish(call_id, clerk.email)


@routes.get("/outbox")
async def list_failures(visible: Visible) -> list[outbox.Failure]:
    return await outbox.failures(visible)


@routes.post("/outbox/retry", status_code=204)
async def retry_failures(visible: Visible) -> None:
    await outbox.retry(visible)


@routes.delete("/outbox/{message_id}", status_code=204)
async def discard_failure(message_id: Id, visible: Visible) -> None:
    await outbox.discard(message_id, visible)


async def _learned(service: Service) -> Service:
    await categories.learn()
    return service
