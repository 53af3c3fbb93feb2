package dev.cronls.lsp;

import com.google.gson.stream.JsonWriter;
import dev.cronls.lint.Finding;
import dev.cronls.lsp.rpc.StreamedJson;
import dev.cronls.text.LineIndex;
import java.io.IOException;
import java.util.List;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.jspecify.annotations.Nullable;

/** Findings as the protocol's diagnostics. They are streamed, since every keystroke sends them. */
public final class Diagnostics {
  private Diagnostics() {}

  /** The parameters of {@code publishDiagnostics}. A closed file has no version. */
  static StreamedJson publication(
      OpenFile file, @Nullable Integer version, List<Finding> findings) {
    StreamedJson diagnostics = of(file, findings);
    return json -> {
      json.beginObject().name("uri").value(file.uri());
      if (version != null) {
        json.name("version").value((long) version);
      }
      diagnostics.writeTo(json.name("diagnostics"));
      json.endObject();
    };
  }

  /** An array of diagnostics, for the file's present version. */
  public static StreamedJson of(OpenFile file, List<Finding> findings) {
    LineIndex lines = file.positions().lines();
    return json -> {
      json.beginArray();
      for (Finding finding : findings) {
        json.beginObject().name("range").beginObject();
        writePosition(json.name("start"), lines, finding.span().start());
        writePosition(json.name("end"), lines, finding.span().end());
        json.endObject().name("severity").value(severityOf(finding).getValue());
        json.name("code").value(finding.code()).name("source").value("cronls");
        json.name("message").value(finding.message()).endObject();
      }
      json.endArray();
    };
  }

  private static void writePosition(JsonWriter json, LineIndex lines, int offset)
      throws IOException {
    json.beginObject().name("line").value(lines.lineOf(offset));
    json.name("character").value(lines.columnOf(offset)).endObject();
  }

  private static DiagnosticSeverity severityOf(Finding finding) {
    return switch (finding.severity()) {
      case ERROR -> DiagnosticSeverity.Error;
      case WARNING -> DiagnosticSeverity.Warning;
      case INFO -> DiagnosticSeverity.Information;
      case HINT, OFF -> DiagnosticSeverity.Hint;
    };
  }
}
