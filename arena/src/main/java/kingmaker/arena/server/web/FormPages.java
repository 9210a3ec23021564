package kingmaker.arena.server.web;

import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the page that shows a form, from the address that the form is sent to. */
final class FormPages {
  private static final String COMPETITION = "/c/{competition}";

  private final List<Route> forms;
  private final Set<String> pages;

  FormPages(List<Route> routes) {
    forms = routes.stream().filter(route -> route.method().equals(HandlerType.POST)).toList();
    pages =
        routes.stream()
            .filter(route -> route.method().equals(HandlerType.GET))
            .map(Route::path)
            .collect(Collectors.toSet());
  }

  /** Returns the page's path, or nothing if no form is sent to this path. */
  Optional<String> showing(String path) {
    return forms.stream()
        .filter(form -> path.matches(form.path().replaceAll("\\{\\w+}", "[^/]+")))
        .findFirst()
        .map(form -> page(form, List.of(path.split("/", -1))));
  }

  /** The page is the shortest start of the form's path. A longer one may be a file to download. */
  private String page(Route form, List<String> path) {
    List<String> pattern = List.of(form.path().split("/", -1));
    for (int length = 2; length <= pattern.size(); length++) {
      String start = String.join("/", pattern.subList(0, length));
      if (pages.contains(start) && !start.equals(COMPETITION)) {
        return String.join("/", path.subList(0, length));
      }
    }
    if (!form.path().startsWith(COMPETITION)) {
      return "/";
    }
    boolean manages = form.audience() == Audience.STAFF || form.audience() == Audience.ORGANISER;
    return "/c/" + path.get(2) + (manages ? "/manage" : "");
  }
}
