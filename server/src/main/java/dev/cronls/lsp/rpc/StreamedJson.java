package dev.cronls.lsp.rpc;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;

/** A value that writes itself, for messages too early or too frequent to pay for reflection. */
public interface StreamedJson {
  void writeTo(JsonWriter json) throws IOException;
}
