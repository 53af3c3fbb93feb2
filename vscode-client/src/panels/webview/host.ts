import type { Call, Calls, Reply } from "../protocol";
import { byId } from "./dom";
import { refresher } from "./refresher";

declare function acquireVsCodeApi(): { postMessage(call: Call): void };

const vscode = acquireVsCodeApi();
const waiting = new Map<number, (reply: Exclude<Reply, "stale">) => void>();
let lastId = 0;

addEventListener("message", ({ data }: MessageEvent<Reply>) => {
  if (data !== "stale") {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  }
});

/** The calls of the panel that holds this page. */
export function host<Self extends Calls<Self>>(): Self {
  const call = (name: string, params: unknown) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, ({ result, error }) => {
        if (error === undefined) {
          resolve(result);
        } else {
          reject(new Error(error));
        }
      });
      vscode.postMessage({ id: lastId, name, params });
    });
  const get = (_: Self, name: string) => (params: unknown) => call(name, params);
  return new Proxy({} as Self, { get });
}

export function showFailure(error: unknown): void {
  byId("failure").textContent = error instanceof Error ? error.message : String(error);
  byId("loading").hidden = true;
}

/** Draws the page now and whenever its panel says so. The function returned draws it again. */
export function keepDrawn<Answer>(
  ask: () => Promise<Answer>,
  draw: (answer: Answer) => void,
): () => Promise<void> {
  const show = (answer: Answer) => {
    byId("failure").textContent = "";
    byId("page").hidden = false;
    byId("loading").hidden = true;
    draw(answer);
  };
  const refresh = refresher(ask, show, showFailure);
  addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    if (data === "stale") {
      void refresh();
    }
  });
  void refresh();
  return refresh;
}
