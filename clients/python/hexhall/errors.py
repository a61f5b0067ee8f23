"""What a failed call says, and whether to try it again."""

import random
import time
from collections.abc import Iterable
from typing import cast

import grpc
from google.rpc.error_details_pb2 import ErrorInfo, RetryInfo
from google.rpc.status_pb2 import Status

WAITS = (0.2, 0.5, 1.0, 2.0, 4.0)
# A stream that is cut ends with any of these.
PASSING = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.INTERNAL,
    grpc.StatusCode.UNKNOWN,
)


def _details(error: grpc.RpcError) -> tuple[ErrorInfo, RetryInfo]:
    info, retry = ErrorInfo(), RetryInfo()
    for key, value in cast(Iterable[tuple[str, bytes]], error.trailing_metadata() or ()):
        if key == "grpc-status-details-bin":
            for detail in Status.FromString(value).details:
                detail.Unpack(info if detail.Is(info.DESCRIPTOR) else retry)
    return info, retry


def reason_of(error: grpc.RpcError) -> str:
    """The stable name of an error's cause, such as "NOT_YOUR_TURN". It is empty if no answer came."""
    return str(_details(error)[0].reason)


def is_passing(error: grpc.RpcError) -> bool:
    return error.code() in PASSING or reason_of(error) == "RATE_LIMITED"


def back_off(failures: int, error: grpc.RpcError) -> None:
    """The jitter spreads out the clients of a server that has just come back."""
    wait = WAITS[min(failures, len(WAITS) - 1)] * random.uniform(0.5, 1)
    time.sleep(_details(error)[1].retry_delay.seconds + wait)
