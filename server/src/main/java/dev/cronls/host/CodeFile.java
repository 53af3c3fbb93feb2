package dev.cronls.host;

import dev.cronls.text.MappedText;
import dev.cronls.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A file of code. Besides its arguments, the node of a call holds the methods that are called on
 * its result, by name, and that of an annotation holds the annotated method's name as "@".
 */
final class CodeFile implements HostFile {
  /** How many tokens after a call are searched for what belongs to it. */
  private static final int REACH = 200;

  private final String text;
  private final Tokens tokens;
  private final Imports imports;
  private final Values values;

  /** For each call, the index of its name's first token and of the token after its name. */
  private final List<int[]> names = new ArrayList<>();

  CodeFile(String text, Lexicon lexicon, Function<Tokens, Imports> importsOf) {
    this.text = text;
    tokens = Lexer.read(text, lexicon);
    imports = importsOf.apply(tokens);
    values = new Values(tokens, new Constants(tokens));
    boolean bare = lexicon.has(Lexicon.Trait.CALLS_WITHOUT_PARENTHESES);
    int index = 0;
    while (index < tokens.size()) {
      int end = tokens.isWord(index) ? tokens.endOfDottedName(index) : index + 1;
      boolean argument = (tokens.isString(end) || tokens.isWord(end)) && !tokens.startsLine(end);
      if (tokens.isWord(index) && (tokens.is(end, '(') || (bare && argument))) {
        names.add(new int[] {index, end});
      }
      index = end;
    }
  }

  @Override
  public List<Span> comments() {
    return tokens.comments();
  }

  @Override
  public List<Node> strings() {
    return tokens.strings();
  }

  @Override
  public boolean imports(String prefix) {
    return imports.hasPrefix(prefix);
  }

  @Override
  public List<Node> calls(String name, List<String> within) {
    List<Node> calls = new ArrayList<>();
    int readUpTo = 0;
    for (int[] written : names) {
      boolean named =
          name.startsWith(".")
              ? tokens.is(written[1] - 1, name.substring(1))
              : imports.refersTo(written[0], written[1], name);
      if (!named || !(within.isEmpty() || isWithin(written[0], within))) {
        continue;
      }
      if (tokens.is(written[1], '(')) {
        calls.add(call(written[0], written[1]));
      } else if (written[0] >= readUpTo) {
        readUpTo = values.end(written[1], endOfBlock(written[0]));
        Node call = Node.call(tokens.span(written[0], Math.max(readUpTo, written[1])), name);
        values.arguments(call, written[1], readUpTo, 0);
        calls.add(call);
      }
    }
    return calls;
  }

  private int endOfBlock(int index) {
    int block = tokens.enclosing(index);
    return block == Tokens.TOP ? tokens.size() : tokens.contentEnd(block);
  }

  private boolean isWithin(int index, List<String> wanted) {
    int block = tokens.enclosing(index);
    for (int depth = 0; block != Tokens.TOP && depth < Values.DEEPEST; depth++) {
      if (tokens.isWord(block - 1) && wanted.contains(tokens.name(block - 1))) {
        return true;
      }
      block = tokens.enclosing(block);
    }
    return false;
  }

  private Node call(int from, int opener) {
    // Little depth is left for arguments, so that calls nested in calls are not read over and over.
    int depth = Values.DEEPEST - 8;
    Node call = values.call(from, opener, depth);
    int end = tokens.after(opener);
    int limit = Math.min(endOfBlock(from), end + REACH);
    for (; end < limit && isMethodCall(end); end = tokens.after(end + 2)) {
      call.put(tokens.name(end + 1), null, values.call(end + 1, end + 2, depth));
    }
    int before = from - (tokens.is(from - 1, "new") ? 2 : 1);
    if (tokens.is(before, '=')) {
      String variable = tokens.name(Constants.assignedName(tokens, before));
      for (int i = end; i < limit && !(tokens.is(i, variable) && tokens.is(i + 1, '=')); i++) {
        if (tokens.is(i, variable) && isMethodCall(i + 1)) {
          call.put(tokens.name(i + 2), null, values.call(i + 2, i + 3, depth));
        }
      }
    } else if (tokens.is(before, '@')) {
      addAnnotated(call, end, limit);
    }
    return call;
  }

  private boolean isMethodCall(int dot) {
    return tokens.is(dot, '.') && tokens.isWord(dot + 1) && tokens.is(dot + 2, '(');
  }

  private void addAnnotated(Node annotation, int from, int limit) {
    for (int i = from; i < limit; i = tokens.after(i)) {
      if (tokens.isWord(i) && tokens.is(i + 1, '(') && !tokens.isAnyOf(i - 1, "@.")) {
        Span name = tokens.span(i, i + 1);
        annotation.put("@", null, Node.string(name, () -> MappedText.verbatim(text, name, s -> s)));
        return;
      }
    }
  }
}
