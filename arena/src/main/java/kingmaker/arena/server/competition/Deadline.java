package kingmaker.arena.server.competition;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/**
 * A moment, and the time zone in which it is shown. An upload at exactly that moment is on time.
 */
public record Deadline(Instant instant, ZoneId zone) {
  private static final DateTimeFormatter SHOWN =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH);
  private static final int LAST_YEAR = 9999;

  /** Reads a local time such as {@code 2027-03-14T23:59}, from the form's field of this name. */
  static Deadline parse(String field, String text, ZoneId zone) {
    LocalDateTime local;
    try {
      local = LocalDateTime.parse(text.strip().replace(' ', 'T'));
    } catch (DateTimeException e) {
      throw new Refusal.Invalid(
          field, "Give the deadline as a date and a time, as in 2027-03-14 23:59.");
    }
    if (local.getYear() < 0 || local.getYear() > LAST_YEAR) {
      throw new Refusal.Invalid(field, "Give a year of four digits.");
    }
    if (zone.getRules().getValidOffsets(local).isEmpty()) {
      throw new Refusal.Invalid(
          field, "The clocks in " + zone + " go forward then, and skip that time. Choose another.");
    }
    return new Deadline(local.atZone(zone).withLaterOffsetAtOverlap().toInstant(), zone);
  }

  public boolean hasPassedAt(Instant now) {
    return now.isAfter(instant);
  }

  /** Returns the value for an input of type {@code datetime-local}. */
  public String local() {
    return LocalDateTime.ofInstant(instant, zone).toString();
  }

  @Override
  public String toString() {
    return SHOWN.format(instant.atZone(zone)) + " " + zone;
  }
}
