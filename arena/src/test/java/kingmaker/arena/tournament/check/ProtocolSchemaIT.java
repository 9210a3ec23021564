package kingmaker.arena.tournament.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.match.referee.Referee;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolSchemaIT {
  private static final List<TimeControl> CLOCKS =
      List.of(TimeControl.perMove(20_000), new TimeControl(0, 60_000, 100, 20));

  private static JsonObject document;
  private static JsonSchema fromArena;
  private static JsonSchema fromBot;
  private static JsonSchema either;

  @TempDir Path dir;

  @BeforeAll
  static void readSchema() throws IOException {
    document =
        JsonParser.parseString(Files.readString(Path.of("../docs/protocol.schema.json")))
            .getAsJsonObject();
    either = compile(document);
    fromArena = only("fromArena");
    fromBot = only("fromBot");
  }

  /** The Java starter speaks through the SDK. */
  @ParameterizedTest
  @EnumSource(Starter.class)
  void realTranscriptsFitAndHaveNoFieldThatIsNotDescribed(Starter starter) {
    Needs.that(starter.language().missingTool().isEmpty(), starter.language().id());
    starter.writeTo(dir);

    Set<String> fields = new HashSet<>();
    for (String line : transcript(BotSource.folder(dir))) {
      assertFits(line);
      JsonObject message = JsonParser.parseString(line.substring(2)).getAsJsonObject();
      String type = message.get("type").getAsString();
      assertThat(
              document
                  .getAsJsonObject("$defs")
                  .getAsJsonObject(type)
                  .getAsJsonObject("properties")
                  .keySet())
          .containsAll(message.keySet());
      fields.add(type);
      fields.addAll(message.keySet());
    }
    assertThat(fields)
        .contains("hello", "ready", "start", "turn", "move", "end", "quit", "increment_ms", "sync");
  }

  @Test
  void theReferencesConversationFitsAndIsTrueToTheRules() throws IOException {
    List<String> lines =
        Files.readAllLines(Path.of("../docs/authors/protocol.md")).stream()
            .filter(line -> line.matches("[<>] \\{.*"))
            .toList();

    assertThat(lines).hasSize(7).allSatisfy(ProtocolSchemaIT::assertFits);
    State state = Rules.of("kings-valley").start().play("b1-a2");
    assertThat(lines.get(3)).contains(state.position(), String.join("\",\"", state.legalMoves()));
    assertThat(state.legalMoves()).anyMatch(lines.get(4)::contains);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "{'id':1,'move':'a1-d4'}",
        "{'type':'Move','id':1,'move':'a1-d4'}",
        "{'type':'move','move':'a1-d4'}",
        "{'type':'move','id':'1','move':'a1-d4'}",
        "{'type':'move','id':0,'move':'a1-d4'}",
        "{'type':'move','id':1,'move':['a1','d4']}",
        "{'type':'move','id':1,'move':'a1-d4','info':'deep'}",
        "{'type':'ready','sync':'yes'}",
        "{'type':'hello','protocol':2}",
        "{'type':'start','game':'kings-valley'}",
        "{'type':'turn','id':1,'moves':[],'position':'p','legal':[],'time_ms':1}",
        "{'type':'turn','id':1,'moves':[],'position':'p','legal':['a'],'time_ms':-1}",
        "{'type':'end','moves':[],'ranks':[0,1],'reason':'valley'}"
      })
  void aWrongMessageIsRejected(String message) {
    assertThat(either.validate(message.replace('\'', '"'), InputFormat.JSON)).isNotEmpty();
  }

  @Test
  void anUnknownFieldIsAllowedButNotTheOtherSidesMessage() {
    assertFits("< {\"type\":\"ready\",\"mood\":\"keen\"}");
    assertThat(fromBot.validate("{\"type\":\"quit\"}", InputFormat.JSON)).isNotEmpty();
  }

  private static List<String> transcript(BotSource source) {
    BotRuntime.Settings settings = BotRuntime.Settings.DEFAULT;
    GameSession session = new GameSession(settings, Cores.allowed(), new CancellationToken());
    PreparedBot bot = session.prepare(new BotCache(List.of()), new Entry("bot", source, false));
    List<String> lines = new ArrayList<>();
    return session.withSlot(
        2,
        new CheckRecorder(Optional.of(lines::add)),
        slot -> {
          for (Rules rules : List.of(Rules.of("kings-valley"), Rules.of("king-of-the-hill"))) {
            for (TimeControl clock : CLOCKS) {
              GameSpec game =
                  GameSession.game(
                      GameConditions.of(rules, 36, clock),
                      Collections.nCopies(2, bot.player()),
                      1,
                      List.of());
              var seats = List.of(slot.seatFor(bot), new RandomSeat(() -> false));
              assertThat(Referee.play(game, rules.start(), seats).record().forfeits()).isEmpty();
            }
          }
          return lines;
        });
  }

  private static void assertFits(String line) {
    for (JsonSchema schema : List.of(either, line.startsWith(">") ? fromArena : fromBot)) {
      assertThat(schema.validate(line.substring(2), InputFormat.JSON)).as(line).isEmpty();
    }
  }

  private static JsonSchema only(String definition) {
    JsonObject part = document.deepCopy();
    part.remove("oneOf");
    part.addProperty("$ref", "#/$defs/" + definition);
    return compile(part);
  }

  private static JsonSchema compile(JsonObject schema) {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(schema.toString());
  }
}
