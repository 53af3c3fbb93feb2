package dev.cronls.document.embedded;

import dev.cronls.dialect.Dialect;
import dev.cronls.dialect.Place;
import dev.cronls.host.FileName;
import dev.cronls.host.Format;
import dev.cronls.host.HostFile;
import dev.cronls.host.Insertions;
import dev.cronls.host.KeyPath;
import dev.cronls.host.KeyPath.Match;
import dev.cronls.host.Node;
import dev.cronls.host.Node.Kind;
import dev.cronls.text.Edit;
import dev.cronls.text.MappedText;
import dev.cronls.text.Span;
import dev.cronls.text.Templates;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The search for one place in one file. */
final class PlaceSearch {
  /** The calls that turn a zone's name into a zone: TimeZone.getTimeZone and ZoneId.of. */
  private static final List<String> ZONE_FACTORIES = List.of("getTimeZone", "of");

  private final Dialect dialect;
  private final Place place;
  private final String source;
  private final Set<Node> expanded = new HashSet<>();

  PlaceSearch(Dialect dialect, Place place, String source) {
    this.dialect = dialect;
    this.place = place;
    this.source = source;
  }

  static boolean applies(Place place, Format format, FileName name, @Nullable String languageId) {
    String files = place.files();
    return place.formats().contains(format.id())
        && (files == null
            || name.matchesAny(files)
            || (languageId != null && languageId.equals(place.language())));
  }

  /** A cheap look: whether the text has every word that this place needs. */
  boolean mayBeIn(String text) {
    for (Place.Condition condition : place.conditions()) {
      if (!condition.ifOther() && !condition.ifAbsent() && !hasWord(text, condition.value())) {
        return false;
      }
    }
    String path = place.owner() + (place.isCall() ? "" : "." + place.schedulePath());
    for (String word : path.replace("[]", "").split("\\.", -1)) {
      if (!word.isEmpty() && !word.startsWith("*") && !hasWord(text, word)) {
        return false;
      }
    }
    return place.within().isEmpty()
        || place.within().stream().anyMatch(name -> hasWord(text, name));
  }

  private static boolean hasWord(String text, String word) {
    for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      int end = at + word.length();
      if ((at == 0 || !Character.isLetter(text.charAt(at - 1)))
          && (end == text.length() || !Character.isLetter(text.charAt(end)))) {
        return true;
      }
    }
    return false;
  }

  void search(HostFile file, Consumer<Candidate> found) {
    String imported = place.imported();
    if (place.isCall() && (imported == null || file.imports(imported))) {
      for (Node call : file.calls(place.owner(), place.within())) {
        visit(call, new Match(call, ""), found);
      }
    } else if (!place.isCall()) {
      for (Node root : file.roots()) {
        for (Match owner : KeyPath.of(place.owner()).select(root, expanded)) {
          visit(root, owner, found);
        }
      }
    }
  }

  private void visit(Node root, Match match, Consumer<Candidate> found) {
    Node owner = match.node();
    for (Place.Condition condition : place.conditions()) {
      String value = stringAt(condition.path(), root, owner);
      boolean equal = condition.value().equals(value);
      if (!(value == null
          ? condition.ifAbsent()
          : equal ? condition.ifEqual() : condition.ifOther())) {
        return;
      }
    }
    List<Node> values = new ArrayList<>();
    for (Match value : KeyPath.of(place.schedulePath()).select(owner, expanded)) {
      values.add(value.node());
    }
    int written = values.size();
    String named = stringAt(place.labelPath(), root, owner);
    String label =
        named != null && !Templates.isUnknown(Templates.mask(named))
            ? named
            : match.name().isEmpty() ? null : match.name();
    HostText zone = zone(owner);
    ZonePin pin = pin(owner);
    for (int i = 0; i < values.size(); i++) {
      Node value = values.get(i).resolved();
      if (value.kind() == Kind.CHOICE && expanded.add(value)) {
        values.addAll(value.children());
      } else if (value.kind() == Kind.STRING || value.kind() == Kind.COMPUTED) {
        // An empty branch is how a conditional says "no schedule".
        if (i < written || !HostText.of(value, source).masked().isEmpty()) {
          found.accept(new Candidate(value, dialect, place.reason(), zone, label, pin));
        }
      }
    }
  }

  private static @Nullable String stringAt(@Nullable String path, Node root, Node owner) {
    if (path == null) {
      return null;
    }
    boolean fromRoot = path.startsWith("/");
    Node node = KeyPath.of(fromRoot ? path.substring(1) : path).first(fromRoot ? root : owner);
    MappedText string = node == null ? null : node.string();
    return string == null ? null : string.text();
  }

  private @Nullable HostText zone(Node owner) {
    String path = place.zonePath();
    Node node = path == null ? null : KeyPath.of(path).first(owner);
    if (node == null || node.kind() == Kind.NULL) {
      return null;
    }
    Node name = node;
    for (int i = 0; i < ZONE_FACTORIES.size(); i++) {
      if (ZONE_FACTORIES.contains(name.callee()) && name.children().size() == 1) {
        name = name.children().get(0).resolved();
      }
    }
    HostText zone = HostText.of(name, source);
    String text = zone.mapped().text();
    if (name.kind() == Kind.OPAQUE && text.endsWith("ZoneOffset.UTC")) {
      return HostText.of(zone.mapped().slice(new Span(text.lastIndexOf('.') + 1, text.length())));
    }
    // A factory takes offsets that the scheduler's own zone setting may refuse.
    boolean offset = node.kind() == Kind.CALL && (text.startsWith("+") || text.startsWith("-"));
    boolean unset = text.isEmpty() && (place.isCall() || name.span().isEmpty());
    return unset ? null : offset ? HostText.of(node, source) : zone;
  }

  private @Nullable ZonePin pin(Node owner) {
    String path = place.zonePath();
    if (path == null || KeyPath.of(path).first(owner) != null) {
      return null;
    }
    return zone -> pinEdit(owner, KeyPath.of(path), zone);
  }

  private @Nullable Edit pinEdit(Node owner, KeyPath path, String zone) {
    Node map = path.parent().first(owner);
    boolean byName = !Character.isDigit(path.step(-1).charAt(0));
    if (map != null && byName) {
      String beside = KeyPath.of(place.schedulePath().replace("[]", "")).step(-1);
      return Insertions.entry(source, map, beside, path.step(-1), zone);
    }
    String template = place.zoneCode();
    if (template == null) {
      return null;
    }
    String code = template.replace("%s", zone);
    return code.startsWith(".")
        ? Edit.insert(owner.span().end(), code)
        : Insertions.argument(owner, Integer.parseInt(path.step(0)), code);
  }
}
