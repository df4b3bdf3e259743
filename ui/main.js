// The desktop app's start, and the only file that knows of Tauri.

import { useHost } from "./frame/bridge.js";
import { startWindow } from "./window.js";

const { invoke } = Reflect.get(window, "__TAURI__").core;
useHost({ isBrowser: false, commands: {}, send: (request) => invoke("request", { request }) });
await startWindow();
