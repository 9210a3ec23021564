package kingmaker.arena.tournament.imports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the bots of a results file. Each fingerprint under a name is a bot of its own. */
final class BotVersions {
  /** By name, the number of each fingerprint. An empty fingerprint is one that is not given. */
  private final Map<String, Map<String, Integer>> numbers = new LinkedHashMap<>();

  private int count;

  /** Returns a bot's number. A game without fingerprints counts for the name's first version. */
  int number(String name, String fingerprint) {
    Map<String, Integer> versions = numbers.computeIfAbsent(name, n -> new LinkedHashMap<>());
    if (fingerprint.isEmpty() && !versions.isEmpty()) {
      return versions.values().iterator().next();
    }
    Integer unidentified = versions.remove("");
    return versions.computeIfAbsent(
        fingerprint, f -> unidentified == null ? count++ : unidentified);
  }

  /** Returns the bots' names by number. A name with several versions gets their fingerprints. */
  List<String> names() {
    String[] names = new String[count];
    numbers.forEach(
        (name, versions) ->
            versions.forEach(
                (fingerprint, number) ->
                    names[number] = versions.size() == 1 ? name : name + "@" + fingerprint));
    return List.of(names);
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    numbers.forEach(
        (name, versions) -> {
          if (versions.size() > 1) {
            warnings.add(
                "'%s' has %s fingerprints, and each is rated as a bot of its own: --merge-versions rates them as one"
                    .formatted(name, versions.size()));
          }
        });
    return warnings;
  }
}
