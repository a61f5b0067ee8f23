import WebSocket from "ws";
import { platform } from "./src/socket.js";

platform.WebSocket ??= Object(WebSocket);

export * from "./src/index.js";
