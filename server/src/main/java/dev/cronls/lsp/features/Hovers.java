package dev.cronls.lsp.features;

import dev.cronls.ide.hover.Hover;
import dev.cronls.ide.hover.Markup;
import dev.cronls.lsp.ClientFeatures;
import dev.cronls.lsp.OpenFile;
import dev.cronls.lsp.rpc.Params;
import java.time.Instant;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** Hover, in the markup that the client can show. */
public final class Hovers {
  private Hovers() {}

  public static org.eclipse.lsp4j.@Nullable Hover at(
      OpenFile file, Params params, ClientFeatures client) {
    Markup markup = markupFor(client, "textDocument", "hover", "contentFormat");
    Hover hover = Hover.at(file.document(), file.cursor(params), Instant.now(), markup);
    return hover == null
        ? null
        : new org.eclipse.lsp4j.Hover(
            content(markup, hover.text()), file.positions().range(hover.span()));
  }

  static Markup markupFor(ClientFeatures client, String... formats) {
    return client.prefersMarkdown(formats) ? Markup.MARKDOWN : Markup.PLAIN_TEXT;
  }

  static MarkupContent content(Markup markup, String text) {
    return new MarkupContent(
        markup == Markup.MARKDOWN ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, text);
  }
}
