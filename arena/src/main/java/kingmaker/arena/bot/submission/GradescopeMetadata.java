package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.Provenance.Author;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TextDecoder;
import kingmaker.arena.util.text.Printable;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads who handed in each folder of Gradescope's export. Values stay text, so 007 is not 7. */
final class GradescopeMetadata {
  static final String FILE = "submission_metadata.yml";

  private GradescopeMetadata() {}

  /** Returns the labels by folder. */
  static Map<String, UploadLabel> read(DownloadItem file) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(SubmissionFiles.MAX_BYTES);
    // Ruby writes aliases and tags of its own. Nothing is constructed from them.
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setTagInspector(tag -> true);
    Map<String, UploadLabel> labels = new HashMap<>();
    try (InputStream in = Files.newInputStream(file.path())) {
      Node document = new Yaml(options).compose(TextDecoder.open(in, UTF_8).reader());
      fields(document).forEach((folder, about) -> add(folder, fields(about), labels));
    } catch (IOException | YAMLException | SubmissionRefusedException e) {
      throw new BadInputException(
          "cannot read Gradescope's %s, so export the submissions again: %s"
              .formatted(FILE, Printable.excerpt(String.valueOf(e.getMessage()), 300)),
          e);
    }
    return labels;
  }

  private static void add(String folder, Map<String, Node> about, Map<String, UploadLabel> labels) {
    if (!(about.get("submitters") instanceof SequenceNode submitters)
        || submitters.getValue().isEmpty()) {
      return;
    }
    List<Author> authors = submitters.getValue().stream().map(GradescopeMetadata::author).toList();
    String names = authors.stream().map(Author::name).collect(Collectors.joining(" and "));
    String id =
        authors.stream()
            .map(a -> !a.email().isEmpty() ? a.email() : !a.id().isEmpty() ? a.id() : folder)
            .sorted()
            .collect(Collectors.joining(" "));
    labels.put(
        folder,
        new UploadLabel(
            CourseSystem.GRADESCOPE,
            names.isBlank() ? folder : names,
            id,
            authors,
            order(text(about.get("created_at"))),
            folder,
            false,
            ""));
  }

  private static Author author(Node submitter) {
    Map<String, Node> fields = fields(submitter);
    List<String> ids = Stream.of(text(fields.get("sid"))).filter(id -> !id.isEmpty()).toList();
    return new Author(text(fields.get("name")), ids, text(fields.get("email")));
  }

  private static AttemptOrder order(String time) {
    try {
      String iso = time.replaceFirst("(?<=^.{10}) ", "T").replace(" ", "");
      return AttemptOrder.of(Long.toString(OffsetDateTime.parse(iso).toInstant().toEpochMilli()));
    } catch (DateTimeParseException e) {
      return AttemptOrder.UNKNOWN;
    }
  }

  /** Drops the colon that starts a Ruby symbol. */
  private static Map<String, Node> fields(@Nullable Node node) {
    Map<String, Node> fields = new HashMap<>();
    if (node instanceof MappingNode mapping) {
      for (NodeTuple field : mapping.getValue()) {
        fields.put(text(field.getKeyNode()).replaceFirst("^:", ""), field.getValueNode());
      }
    }
    return fields;
  }

  private static String text(@Nullable Node node) {
    return node instanceof ScalarNode scalar && !scalar.getTag().equals(Tag.NULL)
        ? scalar.getValue().strip()
        : "";
  }
}
