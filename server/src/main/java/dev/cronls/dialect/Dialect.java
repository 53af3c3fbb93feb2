package dev.cronls.dialect;

import dev.cronls.schedule.ClockChangeRule;
import dev.cronls.schedule.ClockChangeRule.Gap;
import dev.cronls.schedule.ClockChangeRule.Overlap;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one scheduler does with a schedule. There is one instance of each; see {@link Dialects}. */
public final class Dialect {
  private final String id;
  private final String name;
  private final Evidence evidence;
  private final Grammar grammar;
  private final Snippet snippet;
  private final Zones zones;
  private final ClockChangeRule clockChanges;
  private final boolean catchesUpFixedJobsOnly;
  private final @Nullable String clockChangeCaveat;
  private final @Nullable Duration finestInterval;
  private final @Nullable Daemon daemon;
  private final List<Place> places;
  private final boolean readsPropertyDefaults;
  private final boolean offWhenEmpty;
  private final List<Note> notes;
  private final List<String> standsFor;
  private final List<String> mayAlsoBe;

  private Dialect(Builder builder, Grammar grammar, Snippet snippet) {
    id = builder.id;
    name = builder.name;
    evidence = builder.evidence;
    this.grammar = grammar;
    this.snippet = snippet;
    zones = builder.zones;
    clockChanges = builder.clockChanges;
    catchesUpFixedJobsOnly = builder.catchesUpFixedJobsOnly;
    clockChangeCaveat = builder.clockChangeCaveat;
    finestInterval = builder.finestInterval;
    daemon = builder.daemon;
    places = builder.places;
    readsPropertyDefaults = builder.readsPropertyDefaults;
    offWhenEmpty = builder.offWhenEmpty;
    notes = List.copyOf(builder.notes);
    standsFor = builder.standsFor;
    mayAlsoBe = builder.mayAlsoBe;
  }

  /**
   * A scheduler that follows the wall clock of its own machine, until the builder says otherwise.
   */
  static Builder named(String id, String name, Evidence evidence) {
    return new Builder(id, name, evidence);
  }

  /** The name in settings and directives. */
  public String id() {
    return id;
  }

  /** The name in prose: "Debian cron". */
  public String name() {
    return name;
  }

  public Evidence evidence() {
    return evidence;
  }

  public Grammar grammar() {
    return grammar;
  }

  public Snippet snippet() {
    return snippet;
  }

  public Zones zones() {
    return zones;
  }

  /**
   * What becomes of a time that a clock change skips or repeats.
   *
   * @param wild whether the job's minute or hour begins with {@code *}
   * @param zonePinned whether the file pins the zone, in a way that this dialect honours
   */
  public ClockChangeRule clockChangeRule(boolean wild, boolean zonePinned) {
    boolean exempt = wild || (zonePinned && zones.key() != null);
    return catchesUpFixedJobsOnly && exempt ? ClockChangeRule.FOLLOW_CLOCK : clockChanges;
  }

  /** A sentence on what is erratic or undocumented at clock changes. */
  public @Nullable String clockChangeCaveat() {
    return clockChangeCaveat;
  }

  /** The shortest time between runs that it keeps to. */
  public Duration finestInterval() {
    if (finestInterval != null) {
      return finestInterval;
    }
    return Duration.ofSeconds(grammar.has(FieldKind.SECOND) ? 1 : 60);
  }

  /** How it reads a crontab file; null for a scheduler that reads none. */
  public @Nullable Daemon daemon() {
    return daemon;
  }

  /** Where its schedules stand in host files. */
  public List<Place> places() {
    return places;
  }

  /**
   * Whether a string may be {@code ${property:default}}, with a schedule or zone as its default.
   */
  public boolean readsPropertyDefaults() {
    return readsPropertyDefaults;
  }

  /** Whether an empty string in one of its places means "no schedule" rather than a mistake. */
  public boolean isOffWhenEmpty() {
    return offWhenEmpty;
  }

  public List<Note> notes() {
    return notes;
  }

  /** When the daemon is not known, the daemons whose reading must agree; otherwise empty. */
  public List<Dialect> standsFor() {
    return Dialects.byIds(standsFor);
  }

  /** When the daemon is not known, the less likely daemons, whose differences are worth a hint. */
  public List<Dialect> mayAlsoBe() {
    return Dialects.byIds(mayAlsoBe);
  }

  /** The schedulers that may be the one at work: those it stands for, or else itself. */
  public List<Dialect> likely() {
    return isGeneric() ? standsFor() : List.of(this);
  }

  /** Whether this is no one scheduler, but {@link #standsFor} several. */
  public boolean isGeneric() {
    return !standsFor.isEmpty();
  }

  @Override
  public String toString() {
    return id;
  }

  /** Collects a scheduler's traits. */
  static final class Builder {
    private final String id;
    private final String name;
    private final Evidence evidence;
    private Zones zones = Zones.ALWAYS_MACHINE;
    private ClockChangeRule clockChanges = ClockChangeRule.FOLLOW_CLOCK;
    private boolean catchesUpFixedJobsOnly;
    private @Nullable String clockChangeCaveat;
    private @Nullable Duration finestInterval;
    private @Nullable Daemon daemon;
    private List<Place> places = List.of();
    private boolean readsPropertyDefaults;
    private boolean offWhenEmpty;
    private final List<Note> notes = new ArrayList<>();
    private List<String> standsFor = List.of();
    private List<String> mayAlsoBe = List.of();

    private Builder(String id, String name, Evidence evidence) {
      this.id = id;
      this.name = name;
      this.evidence = evidence;
    }

    Builder zones(Zones zones) {
      this.zones = zones;
      return this;
    }

    Builder clockChanges(Gap gap, Overlap overlap) {
      clockChanges = new ClockChangeRule(gap, overlap);
      return this;
    }

    /**
     * Jobs at fixed times in the machine's zone are made up for and not repeated; others follow the
     * clock.
     */
    Builder catchesUpFixedJobs() {
      catchesUpFixedJobsOnly = true;
      return clockChanges(Gap.CATCH_UP_EACH, Overlap.FIRST);
    }

    Builder clockChangeCaveat(String sentence) {
      clockChangeCaveat = sentence;
      return this;
    }

    /** Needed only where it is coarser than the finest field. */
    Builder finestInterval(Duration interval) {
      finestInterval = interval;
      return this;
    }

    Builder daemon(Daemon daemon) {
      this.daemon = daemon;
      return this;
    }

    Builder places(List<Place> places) {
      this.places = places;
      return this;
    }

    Builder readsPropertyDefaults() {
      readsPropertyDefaults = true;
      return this;
    }

    Builder offWhenEmpty() {
      offWhenEmpty = true;
      return this;
    }

    Builder note(String sentence) {
      return note(Note.Bearing.EVERY_SCHEDULE, sentence);
    }

    Builder note(Note.Bearing bearing, String sentence) {
      notes.add(new Note(bearing, sentence));
      return this;
    }

    Builder standsFor(String... ids) {
      standsFor = List.of(ids);
      return this;
    }

    Builder mayAlsoBe(String... ids) {
      mayAlsoBe = List.of(ids);
      return this;
    }

    Dialect build(Grammar.Builder grammar, Snippet snippet) {
      return new Dialect(this, grammar.build(), snippet);
    }
  }
}
