package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.UploadedFile;
import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Announcements;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.util.text.Printable;

/** A competition's announcements and files. */
final class NewsPages {
  private static final String NEWS = "/c/{competition}/news";
  private static final String FILES = "/c/{competition}/files";

  private final Announcements news;

  NewsPages(CompetitionServices services) {
    news = services.announcements();
  }

  List<Route> routes() {
    return List.of(
        get(NEWS, VIEWERS, this::page),
        post(NEWS, ORGANISER, this::announce).orShow(this::page),
        post(NEWS + "/{announcement}", ORGANISER, this::edit).orShow(this::page),
        post(NEWS + "/{announcement}/delete", ORGANISER, this::remove).orShow(this::page),
        post(FILES, ORGANISER, this::addFile)
            .withFile(request -> Announcements.MAX_FILE_BYTES)
            .orShow(this::page),
        get(FILES + "/{attachment}", VIEWERS, this::download),
        post(FILES + "/{attachment}/delete", ORGANISER, this::removeFile).orShow(this::page));
  }

  private void page(RequestContext request) {
    request.show(
        "news",
        Map.of(
            "announcements", news.newest(request.actor(), request.competition(), Integer.MAX_VALUE),
            "files", news.files(request.actor(), request.competition())));
  }

  private void announce(RequestContext request) {
    news.post(request.actor(), request.competition(), request.field("text"));
    back(request, "The announcement is posted.");
  }

  private void edit(RequestContext request) {
    news.edit(
        request.actor(), request.competition(), request.id("announcement"), request.field("text"));
    back(request, "The announcement is changed.");
  }

  private void remove(RequestContext request) {
    long id = request.id("announcement");
    String text = news.get(request.actor(), request.competition(), id).markdown();
    request.confirm(
        new Confirmation(
            "Delete this announcement?",
            List.of(
                "It reads: " + Printable.excerpt(text.replaceAll("\\s+", " "), 200),
                "Nobody can read it afterwards."),
            "Delete the announcement"));
    news.remove(request.actor(), request.competition(), id);
    back(request, "The announcement is deleted.");
  }

  private void addFile(RequestContext request) {
    UploadedFile file = RequestBody.file(request.http(), "file");
    String name =
        news.addFile(
            request.actor(), request.competition(), file.filename(), RequestBody.content(file));
    back(request, name + " is handed out.");
  }

  private void download(RequestContext request) {
    String name = request.path("attachment");
    request.download(
        name,
        "application/octet-stream",
        news.content(request.actor(), request.competition(), name));
  }

  private void removeFile(RequestContext request) {
    String name =
        news.file(request.actor(), request.competition(), request.path("attachment")).fileName();
    request.confirm(
        new Confirmation(
            "Delete " + name + "?",
            List.of("Links to it stop working, until you hand out a file of the same name."),
            "Delete the file"));
    news.removeFile(request.actor(), request.competition(), name);
    back(request, "The file is deleted.");
  }

  private static void back(RequestContext request, String notice) {
    request.done(Links.to(request.competition()) + "/news", notice);
  }
}
