package dev.cronls.lsp;

import com.google.gson.stream.JsonWriter;
import dev.cronls.lint.Finding;
import dev.cronls.lsp.rpc.StreamedJson;
import java.io.IOException;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** Findings as the protocol's diagnostics. */
public final class Diagnostics {
  private Diagnostics() {}

  public static Diagnostic of(Finding finding, Positions positions) {
    DiagnosticSeverity severity =
        switch (finding.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case INFO -> DiagnosticSeverity.Information;
          case HINT, OFF -> DiagnosticSeverity.Hint;
        };
    return new Diagnostic(
        positions.range(finding.span()), finding.message(), severity, "cronls", finding.code());
  }

  /**
   * The parameters of {@code publishDiagnostics}, streamed because start-up and every keystroke
   * wait for them. A closed file has no version.
   */
  static StreamedJson publication(
      OpenFile file, @Nullable Integer version, List<Finding> findings) {
    return json -> {
      json.beginObject().name("uri").value(file.uri());
      if (version != null) {
        json.name("version").value((long) version);
      }
      json.name("diagnostics").beginArray();
      for (Finding finding : findings) {
        write(json, of(finding, file.positions()));
      }
      json.endArray().endObject();
    };
  }

  private static void write(JsonWriter json, Diagnostic diagnostic) throws IOException {
    json.beginObject().name("range").beginObject();
    write(json.name("start"), diagnostic.getRange().getStart());
    write(json.name("end"), diagnostic.getRange().getEnd());
    json.endObject().name("severity").value(diagnostic.getSeverity().getValue());
    json.name("code").value(diagnostic.getCode().getLeft());
    json.name("source").value(diagnostic.getSource());
    json.name("message").value(diagnostic.getMessage().getLeft()).endObject();
  }

  private static void write(JsonWriter json, Position position) throws IOException {
    json.beginObject().name("line").value(position.getLine());
    json.name("character").value(position.getCharacter()).endObject();
  }
}
