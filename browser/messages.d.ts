// What passes between the page and the worker. crates/browser/src/messages.rs has the app's part.

import type { Event, Reply, Request } from "../ui/protocol.js";

export type Dialog =
  { kind: "files" | "folder" | "destination" } | { kind: "save" | "export"; name: string };

export type ToApp =
  | { type: "request"; id: number; request: Request }
  | { type: "clipboard"; text: string }
  | { type: "chosen"; id: number; places: string[] }
  | { type: "engine"; id: number; line: string | null }
  | { type: "keep_now" };

export type ToWorker =
  | ToApp
  | { type: "start"; variables: string[] }
  | { type: "disk"; id: number; name: string; values: unknown[] };

/** Why the browser does not keep what it is given, as the name of a message. */
export type StorageTrouble = "StorageFull" | "StorageRefused";

export type ToPage =
  | { type: "reply"; id: number; reply: Reply }
  | { type: "failure"; id: number; cause: string }
  | { type: "event"; event: Event }
  | { type: "choose"; id: number; dialog: Dialog }
  | { type: "clipboard" | "title"; text: string }
  | { type: "engine"; id: number; line: string | null }
  | { type: "written"; path: string; content: Blob; isKept?: boolean }
  | { type: "trouble"; trouble: StorageTrouble }
  | { type: "crash"; cause: string };

/** A file that the user has opened, or a folder with its files by their paths below it. */
export type Picked = { name: string; files: [string, File][] };
