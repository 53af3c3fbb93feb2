// The plain way to write a cron language server in Node: check and describe each line at each edit.
import { CronExpressionParser } from "cron-parser";
import cronstrue from "cronstrue";
import { TextDocument } from "vscode-languageserver-textdocument";
import lsp from "vscode-languageserver/node";

const connection = lsp.createConnection();
const documents = new lsp.TextDocuments(TextDocument);

function check(text, line) {
  if (!/^[\d*]/.test(text)) return [];
  const expression = text.split(/\s+/, 5).join(" ");
  try {
    CronExpressionParser.parse(expression);
    cronstrue.toString(expression);
    return [];
  } catch (error) {
    return [{ range: lsp.Range.create(line, 0, line, expression.length), message: String(error) }];
  }
}

connection.onInitialize(() => ({
  capabilities: { textDocumentSync: lsp.TextDocumentSyncKind.Incremental },
}));
documents.onDidChangeContent(({ document }) =>
  connection.sendDiagnostics({
    uri: document.uri,
    version: document.version,
    diagnostics: document.getText().split("\n").flatMap(check),
  }),
);
documents.listen(connection);
connection.listen();
