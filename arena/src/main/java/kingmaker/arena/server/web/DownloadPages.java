package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.config.CompetitionFile;
import kingmaker.arena.match.games.GameCopy;
import kingmaker.arena.match.games.GameStarter;
import kingmaker.arena.server.competition.Competition;
import kingmaker.sdk.game.Rules;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * What an author takes to their own machine: Kingmaker, a starter, and a competition's settings.
 */
final class DownloadPages {
  private final Optional<ReleaseArchive> archive = ReleaseArchive.ofThisProgram();

  List<Route> routes() {
    return List.of(
        get("/download", ANYONE, this::page),
        get("/download/{file}", ANYONE, this::archive),
        get(
            "/starters/{language}",
            ANYONE,
            request -> send(request, starter(request).filesWithRules(), Set.of())),
        get("/c/{competition}/starters/{language}", VIEWERS, DownloadPages::competitionStarter),
        get("/c/{competition}/" + CompetitionFile.NAME, VIEWERS, DownloadPages::settings));
  }

  private void page(RequestContext request) {
    request.show(
        "download",
        Map.of(
            "html",
            ManualPages.installHtml(),
            "file",
            archive.isPresent() ? ReleaseArchive.NAME : ""));
  }

  private void archive(RequestContext request) {
    ReleaseArchive found =
        archive
            .filter(any -> request.path("file").equals(ReleaseArchive.NAME))
            .orElseThrow(RequestContext::nothingHere);
    Context http = request.http();
    try {
      http.res().setContentLengthLong(found.size());
      http.contentType("application/gzip")
          .header("Content-Disposition", Headers.attachment(ReleaseArchive.NAME));
      found.writeTo(http.res().getOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void competitionStarter(RequestContext request) {
    Rules rules = request.competition().settings().rules();
    Map<String, byte[]> files = GameStarter.files(starter(request), rules);
    files.put(CompetitionFile.NAME, settingsText(request).getBytes(UTF_8));
    send(request, files, GameCopy.executables(rules.game()));
  }

  private static void settings(RequestContext request) {
    request.download(
        CompetitionFile.NAME, "application/toml", settingsText(request).getBytes(UTF_8));
  }

  private static String settingsText(RequestContext request) {
    Competition competition = request.competition();
    return CompetitionFile.text(request.url(""), competition.slug(), competition.settings().play());
  }

  private static Starter starter(RequestContext request) {
    return Starter.named(request.path("language")).orElseThrow(RequestContext::nothingHere);
  }

  private static void send(
      RequestContext request, Map<String, byte[]> files, Set<String> executables) {
    String folder = starter(request).language().id() + "-bot";
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipArchiveEntry entry = new ZipArchiveEntry(folder + "/" + file.getKey());
        entry.setUnixMode(
            UnixStat.FILE_FLAG
                | (executables.contains(file.getKey())
                    ? UnixStat.DEFAULT_DIR_PERM
                    : UnixStat.DEFAULT_FILE_PERM));
        zip.putArchiveEntry(entry);
        zip.write(file.getValue());
        zip.closeArchiveEntry();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    request.download(folder + ".zip", "application/zip", bytes.toByteArray());
  }
}
