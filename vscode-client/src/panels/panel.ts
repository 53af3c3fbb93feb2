import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import type { Server } from "../server";
import type { Call, Calls, Reply } from "./protocol";

interface Options<Self> {
  /** Names the page's files: media/panels/NAME.html and .css, and dist/NAMEPage.js. */
  name: string;
  title: string;
  column: vscode.ViewColumn;
  calls: Self;
}

/** Opens a page that may load only its own files and make only the given calls. */
export function openPanel<Self extends Calls<Self>>(
  context: vscode.ExtensionContext,
  server: Server,
  { name, title, column, calls }: Options<Self>,
): Panel {
  const roots = ["dist", "media"].map((root) => vscode.Uri.joinPath(context.extensionUri, root));
  const view = vscode.window.createWebviewPanel(`cronls.${name}`, title, column, {
    enableScripts: true,
    enableForms: false,
    retainContextWhenHidden: true,
    localResourceRoots: roots,
  });
  const panel = new Panel(view);
  const refresh = () => {
    panel.refresh();
  };
  panel.own(
    view.webview.onDidReceiveMessage(async ({ id, name, params }: Call) => {
      try {
        panel.post({ id, result: await calls[name as keyof Self](params as never) });
      } catch (error) {
        panel.post({ id, error: error instanceof Error ? error.message : String(error) });
      }
    }),
    view.onDidChangeViewState(refresh),
    server.onDidChangeRunning(() => {
      if (server.running) {
        refresh();
      }
    }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("cronls")) {
        refresh();
      }
    }),
  );
  view.iconPath = vscode.Uri.joinPath(context.extensionUri, "media/icon.png");
  view.webview.html = page(context, view.webview, name);
  return panel;
}

const SETTLE_MS = 250;
const CLOCK_MS = 30_000;

/** An open page, which is told to ask again as time passes and whenever its subject changes. */
export class Panel {
  private readonly owned: { dispose(): unknown }[] = [];
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(readonly view: vscode.WebviewPanel) {
    view.onDidDispose(() => {
      this.closed = true;
      clearTimeout(this.timer);
      vscode.Disposable.from(...this.owned).dispose();
    });
    this.refresh(CLOCK_MS);
  }

  get isOpen(): boolean {
    return !this.closed;
  }

  /** Disposes of these when the panel closes. */
  own(...disposables: { dispose(): unknown }[]): void {
    this.owned.push(...disposables);
  }

  post(reply: Reply): void {
    if (!this.closed) {
      void this.view.webview.postMessage(reply);
    }
  }

  refresh(delay = SETTLE_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (!this.closed && this.view.visible) {
        this.post("stale");
        this.refresh(CLOCK_MS);
      }
    }, delay);
  }

  /** Refreshes after each edit of a document. */
  follow(uri: vscode.Uri): void {
    this.own(
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document.uri.toString() === uri.toString()) {
          this.refresh();
        }
      }),
    );
  }
}

/** Closes a panel that is about to be replaced, and gives the column for its successor. */
export function replace(panel: Panel | undefined): vscode.ViewColumn {
  const column = panel?.isOpen ? panel.view.viewColumn : undefined;
  panel?.view.dispose();
  const editor = vscode.window.activeTextEditor;
  if (!editor) {
    return vscode.ViewColumn.Active;
  }
  return column === undefined || column === editor.viewColumn ? vscode.ViewColumn.Beside : column;
}

function page(context: vscode.ExtensionContext, webview: vscode.Webview, name: string): string {
  const url = (path: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(context.extensionUri, path)).toString();
  const nonce = randomUUID();
  const policy = [
    "default-src 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${url("media/panels/panel.css")}">
<link rel="stylesheet" href="${url(`media/panels/${name}.css`)}">
</head>
<body>
${readFileSync(context.asAbsolutePath(`media/panels/${name}.html`), "utf8")}
<script nonce="${nonce}" src="${url(`dist/${name}Page.js`)}"></script>
</body>
</html>`;
}
