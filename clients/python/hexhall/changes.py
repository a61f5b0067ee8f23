"""Applies an update's changes to the JSON form of a view."""

from collections.abc import Iterable
from typing import Any

from google.protobuf.json_format import MessageToDict

from hexhall.v1.update_pb2 import Change


def apply_changes(view: dict[str, Any], changes: Iterable[Change]) -> None:
    for change in changes:
        *steps, last = (int(step) if step.isdigit() else step for step in change.path.split("/")[1:])
        node: Any = view
        try:
            for step in steps:
                node = node[step]
            if change.op == "remove":
                del node[last]
            elif change.op == "add" and isinstance(last, int):
                node.insert(last, MessageToDict(change.value))
            else:
                node[last] = MessageToDict(change.value)
        except KeyError:
            # A field of a later release, which the stubs have dropped.
            continue
