import * as path from "node:path";
import * as vscode from "vscode";
import { follow } from "./anchor";
import type { Position, Source } from "./protocol";

/** The place that a builder was opened on, followed through the edits of its file. */
export class Origin {
  readonly uri: vscode.Uri;
  private offset: number | undefined;
  private source: Source | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(
    private document: vscode.TextDocument,
    position: vscode.Position,
  ) {
    this.uri = document.uri;
    this.offset = document.offsetAt(position);
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === this.document && this.offset !== undefined) {
          this.offset = follow(this.offset, contentChanges);
        }
      }),
      // A closed file may change unseen.
      vscode.workspace.onDidCloseTextDocument((closed) => {
        if (closed === this.document) {
          this.offset = undefined;
        }
      }),
    );
  }

  /** What applying does, if the place takes a schedule. */
  get action(): string | undefined {
    const line = this.position ? `:${this.position.line + 1}` : "";
    const place = path.posix.basename(this.uri.path) + line;
    return this.source && (this.isBlankLine ? `Insert at ${place}` : `Apply to ${place}`);
  }

  get isBlankLine(): boolean {
    return this.source !== undefined && !this.source.original;
  }

  /** Hands the keyboard to the editor, at the end of the place's line. */
  async focus(): Promise<void> {
    const end = this.position && this.document.lineAt(this.position.line).range.end;
    const shown = vscode.window.visibleTextEditors.find(
      ({ document }) => document === this.document,
    );
    await vscode.window.showTextDocument(this.document, {
      viewColumn: shown?.viewColumn,
      selection: end && new vscode.Range(end, end),
    });
  }

  /** The document, opened again if it was closed; nothing if it is gone. */
  async open(): Promise<vscode.TextDocument | undefined> {
    if (this.document.isClosed && !this.document.isUntitled) {
      this.document = await vscode.workspace.openTextDocument(this.uri).then(
        (document) => document,
        () => this.document,
      );
    }
    return this.document.isClosed ? undefined : this.document;
  }

  /** The place as the requests take it; empty if nothing is left to find it by. */
  params(): object {
    const [position, original] = [this.position, this.source?.original];
    return (position ?? original) && !this.document.isClosed
      ? { textDocument: { uri: this.uri.toString() }, position, original }
      : {};
  }

  /** Takes the server's word for what stands there now. */
  settle(source: Source): void {
    const { line, character } = source.position;
    this.offset = this.document.offsetAt(new vscode.Position(line, character));
    this.source = source;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private get position(): Position | undefined {
    if (this.offset === undefined) {
      return undefined;
    }
    const { line, character } = this.document.positionAt(this.offset);
    return { line, character };
  }
}
