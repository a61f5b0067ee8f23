"""Takes OTLP over HTTP and gRPC, and passes it to Jaeger in Zipkin's form.

Jaeger takes OTLP itself from 1.35 on, but the packaged one is 1.31.
"""

import json
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

import grpc
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest


class Relay:
    def __init__(self, zipkin_url: str) -> None:
        self.zipkin_url = zipkin_url
        forward = self.forward

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                forward(self.rfile.read(int(self.headers["content-length"])))
                self.send_response(200)
                self.end_headers()

            def log_message(self, format: str, *args: Any) -> None:
                pass

        over_http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        Thread(target=over_http.serve_forever, daemon=True).start()
        self.http_url = f"http://127.0.0.1:{over_http.server_port}"

        export: grpc.RpcMethodHandler[bytes, bytes] = grpc.unary_unary_rpc_method_handler(lambda body, _: forward(body))
        service = grpc.method_handlers_generic_handler(
            "opentelemetry.proto.collector.trace.v1.TraceService", {"Export": export}
        )
        self.over_grpc = grpc.server(ThreadPoolExecutor(1), [service])
        self.grpc_url = f"http://127.0.0.1:{self.over_grpc.add_insecure_port('127.0.0.1:0')}"
        self.over_grpc.start()

    def forward(self, body: bytes) -> bytes:
        spans = []
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
            attributes = {each.key: each.value.string_value for each in resource.resource.attributes}
            spans += [
                {
                    "traceId": span.trace_id.hex(),
                    "id": span.span_id.hex(),
                    "parentId": span.parent_span_id.hex() or None,
                    "name": span.name,
                    "timestamp": span.start_time_unix_nano // 1000,
                    "duration": (span.end_time_unix_nano - span.start_time_unix_nano) // 1000,
                    "localEndpoint": {"serviceName": attributes["service.name"]},
                }
                for scope in resource.scope_spans
                for span in scope.spans
            ]
        headers = {"content-type": "application/json"}
        urllib.request.urlopen(urllib.request.Request(self.zipkin_url, json.dumps(spans).encode(), headers)).close()
        return b""
