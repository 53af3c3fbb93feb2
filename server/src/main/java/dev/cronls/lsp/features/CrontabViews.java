package dev.cronls.lsp.features;

import dev.cronls.ide.Formatting;
import dev.cronls.ide.OutlineEntry;
import dev.cronls.ide.SemanticToken;
import dev.cronls.lsp.ClientFeatures;
import dev.cronls.lsp.OpenFile;
import dev.cronls.lsp.rpc.StreamedJson;
import dev.cronls.text.LineIndex;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;

/** Colours, the outline and formatting. Each is empty for a file in another language. */
public final class CrontabViews {
  private CrontabViews() {}

  /** Streamed, because a long crontab has hundreds of thousands of these numbers. */
  public static StreamedJson tokens(OpenFile file) {
    List<SemanticToken> tokens = SemanticToken.of(file.document());
    LineIndex lines = file.positions().lines();
    return json -> {
      json.beginObject().name("data").beginArray();
      int lastLine = 0;
      int lastColumn = 0;
      for (SemanticToken token : tokens) {
        int line = lines.lineOf(token.span().start());
        int column = lines.columnOf(token.span().start());
        json.value(line - lastLine).value(line == lastLine ? column - lastColumn : column);
        json.value(token.span().length()).value(token.type()).value(0);
        lastLine = line;
        lastColumn = column;
      }
      json.endArray().endObject();
    };
  }

  @SuppressWarnings("deprecation") // SymbolInformation is all that some clients take.
  public static List<Object> outline(OpenFile file, ClientFeatures client) {
    boolean detailed =
        client.has("textDocument", "documentSymbol", "hierarchicalDocumentSymbolSupport");
    // A client that lists no kinds knows only those of the protocol's first version.
    boolean knowsEvents =
        client.mentions("textDocument", "documentSymbol", "symbolKind", "valueSet");
    SymbolKind kind = knowsEvents ? SymbolKind.Event : SymbolKind.Function;
    List<Object> symbols = new ArrayList<>();
    for (OutlineEntry job : OutlineEntry.of(file.document())) {
      Range range = file.positions().range(job.span());
      Range selection = file.positions().range(job.selection());
      symbols.add(
          detailed
              ? new DocumentSymbol(job.name(), kind, range, selection, job.detail())
              : new SymbolInformation(
                  job.name(), kind, new Location(file.uri(), range), job.detail()));
    }
    return symbols;
  }

  public static List<TextEdit> formatting(OpenFile file) {
    return file.positions().edits(Formatting.edits(file.document()));
  }
}
