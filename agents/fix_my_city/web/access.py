"""Who may use the staff's routes, and which reports they see there."""

from typing import Annotated

from fastapi import APIRouter, Depends

from agents.fix_my_city.office import services
from agents.fix_my_city.records import complaints
from agents.fix_my_city.records.complaints import Complaint
from app import kit


async def _visible(member: kit.Staff) -> services.Visible:
    return await services.visible_to(member)


Visible = Annotated[services.Visible, Depends(_visible)]


def staff_router() -> APIRouter:
    """The check is on the router, so that a new route cannot forget it."""
    return APIRouter(
        prefix="/v1/staff", tags=["Fix my city: staff"], dependencies=[Depends(_visible)]
    )


async def permitted(reference: str, visible: services.Visible) -> Complaint:
    complaint = await complaints.get(reference)
    if visible is not None and complaint.issue_type not in visible:
        raise kit.Forbidden(f"{complaint.reference} belongs to {complaint.department}.")
    return complaint
